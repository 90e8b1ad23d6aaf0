"""The nearest terms in another vocabulary."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from habitus import Agent, Catalog, HabitusError, Term, Vocabulary
from habitus.addon import join_words
from habitus_toolkit._arguments import check_agent, check_catalog, check_text
from habitus_toolkit._json import Result
from habitus_toolkit._lineage import Lineage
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
        lost_roles: The source's roles, where they played no part.
        lost_tones: Its tones of voice, where they played no part.
    """

    source: str
    to: str
    candidates: tuple[Candidate, ...]
    lost_facets: Mapping[str, str]
    lost_roles: tuple[str, ...]
    lost_tones: tuple[str, ...]


def translate(source: Subject, to: str, *, catalog: Catalog | None = None) -> Translation:
    """Rank the terms of the vocabulary `to` by their distance from a term or an agent.

    An agent stands where its axes are; one with roles alone, where those lean. A tone of voice
    sets no axis, so between tones the facets take the axes' place.
    """
    catalog = check_catalog(catalog)
    target = catalog.vocabulary(check_text("to", to))
    agent = as_agent(check_agent("source", source), catalog)
    lineage = Lineage(catalog)
    by_tone = {term.channel for term in target.terms} == {"style"}
    if by_tone:
        position = lineage.agent_tone(agent)
        places = {term.id: lineage.tone(_styles(term, catalog)) for term in target.terms}
    else:
        position = agent_position(agent) or _leaning(agent)
        places = {term.id: term_position(term, catalog) for term in target.terms}
    sole = _sole_term(agent, by_tone=by_tone)
    named = agent.descriptor.agent_id or agent.descriptor.name
    name = sole.id if sole and not named else agent.id
    if not any(position.keys() & place.keys() for place in places.values()):
        raise HabitusError(_why_not(name, agent, position, target, by_tone=by_tone))
    candidates = [_candidate(key, position, place) for key, place in places.items()]
    facets = lineage.facets(sole) if sole else {}
    drawn = {(facet, pole) for facet, poles in target.facets.items() for pole in poles}
    if facets:
        drawn.update(pole for term in target.terms for pole in lineage.facets(term).items())
    return Translation(
        source=name,
        to=target.prefix,
        candidates=tuple(sorted(candidates, key=lambda found: (found.distance, found.term))),
        lost_facets={facet: pole for facet, pole in facets.items() if (facet, pole) not in drawn},
        lost_roles=tuple(role.term.id for role in agent.roles if agent.axes or by_tone),
        lost_tones=tuple(style.term.id for style in agent.styles if not by_tone),
    )


def _why_not(
    name: str, agent: Agent, position: Position, target: Vocabulary, *, by_tone: bool
) -> str:
    if by_tone and position:
        return (
            f"the tone of {name} is a matter of {join_words(position)}, and that of no term of "
            f"{target.prefix} is. Tones are translated through the facets that both have."
        )
    if by_tone:
        return (
            f"the terms of {target.prefix} are tones of voice, and {name} has no tone. A tone "
            f"follows from no axis, so choose one: habitus vocab show {target.prefix}"
        )
    if position:
        return (
            f"{name} reaches {join_words(position)}, and no term of {target.prefix} does. "
            "Translation goes through the axes that both reach."
        )
    cause = ""
    if agent.scores and not any(any(agent.poles(key).values()) for key in agent.scores):
        cause = " Its scores are all neutral, and only a score that leans to a pole sets an axis."
    elif agent.styles:
        cause = " A tone of voice sets none, and can only be translated to other tones."
    return f"{name} reaches no axis, so there is nothing to translate it by.{cause}"


def _styles(term: Term, catalog: Catalog) -> list[tuple[Term, float]]:
    return [(part, weight) for part, weight in catalog.expansion(term) if part.channel == "style"]


def _leaning(agent: Agent) -> Position:
    parts = [(term_position(role.term, agent.catalog), role.weight) for role in agent.roles]
    axes = in_order((axis for position, _ in parts for axis in position), agent.catalog)
    return {axis: mean((p[axis], share) for p, share in parts if axis in p) for axis in axes}


def _sole_term(agent: Agent, *, by_tone: bool) -> Term | None:
    """Return the one term that an agent's position comes from, if there is just one."""
    if by_tone:
        return agent.stated_styles[0].term if len(agent.stated_styles) == 1 else None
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
