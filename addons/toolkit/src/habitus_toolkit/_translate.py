"""The nearest terms in another vocabulary."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import attrs

from habitus import Agent, Catalog, HabitusError, Term, Vocabulary
from habitus.addon import CHANNELS, join_words
from habitus_toolkit._arguments import check_agent, check_catalog, check_text
from habitus_toolkit._json import Result
from habitus_toolkit._lineage import Lineage
from habitus_toolkit._space import (
    FACETED,
    LEANING,
    TONES,
    Position,
    Subject,
    agent_position,
    as_agent,
    distance,
    in_order,
    leads,
    mean,
    noun_of,
    term_position,
)

if TYPE_CHECKING:
    from habitus.types import WeightedTerm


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
        lost_roles: The source's roles, where they played no part.
        lost_terms: Its terms of style and conduct, where they played no part.
        lost_tones: The styles among those.
    """

    source: str
    to: str
    candidates: tuple[Candidate, ...]
    lost_facets: Mapping[str, str]
    lost_roles: tuple[str, ...]
    lost_tones: tuple[str, ...]
    lost_terms: tuple[str, ...] = ()


def translate(source: Subject, to: str, *, catalog: Catalog | None = None) -> Translation:
    """Rank the terms of the vocabulary `to` by their distance from a term or an agent.

    An agent stands where its axes are; one with none, where its roles and conduct lean. Between
    styles, and between conduct terms that share a facet, the facets take the axes' place.
    """
    catalog = check_catalog(catalog)
    target = catalog.vocabulary(check_text("to", to))
    agent = as_agent(check_agent("source", source), catalog)
    lineage = Lineage(catalog)
    position, places = _by_facets(agent, target, lineage)
    if by_facets := bool(places):
        used = list(agent.shares(target.channel))
    else:
        leaning = [s for s in agent.shares(*LEANING) if term_position(s.term, catalog)]
        used = [] if agent.axes else leaning
        position = agent_position(agent) or _leaning(leaning, catalog)
        places = {term.id: term_position(term, catalog) for term in target.terms}
    sole = _sole_term(agent, target.channel if by_facets else None)
    named = agent.descriptor.agent_id or agent.descriptor.name
    name = sole.id if sole and not named else agent.id
    if not any(position.keys() & place.keys() for place in places.values()):
        raise HabitusError(_why_not(name, agent, position, target, by_facets=by_facets))
    candidates = [_candidate(key, position, place) for key, place in places.items()]
    facets = lineage.facets(sole) if sole else {}
    drawn = {(facet, pole) for facet, poles in target.facets.items() for pole in poles}
    if facets:
        drawn.update(pole for term in target.terms for pole in lineage.facets(term).items())
    lost = [share.term for share in agent.shares(*FACETED) if share not in used]
    return Translation(
        source=name,
        to=target.prefix,
        candidates=tuple(sorted(candidates, key=lambda found: (found.distance, found.term))),
        lost_facets={facet: pole for facet, pole in facets.items() if (facet, pole) not in drawn},
        lost_roles=tuple(role.term.id for role in agent.roles if agent.axes or by_facets),
        lost_terms=tuple(term.id for term in lost),
        lost_tones=tuple(term.id for term in lost if term.channel == TONES),
    )


def _by_facets(
    agent: Agent, target: Vocabulary, lineage: Lineage
) -> tuple[Position, dict[str, Position]]:
    """Return the poles of the agent and of the target's terms, unless the axes are to serve."""
    name = target.channel
    if name not in FACETED or any(term.axis for term in target.terms):
        return {}, {}
    position = lineage.agent_poles(agent, name)
    places = {
        term.id: lineage.poles(s for s in agent.catalog.expansion(term) if s[0].channel == name)
        for term in target.terms
    }
    shared = any(position.keys() & place.keys() for place in places.values())
    return (position, places) if shared or not CHANNELS[name].axes else ({}, {})


def _why_not(
    name: str, agent: Agent, position: Position, target: Vocabulary, *, by_facets: bool
) -> str:
    if by_facets and position:
        return (
            f"{name} takes a side on {join_words(position)}, and no term of {target.prefix} does. "
            "Such terms are translated through the facets that both have."
        )
    if by_facets:
        noun = noun_of(target)
        return (
            f"the terms of {target.prefix} are {noun}s, and {name} has no {noun}. None "
            f"follows from the axes, so choose one: habitus vocab show {target.prefix}"
        )
    if position:
        return (
            f"{name} reaches {join_words(position)}, and no term of {target.prefix} does. "
            "Translation goes through the axes that both reach."
        )
    cause = ""
    if agent.scores and not any(any(agent.poles(key).values()) for key in agent.scores):
        cause = " Its scores are all neutral, and only a score that leans to a pole sets an axis."
    elif shares := agent.shares(*FACETED):
        term = shares[0].term
        noun = noun_of(agent.catalog.vocabulary(term.prefix))
        cause = f" The {noun} {term.id} can only be translated to other {noun}s."
    return f"{name} reaches no axis, so there is nothing to translate it by.{cause}"


def _leaning(shares: Sequence[WeightedTerm], catalog: Catalog) -> Position:
    parts = [(term_position(share.term, catalog), share.weight) for share in shares]
    axes = in_order((axis for position, _ in parts for axis in position), catalog)
    return {axis: mean((p[axis], share) for p, share in parts if axis in p) for axis in axes}


def _sole_term(agent: Agent, channel: str | None) -> Term | None:
    """Return the one term that an agent's position comes from, if there is just one."""
    if channel:
        shares = agent.shares(channel, stated=True)
        return shares[0].term if len(shares) == 1 else None
    terms = [s.term for s in (agent.stated_profile if agent.axes else agent.shares(*LEANING))]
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
