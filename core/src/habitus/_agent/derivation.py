"""From a descriptor to its axes."""

from __future__ import annotations

import functools
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from habitus._agent.binding import StatedValue, bind
from habitus._agent.descriptor import Descriptor, vocabularies_of
from habitus._agent.profiles import Mention, Share, expand, shared, weigh
from habitus._agent.resolved import Agent, AxisValue, Conflict, WeightedTerm
from habitus._agent.scores import Scores, is_neutral, poles_of
from habitus._arguments import ArgumentError
from habitus._frozen import EMPTY, FrozenMap
from habitus._problems import HabitusError, quote, suggest
from habitus._vocabulary.catalog import (
    Catalog,
    catalog_or_default,
    catalog_with,
    lookup_of,
    projector_of,
)
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.poles import implied_scores
from habitus._vocabulary.projection import Distribution, Projection, mix
from habitus._vocabulary.weights import PLACES, ranked, shares


def resolve(descriptor: Descriptor, *, catalog: Catalog | None = None) -> Agent:
    """Look up a descriptor's terms and derive its axes. Warnings are kept on the result."""
    if not isinstance(descriptor, Descriptor):
        raise ArgumentError(
            f"expected a Descriptor, not {type(descriptor).__name__}: "
            "use one from habitus.compose(...), or one item of habitus.load(...)",
            code="bad-value",
        )
    catalog = catalog_with(catalog_or_default(catalog), vocabularies_of(descriptor))
    bound = bind(descriptor, catalog)
    if bound.errors:
        raise HabitusError(*bound.errors)

    derived = _derive_profile(
        tuple(bound.mentions["profile"]),
        FrozenMap({prefix: FrozenMap(scores) for prefix, scores in bound.scores.items()}),
        catalog,
    )
    axes = derived.axes
    if descriptor.axis_vocabularies or bound.axes:
        axes = axes | _preferred(axes, descriptor.axis_vocabularies, catalog)
        axes |= {axis: _stated(values) for axis, values in bound.axes.items()}
    order = _in_order(axes, catalog)
    terms: dict[str, Any] = {}
    for name, channel in CHANNELS.items():
        if channel.axes == "sets":
            stated, expanded = derived.stated, derived.profile
        elif bound.mentions[name]:
            found = shared(bound.mentions[name])
            stated, expanded = _weighted(found), _weighted(expand(found, catalog))
        else:
            stated = expanded = ()
        terms[channel.plural], terms[f"stated_{channel.plural}"] = expanded, stated
    agent = Agent(
        descriptor=descriptor,
        catalog=catalog,
        slot=bound.slot,
        **terms,
        scores=derived.scores,
        axes=FrozenMap({axis: axes[axis] for axis in order}),
        overrides=FrozenMap({a: derived.axes.get(a, ()) for a in order if a in bound.axes}),
        conflicts=tuple([found for found in derived.conflicts if found.axis not in bound.axes]),
        warnings=tuple(bound.warnings),
    )
    return _with_emphasis(agent) if descriptor.emphasis else agent


def _with_emphasis(agent: Agent) -> Agent:
    """Find each word of `emphasis` among the agent's own terms, where it is never ambiguous."""
    lookup = lookup_of(agent.catalog)
    own = [share.term for share in (*agent.shares(stated=True), *agent.shares(), *agent.inherited)]
    own += [value.term for axis in agent.overrides for value in agent.axes[axis] if value.term]
    found, problems = [], []
    for index, word in enumerate(agent.descriptor.emphasis):
        named = [term for term in map(lookup.successor, lookup.everywhere(word)) if term in own]
        found += named
        if not named:
            hint = suggest(word, (term.value for term in own)) or " Give it that term too."
            message = f"{quote(word)} is not a term of this agent, so it can't be emphasised.{hint}"
            problems.append(
                agent.descriptor.problem(message, ("emphasis", index), code="not-found")
            )
    emphasis = tuple(dict.fromkeys(found))
    return attrs.evolve(agent, emphasis=emphasis, warnings=(*agent.warnings, *problems))


def _preferred(
    axes: Mapping[str, tuple[AxisValue, ...]], named: Mapping[str, str], catalog: Catalog
) -> dict[str, tuple[AxisValue, ...]]:
    """Give derived values their terms from the vocabularies that a descriptor names for axes."""
    value_term = lookup_of(catalog).value_term
    return {
        axis: tuple(attrs.evolve(v, term=value_term(axis, v.value, name)) for v in axes[axis])
        for axis, name in named.items()
        if axis in axes
    }


class _Derived(NamedTuple):
    stated: tuple[WeightedTerm, ...]
    profile: tuple[WeightedTerm, ...]
    axes: dict[str, tuple[AxisValue, ...]]
    conflicts: tuple[Conflict, ...]
    scores: Mapping[str, Scores]


@functools.lru_cache(maxsize=512)
def _derive_profile(
    mentions: tuple[Mention, ...], scored: Mapping[str, Scores], catalog: Catalog
) -> _Derived:
    """Derive all that depends on the profile alone. It is cached, since many agents share one."""
    stated = weigh(mentions, catalog)
    profile = expand(stated, catalog)
    groups: dict[str, list[Share]] = {}
    for share in profile:
        groups.setdefault(share[0].prefix, []).append(share)
    scores = dict(scored)
    for prefix, group in groups.items():
        if prefix not in scores and (found := implied_scores(group, catalog.vocabulary(prefix))):
            scores[prefix] = FrozenMap(found)
    # Scores of 0 on facets with one pole give no term a weight, yet a plugin may compute from them.
    parts = {
        prefix: part
        for prefix in dict.fromkeys([*groups, *scores])
        if (part := _part(prefix, groups, scores.get(prefix, EMPTY), catalog))
    }
    axes = _derive(parts, catalog)
    own = {prefix: part.axes for prefix, part in parts.items()}
    conflicts = _conflicts(_in_order(axes, catalog), own, stated, catalog) if len(own) > 1 else ()
    written = _weighted(stated)
    expanded = written if profile == stated else _weighted(profile)
    return _Derived(written, expanded, axes, conflicts, FrozenMap(scores))


class _Part(NamedTuple):
    """What one vocabulary gives a profile.

    Attributes:
        axes: Its weighted values per axis.
        total: Its share of the profile.
        terms: Its terms with their weights.
        leaning: Those of them that don't stand for a neutral score.
        computed: The axes that its plugin made other than its table has them.
    """

    axes: Projection
    total: float
    terms: Sequence[Share]
    leaning: Sequence[Share]
    computed: Collection[str]


def table_of(
    prefix: str, terms: Sequence[Share], scores: Scores, catalog: Catalog
) -> tuple[Projection, Sequence[Share]]:
    """Return what one vocabulary's terms project to, and those of them that had a part in it."""
    if scores:  # A neutral score derives nothing.
        poles = poles_of(scores, catalog.vocabulary(prefix))
        terms = [share for share in terms if not is_neutral(share[0], poles)]
    table = projector_of(catalog).table
    return mix([(table(term), weight) for term, weight in terms]), terms


def _part(
    prefix: str, groups: Mapping[str, Sequence[Share]], scores: Scores, catalog: Catalog
) -> _Part | None:
    terms = groups.get(prefix, ())
    table, leaning = table_of(prefix, terms, scores, catalog)
    # Neutral scores count towards the total. Scores that give no weight get an equal share.
    total = sum([weight for _, weight in terms]) or 1 / max(len(groups), 1)
    if (axes := projector_of(catalog).computed(prefix, terms, scores, table)) is None:
        return _Part(table, total, terms, leaning, ()) if leaning else None
    changed = [axis for axis in axes if not _alike(axes[axis], table.get(axis, EMPTY))]
    return _Part(axes, total, terms, leaning, changed)


def _alike(a: Distribution, b: Distribution) -> bool:
    return all(abs(a.get(value, 0) - b.get(value, 0)) < 1e-9 for value in {*a, *b})


def _in_order(axes: Mapping[str, object], catalog: Catalog) -> list[str]:
    return [axis for axis in catalog.axes if axis in axes] + sorted(axes.keys() - catalog.axes)


def _weighted(items: Sequence[Share]) -> tuple[WeightedTerm, ...]:
    return tuple([WeightedTerm(term=term, weight=round(weight, PLACES)) for term, weight in items])


def _derive(parts: Mapping[str, _Part], catalog: Catalog) -> dict[str, tuple[AxisValue, ...]]:
    projector = projector_of(catalog)
    sources: dict[tuple[str, str], tuple[str, ...]] = {}
    computers: dict[tuple[str, str], tuple[str, ...]] = {}
    for prefix, part in parts.items():
        tabled = part.axes.keys() - part.computed
        for term, _ in part.leaning:
            for axis, values in projector.table(term).items():
                for value in values if axis in tabled else ():
                    sources[axis, value] = (*sources.get((axis, value), ()), term.id)
        for axis in part.computed:  # Only the plugin knows which of the terms it went by.
            for value in part.axes[axis]:
                names = (term.id for term, _ in part.terms)
                sources[axis, value] = (*sources.get((axis, value), ()), *names)
                computers[axis, value] = (*computers.get((axis, value), ()), prefix)
    weighted = [(part.axes, part.total) for part in parts.values()]
    mixed = weighted[0][0] if len(weighted) == 1 else mix(weighted)
    value_terms = lookup_of(catalog).value_terms
    axes = {}
    for axis, values in mixed.items():
        found = []
        for value, weight in ranked(values).items() if values else ():
            terms = value_terms(axis, value, None)
            found.append(
                AxisValue(
                    value=value,
                    term=terms[0] if terms else None,
                    weight=weight,
                    sources=sources.get((axis, value), ()),
                    computed_by=computers.get((axis, value), ()),
                )
            )
        if found:
            axes[axis] = tuple(found)
    return axes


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
        or (prefix,)
        for prefix in own
    }
    conflicts = []
    for axis in axes:
        leads = [(names[p], next(iter(ranked(own[p][axis])))) for p in own if own[p].get(axis)]
        if len({lead for _, lead in leads}) > 1:
            conflicts.append(Conflict(axis=axis, leads=tuple(leads)))
    return tuple(conflicts)
