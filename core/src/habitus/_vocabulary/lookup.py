"""From a word to the term that it names, or to an error that helps."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from habitus._files.folding import fold_key, fold_word
from habitus._frozen import FrozenMap
from habitus._plugins.discovery import Plugin
from habitus._plugins.extras import absent_extra
from habitus._plugins.host import Host
from habitus._plugins.records import lazy_exports
from habitus._problems import HabitusError, Problem, edit_distance, join_words, likely, quote
from habitus._vocabulary.channels import CHANNELS, FACETED
from habitus._vocabulary.index import Listing
from habitus._vocabulary.ownership import Claim, deprecation, lost_words, shared_axis, shared_word
from habitus._vocabulary.reading import prefer_values, same_field
from habitus._vocabulary.terms import STANDARD_AXES, Term, Vocabulary, standard_axis

if TYPE_CHECKING:
    from habitus._builtin.suggesting.phrasebook import Phrasebook

Channels = tuple[str, ...] | None

# Reading English is a built-in plugin's job, and only an unknown word needs it.
_suggesting = lazy_exports("habitus._builtin.suggesting", {"phrasebook": ("Phrasebook",)})


def field_of(term: Term) -> str:
    """Return the descriptor field that a term belongs in."""
    if channel := CHANNELS.get(term.channel):
        return ".".join(channel.keys)
    return f"disposition.{term.axis}" if term.axis else "capabilities"


def misplaced(word: str, term: Term) -> Problem:
    """Return the error for a term in the wrong field."""
    channel = CHANNELS.get(term.channel)
    kind = channel.noun if channel else "value of an axis" if term.axis else "concept"
    message = f"{quote(word)} is a {kind} ({term.id}), so it belongs under '{field_of(term)}'."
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
        moved: The vocabularies that gave their prefix up to a user's file.
        has_concepts: Whether any of them holds concepts.
        shared_axes: A warning for each axis that several vocabularies declare.
        axes: Each axis's key and label; the standard five come first.
        shorthands: Each shorthand, by its folded key.
        displaced: The channels whose key one of those axes or shorthands has.
    """

    def __init__(
        self, listings: Sequence[Listing], host: Host, loose: Sequence[Listing] = ()
    ) -> None:
        self.listings = listings
        self._host = host
        self._loose = loose
        self.has_concepts = any(listing.channel == "concept" for listing in listings)
        self.moved = [listing for listing in listings if listing.prefix != listing.own_prefix]
        declaring: dict[str, dict[Listing, tuple[str, str]]] = {}
        for listing in listings:
            for key, label in listing.axes.items():
                declaring.setdefault(fold_key(key), {})[listing] = key, label
        declared = {}
        self.shared_axes: dict[str, Problem] = {}
        for claims in declaring.values():
            owners = self._by_precedence(list(claims))
            key, label = claims[owners[0]]
            declared[key] = label
            if len(owners) > 1:
                self.shared_axes[key] = shared_axis(key, owners, label)
        self.axes: Mapping[str, str] = FrozenMap(STANDARD_AXES | dict(sorted(declared.items())))
        self.shorthands = {
            fold_key(key): Shorthand(key, listing)
            for listing in listings
            for key in listing.shorthands
        }
        self._axis_keys = {fold_key(axis): axis for axis in self.axes}
        taken = {*self._axis_keys, *self.shorthands}
        self.displaced = [c for c in CHANNELS.values() if c.keys[1:] and c.keys[1] in taken]
        self._by_name = {
            fold_word(name): listing
            for listing in listings
            for name in (listing.uri, listing.prefix)
        }
        # These answers depend only on the catalogue, and every agent asks for them again.
        self.everywhere: Callable[[str], list[Term]] = functools.lru_cache(4096)(self._everywhere)
        self.claim = functools.lru_cache(4096)(self._claim)
        self.remarks = functools.lru_cache(4096)(self._remarks)
        self.value_terms = functools.lru_cache(4096)(self._value_terms)
        self.one_edit_from = functools.lru_cache(4096)(self._one_edit_from)
        self.matches = functools.lru_cache(4096)(self._matches)
        self.phrasebook = functools.lru_cache(16)(self._make_phrasebook)

    def listing(self, name: str) -> Listing | None:
        """Return the listing of the vocabulary with this prefix or URI."""
        known = self._by_name
        return (
            known.get(name)
            or known.get(fold_word(name.removesuffix("#")))
            or known.get(fold_word(name))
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

    def value_term(self, axis: str, value: str, prefer: str | None = None) -> Term | None:
        """Return the term for a derived value of an axis, if one is installed."""
        found = self.value_terms(axis, value, prefer)
        return found[0] if found else None

    def _value_terms(self, axis: str, value: str, prefer: str | None) -> list[Term]:
        """Return the terms for a derived value, its owner first.

        Nobody wrote the word, so nobody can mend it, and it is never ambiguous.
        """
        found = [term for term in self.everywhere(value) if _fits(term, None, axis)]
        found = prefer_values(fold_word(self._split(value)[1]), found)
        order = self._by_precedence([self._listing_of(term) for term in found])
        named = self.listing(prefer) if prefer else None
        found.sort(key=lambda t: ((own := self._listing_of(t)) is not named, order.index(own)))
        return self._successors(found)

    def _by_precedence(self, listings: list[Listing]) -> list[Listing]:
        """Sort the user's files first, in the order given, and then plugins by seniority."""
        if len(listings) < 2:  # Seniority is slow to find out.
            return listings
        installed = sorted(
            (listing for listing in listings if listing.plugin in self._host.plugins),
            key=lambda listing: (self._host.plugins[listing.plugin].seniority, listing.uri),
        )
        files = (item for item in (*self._loose, *listings) if item not in installed)
        return [*dict.fromkeys(item for item in files if item in listings), *installed]

    def _listing_of(self, term: Term) -> Listing:
        return self._by_name[fold_word(term.prefix)]

    def _is_loose(self, term: Term) -> bool:
        return self._listing_of(term).plugin not in self._host.plugins

    def replacement(self, term: Term) -> Term | None:
        """Return the installed term that a term's ``replacedBy`` names."""
        if not (word := term.replaced_by):
            return None
        owners = self.claim(word if ":" in word else f"{term.prefix}:{word}", None, None, None)[0]
        return owners[0] if owners else None

    def successor(self, term: Term) -> Term:
        """Follow a term's replacements as far as they are installed and fit its field."""
        last, seen = term, {term.id}
        while (following := self.replacement(last)) and same_field(term, following):
            if following.id in seen:
                return term
            last = following
            seen.add(last.id)
        return last

    def _successors(self, terms: Iterable[Term]) -> list[Term]:
        return list({term.id: term for term in map(self.successor, terms)}.values())

    def _everywhere(self, word: str) -> list[Term]:
        folded = fold_word(word)
        found = [term for listing in self.listings for term in listing.named(folded)]
        if not found:
            owner, rest = self._split(word)
            found = owner.named(fold_word(rest)) if owner else []
            # A vocabulary that gave its prefix up to a user's file still answers to it.
            for listing in self.moved:
                if folded.startswith(f"{fold_word(listing.own_prefix)}:"):
                    found = found + listing.named(fold_word(rest))
        return found

    def _split(self, word: str) -> tuple[Listing | None, str]:
        """Part ``prefix:value`` or ``URI#value`` into its vocabulary and its value."""
        for name, _, rest in (word.rpartition("#"), word.partition(":")):
            if name and rest and (owner := self.listing(name)):
                return owner, rest
        return None, word

    def _claim(self, word: str, channels: Channels, axis: str | None, prefer: str | None) -> Claim:
        """Apply the rule of who owns a word. Each step narrows the terms, unless it leaves none."""
        found = [term for term in self.everywhere(word) if _fits(term, channels, axis)]
        if len(found) < 2:
            return Claim(found, [])
        owner = self.listing(prefer) if prefer else None
        # A term that gives way is not even a rival, so that adding one changes nothing that worked.
        found = [t for t in found if not t.gives_way or self._listing_of(t) is owner] or found
        named = [term for term in found if owner and term.prefix == owner.prefix]
        owners = named or found
        # The words of a faceted channel are everyday words, so any other term has them first.
        owners = [term for term in owners if term.channel not in FACETED] or owners
        # A scheme of concepts may have thousands of labels, and captures no other kind of term.
        if len({term.channel == "concept" for term in owners}) > 1:
            owners = prefer_values(fold_word(self._split(word)[1]), owners)
        owners = [term for term in owners if self._is_loose(term)] or owners
        owners = prefer_values(fold_word(self._split(word)[1]), owners)
        if len({term.prefix for term in owners}) == 1:
            owners = [term for term in owners if not term.deprecated] or owners
        first = owners[0]
        rivals = [
            term
            for term in found
            if term.prefix != first.prefix
            and (term.channel == first.channel or term.channel not in (*FACETED, "concept"))
        ]
        return Claim(owners, rivals, settled=bool(named))

    def _matches(
        self, word: str, channels: Channels, axis: str | None, prefer: str | None
    ) -> list[Term]:
        return self._successors(self.claim(word, channels, axis, prefer).owners)

    def _remarks(
        self, word: str, channels: Channels, axis: str | None, prefer: str | None
    ) -> list[Problem]:
        """Return the warnings for a word that fits one term: it is deprecated, or has rivals."""
        owners, rivals, settled = self.claim(word, channels, axis, prefer)
        if len(found := self.matches(word, channels, axis, prefer)) != 1:
            return []
        remarks = []
        if all(term.deprecated for term in owners):
            remarks.append(deprecation(owners[0], found[0]))
        if rivals := [term for term in rivals if self.successor(term).id != found[0].id]:
            remarks.append(shared_word(word, found[0], rivals, settled=settled))
        return remarks

    @functools.cached_property
    def shared_values(self) -> list[tuple[str, str]]:
        """Each axis and value that several vocabularies define."""
        shared: list[tuple[str, str]] = []
        for axis in self.axes:
            if sum(fold_key(axis) in listing.valued_axes for listing in self.listings) > 1:
                values = dict.fromkeys(term.value for term in self.scope(None, axis))
                shared += [(axis, v) for v in values if len(self.value_terms(axis, v, None)) > 1]
        return shared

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
                            return self.successor(term)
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

    def why_not(
        self, word: str, channels: Channels, axis: str | None, within: Listing | None = None
    ) -> Problem:
        """Explain why no term fits. A field that takes one vocabulary's terms gives `within`."""
        if elsewhere := prefer_values(fold_word(word), self.everywhere(word)):
            return misplaced(word, elsewhere[0])
        if failure := self.failed_owner(word):
            return failure
        owner, rest = self._split(word)
        if owner is None and ":" in word:
            return self.no_vocabulary(word.rpartition("#")[0] or word.partition(":")[0])
        owner = owner or within
        candidates = self.scope(channels, axis)
        if owner is not None:
            candidates = [t for t in candidates if t.prefix == owner.prefix] or candidates
        hint = (None if owner else self.extra_with(word)) or self._hint(rest, candidates, owner)
        message = f"unknown term {quote(word)}. {hint}"
        return Problem(message=message, code="unknown-term", data={"word": word})

    def why_gone(self, reference: str) -> str:
        """Say why a prefixed word or a URI names no term."""
        owner = self._split(reference)[0]
        return f"{owner.prefix} has no such term" if owner else "a plugin may be missing"

    def extra_with(self, word: str) -> str | None:
        """Return a sentence that names the extra with this word, if that is not in use."""
        return absent_extra("words", word, self._host)

    def _hint(self, word: str, candidates: list[Term], owner: Listing | None) -> str:
        """Name what the word suggests, or else what it is a slip for, or else where to look."""
        from habitus._vocabulary.hints import did_you_mean, suggested, suggested_among

        book = self.phrasebook(owner)
        terms = suggested(word, book)
        fitting = [term for term in terms if term in candidates]
        if fitting := fitting or suggested_among(word, book, candidates):
            return did_you_mean(fitting)
        if close := meant(word, candidates):
            return did_you_mean([close])
        if terms:
            return f"{did_you_mean(terms[:1])} It belongs under '{field_of(terms[0])}'."
        if owner is not None:
            return f"See: habitus vocab show {owner.prefix}"
        if candidates:
            return "No installed vocabulary has it. See: habitus vocab list"
        return "No installed vocabulary has such terms. A plugin may be missing."

    def _make_phrasebook(self, owner: Listing | None) -> Phrasebook:
        listings = [item for item in self.listings if item.channel != "concept"]
        readable = (item.vocabulary for item in listings if owner in (None, item))
        make = cast("type[Phrasebook]", _suggesting("Phrasebook"))
        return make(readable, prefer=owner.prefix if owner else None)

    def no_vocabulary(self, name: str) -> Problem:
        """Return the error for an unknown prefix or URI."""
        installed = ", ".join(listing.prefix for listing in self.listings) or "none"
        message = (
            f"unknown vocabulary {quote(name)}; a plugin may be missing. Installed: {installed}."
        )
        if extra := self.extra_with(name):
            message += f" {extra}"
        unknown = Problem(message=message, code="unknown-vocabulary", data={"word": name})
        return self.failed_owner(name) or unknown


def meant(word: str, terms: Iterable[Term]) -> Term | None:
    """Return the term that a mistyped word probably means, if one is close."""
    terms = [term for term in terms if not term.deprecated]
    by_word = {fold_word(name): term for term in reversed(terms) for name in term.words}
    by_word |= {fold_word(term.value): term for term in reversed(terms)}
    typed = fold_word(word)
    # Terms are real words, and so is much that is typed for them: "curious" is not "cautious".
    slips = max(1, len(typed) // 4)
    near = (
        name
        for name in by_word
        if typed in name or name in typed or edit_distance(typed[:100], name) <= slips
    )
    found = likely(typed, near)
    return by_word[found] if found else None


def _fits(term: Term, channels: Channels, axis: str | None) -> bool:
    if axis is not None:
        return term.axis is not None and fold_key(term.axis) == fold_key(axis)
    return channels is None or term.channel in channels
