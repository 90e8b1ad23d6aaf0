"""Merging terms and descriptors into one descriptor, with nothing dropped."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from habitus._agent.binding import Binder, Binding, bind, with_plugins_keys
from habitus._agent.descriptor import (
    NAMED_LISTS,
    SCALARS,
    Descriptor,
    Disposition,
    Notes,
    having_had,
    notes_of,
    origin_of,
    unheard,
    vocabularies_of,
)
from habitus._arguments import expect_many
from habitus._files.fields import camel_case
from habitus._files.folding import fold_key, fold_word
from habitus._files.structure import unstructure
from habitus._files.values import (
    MIXED_PERCENTAGES,
    BadValue,
    Weighted,
    Weights,
    as_number,
)
from habitus._problems import Findings, HabitusError, Problem, quote, warn
from habitus._vocabulary.catalog import Catalog, catalog_or_default, catalog_with, lookup_of
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.lookup import Lookup, misplaced
from habitus._vocabulary.terms import Term

_FILLING = (*CHANNELS, "axis")
_ABOUT_WORDS = ("deprecated-term", "shared-word")


def compose(
    *parts: str | Term | Descriptor, catalog: Catalog | None = None, **fields: Any
) -> Descriptor:
    """Merge terms, descriptors and keyword fields into one descriptor.

    A term may carry a weight, as ``"TERM=0.7"``. Keyword fields are a descriptor's, in any form
    that a file may use. Two different values for one field are an error that names both.
    """
    expect_many("parts", parts, (str, Term, Descriptor), "a word, a Term or a Descriptor")
    descriptors = [part for part in parts if isinstance(part, Descriptor)]
    catalog = catalog_with(catalog_or_default(catalog), vocabularies_of(*descriptors))
    words = [part for part in parts if not isinstance(part, Descriptor)]
    descriptors += _from_terms(words, catalog)
    descriptors += [Descriptor.from_dict(fields)] if fields else []
    descriptors = [with_plugins_keys(part, catalog) for part in descriptors]
    merged = _merged(descriptors, _remarks(words, lookup_of(catalog)), catalog)
    binding = bind(merged, catalog)
    if errors := binding.errors + _dropped_shorthands(descriptors, binding, lookup_of(catalog)):
        raise HabitusError(*errors)
    # Keyword fields are checked at once, as a file's are. Terms' warnings wait for the rendering.
    due = unheard(merged, binding.warnings) if fields else []
    for problem in due:
        warn(problem)
    return having_had(merged, due)


def _remarks(words: Sequence[str | Term], lookup: Lookup) -> list[Problem]:
    """Return the warnings about the words themselves, which the descriptor holds only as ids."""
    names = (word.partition("=")[0] for word in words if isinstance(word, str))
    return [problem for name in names for problem in lookup.remarks(name, _FILLING, None, None)]


def _merged(
    parts: Sequence[Descriptor], remarks: Sequence[Problem], catalog: Catalog
) -> Descriptor:
    findings = Findings()
    merged = _Merger(catalog, findings).merge(parts)
    if findings.errors:
        raise HabitusError(*findings.errors)
    # The whole has its own warnings, but none about the words that merging has turned into ids.
    lost = [problem for problem in findings.warnings if problem.code in _ABOUT_WORDS]
    notes = Notes(
        remarks=tuple({problem.message: problem for problem in (*remarks, *lost)}.values()),
        about=(merged.roles, merged.disposition),
        given=tuple([had for part in parts for had in notes_of(part).given]),
    )
    return attrs.evolve(merged, _notes=notes)


def _dropped_shorthands(
    parts: Sequence[Descriptor], whole: Binding, lookup: Lookup
) -> list[Problem]:
    """Return an error for each shorthand that the profile of another part would overrule.

    Where one descriptor holds both, its author has had a warning that the profile wins.
    """
    with_profile = [part.disposition for part in parts if part.disposition.profile]
    if any(fold_key(key) in lookup.shorthands for part in with_profile for key in part.values):
        return []
    return [
        attrs.evolve(found, message=f"{found.data['difference']}. Remove one.", code="conflict")
        for found in whole.warnings
        if found.code == "overruled-shorthand"
    ]


def find_part(word: str, catalog: Catalog) -> tuple[Term, float | None]:
    """Like `_part`, but warn at once if the word is deprecated or has rivals."""
    found = _part(word, catalog)
    for problem in _remarks([word], lookup_of(catalog)):
        warn(problem)
    return found


def _part(word: str, catalog: Catalog) -> tuple[Term, float | None]:
    """Return the term that ``TERM`` or ``TERM=WEIGHT`` names, and its weight."""
    name, equals, number = word.partition("=")
    lookup = lookup_of(catalog)
    term = lookup.find(name, _FILLING, None, None)
    if term is None and lookup.listing(name):
        raise HabitusError(
            f"{quote(name)} is a vocabulary, not a term. See: habitus vocab show {name}",
            code="unknown-term",
        )
    if term is None:
        raise HabitusError(lookup.why_not(name, _FILLING, None))
    try:
        return term, as_number(number) if equals else None
    except BadValue as error:
        raise HabitusError(f"{quote(word)}: {error} Write TERM=WEIGHT.", code="bad-value") from None


def _from_terms(parts: Sequence[str | Term], catalog: Catalog) -> list[Descriptor]:
    """Return a descriptor for each field that the terms fill.

    Rivals for one place get a descriptor each, so that merging them reports the clash.
    """
    problems: list[Problem] = []
    fields: dict[tuple[str, ...], list[tuple[str, Weighted]]] = {}
    for part in parts:
        if not isinstance(part, str | Term):
            raise TypeError(f"compose takes terms and descriptors, not {type(part).__name__}")
        try:
            term, weight = (part, None) if isinstance(part, Term) else _part(part, catalog)
            if term.channel == "concept":
                raise HabitusError(misplaced(term.id, term))
        except HabitusError as error:
            problems += error.problems
            continue
        keys = ("disposition", term.axis) if term.axis else CHANNELS[term.channel].keys
        fields.setdefault(keys, []).append((str(part), Weighted(term=term.id, weight=weight)))
    found = []
    for keys, written in fields.items():
        percent = [entry.weight for word, entry in written if word.endswith("%")]
        if percent and any((e.weight or 0) > 1 for word, e in written if not word.endswith("%")):
            problems.append(Problem(path=keys[-1], message=MIXED_PERCENTAGES, code="bad-value"))
        entries = list(dict.fromkeys(entry for _, entry in written))
        rivals = len({entry.term for entry in entries}) < len(entries) or (
            all(keys != c.keys for c in CHANNELS.values())
            and all(e.weight is None for e in entries)
        )
        for group in [[entry] for entry in entries] if rivals else [entries]:
            data = {keys[0]: {keys[1]: group} if keys[1:] else group}
            found.append(Descriptor.from_dict(data))
    if problems:
        raise HabitusError(*problems)
    return found


class _Merger:
    def __init__(self, catalog: Catalog, findings: Findings) -> None:
        self._catalog = catalog
        self._lookup = lookup_of(catalog)
        self._findings = findings

    def merge(self, parts: Sequence[Descriptor]) -> Descriptor:
        blank = Descriptor()
        fields: dict[str, Any] = {
            name: self._one(camel_case(name), stated)
            for name in SCALARS
            if name != "emphasis"
            if (stated := [v for p in parts if (v := getattr(p, name)) != getattr(blank, name)])
        }
        fields["emphasis"] = dict.fromkeys(word for part in parts for word in part.emphasis)
        for name, key in NAMED_LISTS.items():
            items = [item for part in parts for item in getattr(part, name)]
            fields[name] = (
                list(dict.fromkeys(items))  # A template may be used twice, with other arguments.
                if name == "templates"
                else self._by_key(name, ((getattr(i, key), i) for i in items)).values()
            )
        vocabularies = (pair for part in parts for pair in part.axis_vocabularies.items())
        binders = [Binder(part, self._catalog, self._findings) for part in parts]
        stated_values = (
            pair
            for part, binder in zip(parts, binders, strict=True)
            for pair in self._values(part, binder)
        )
        values = self._by_key("disposition", stated_values)
        delegations = [
            p.disposition.delegation for p in parts if p.disposition.delegation is not None
        ]
        merged = Descriptor(
            **fields,
            disposition=Disposition(
                delegation=self._one("disposition.delegation", delegations)
                if delegations
                else None,
                values=dict(sorted(values.items())),
            ),
            axis_vocabularies=self._by_key("axisVocabularies", vocabularies),
            origin=next(filter(None, map(origin_of, parts)), None),
        )
        for channel in CHANNELS.values():
            if mentions := [entry for binder in binders for entry in binder.mentions(channel)]:
                merged = channel.rewritten(merged, self._join(mentions))
        return merged

    def _values(self, part: Descriptor, binder: Binder) -> Iterable[tuple[str, Weights]]:
        """Spell a part's axes and shorthands one way, so that equal ones compare equal."""
        for key, weights in part.disposition.values.items():
            axis = self._lookup.axis_key(key)
            if axis in self._lookup.axes:
                yield (
                    axis,
                    tuple(
                        Weighted(term=self._spell(axis, value, term), weight=weight)
                        for value, term, weight in binder.axis(axis, weights, ("disposition", key))
                    ),
                )
            elif shorthand := self._lookup.shorthands.get(fold_key(key)):
                name, listing = shorthand
                named = [(listing.named(fold_word(w.term)), w) for w in weights]
                by_term = not shorthand.takes_scores
                yield (
                    name,
                    tuple(
                        attrs.evolve(w, term=terms[0].id) if by_term and len(terms) == 1 else w
                        for terms, w in named
                    ),
                )
            else:
                yield key, weights

    def _spell(self, axis: str, value: str, term: Term | None) -> str:
        owners, rivals, _ = self._lookup.claim(value, None, axis, None)
        return term.id if term and (rivals or len(owners) > 1) else value

    def _join(self, entries: Iterable[tuple[Term, float | None]]) -> Weights:
        weights: dict[str, list[float]] = {}
        for term, weight in sorted(entries, key=lambda entry: entry[0].prefix):
            weights.setdefault(term.id, []).extend([] if weight is None else [weight])
        return tuple(
            Weighted(term=key, weight=self._one(f"the weight of {key}", stated) if stated else None)
            for key, stated in weights.items()
        )

    def _by_key(self, field: str, pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        grouped: dict[str, list[Any]] = {}
        for key, value in pairs:
            grouped.setdefault(key, []).append(value)
        return {key: self._one(f"{field}.{key}", values) for key, values in grouped.items()}

    def _one(self, field: str, values: Sequence[Any]) -> Any:
        for other in values[1:]:
            if _comparable(other) != _comparable(values[0]):
                first, second = (quote(_plain(value)) for value in (values[0], other))
                message = f"two different values, {first} and {second}. Keep one."
                self._findings.errors.append(Problem(path=field, message=message, code="conflict"))
        return values[0]


def _comparable(value: Any) -> Any:
    if isinstance(value, tuple):
        return value[0].term if len(value) == 1 and value[0].weight in (None, 1) else set(value)
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return " ".join(e.term if e.weight is None else f"{e.term}={e.weight:g}" for e in value)
    return unstructure(value)
