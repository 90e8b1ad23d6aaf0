"""The nearest terms in another vocabulary."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from habitus import Agent, Catalog, HabitusError, Term
from habitus.addon import catalog_or_default, join_words
from habitus_toolkit._json import Result
from habitus_toolkit._space import (
    Position,
    Subject,
    agent_position,
    as_agent,
    distance,
    in_order,
    leads,
    mean,
    term_position,
)


@attrs.frozen(kw_only=True)
class Lead:
    """The heaviest `value` on an `axis`."""

    axis: str
    value: str


@attrs.frozen(kw_only=True)
class Change:
    """An `axis` whose lead is `a` in the source and `b` in the candidate."""

    axis: str
    a: str
    b: str


@attrs.frozen(kw_only=True)
class Candidate:
    """One term of the target vocabulary.

    Attributes:
        term: Its id.
        distance: From 0, for the same weights on the same axes, to 1.
        kept: The source's leads that it shares.
        changed: The axes on which it has another lead.
        lost: The source's leads on axes that it doesn't reach.
        added: Its leads on axes that the source doesn't reach.
    """

    term: str
    distance: float
    kept: tuple[Lead, ...]
    changed: tuple[Change, ...]
    lost: tuple[Lead, ...]
    added: tuple[Lead, ...]


@attrs.frozen(kw_only=True)
class Translation(Result):
    """A term or an agent, in another vocabulary.

    Attributes:
        source: The term's id, or the agent's.
        to: The target's prefix.
        candidates: The target's terms, nearest first; equal ones in order of id.
        lost_facets: The source's pole on each facet that the target doesn't draw.
        lost_roles: The source's roles, where its axes were translated and they played no part.
    """

    source: str
    to: str
    candidates: tuple[Candidate, ...]
    lost_facets: Mapping[str, str]
    lost_roles: tuple[str, ...]


def translate(source: Subject, to: str, *, catalog: Catalog | None = None) -> Translation:
    """Rank the terms of the vocabulary `to` by their distance from a term or an agent.

    An agent stands where its axes are; one with roles alone, where those lean.
    """
    catalog = catalog_or_default(catalog)
    target = catalog.vocabulary(to)
    agent = as_agent(source, catalog)
    position = agent_position(agent) or _leaning(agent)
    sole = _sole_term(agent)
    name = (
        sole.id if sole and not (agent.descriptor.agent_id or agent.descriptor.name) else agent.id
    )
    if not position:
        raise HabitusError(f"{name} reaches no axis, so there is nothing to translate it by.")
    places = {term.id: term_position(term, catalog) for term in target.terms}
    if not any(position.keys() & place.keys() for place in places.values()):
        raise HabitusError(
            f"{name} reaches {join_words(position)}, and no term of {target.prefix} does. "
            "Translation goes through the axes that both reach."
        )
    candidates = [_candidate(key, position, place) for key, place in places.items()]
    facets = sole.facets if sole else {}
    return Translation(
        source=name,
        to=target.prefix,
        candidates=tuple(sorted(candidates, key=lambda found: (found.distance, found.term))),
        lost_facets={f: pole for f, pole in facets.items() if pole not in target.facets.get(f, ())},
        lost_roles=tuple(role.term.id for role in agent.roles if agent.axes),
    )


def _leaning(agent: Agent) -> Position:
    parts = [(term_position(role.term, agent.catalog), role.weight) for role in agent.roles]
    axes = in_order((axis for position, _ in parts for axis in position), agent.catalog)
    return {axis: mean((p[axis], share) for p, share in parts if axis in p) for axis in axes}


def _sole_term(agent: Agent) -> Term | None:
    """Return the one term that an agent's position comes from, if there is just one."""
    terms = [share.term for share in (agent.stated_profile if agent.axes else agent.roles)]
    stated = [value.term for axis in agent.overrides for value in agent.axes[axis]]
    found = terms or stated
    return found[0] if len(found) == 1 else None


def _candidate(term: str, source: Position, target: Position) -> Candidate:
    before, after = leads(source), leads(target)
    return Candidate(
        term=term,
        distance=distance(source, target),
        kept=tuple(Lead(axis=x, value=v) for x, v in before.items() if after.get(x) == v),
        changed=tuple(
            Change(axis=x, a=v, b=after[x]) for x, v in before.items() if after.get(x, v) != v
        ),
        lost=tuple(Lead(axis=x, value=v) for x, v in before.items() if x not in after),
        added=tuple(Lead(axis=x, value=v) for x, v in after.items() if x not in before),
    )
