"""From a word to the term that it names, or to an error that helps."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from habitus._files.folding import fold_key, fold_word
from habitus._frozen import FrozenMap
from habitus._plugins.discovery import Plugin
from habitus._plugins.host import Host
from habitus._problems import HabitusError, Problem, edit_distance, join_words, likely, quote
from habitus._vocabulary.index import Listing
from habitus._vocabulary.reading import prefer_values
from habitus._vocabulary.salvage import lost_words
from habitus._vocabulary.terms import STANDARD_AXES, Term, Vocabulary, standard_axis

Channels = tuple[str, ...] | None

_KINDS = {
    "role": "a role",
    "profile": "a profile term",
    "style": "a style",
    "axis": "a value of an axis",
    "concept": "a concept",
}


def field_of(term: Term) -> str:
    """Return the descriptor field that a term belongs in."""
    return {
        "role": "roles",
        "profile": "disposition.dispositionProfile",
        "style": "disposition.styleProfile",
        "axis": f"disposition.{term.axis}",
        "concept": "capabilities",
    }[term.channel]


def misplaced(word: str, term: Term) -> Problem:
    """Return the error for a term in the wrong field."""
    message = (
        f"{quote(word)} is {_KINDS[term.channel]} ({term.id}), "
        f"so it belongs under '{field_of(term)}'."
    )
    return Problem(message=message, code="misplaced-term", data={"term": term.id})


class Shorthand(NamedTuple):
    """A key that a vocabulary adds to ``disposition``."""

    name: str
    listing: Listing

    @property
    def takes_scores(self) -> bool:
        return self.listing.shorthands[self.name] == "scores"


class Lookup:
    """Finds terms in a fixed set of vocabularies.

    Attributes:
        listings: The vocabularies, in order of prefix.
        axes: Each axis's key and label; the standard five come first.
        shorthands: Each shorthand, by its folded key.
    """

    def __init__(self, listings: Sequence[Listing], host: Host) -> None:
        self.listings = listings
        declared = {
            fold_key(key): (key, label)
            for listing in reversed(listings)
            for key, label in listing.axes.items()
        }
        self.axes: Mapping[str, str] = FrozenMap(STANDARD_AXES | dict(sorted(declared.values())))
        self.shorthands = {
            fold_key(key): Shorthand(key, listing)
            for listing in listings
            for key in listing.shorthands
        }
        self._axis_keys = {fold_key(axis): axis for axis in self.axes}
        self._host = host
        self._by_name = {
            fold_word(name): listing
            for listing in listings
            for name in (listing.uri, listing.prefix)
        }
        self.everywhere: Callable[[str], list[Term]] = functools.lru_cache(4096)(self._everywhere)
        self.matches = functools.lru_cache(4096)(self._matches)
        self.one_edit_from = functools.lru_cache(4096)(self._one_edit_from)

    def listing(self, name: str) -> Listing | None:
        """Return the listing of the vocabulary with this prefix or URI."""
        return self._by_name.get(fold_word(name.removesuffix("#"))) or self._by_name.get(
            fold_word(name)
        )

    def vocabulary(self, name: str) -> Vocabulary:
        """Return the vocabulary with this prefix or URI, which must be installed."""
        listing = self.listing(name)
        if listing is None:
            raise HabitusError(self.no_vocabulary(name))
        return listing.vocabulary

    def axis_key(self, key: str) -> str:
        """Return the spelling that an axis was declared with; any other key stays as it is."""
        return self._axis_keys.get(fold_key(standard_axis(key)), key)

    def value_term(self, axis: str, value: str) -> Term | None:
        """Return the term for a value of an axis, if one is installed."""
        found = self.matches(value, None, axis, None)
        return found[0] if found else None

    def _everywhere(self, word: str) -> list[Term]:
        folded = fold_word(word)
        found = [term for listing in self.listings for term in listing.named(folded)]
        if not found:
            owner, rest = self._split(word)
            found = owner.named(fold_word(rest)) if owner else []
        return found

    def _split(self, word: str) -> tuple[Listing | None, str]:
        """Part ``prefix:value`` or ``URI#value`` into its vocabulary and its value."""
        for name, _, rest in (word.rpartition("#"), word.partition(":")):
            if name and rest and (owner := self.listing(name)):
                return owner, rest
        return None, word

    def _matches(
        self, word: str, channels: Channels, axis: str | None, prefer: str | None
    ) -> list[Term]:
        found = [term for term in self.everywhere(word) if _fits(term, channels, axis)]
        if prefer and (owner := self.listing(prefer)):
            found = [term for term in found if term.prefix == owner.prefix] or found
        # Words for tones are everyday words, so a style gets one only if no other term has it.
        found = [term for term in found if term.channel != "style"] or found
        return prefer_values(fold_word(self._split(word)[1]), found)

    def find(
        self, word: str, channels: Channels, axis: str | None, prefer: str | None
    ) -> Term | None:
        """Return the one term that fits, or None. Two that fit are an error."""
        found = self.matches(word, channels, axis, prefer)
        if len(found) > 1:
            options = join_words((repr(term.id) for term in found), "or")
            raise HabitusError(
                f"{quote(word)} is ambiguous. Write {options}.", code="ambiguous-term"
            )
        return found[0] if found else None

    def failed_owner(self, word: str) -> Problem | None:
        """Return an error if the word seems to be a term of a plugin that failed to load."""
        parts = {fold_word(part) for part in (word, word.partition(":")[0], word.partition("#")[0])}
        for plugin, words in self._lost:
            if parts & words or (":" in word and fold_word(plugin.name) in parts):
                message = f"{quote(word)} needs {plugin}, which failed to load: {plugin.error}"
                return Problem(message=message, code="plugin-failed", data={"plugin": plugin.name})
        return None

    @functools.cached_property
    def _lost(self) -> list[tuple[Plugin, set[str]]]:
        failed = (plugin for plugin in self._host.plugins.values() if plugin.error)
        return [(plugin, lost_words(plugin, self._host)) for plugin in failed]

    def _one_edit_from(self, word: str, channel: str) -> Term | None:
        """Return a term of this channel that one slip of the finger would turn the word into."""
        typed = fold_word(word)
        for listing in self.listings:
            for name in listing.words_near(typed) if listing.channel == channel else ():
                if (
                    len(name) > 3
                    and abs(len(typed) - len(name)) < 2
                    and edit_distance(typed, name) < 2
                ):
                    for term in listing.named(name):
                        if term.channel == channel:
                            return term
        return None

    def scope(self, channels: Channels, axis: str | None) -> list[Term]:
        """Return every term that a field takes, reading only the vocabularies that have one."""

        def serves(listing: Listing) -> bool:
            if axis is not None:
                return fold_key(axis) in listing.valued_axes
            own = {listing.channel, "axis"} if listing.valued_axes else {listing.channel}
            return channels is None or not own.isdisjoint(channels)

        terms = (term for item in filter(serves, self.listings) for term in item.vocabulary.terms)
        return [term for term in terms if _fits(term, channels, axis)]

    def why_not(self, word: str, channels: Channels, axis: str | None) -> Problem:
        """Explain why no term fits."""
        if elsewhere := prefer_values(fold_word(word), self.everywhere(word)):
            return misplaced(word, elsewhere[0])
        if failure := self.failed_owner(word):
            return failure
        owner, rest = self._split(word)
        if owner is None and ":" in word:
            return self.no_vocabulary(word.rpartition("#")[0] or word.partition(":")[0])
        candidates = self.scope(channels, axis)
        if owner is not None:
            candidates = [t for t in candidates if t.prefix == owner.prefix] or candidates
        if close := meant(rest, candidates):
            hint = f"Did you mean {close.id!r}?"
        elif owner is not None:
            hint = f"See: habitus vocab show {owner.prefix}"
        elif candidates:
            hint = "A plugin may be missing. See: habitus vocab list"
        else:
            hint = "No installed vocabulary has such terms. A plugin may be missing."
        message = f"unknown term {quote(word)}. {hint}"
        return Problem(message=message, code="unknown-term", data={"word": word})

    def no_vocabulary(self, name: str) -> Problem:
        """Return the error for an unknown prefix or URI."""
        installed = ", ".join(listing.prefix for listing in self.listings) or "none"
        message = (
            f"unknown vocabulary {quote(name)}; a plugin may be missing. Installed: {installed}."
        )
        unknown = Problem(message=message, code="unknown-vocabulary", data={"word": name})
        return self.failed_owner(name) or unknown


def meant(word: str, terms: Iterable[Term]) -> Term | None:
    """Return the term that a mistyped word probably means, if one is close."""
    terms = list(terms)
    by_word = {fold_word(name): term for term in reversed(terms) for name in term.words}
    by_word |= {fold_word(term.value): term for term in reversed(terms)}
    found = likely(fold_word(word), by_word)
    return by_word[found] if found else None


def _fits(term: Term, channels: Channels, axis: str | None) -> bool:
    if axis is not None:
        return term.axis is not None and fold_key(term.axis) == fold_key(axis)
    return channels is None or term.channel in channels
