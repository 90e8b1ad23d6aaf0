"""Merging terms and descriptors into one descriptor, with nothing dropped."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from habitus._agent.binding import Binder, bind
from habitus._agent.descriptor import NAMED_LISTS, SCALARS, Descriptor, Disposition
from habitus._files.structure import Findings, key_of, unstructure
from habitus._files.tree import fold_key
from habitus._files.values import BadValue, Weighted, Weights, as_number, dump_weights
from habitus._problems import HabitusError, Problem, quote
from habitus._vocabulary.catalog import Catalog, catalog_or_default
from habitus._vocabulary.lookup import misplaced
from habitus._vocabulary.terms import Term, fold_word

_FILLING = ("role", "profile", "axis")


def compose(
    *parts: str | Term | Descriptor, catalog: Catalog | None = None, **fields: Any
) -> Descriptor:
    """Merge terms, descriptors and keyword fields into one descriptor.

    A term may carry a weight, as ``"TERM=0.7"``. Keyword fields are a descriptor's, in any form
    that a file may use. Two different values for one field are an error that names both.
    """
    catalog = catalog_or_default(catalog)
    findings = Findings()
    descriptors = [part for part in parts if isinstance(part, Descriptor)]
    descriptors += _from_terms([p for p in parts if not isinstance(p, Descriptor)], catalog)
    descriptors += [Descriptor.from_dict(fields)] if fields else []
    merged = _Merger(catalog, findings).merge(descriptors)
    if not findings.errors:
        bind(merged, catalog, findings)
    if findings.errors:
        raise HabitusError(*findings.errors)
    return merged


def find_part(word: str, catalog: Catalog) -> tuple[Term, float | None]:
    """Return the term that ``TERM`` or ``TERM=WEIGHT`` names, and its weight."""
    name, equals, number = word.partition("=")
    term = catalog._lookup.find(name, _FILLING, None, None)
    if term is None:
        raise HabitusError(catalog._lookup.why_not(name, _FILLING, None))
    try:
        return term, as_number(number) if equals else None
    except BadValue as error:
        raise HabitusError(f"{quote(word)}: {error} Write TERM=WEIGHT.") from None


def _from_terms(parts: Sequence[str | Term], catalog: Catalog) -> list[Descriptor]:
    """Return one descriptor per term; but weighted values of one axis make one together."""
    problems: list[Problem] = []
    found: list[Descriptor] = []
    blends: dict[str, Weights] = {}
    for part in parts:
        if not isinstance(part, str | Term):
            raise TypeError(f"compose takes terms and descriptors, not {type(part).__name__}")
        try:
            term, weight = (part, None) if isinstance(part, Term) else find_part(part, catalog)
        except HabitusError as error:
            problems += error.problems
            continue
        entry = (Weighted(term=term.id, weight=weight),)
        if term.channel == "concept":
            problems.append(Problem(message=misplaced(term.id, term)))
        elif term.channel == "role":
            found.append(Descriptor(roles=entry))
        elif term.axis is None:
            found.append(Descriptor(disposition=Disposition(profile=entry)))
        elif weight is None:
            found.append(Descriptor(disposition=Disposition(values={term.axis: entry})))
        else:
            blends[term.axis] = blends.get(term.axis, ()) + entry
    if problems:
        raise HabitusError(*problems)
    return [*found, Descriptor(disposition=Disposition(values=blends))]


class _Merger:
    def __init__(self, catalog: Catalog, findings: Findings) -> None:
        self._catalog = catalog
        self._findings = findings

    def merge(self, parts: Sequence[Descriptor]) -> Descriptor:
        blank = Descriptor()
        fields: dict[str, Any] = {
            name: self._one(key_of(name), stated)
            for name in SCALARS
            if (stated := [v for p in parts if (v := getattr(p, name)) != getattr(blank, name)])
        }
        for name, key in NAMED_LISTS.items():
            items = [item for part in parts for item in getattr(part, name)]
            fields[name] = (
                dict.fromkeys(items)  # A template may be used twice, with different arguments.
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
        return Descriptor(
            **fields,
            roles=self._join(entry for binder in binders for entry in binder.roles()),
            disposition=Disposition(
                profile=self._join(entry for binder in binders for entry in binder.profile()),
                delegation=self._one("disposition.delegation", delegations)
                if delegations
                else None,
                values=dict(sorted(values.items())),
            ),
            axis_vocabularies=self._by_key("axisVocabularies", vocabularies),
            origin=next((part._origin for part in parts if part._origin), None),
        )

    def _values(self, part: Descriptor, binder: Binder) -> Iterable[tuple[str, Weights]]:
        """Spell a part's axes and shorthands one way, so that equal ones compare equal."""
        catalog = self._catalog
        for key, weights in part.disposition.values.items():
            axis = catalog._projector.axis_key(key)
            if axis in catalog.axes:
                yield (
                    axis,
                    tuple(
                        Weighted(term=self._spell(axis, value, term), weight=weight)
                        for value, term, weight in binder.axis(axis, weights, ("disposition", key))
                    ),
                )
            elif fold_key(key) in catalog._shorthands:
                name, listing = catalog._shorthands[fold_key(key)]
                named = [(listing.named(fold_word(w.term)), w) for w in weights]
                by_term = listing.shorthands[name] == "term"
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
        shared = len(self._catalog._lookup.matches(value, None, axis, None)) > 1
        return term.id if term and shared else value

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
                self._findings.errors.append(Problem(path=field, message=message))
        return values[0]


def _comparable(value: Any) -> Any:
    if isinstance(value, tuple):
        return value[0].term if len(value) == 1 and value[0].weight in (None, 1) else set(value)
    return value


def _plain(value: Any) -> Any:
    return dump_weights(value) if isinstance(value, tuple) else unstructure(value)
