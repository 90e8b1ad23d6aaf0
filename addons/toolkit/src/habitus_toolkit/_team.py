"""How a set of agents covers the roles and the axes, and how they get on."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

import attrs

from habitus import Agent, Catalog, HabitusError
from habitus.addon import catalog_or_default
from habitus_toolkit._friction import Clash, clashes
from habitus_toolkit._json import Result
from habitus_toolkit._space import (
    PLACES,
    Position,
    Subject,
    agent_position,
    as_agents,
    axis_distance,
    axis_values,
    distance,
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
    """A `role`, and the weight that each of its `agents` gives it."""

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
class NearDuplicate:
    """Two members with the same leads, or a `distance` of at most 0.1, and the `roles` of both."""

    a: str
    b: str
    distance: float
    roles: tuple[str, ...]


@attrs.frozen(kw_only=True)
class Friction:
    """Two members whose leads clash; `score` is the sum of the clashes' weights."""

    a: str
    b: str
    score: float
    clashes: tuple[Clash, ...]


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
        without_axes: The members that have no axis, and so count only for their roles.
        roles: The roles that members have.
        gaps: The other roles of those vocabularies; of every one, if nobody has a role.
        axes: Each axis that a member has.
        near_duplicates: Nearest first.
        friction: Highest score first.
        additions: The terms that would fill most gaps and missing leads; of equals, the farthest.
    """

    agents: tuple[str, ...]
    without_axes: tuple[str, ...]
    roles: tuple[Coverage, ...]
    gaps: tuple[str, ...]
    axes: tuple[Spread, ...]
    near_duplicates: tuple[NearDuplicate, ...]
    friction: tuple[Friction, ...]
    additions: tuple[Addition, ...]


def team(agents: Iterable[Subject], *, catalog: Catalog | None = None) -> Team:
    """Analyse a team. Each of `agents` is a descriptor, or a term that stands for one."""
    catalog = catalog_or_default(catalog)
    members = by_name(as_agents(agents, catalog))
    if not members:
        raise HabitusError("a team needs at least one agent.")
    if len(members) > MOST_MEMBERS:
        raise HabitusError(
            f"{len(members):,} agents are over the limit of {MOST_MEMBERS:,} for a team, in which "
            "every pair is compared. Name the agents that work together."
        )
    places = {name: agent_position(agent) for name, agent in members.items() if agent.axes}
    roles = _coverage(members, catalog)
    gaps = tuple(found.role for found in roles if not found.agents)
    return Team(
        agents=tuple(members),
        without_axes=tuple(name for name in members if name not in places),
        roles=tuple(found for found in roles if found.agents),
        gaps=gaps,
        axes=tuple(_spreads(places, catalog)),
        near_duplicates=tuple(sorted(_duplicates(members, places), key=lambda d: d.distance)),
        friction=tuple(sorted(_friction(places), key=lambda pair: -pair.score)),
        additions=tuple(
            sorted(
                _additions(members, places, set(gaps), catalog),
                key=lambda a: (-a.fills_gap - len(a.brings), -a.distance, a.term),
            )
        ),
    )


def by_name(agents: Sequence[Agent]) -> dict[str, Agent]:
    """Give each agent a name of its own, which is its id wherever that is enough."""
    tenancies = Counter(key for key, _ in {(a.id, a.descriptor.tenancy_id) for a in agents})
    named: dict[str, Agent] = {}
    for agent in agents:
        base = agent.id if tenancies[agent.id] == 1 else f"{agent.descriptor.tenancy_id}/{agent.id}"
        names = itertools.chain([base], (f"{base} ({number})" for number in itertools.count(2)))
        named[next(name for name in names if name not in named)] = agent
    return named


def _coverage(members: Mapping[str, Agent], catalog: Catalog) -> list[Coverage]:
    held: dict[str, dict[str, float]] = {}
    for name, agent in members.items():
        for role in agent.roles:
            held.setdefault(role.term.id, {})[name] = role.weight
    used = {role.term.prefix for agent in members.values() for role in agent.roles}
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
        leading: dict[str, list[str]] = {}
        for name, lead in leads(here).items():
            leading.setdefault(lead, []).append(name)
        apart = itertools.starmap(axis_distance, itertools.combinations(here.values(), 2))
        yield Spread(
            axis=axis,
            spread=math.fsum(apart) / max(1, math.comb(len(here), 2)),
            mean=mean((values, 1.0) for values in here.values()),
            leads={v: tuple(leading[v]) for v in sorted(leading, key=lambda v: -len(leading[v]))},
            missing=tuple(value for value in installed.get(axis, ()) if value not in leading),
        )


def _duplicates(
    members: Mapping[str, Agent], places: Mapping[str, Position]
) -> Iterator[NearDuplicate]:
    led = {name: leads(place) for name, place in places.items()}
    for a, b in itertools.combinations(places, 2):
        if (apart := distance(places[a], places[b])) <= NEAR or led[a] == led[b]:
            first, second = ({role.term.id for role in members[name].roles} for name in (a, b))
            yield NearDuplicate(a=a, b=b, distance=apart, roles=tuple(sorted(first & second)))


def _friction(places: Mapping[str, Position]) -> Iterator[Friction]:
    for a, b in itertools.combinations(places, 2):
        if found := tuple(clashes(places[a], places[b])):
            score = round(math.fsum(clash.weight for clash in found), PLACES)
            yield Friction(a=a, b=b, score=score, clashes=found)


def _additions(
    members: Mapping[str, Agent], places: Mapping[str, Position], gaps: set[str], catalog: Catalog
) -> Iterator[Addition]:
    present = {pair for agent in members.values() for pair in agent.leads.items()}
    terms = (term for vocabulary in catalog.vocabularies for term in vocabulary.terms)
    for term in (term for term in terms if term.channel == "profile" or term.id in gaps):
        place = position_if_sound(term, catalog)
        new = [Lead(axis=x, value=v) for x, v in leads(place).items() if (x, v) not in present]
        if new or term.id in gaps:
            yield Addition(
                term=term.id,
                fills_gap=term.id in gaps,
                brings=tuple(new),
                distance=min((distance(place, other) for other in places.values()), default=1.0),
            )
