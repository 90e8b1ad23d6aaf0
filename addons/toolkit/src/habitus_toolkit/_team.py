"""How a set of agents covers the roles and the axes, and how they get on."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

import attrs

from habitus import Agent, Catalog, HabitusError
from habitus_toolkit._arguments import check_agents, check_catalog
from habitus_toolkit._friction import Friction, Frictions
from habitus_toolkit._grid import Grid, mean_distance
from habitus_toolkit._json import Result
from habitus_toolkit._lineage import Lineage
from habitus_toolkit._space import (
    FACETED,
    TONES,
    Position,
    Subject,
    agent_position,
    as_agents,
    axis_values,
    in_order,
    leads,
    mean,
    position_if_sound,
)
from habitus_toolkit._translate import Lead

NEAR = 0.1
MOST_MEMBERS = 1000


@attrs.frozen(kw_only=True)
class Coverage:
    """A `role`, and the weight that each of its `agents` gives it or a role that specialises it."""

    role: str
    agents: Mapping[str, float]


@attrs.frozen(kw_only=True)
class Spread:
    """The team on one axis.

    Attributes:
        axis: Its key.
        spread: The mean distance between two members that have it, from 0 to 1.
        mean: The members' mean weights, heaviest first.
        leads: The members that lead with each value.
        missing: The installed values that nobody leads with.
    """

    axis: str
    spread: float
    mean: Mapping[str, float]
    leads: Mapping[str, tuple[str, ...]]
    missing: tuple[str, ...]


@attrs.frozen(kw_only=True)
class Tone:
    """A `facet` of style, and the members whose style `leads` with each pole."""

    facet: str
    leads: Mapping[str, tuple[str, ...]]


@attrs.frozen(kw_only=True)
class Facet(Tone):
    """The same for any faceted `channel`, with the prefix of the `vocabulary` that draws it."""

    channel: str
    vocabulary: str


@attrs.frozen(kw_only=True)
class NearDuplicate:
    """Two members with the same poles, and the same leads or a `distance` of at most 0.1.

    `roles` are those that both have.
    """

    a: str
    b: str
    distance: float
    roles: tuple[str, ...]


@attrs.frozen(kw_only=True)
class Addition:
    """A role or profile term for a new member.

    Attributes:
        term: Its id.
        fills_gap: Whether it is a role that nobody has.
        brings: Its leads that no member has. For a role, where it leans.
        distance: How far it is from the nearest member.
    """

    term: str
    fills_gap: bool
    brings: tuple[Lead, ...]
    distance: float


@attrs.frozen(kw_only=True)
class Team(Result):
    """A team, analysed.

    Attributes:
        agents: The members' ids; ``TENANCY/ID`` where two tenancies use one id.
        without_axes: The members that have no axis, and so count only for roles and facets.
        roles: The roles that members have.
        gaps: The other roles of those vocabularies; of every one, if nobody has a role.
        axes: Each axis that a member has.
        facets: Each facet of style or conduct that a member has.
        tones: Those of style alone.
        near_duplicates: Nearest first.
        friction: Highest score first.
        additions: The terms that would fill most gaps and missing leads; of equals, the farthest.
    """

    agents: tuple[str, ...]
    without_axes: tuple[str, ...]
    roles: tuple[Coverage, ...]
    gaps: tuple[str, ...]
    axes: tuple[Spread, ...]
    tones: tuple[Tone, ...]
    facets: tuple[Facet, ...] = ()
    near_duplicates: tuple[NearDuplicate, ...]
    friction: tuple[Friction, ...]
    additions: tuple[Addition, ...]


def team(agents: Iterable[Subject], *, catalog: Catalog | None = None) -> Team:
    """Analyse a team. Each of `agents` is a descriptor, or a term that stands for one.

    The result holds every pair in memory. For 1,000 members, the limit, its JSON can be 200 MB.
    """
    result, frictions = analyse(check_agents(agents), check_catalog(catalog))
    return attrs.evolve(result, friction=tuple(frictions))


def analyse(agents: Iterable[Subject], catalog: Catalog) -> tuple[Team, Frictions]:
    """Return the analysis with no `friction`, and that apart, for callers that needn't hold it."""
    members = by_name(as_agents(agents, catalog))
    if not members:
        raise HabitusError("a team needs at least one agent.")
    if len(members) > MOST_MEMBERS:
        raise HabitusError(
            f"{len(members):,} agents are over the limit of {MOST_MEMBERS:,} for a team, in which "
            "every pair is compared. Name the agents that work together."
        )
    places = {name: agent_position(agent) for name, agent in members.items() if agent.axes}
    lineage = Lineage(catalog)
    held = {name: lineage.roles(agent) for name, agent in members.items()}
    facets = tuple(_facets(members, lineage))
    roles = _coverage(held, catalog)
    gaps = tuple(found.role for found in roles if not found.agents)
    result = Team(
        agents=tuple(members),
        without_axes=tuple(name for name in members if name not in places),
        roles=tuple(found for found in roles if found.agents),
        gaps=gaps,
        axes=tuple(_spreads(places, catalog)),
        tones=tuple(Tone(facet=f.facet, leads=f.leads) for f in facets if f.channel == TONES),
        facets=facets,
        near_duplicates=tuple(_duplicates(members, held, facets)),
        friction=(),
        additions=tuple(
            sorted(
                _additions(members, places, set(gaps), catalog),
                key=lambda a: (-a.fills_gap - len(a.brings), -a.distance, a.term),
            )
        ),
    )
    return result, Frictions(places, [spread.axis for spread in result.axes])


def by_name(agents: Sequence[Agent]) -> dict[str, Agent]:
    """Give each agent a name of its own, which is its id wherever that is enough."""
    tenancies = Counter(key for key, _ in {(a.id, a.descriptor.tenancy_id) for a in agents})
    named: dict[str, Agent] = {}
    for agent in agents:
        base = agent.id if tenancies[agent.id] == 1 else f"{agent.descriptor.tenancy_id}/{agent.id}"
        names = itertools.chain([base], (f"{base} ({number})" for number in itertools.count(2)))
        named[next(name for name in names if name not in named)] = agent
    return named


def _coverage(roles: Mapping[str, Mapping[str, float]], catalog: Catalog) -> list[Coverage]:
    held: dict[str, dict[str, float]] = {}
    for name, weights in roles.items():
        for role, weight in weights.items():
            held.setdefault(role, {})[name] = weight
    used = {catalog.term(role).prefix for role in held}
    return [
        Coverage(role=term.id, agents=held.get(term.id, {}))
        for vocabulary in catalog.vocabularies
        if vocabulary.prefix in used or not used
        for term in vocabulary.terms
        if term.channel == "role" and not term.expands_to
    ]


def _spreads(places: Mapping[str, Position], catalog: Catalog) -> Iterator[Spread]:
    installed = axis_values(catalog)
    for axis in in_order((axis for place in places.values() for axis in place), catalog):
        here = {name: place[axis] for name, place in places.items() if axis in place}
        leading = _by_lead(leads(here))
        yield Spread(
            axis=axis,
            spread=mean_distance(here.values()),
            mean=mean((values, 1.0) for values in here.values()),
            leads=leading,
            missing=tuple(value for value in installed.get(axis, ()) if value not in leading),
        )


def _facets(members: Mapping[str, Agent], lineage: Lineage) -> Iterator[Facet]:
    for channel in FACETED:
        led = {name: leads(lineage.agent_poles(agent, channel)) for name, agent in members.items()}
        for facet, owner in sorted(lineage.owners(members.values(), channel).items()):
            if poles := {name: own[facet] for name, own in led.items() if facet in own}:
                yield Facet(facet=facet, leads=_by_lead(poles), channel=channel, vocabulary=owner)


def _by_lead(led: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Return the members that have each lead, the commonest lead first."""
    leading: dict[str, list[str]] = {}
    for name, lead in led.items():
        leading.setdefault(lead, []).append(name)
    return {v: tuple(leading[v]) for v in sorted(leading, key=lambda v: -len(leading[v]))}


def _duplicates(
    members: Mapping[str, Agent],
    roles: Mapping[str, Mapping[str, float]],
    facets: Sequence[Facet],
) -> Iterator[NearDuplicate]:
    """Yield the pairs, nearest first."""
    sides: dict[str, list[tuple[int, str]]] = {name: [] for name in members}
    for number, facet in enumerate(facets):
        for pole, who in facet.leads.items():
            for name in who:
                sides[name].append((number, pole))
    comparable: dict[object, list[int]] = {}
    for index, (name, agent) in enumerate(members.items()):
        manner = tuple(sides[name])
        if agent.axes:
            comparable.setdefault(manner, []).append(index)
        elif manner or agent.scores:  # With no axis to go by, all else must be the same.
            poles = frozenset(
                (key, *pole) for key in agent.scores for pole in agent.poles(key).items()
            )
            comparable.setdefault((manner, poles, frozenset(roles[name])), []).append(index)
    grid = Grid([agent_position(agent) for agent in members.values()])
    pairs = [pair for group in comparable.values() for pair in grid.near(group, NEAR)]
    names, held = list(members), [frozenset(roles[name]) for name in members]
    for apart, a, b in sorted(pairs):
        both = tuple(sorted(held[a] & held[b]))
        yield NearDuplicate(a=names[a], b=names[b], distance=apart, roles=both)


def _additions(
    members: Mapping[str, Agent], places: Mapping[str, Position], gaps: set[str], catalog: Catalog
) -> Iterator[Addition]:
    present = {pair for agent in members.values() for pair in agent.leads.items()}
    terms = (term for vocabulary in catalog.vocabularies for term in vocabulary.terms)
    candidates = [
        (term, position_if_sound(term, catalog))
        for term in terms
        if term.channel == "profile" or term.id in gaps
    ]
    grid = Grid([*places.values(), *(place for _, place in candidates)])
    for index, (term, place) in enumerate(candidates, len(places)):
        new = [Lead(axis=x, value=v) for x, v in leads(place).items() if (x, v) not in present]
        if new or term.id in gaps:
            yield Addition(
                term=term.id,
                fills_gap=term.id in gaps,
                brings=tuple(new),
                distance=grid.nearest(index, len(places)),
            )
