"""Looking up a descriptor's words, each within its field's scope."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import attrs

from habitus._agent.descriptor import Descriptor, bindings_of, remarks_on
from habitus._agent.field_checks import check_fields
from habitus._agent.profiles import (
    Mention,
    as_equal_share,
    blend_fault,
    by_home,
    home_of,
    leaders,
)
from habitus._agent.scores import Scores, read_scores, score_mentions
from habitus._files.fields import fields_of
from habitus._files.folding import fold_key, fold_word
from habitus._files.tree import FieldPath
from habitus._files.values import Weights, given_twice
from habitus._problems import (
    Findings,
    HabitusError,
    Problem,
    as_one,
    join_words,
    moved,
    nearest,
    quote,
)
from habitus._vocabulary.catalog import Catalog, lookup_of, projector_of
from habitus._vocabulary.channels import CHANNELS, DISPOSITION_KEYS, FACETED, Channel
from habitus._vocabulary.index import Listing
from habitus._vocabulary.lookup import Channels, Shorthand, meant, misplaced
from habitus._vocabulary.ownership import shared_word
from habitus._vocabulary.terms import Term, standard_axis
from habitus._vocabulary.weights import left_over, weight_faults

_PROFILE = CHANNELS["profile"].keys


class StatedValue(NamedTuple):
    """A value stated on an axis; `term` is None for free text."""

    value: str
    term: Term | None
    weight: float | None


class Binding(NamedTuple):
    """The terms that a descriptor's words name, and what looking them up found wrong.

    A word with an error is left out.
    """

    slot: Term | None
    mentions: dict[str, list[Mention]]  # By channel.
    axes: dict[str, list[StatedValue]]
    scores: dict[str, Scores]
    errors: list[Problem]
    warnings: list[Problem]


def bind(descriptor: Descriptor, catalog: Catalog) -> Binding:
    """Look up every word of a descriptor. Loading does so to check it, and resolving again."""
    known: dict[Catalog, Binding] = bindings_of(descriptor)
    if catalog not in known:
        known[catalog] = _bind(with_plugins_keys(descriptor, catalog), catalog)
    return known[catalog]


def with_plugins_keys(descriptor: Descriptor, catalog: Catalog) -> Descriptor:
    """Give a key back to a vocabulary that had it as an axis or shorthand before a channel did."""
    for channel in lookup_of(catalog).displaced:
        if written := channel.written(descriptor):
            values = {**descriptor.disposition.values, channel.keys[-1]: written}
            disposition = attrs.evolve(descriptor.disposition, values=values)
            descriptor = channel.rewritten(attrs.evolve(descriptor, disposition=disposition), ())
    return descriptor


def _bind(descriptor: Descriptor, catalog: Catalog) -> Binding:
    findings = Findings()
    check_fields(descriptor, lookup_of(catalog), findings)
    binder = Binder(descriptor, catalog, findings)
    slot = binder.slot()
    mentions = {name: binder.mentions(channel) for name, channel in CHANNELS.items()}
    for name, found in mentions.items():
        if len(found) > 1:
            binder.check_weights(CHANNELS[name], found)
    roles, profile = mentions["role"], mentions["profile"]
    if slot is not None and slot.channel == "role" and all(t.id != slot.id for t, _ in roles):
        roles.insert(0, (slot, None))
    axes = binder.disposition(profile)
    if fault := blend_fault(profile, catalog):
        binder.error(fault, _PROFILE, "missing-weight")
    binder.check_shared_axes(axes, profile)
    said = {problem.message for problem in findings.warnings}
    remarks = [remark for remark in remarks_on(descriptor) if remark.message not in said]
    return Binding(
        slot, mentions, axes, binder.scores, findings.errors, remarks + findings.warnings
    )


def _opposites(mentions: Sequence[Mention]) -> Iterable[str]:
    for (first, weight), (second, other) in itertools.combinations(mentions, 2):
        facets = [f for f, pole in first.facets.items() if second.facets.get(f, pole) != pole]
        if facets and first.prefix == second.prefix and weight == other:
            yield (
                f"{first.id} and {second.id} are opposites in {facets[0]}, and cancel out. "
                "Keep one, or give one more weight."
            )


def disposition_keys(catalog: Catalog) -> list[str]:
    """Return every key that ``disposition`` takes with these plugins."""
    shorthands = [shorthand.name for shorthand in lookup_of(catalog).shorthands.values()]
    return [*catalog.axes, *shorthands, *DISPOSITION_KEYS, "delegation"]


class Binder:
    """The look-ups of one descriptor, each within its field's scope."""

    def __init__(self, descriptor: Descriptor, catalog: Catalog, findings: Findings) -> None:
        self._descriptor = descriptor
        self._catalog = catalog
        self._lookup = lookup_of(catalog)
        self._projector = projector_of(catalog)
        self._findings = findings
        self.scores: dict[str, Scores] = {}

    def error(self, message: str, path: FieldPath, code: str) -> None:
        self._findings.errors.append(self._descriptor.problem(message, path, code=code))

    def warning(self, message: str, path: FieldPath, code: str) -> None:
        self._findings.warnings.append(self._descriptor.problem(message, path, code=code))

    def _refuse(self, problem: Problem, path: FieldPath) -> None:
        """Report a look-up's error at the field that holds the word."""
        self._findings.errors.append(moved(problem, self._descriptor.problem("", path)))

    def _warn(self, problem: Problem, path: FieldPath) -> None:
        """Report a look-up's warning at the field that holds the word."""
        self._findings.warnings.append(moved(problem, self._descriptor.problem("", path)))

    def check_shared_axes(self, stated: Collection[str], profile: Sequence[Mention]) -> None:
        """Warn of each axis and each derived value of this agent that two vocabularies define."""
        lookup = self._lookup
        if not (lookup.shared_axes or lookup.shared_values):
            return
        derived = {
            (axis, value)
            for term, _ in profile
            for axis, values in self._projector.projection(term).items()
            for value in values
        }
        # What a plugin will compute from these terms isn't known yet, and may be any value.
        owners = {self._catalog.vocabulary(term.prefix).plugin for term, _ in profile}
        if any(p.name in owners and "habitus_axes" in p.hooks for p in self._catalog.plugins):
            derived.update(lookup.shared_values)
        derived = {(axis, value) for axis, value in derived if axis not in stated}
        for axis, problem in lookup.shared_axes.items():
            if axis in stated or any(axis == other for other, _ in derived):
                self._warn(problem, ("disposition", axis) if axis in stated else _PROFILE)
        for axis, value in filter(derived.__contains__, lookup.shared_values):
            prefer = self._descriptor.axis_vocabularies.get(axis)
            owner, *rivals = lookup.value_terms(axis, value, prefer)
            named = lookup.listing(prefer) if prefer else None
            settled = named is not None and named.prefix == owner.prefix
            self._warn(shared_word(value, owner, rivals, settled=settled, axis=axis), _PROFILE)

    def check_blanks(self, weights: Sequence[float | None], path: FieldPath) -> None:
        """Warn if some terms have no weight, and the others leave no remainder for them."""
        stated = [weight for weight in weights if weight is not None]
        if 0 < len(stated) < len(weights) and not (any(stated) and left_over(stated)):
            message = "a term has no weight, so it takes an equal share. Give every term a weight."
            self.warning(message, path, "missing-weight")

    def slot(self) -> Term | None:
        word, path = self._descriptor.slot, ("slot",)
        if not word:
            return None
        if _is_prefixed(word):
            return self._term(word, ("role", "concept"), None, path)
        if self._lookup.matches(word, ("role",), None, self._descriptor.slot_vocabulary):
            return self._term(word, ("role",), self._descriptor.slot_vocabulary, path)
        if failure := self._lookup.failed_owner(word):
            self._refuse(failure, path)
        elif other := self._value_elsewhere(word):
            self.warning(
                f"{misplaced(word, other)} Here it is only a job title.", path, "misplaced-term"
            )
        elif role := self._lookup.one_edit_from(word, "role"):
            message = f"{quote(word)} is kept as a job title. Did you mean the role {role.id!r}?"
            self.warning(message, path, "free-text")
        return None

    def mentions(self, channel: Channel) -> list[Mention]:
        """Return the terms that the descriptor names in one channel."""
        if not (written := channel.written(self._descriptor)):
            return []
        prefer = channel.preferred(self._descriptor)
        return self._mentions(written, channel.name, prefer, channel.keys)

    def check_weights(self, channel: Channel, mentions: Sequence[Mention]) -> None:
        """Warn of weights that are missing, or that cancel out."""
        if None in [weight for _, weight in mentions]:
            # Terms that set the axes are weighed within their vocabularies first.
            for group in by_home(mentions, self._catalog) if channel.axes == "sets" else [mentions]:
                self.check_blanks([weight for _, weight in group], channel.keys)
        for message in _opposites(mentions) if channel.faceted else ():
            self.warning(message, channel.keys, "conflict")

    def disposition(self, profile: list[Mention]) -> dict[str, list[StatedValue]]:
        """Return the stated axes, and add to `profile` what the shorthands stand for."""
        axes: dict[str, list[StatedValue]] = {}
        spellings: dict[str, str] = {}
        for key, weights in self._descriptor.disposition.values.items():
            path = ("disposition", key)
            axis = self._lookup.axis_key(key)
            if spellings.setdefault(fold_key(standard_axis(key)), key) != key:
                self.error(
                    given_twice(spellings[fold_key(standard_axis(key))], key), path, "given-twice"
                )
            elif axis in self._catalog.axes:
                if values := self.axis(axis, weights, path):
                    axes[axis] = values
                    self.check_blanks([value.weight for value in values], path)
            elif shorthand := self._lookup.shorthands.get(fold_key(key)):
                self._shorthand(shorthand, weights, profile, path)
            else:
                self._unknown_key(key)
        return axes

    def axis(self, axis: str, weights: Weights, path: FieldPath) -> list[StatedValue]:
        if not self._sound(weights, path):
            return []
        prefer = self._descriptor.axis_vocabularies.get(axis)
        values: dict[str, StatedValue] = {}
        seen: set[str] = set()
        for index, written in enumerate(weights):
            word, here = written.term, (*path, index, "term")
            known = self._lookup.matches(word, None, axis, prefer)
            term = None
            if known or _is_prefixed(word) or self._value_elsewhere(word):
                if (term := self._term(word, None, prefer, here, axis)) is None:
                    continue
            elif failure := self._lookup.failed_owner(word):
                self._refuse(failure, here)
            else:
                hint = _other_values(word, self._lookup.scope(None, axis))
                self.warning(
                    f"unknown value {quote(word)} is kept as free text. {hint}", here, "free-text"
                )
            value = term.value if term else word
            own = self._lookup.claim(word, None, axis, prefer).owners[0].value if term else word
            if own in seen:
                self.error(f"{quote(own)} is given twice. Keep one.", here, "given-twice")
            seen.add(own)
            earlier = values[value].weight if value in values else None
            values[value] = StatedValue(value, term, _sum(earlier, written.weight))
        return list(values.values())

    def _shorthand(
        self, shorthand: Shorthand, weights: Weights, profile: list[Mention], path: FieldPath
    ) -> None:
        """Add a shorthand's terms to `profile`, unless that has terms of the same vocabulary."""
        name, listing = shorthand
        scores: Scores = {}
        if shorthand.takes_scores:
            scores, faults = read_scores(weights, listing.vocabulary)
            for index, message in faults:
                self.error(message, (*path, index), "bad-value")
            mentions = score_mentions(scores, listing.vocabulary)
            mentions = as_equal_share(mentions, profile, self._catalog)
        else:
            # The key says whose term this is, as a prefix would.
            words = tuple(
                attrs.evolve(w, term=f"{listing.prefix}:{w.term}")
                if listing.named(fold_word(w.term))
                else w
                for w in weights
            )
            mentions = self._mentions(words, "profile", listing.prefix, path, within=listing)
            for written in words if mentions else ():
                owners = self._lookup.claim(written.term, ("profile",), None, None).owners
                if len(owners) == 1 and (term := owners[0]).prefix != listing.prefix:
                    self.error(
                        f"{name} takes a term of {listing.prefix}, not {term.id}.",
                        path,
                        "misplaced-term",
                    )
        homes = {home_of(term, self._catalog) for term, _ in mentions} if profile else set()
        rivals = [(t, weight) for t, weight in profile if home_of(t, self._catalog) in homes]
        if not rivals:
            profile += mentions
            if scores:
                self.scores[listing.prefix] = scores
            return
        expected = leaders(mentions, self._catalog)
        if leaders(rivals, self._catalog, len(expected)) != expected:
            ours, theirs = (join_words(t.id for t, _ in side[:3]) for side in (mentions, rivals))
            difference = f"{name} ({ours}) differs from dispositionProfile ({theirs})"
            message = f"{difference}, which wins. Remove one."
            problem = self._descriptor.problem(message, path, code="overruled-shorthand")
            self._findings.warnings.append(attrs.evolve(problem, data={"difference": difference}))

    def _unknown_key(self, key: str) -> None:
        known = disposition_keys(self._catalog)
        close = nearest(fold_key(key), known, 0.75) or next(
            (name for name in known if len(key) > 3 and fold_key(key) in fold_key(name)), None
        )
        if failure := self._lookup.failed_owner(key):
            self._refuse(failure, ("disposition", key))
        elif fold_key(key) in fields_of(Descriptor):
            self.error(
                f"{quote(key)} is not a key of 'disposition'. Unindent it.",
                ("disposition", key),
                "unknown-key",
            )
        elif close:
            message = f"unknown key {quote(key)} is ignored. Did you mean {close!r}?"
            self.warning(message, ("disposition", key), "unknown-key")
        else:
            message = (
                f"unknown key {quote(key)}; a plugin may be missing. Known: {', '.join(known)}."
            )
            message = f"{message} {self._lookup.extra_with(key) or ''}".rstrip()
            self.error(message, ("disposition", key), "unknown-key")

    def _mentions(
        self,
        weights: Weights,
        channel: str,
        prefer: str | None,
        path: FieldPath,
        within: Listing | None = None,
    ) -> list[Mention]:
        if not weights:
            return []
        sound = self._sound(weights, path)
        mentions: dict[str, Mention] = {}
        seen: set[str] = set()
        for index, written in enumerate(weights):
            here = (*path, index, "term")
            if term := self._term(written.term, (channel,), prefer, here, within=within):
                own = self._lookup.claim(written.term, (channel,), None, prefer).owners[0].id
                if own in seen:
                    self.error(f"{own!r} is given twice. Keep one.", here, "given-twice")
                seen.add(own)
                earlier = mentions[term.id][1] if term.id in mentions else None
                mentions[term.id] = (term, _sum(earlier, written.weight))
                for message in self._projector.doubts(term):
                    self.warning(message, here, "bad-vocabulary")
        return list(mentions.values()) if sound else []

    def _sound(self, weights: Weights, path: FieldPath) -> bool:
        faults = weight_faults(weights)
        for index, message in faults:
            self.error(message, path if index is None else (*path, index, "weight"), "bad-value")
        return not faults

    def _term(
        self,
        word: str,
        channels: Channels,
        prefer: str | None,
        path: FieldPath,
        axis: str | None = None,
        within: Listing | None = None,
    ) -> Term | None:
        try:
            term = self._lookup.find(word, channels, axis, prefer)
            if term is not None:
                self._projector.projection(term)  # Raises if it needs a missing term.
                for problem in self._lookup.remarks(word, channels, axis, prefer):
                    self._warn(problem, path)
                return term
            if re.fullmatch(r"[^:]+:\d*[.,]\d+|[^:]+:\d+%", word):
                self.error(f"{quote(word)} needs a space after its colon.", path, "unknown-term")
            elif prefer and not self._lookup.listing(prefer) and not self._lookup.everywhere(word):
                self.error(
                    f"unknown term {quote(word)}: {self._lookup.no_vocabulary(prefer)}",
                    path,
                    "unknown-term",
                )
            else:
                self._refuse(self._lookup.why_not(word, channels, axis, within), path)
        except HabitusError as error:
            self._refuse(as_one(error), path)
        return None

    def _value_elsewhere(self, word: str) -> Term | None:
        """Return a role, profile term or axis value whose own value is this word."""
        terms: Iterable[Term] = self._lookup.everywhere(word)
        folded = fold_word(word)
        named = (term for term in terms if fold_word(term.value) == folded)
        return next((term for term in named if term.channel not in ("concept", *FACETED)), None)


def _sum(earlier: float | None, weight: float | None) -> float | None:
    """Add the weights of two terms that one replacement has merged."""
    return weight if earlier is None else earlier + (weight or 0.0)


def _other_values(word: str, terms: Sequence[Term]) -> str:
    """Name the value of an axis that was probably meant, or else the first few that it has."""
    if close := meant(word, terms):
        return f"The nearest is {close.value!r}."
    values = list(dict.fromkeys(term.value for term in terms))
    known = ", ".join(values[:8] + ["..."] * (len(values) > 8))
    return f"Known: {known}." if values else "A plugin may be missing."


def _is_prefixed(word: str) -> bool:
    return ":" in word and len(word.split()) == 1
