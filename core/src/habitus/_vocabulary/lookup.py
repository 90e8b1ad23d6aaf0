"""From a word to the term that it names, or to an error that helps."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Iterable, Sequence

from habitus._files.tree import fold_key
from habitus._plugins.host import Plugin
from habitus._problems import HabitusError, edit_distance, join_words, likely, quote
from habitus._vocabulary.gathering import lost_words
from habitus._vocabulary.index import Listing
from habitus._vocabulary.reading import prefer_values
from habitus._vocabulary.terms import Term, fold_word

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


def misplaced(word: str, term: Term) -> str:
    """Word the error for a term in the wrong field."""
    return (
        f"{quote(word)} is {_KINDS[term.channel]} ({term.id}), "
        f"so it belongs under '{field_of(term)}'."
    )


class Lookup:
    """Finds terms in a fixed set of vocabularies."""

    def __init__(self, listings: Sequence[Listing], plugins: Collection[Plugin]) -> None:
        self.listings = listings
        self._plugins = plugins
        self._by_name = {
            fold_word(name): listing
            for listing in listings
            for name in (listing.uri, listing.prefix)
        }
        self.everywhere: Callable[[str], list[Term]] = functools.lru_cache(4096)(self._everywhere)
        self.matches = functools.lru_cache(4096)(self._matches)
        self.one_edit_from = functools.lru_cache(4096)(self._one_edit_from)

    def listing(self, name: str) -> Listing | None:
        """Return the vocabulary with this prefix or URI."""
        return self._by_name.get(fold_word(name.removesuffix("#"))) or self._by_name.get(
            fold_word(name)
        )

    def _everywhere(self, word: str) -> list[Term]:
        folded = fold_word(word)
        found = [term for listing in self.listings for term in listing.named(folded)]
        if not found:
            owner, rest = self._split(word)
            found = owner.named(fold_word(rest)) if owner else []
        return found

    def _split(self, word: str) -> tuple[Listing | None, str]:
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
        # Tone words are common ones, so a style takes only those that nothing else does.
        found = [term for term in found if term.channel != "style"] or found
        return prefer_values(fold_word(self._split(word)[1]), found)

    def find(
        self, word: str, channels: Channels, axis: str | None, prefer: str | None
    ) -> Term | None:
        """Return the one term that fits, or None. Two that fit are an error."""
        found = self.matches(word, channels, axis, prefer)
        if len(found) > 1:
            options = join_words((repr(term.id) for term in found), "or")
            raise HabitusError(f"{quote(word)} is ambiguous. Write {options}.")
        return found[0] if found else None

    def failed_owner(self, word: str) -> str | None:
        """Say so if the word seems to be a term of a plugin that failed to load."""
        parts = {fold_word(part) for part in (word, word.partition(":")[0], word.partition("#")[0])}
        for plugin, words in self._lost:
            if parts & words or (":" in word and fold_word(plugin.name) in parts):
                return f"{quote(word)} needs {plugin}, which failed to load: {plugin.error}"
        return None

    @functools.cached_property
    def _lost(self) -> list[tuple[Plugin, set[str]]]:
        return [(plugin, lost_words(plugin)) for plugin in self._plugins if plugin.error]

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

    def why_not(self, word: str, channels: Channels, axis: str | None) -> str:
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
        return f"unknown term {quote(word)}. {hint}"

    def no_vocabulary(self, name: str) -> str:
        """Word the error for an unknown prefix or URI."""
        installed = ", ".join(listing.prefix for listing in self.listings) or "none"
        return self.failed_owner(name) or (
            f"unknown vocabulary {quote(name)}; a plugin may be missing. Installed: {installed}."
        )


def meant(word: str, terms: Iterable[Term]) -> Term | None:
    """Return the term that a mistyped word probably means, if one is close."""
    terms = list(terms)
    by_word = {fold_word(name): term for term in reversed(terms) for name in term.words}
    by_word |= {fold_word(term.value): term for term in reversed(terms)}
    found = likely(fold_word(word), by_word)
    return by_word[found] if found else None


def closest(word: str, terms: Sequence[Term]) -> Term | None:
    """Return the term that is probably meant, or else any; None only if there are no terms."""
    return meant(word, terms) or next(iter(terms), None)


def _fits(term: Term, channels: Channels, axis: str | None) -> bool:
    if axis is not None:
        return term.axis is not None and fold_key(term.axis) == fold_key(axis)
    return channels is None or term.channel in channels
