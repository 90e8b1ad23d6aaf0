"""Looking up a descriptor's words, each within its field's scope."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from habitus._agent.descriptor import Descriptor
from habitus._agent.field_checks import field_faults
from habitus._agent.profiles import (
    Entry,
    as_equal_share,
    blend_fault,
    by_home,
    home_of,
    leaders,
)
from habitus._agent.scores import Scores, read_scores, score_entries
from habitus._files.fields import fields_of
from habitus._files.structure import Findings
from habitus._files.tree import FieldPath, fold_key
from habitus._files.values import Weights, given_twice
from habitus._problems import HabitusError, join_words, nearest, quote
from habitus._vocabulary.catalog import Catalog
from habitus._vocabulary.lookup import Channels, meant, misplaced
from habitus._vocabulary.terms import Term, fold_word, standard_axis
from habitus._vocabulary.weights import left_over, weight_faults

DIFFERS = "differs from dispositionProfile"

_PROFILE = ("disposition", "dispositionProfile")
_STYLE = ("disposition", "styleProfile")


class Stated(NamedTuple):
    """A value stated on an axis; `term` is None for free text."""

    value: str
    term: Term | None
    weight: float | None


class Bound(NamedTuple):
    """A descriptor's terms, with their stated weights."""

    slot: Term | None
    roles: list[Entry]
    profile: list[Entry]
    styles: list[Entry]
    axes: dict[str, list[Stated]]
    scores: dict[str, Scores]


def bind(descriptor: Descriptor, catalog: Catalog, findings: Findings) -> Bound:
    """Look up every word. What is wrong goes into `findings` and is left out of the result."""
    binder = Binder(descriptor, catalog, findings)
    for path, message, fatal in field_faults(descriptor, catalog):
        (binder.error if fatal else binder.warning)(message, path)
    slot = binder.slot()
    roles = binder.roles()
    binder.check_blanks([weight for _, weight in roles], ("roles",))
    if slot is not None and slot.channel == "role" and all(t.id != slot.id for t, _ in roles):
        roles.insert(0, (slot, None))
    profile = binder.profile()
    for group in by_home(profile, catalog) if len(profile) > 1 else ():
        binder.check_blanks([weight for _, weight in group], _PROFILE)
    axes = binder.disposition(profile)
    if fault := blend_fault(profile, catalog):
        binder.error(fault, _PROFILE)
    styles = binder.styles()
    binder.check_blanks([weight for _, weight in styles], _STYLE)
    for message in _opposite_styles(styles):
        binder.warning(message, _STYLE)
    return Bound(slot, roles, profile, styles, axes, binder.scores)


def _opposite_styles(styles: Sequence[Entry]) -> Iterable[str]:
    for (first, weight), (second, other) in itertools.combinations(styles, 2):
        facets = [f for f, pole in first.facets.items() if second.facets.get(f, pole) != pole]
        if facets and first.prefix == second.prefix and weight == other:
            yield (
                f"{first.id} and {second.id} are opposites in {facets[0]}, and cancel out. "
                "Keep one, or give one more weight."
            )


def disposition_keys(catalog: Catalog) -> list[str]:
    """Return every key that ``disposition`` takes with these plugins."""
    shorthands = [name for name, _ in catalog._shorthands.values()]
    return [*catalog.axes, *shorthands, "dispositionProfile", "styleProfile", "delegation"]


class Binder:
    """The look-ups of one descriptor, each within its field's scope."""

    def __init__(self, descriptor: Descriptor, catalog: Catalog, findings: Findings) -> None:
        self._descriptor = descriptor
        self._catalog = catalog
        self._lookup = catalog._lookup
        self._findings = findings
        self.scores: dict[str, Scores] = {}

    def error(self, message: str, path: FieldPath) -> None:
        self._findings.errors.append(self._descriptor.problem(message, path))

    def warning(self, message: str, path: FieldPath) -> None:
        self._findings.warnings.append(self._descriptor.problem(message, path))

    def check_blanks(self, weights: Sequence[float | None], path: FieldPath) -> None:
        stated = [weight for weight in weights if weight is not None]
        if 0 < len(stated) < len(weights) and not (any(stated) and left_over(stated)):
            message = "a term has no weight, so it takes an equal share. Give every term a weight."
            self.warning(message, path)

    def slot(self) -> Term | None:
        word, path = self._descriptor.slot, ("slot",)
        if not word:
            return None
        if _is_prefixed(word):
            return self._term(word, ("role", "concept"), None, path)
        try:
            term = self._lookup.find(word, ("role",), None, self._descriptor.slot_vocabulary)
        except HabitusError as error:
            self.error(str(error), path)
            return None
        if term is None:
            if failure := self._lookup.failed_owner(word):
                self.error(failure, path)
            elif other := self._value_elsewhere(word):
                self.warning(f"{misplaced(word, other)} Here it is only a job title.", path)
            elif role := self._lookup.one_edit_from(word, "role"):
                message = (
                    f"{quote(word)} is kept as a job title. Did you mean the role {role.id!r}?"
                )
                self.warning(message, path)
        return term

    def roles(self) -> list[Entry]:
        descriptor = self._descriptor
        return self._entries(descriptor.roles, "role", descriptor.slot_vocabulary, ("roles",))

    def profile(self) -> list[Entry]:
        stated, prefer = (
            self._descriptor.disposition.profile,
            self._descriptor.disposition_vocabulary,
        )
        return self._entries(stated, "profile", prefer, _PROFILE)

    def styles(self) -> list[Entry]:
        stated, prefer = self._descriptor.disposition.style, self._descriptor.style_vocabulary
        return self._entries(stated, "style", prefer, _STYLE)

    def disposition(self, profile: list[Entry]) -> dict[str, list[Stated]]:
        """Return the stated axes, and add to `profile` what the shorthands stand for."""
        axes: dict[str, list[Stated]] = {}
        spellings: dict[str, str] = {}
        for key, weights in self._descriptor.disposition.values.items():
            path = ("disposition", key)
            axis = self._catalog._projector.axis_key(key)
            if spellings.setdefault(fold_key(standard_axis(key)), key) != key:
                self.error(given_twice(spellings[fold_key(standard_axis(key))], key), path)
            elif axis in self._catalog.axes:
                if values := self.axis(axis, weights, path):
                    axes[axis] = values
                    self.check_blanks([value.weight for value in values], path)
            elif fold_key(key) in self._catalog._shorthands:
                self._shorthand(key, weights, profile)
            else:
                self._unknown_key(key)
        return axes

    def axis(self, axis: str, weights: Weights, path: FieldPath) -> list[Stated]:
        if not self._sound(weights, path):
            return []
        prefer = self._descriptor.axis_vocabularies.get(axis)
        values: dict[str, Stated] = {}
        for index, entry in enumerate(weights):
            word, here = entry.term, (*path, index, "term")
            known = self._lookup.matches(word, None, axis, prefer)
            term = None
            if known or _is_prefixed(word) or self._value_elsewhere(word):
                if (term := self._term(word, None, prefer, here, axis)) is None:
                    continue
            elif failure := self._lookup.failed_owner(word):
                self.error(failure, here)
            else:
                hint = _other_values(word, self._lookup.scope(None, axis))
                self.warning(f"unknown value {quote(word)} is kept as free text. {hint}", here)
            value = term.value if term else word
            if value in values:
                self.error(f"{quote(value)} is given twice. Keep one.", here)
            values[value] = Stated(value, term, entry.weight)
        return list(values.values())

    def _shorthand(self, key: str, weights: Weights, profile: list[Entry]) -> None:
        name, listing = self._catalog._shorthands[fold_key(key)]
        path = ("disposition", key)
        scores: Scores = {}
        if listing.shorthands[name] == "scores":
            scores, faults = read_scores(weights, listing.vocabulary)
            for index, message in faults:
                self.error(message, (*path, index))
            entries = score_entries(scores, listing.vocabulary)
            entries = as_equal_share(entries, profile, self._catalog)
        else:
            entries = self._entries(weights, "profile", listing.prefix, path)
            for term, _ in entries:
                if term.prefix != listing.prefix:
                    self.error(f"{name} takes a term of {listing.prefix}, not {term.id}.", path)
        homes = {home_of(term, self._catalog) for term, _ in entries} if profile else set()
        rivals = [entry for entry in profile if home_of(entry[0], self._catalog) in homes]
        if not rivals:
            profile += entries
            if scores:
                self.scores[listing.prefix] = scores
            return
        expected = leaders(entries, self._catalog)
        if leaders(rivals, self._catalog, len(expected)) != expected:
            ours, theirs = (join_words(t.id for t, _ in side[:3]) for side in (entries, rivals))
            message = f"{name} ({ours}) {DIFFERS} ({theirs})"
            self.warning(f"{message}, which wins. Remove one.", path)

    def _unknown_key(self, key: str) -> None:
        known = disposition_keys(self._catalog)
        close = nearest(fold_key(key), known, 0.75) or next(
            (name for name in known if len(key) > 3 and fold_key(key) in fold_key(name)), None
        )
        if failure := self._lookup.failed_owner(key):
            self.error(failure, ("disposition", key))
        elif fold_key(key) in fields_of(Descriptor):
            self.error(
                f"{quote(key)} is not a key of 'disposition'. Unindent it.", ("disposition", key)
            )
        elif close:
            message = f"unknown key {quote(key)} is ignored. Did you mean {close!r}?"
            self.warning(message, ("disposition", key))
        else:
            message = (
                f"unknown key {quote(key)}; a plugin may be missing. Known: {', '.join(known)}."
            )
            self.error(message, ("disposition", key))

    def _entries(
        self, weights: Weights, channel: str, prefer: str | None, path: FieldPath
    ) -> list[Entry]:
        if not weights:
            return []
        sound = self._sound(weights, path)
        entries: dict[str, Entry] = {}
        for index, entry in enumerate(weights):
            here = (*path, index, "term")
            if term := self._term(entry.term, (channel,), prefer, here):
                if term.id in entries:
                    self.error(f"{term.id!r} is given twice. Keep one.", here)
                entries[term.id] = (term, entry.weight)
                for message in self._catalog._projector.doubts(term):
                    self.warning(message, here)
        return list(entries.values()) if sound else []

    def _sound(self, weights: Weights, path: FieldPath) -> bool:
        faults = weight_faults(weights)
        for index, message in faults:
            self.error(message, path if index is None else (*path, index, "weight"))
        return not faults

    def _term(
        self,
        word: str,
        channels: Channels,
        prefer: str | None,
        path: FieldPath,
        axis: str | None = None,
    ) -> Term | None:
        try:
            term = self._lookup.find(word, channels, axis, prefer)
            if term is not None:
                self._catalog._projector.projection(term)  # Raises if it needs a missing term.
                return term
            if re.fullmatch(r"[^:]+:\d*[.,]\d+|[^:]+:\d+%", word):
                self.error(f"{quote(word)} needs a space after its colon.", path)
            elif prefer and not self._lookup.listing(prefer) and not self._lookup.everywhere(word):
                self.error(
                    f"unknown term {quote(word)}: {self._lookup.no_vocabulary(prefer)}", path
                )
            else:
                self.error(self._lookup.why_not(word, channels, axis), path)
        except HabitusError as error:
            self.error(str(error), path)
        return None

    def _value_elsewhere(self, word: str) -> Term | None:
        terms: Iterable[Term] = self._lookup.everywhere(word)
        folded = fold_word(word)
        named = (term for term in terms if fold_word(term.value) == folded)
        return next((term for term in named if term.channel not in ("concept", "style")), None)


def _other_values(word: str, terms: Sequence[Term]) -> str:
    """Name the value of an axis that was probably meant, or else the first few that it has."""
    if close := meant(word, terms):
        return f"The nearest is {close.value!r}."
    values = list(dict.fromkeys(term.value for term in terms))
    known = ", ".join(values[:8] + ["..."] * (len(values) > 8))
    return f"Known: {known}." if values else "A plugin may be missing."


def _is_prefixed(word: str) -> bool:
    return ":" in word and len(word.split()) == 1
