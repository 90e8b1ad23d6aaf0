"""The Big Five traits. Its terms are in vocabulary.yaml."""

from typing import NamedTuple

from habitus import Agent, Passage, Section, Term, hookimpl
from habitus.addon import show_weight

_PREFIX = "big-five"

# Distances of a score from 0.5: under the first it is middling, and under the second mild.
_MIDDLING, _MILD = 0.1, 0.25


class _Trait(NamedTuple):
    """Both poles of a facet as one: `score` is the high pole's part of their joint `weight`."""

    facet: str
    low: Term
    high: Term
    score: float
    weight: float

    @property
    def strength(self) -> float:
        return round(abs(self.score - 0.5), 6)

    @property
    def pole(self) -> Term | None:
        if self.strength < _MIDDLING:
            return None
        return self.high if self.score > 0.5 else self.low


def _traits(agent: Agent) -> list[_Trait]:
    """Return the traits that the agent has, the heaviest and then the most marked first."""
    weights = {share.term.value: share.weight for share in agent.terms(_PREFIX)}
    traits = []
    for facet in agent.catalog.vocabulary(_PREFIX).facets if weights else ():
        low, high = (agent.catalog.term(f"{_PREFIX}:{facet}-{pole}") for pole in ("low", "high"))
        if total := weights.get(low.value, 0.0) + weights.get(high.value, 0.0):
            score = round(weights.get(high.value, 0.0) / total, 6)
            traits.append(_Trait(facet, low, high, score, round(total, 6)))
    return sorted(traits, key=lambda trait: (-trait.weight, -trait.strength))


@hookimpl
def habitus_sections(agent: Agent) -> list[Section]:
    """Give each trait one passage: its two poles' texts would contradict each other."""
    if not (traits := _traits(agent)):
        return []
    texts = agent.catalog.vocabulary(_PREFIX).texts
    uneven = show_weight(traits[0].weight) != show_weight(traits[-1].weight)
    passages = []
    for trait in traits:
        if trait.pole is None:
            label, text = f"Between {trait.low.label} and {trait.high.label}", texts[trait.facet]
        else:
            label, text = trait.pole.label, trait.pole.behavior
            text += f" {texts['mild']}" if trait.strength < _MILD else ""
        notes = [f"score {show_weight(trait.score)}"] if 0 < trait.score < 1 else []
        notes += [f"weight {show_weight(trait.weight)}"] if uneven else []
        label += f" ({', '.join(notes)})" if notes else ""
        passages.append(Passage(label=label, text=text))
    title = "Personality Traits"
    return [Section(key="personality-traits", title=title, passages=passages, covers=(_PREFIX,))]


@hookimpl
def habitus_traits(agent: Agent) -> dict[str, str]:
    return {
        trait.facet: trait.pole.facets[trait.facet] if trait.pole else "middle"
        for trait in _traits(agent)
    }
