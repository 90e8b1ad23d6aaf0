"""What a prompt says of the terms that an agent's own terms specialise."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any

import attrs

from habitus._agent.resolved import Agent, WeightedTerm, scores_with_inherited
from habitus._files.folding import fold_key, fold_word
from habitus._frozen import FrozenMap
from habitus._render.sections import Section, Yielded, saying
from habitus._render.stances import sides_of
from habitus._vocabulary.catalog import projector_of
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.weights import ranked

# An inherited term weighs just less than its heir, so that the heir wins where the two oppose.
_JUST_LESS = 1 - 1e-6


def with_inherited(agent: Agent, covered: Collection[str]) -> Agent:
    """Return the agent with its inherited terms among its own, for a prompt alone.

    A term is added if its vocabulary has a section, or is among those `covered` by a plugin's.
    """
    if not agent.inherited:
        return agent
    own = {share.term.id: share for share in agent.shares()}
    scores = dict(agent.scores)
    for share in agent.inherited:
        term = share.term
        if term.prefix in covered or agent.catalog.vocabulary(term.prefix).section:
            weight = share.weight * _JUST_LESS + (own[term.id].weight if term.id in own else 0)
            own[term.id] = WeightedTerm(term=term, weight=weight)
            if found := scores_with_inherited(agent, term.prefix):
                scores[term.prefix] = FrozenMap(found)

    def of(channel: str) -> tuple[WeightedTerm, ...]:
        shares = (share for share in own.values() if share.term.channel == channel)
        return tuple(sorted(shares, key=lambda share: (share.term.prefix, -share.weight)))

    fields: dict[str, Any] = {channel.plural: of(name) for name, channel in CHANNELS.items()}
    return attrs.evolve(agent, **fields, scores=FrozenMap(scores))


def without_overruled(
    agent: Agent, sections: Sequence[Section]
) -> tuple[Sequence[Section], list[Yielded]]:
    """Leave out each inherited sentence that opposes what its heir projects for itself."""
    if not agent.inherited:
        return sections, []
    overruled = {(ancestor, key): rest for ancestor, key, *rest in _overruled(agent)}
    yielded, kept = [], []
    for section in sections:
        passages = []
        for passage in section.passages:
            source, habits = passage.term.id if passage.term else "", []
            for habit in passage.habits if passage.yields else ():
                for key, side, topic in sides_of(habit.stance, agent.catalog):
                    lead, heir = overruled.get((source, key), (side, ""))
                    if lead != side:
                        yielded.append(
                            Yielded(text=habit.text, source=source, topic=topic, to=heir)
                        )
                        break
                else:
                    habits.append(habit)
            if not passage.yields or len(habits) == len(passage.habits):
                passages.append(passage)
            elif habits:
                passages.append(saying(passage, habits))
        kept.append(attrs.evolve(section, passages=passages))
    return kept, yielded


def _overruled(agent: Agent) -> Iterator[tuple[str, str, str, str]]:
    """Yield an ancestor, an axis that its heir projects to, the heir's lead, and the heir."""
    projector = projector_of(agent.catalog)
    shares = agent.shares(*(name for name, channel in CHANNELS.items() if channel.axes))
    own = {share.term.id for share in shares}
    for heir in (share.term for share in reversed(shares)):
        for ancestor, _ in projector.heritage(heir):
            if ancestor.id not in own:
                for axis, values in projector.own_projection(heir).items():
                    lead = next(iter(ranked(values)))
                    yield ancestor.id, fold_key(axis), fold_word(lead), heir.id
