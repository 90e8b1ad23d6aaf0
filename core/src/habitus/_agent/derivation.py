"""From a descriptor to its axes."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from habitus._agent.binding import StatedValue, bind
from habitus._agent.descriptor import Descriptor
from habitus._agent.kept import kept_for
from habitus._agent.profiles import Mention, Share, expand, weigh
from habitus._agent.resolved import Agent, AxisValue, Conflict, WeightedTerm
from habitus._agent.scores import Scores, implied_scores, is_neutral, poles_of
from habitus._frozen import FrozenMap
from habitus._problems import HabitusError
from habitus._vocabulary.catalog import Catalog, catalog_or_default, lookup_of, projector_of
from habitus._vocabulary.projection import Projection, mix
from habitus._vocabulary.weights import PLACES, ranked, shares


def resolve(descriptor: Descriptor, *, catalog: Catalog | None = None) -> Agent:
    """Look up a descriptor's terms and derive its axes. Warnings are kept on the result."""
    if not isinstance(descriptor, Descriptor):
        raise TypeError(
            f"expected a Descriptor, not {type(descriptor).__name__}: "
            "use one from habitus.compose(...), or one item of habitus.load(...)"
        )
    catalog = catalog_or_default(catalog)
    kept = kept_for(descriptor, catalog)
    bound = kept.binding if kept else bind(descriptor, catalog)
    if bound.errors:
        raise HabitusError(*bound.errors)

    derived = _derive_profile(
        tuple((term.id, weight) for term, weight in bound.profile),
        FrozenMap({prefix: FrozenMap(scores) for prefix, scores in bound.scores.items()}),
        catalog,
    )
    axes = derived.axes | {axis: _stated(values) for axis, values in bound.axes.items()}
    order = _in_order(axes, catalog)
    roles, styles = _shares(bound.roles), _shares(bound.styles)
    return Agent(
        descriptor=descriptor,
        catalog=catalog,
        slot=bound.slot,
        roles=_weighted(expand(roles, catalog)) if roles else (),
        profile=derived.profile,
        styles=_weighted(expand(styles, catalog)) if styles else (),
        scores=derived.scores,
        stated_styles=_weighted(styles),
        stated_roles=_weighted(roles),
        stated_profile=derived.stated,
        axes=FrozenMap({axis: axes[axis] for axis in order}),
        overrides=FrozenMap({a: derived.axes.get(a, ()) for a in order if a in bound.axes}),
        conflicts=tuple(found for found in derived.conflicts if found.axis not in bound.axes),
        warnings=tuple(bound.warnings),
    )


def _shares(mentions: Sequence[Mention]) -> list[Share]:
    parts = shares([weight for _, weight in mentions]) if mentions else []
    return [(term, part) for (term, _), part in zip(mentions, parts, strict=True) if part]


class _Derived(NamedTuple):
    stated: tuple[WeightedTerm, ...]
    profile: tuple[WeightedTerm, ...]
    axes: dict[str, tuple[AxisValue, ...]]
    conflicts: tuple[Conflict, ...]
    scores: Mapping[str, Scores]


@functools.lru_cache(maxsize=512)
def _derive_profile(
    mentions: tuple[tuple[str, float | None], ...], scored: Mapping[str, Scores], catalog: Catalog
) -> _Derived:
    """Derive all that depends on the profile alone. It is cached, since many agents share one."""
    stated = weigh([(catalog.term(key), weight) for key, weight in mentions], catalog)
    profile = expand(stated, catalog)
    groups: dict[str, list[Share]] = {}
    for share in profile:
        groups.setdefault(share[0].prefix, []).append(share)
    totals = {prefix: sum(weight for _, weight in group) for prefix, group in groups.items()}
    scores = dict(scored)
    for prefix, group in list(groups.items()):
        vocabulary = catalog.vocabulary(prefix)
        if found := scored.get(prefix) or implied_scores(group, vocabulary):
            scores[prefix], poles = FrozenMap(found), poles_of(found, vocabulary)
            # A neutral score derives nothing, but its vocabulary keeps its total.
            groups[prefix] = [share for share in group if not is_neutral(share[0], poles)]
    groups = {prefix: group for prefix, group in groups.items() if group}
    project = projector_of(catalog).projection
    own = {prefix: mix((project(t), w) for t, w in group) for prefix, group in groups.items()}
    axes = _derive(groups, own, totals, catalog)
    conflicts = _conflicts(_in_order(axes, catalog), own, stated, catalog) if len(own) > 1 else ()
    return _Derived(_weighted(stated), _weighted(profile), axes, conflicts, FrozenMap(scores))


def _in_order(axes: Mapping[str, object], catalog: Catalog) -> list[str]:
    return [axis for axis in catalog.axes if axis in axes] + sorted(axes.keys() - catalog.axes)


def _weighted(items: Sequence[Share]) -> tuple[WeightedTerm, ...]:
    return tuple(WeightedTerm(term=term, weight=round(weight, PLACES)) for term, weight in items)


def _derive(
    groups: dict[str, list[Share]],
    own: Mapping[str, Projection],
    totals: Mapping[str, float],
    catalog: Catalog,
) -> dict[str, tuple[AxisValue, ...]]:
    projector = projector_of(catalog)
    sources: dict[tuple[str, str], list[str]] = {}
    for group in groups.values():
        for term, _ in group:
            name = term.id
            for axis, values in projector.projection(term).items():
                for value in values:
                    sources.setdefault((axis, value), []).append(name)
    parts = [(own[prefix], totals[prefix]) for prefix in groups]
    mixed = parts[0][0] if len(parts) == 1 else mix(parts)
    return {
        axis: tuple(
            AxisValue(
                value=value,
                term=lookup_of(catalog).value_term(axis, value),
                weight=weight,
                sources=tuple(sources[axis, value]),
            )
            for value, weight in ranked(values).items()
        )
        for axis, values in mixed.items()
        if values
    }


def _stated(values: list[StatedValue]) -> tuple[AxisValue, ...]:
    terms = {stated.value: stated.term for stated in values}
    weights = dict(zip(terms, shares([stated.weight for stated in values]), strict=True))
    return tuple(
        AxisValue(value=value, term=term, weight=weight, sources=(term.id,) if term else ())
        for value, weight in ranked(weights).items()
        for term in [terms[value]]
    )


def _conflicts(
    axes: list[str], own: Mapping[str, Projection], stated: list[Share], catalog: Catalog
) -> tuple[Conflict, ...]:
    names = {
        prefix: tuple(
            term.id
            for term, _ in stated
            if any(leaf.prefix == prefix for leaf, _ in projector_of(catalog).expansion(term))
        )
        for prefix in own
    }
    conflicts = []
    for axis in axes:
        leads = [(names[p], next(iter(ranked(own[p][axis])))) for p in own if own[p].get(axis)]
        if len({lead for _, lead in leads}) > 1:
            conflicts.append(Conflict(axis=axis, leads=tuple(leads)))
    return tuple(conflicts)
