"""The passages of a scored vocabulary: one for each facet, since its two poles would contradict."""

from __future__ import annotations

from collections.abc import Sequence

from habitus._agent.resolved import WeightedTerm
from habitus._agent.scores import NEUTRAL, Scores, poles_of, strength
from habitus._render.sections import Passage, saying
from habitus._vocabulary.terms import Habit, Term, Vocabulary
from habitus._vocabulary.weights import show_weight

_MARKED = 0.25  # A score that is nearer to the middle than this is mild.
_MILD = Habit(text="This trait is mild, so show it in moderation.")


def scored_passages(
    vocabulary: Vocabulary, scores: Scores, shares: Sequence[WeightedTerm], bullet: bool
) -> list[Passage]:
    """Return the passages, the heaviest facet and then the most marked score first."""
    poles = poles_of(scores, vocabulary)
    total = sum(share.weight for share in shares)
    weights = {
        facet: round(sum(s.weight for s in shares if facet in s.term.facets) / total, 6)
        for facet in scores
    }
    paired = {show_weight(w) for facet, w in weights.items() if len(vocabulary.facets[facet]) > 1}
    passages: dict[str, Passage] = {}
    order = [facet for facet in vocabulary.facets if facet in scores]
    for facet in sorted(order, key=lambda facet: (-weights[facet], -strength(scores[facet]))):
        score = scores[facet]
        notes = [f"score {show_weight(score)}"] if 0 < score < 1 else []
        notes += [f"weight {show_weight(weights[facet])}"] if len(paired) > 1 else []
        note = f" ({', '.join(notes)})" if notes else ""
        if poles[facet] is None:
            if strength(score) <= NEUTRAL and (habit := vocabulary.neutral.get(facet)):
                label = _between(vocabulary, facet) + note
                passages[facet] = Passage(
                    label=label, text=habit.text, stance=habit.stance, bullet=bullet
                )
            continue
        for term in (share.term for share in shares if facet in share.term.facets):
            # A term that sits on several facets is said once, and only if no score is against it.
            if all(poles.get(other) in (None, pole) for other, pole in term.facets.items()):
                mild = strength(score) < _MARKED
                passages.setdefault(term.id, _pole(term, term.label + note, mild, bullet))
    return list(passages.values())


def _between(vocabulary: Vocabulary, facet: str) -> str:
    labels = {t.facets[facet]: t.label for t in reversed(vocabulary.terms) if facet in t.facets}
    ends = [labels.get(pole, pole) for pole in vocabulary.facets[facet]]
    return "Between {} and {}".format(*ends) if len(ends) > 1 else f"Moderate {ends[0]}"


def _pole(term: Term, label: str, mild: bool, bullet: bool) -> Passage:
    passage = Passage.of(term, label=label, bullet=bullet)
    own = term.habits or ([Habit(text=term.behavior)] if term.behavior else [])
    if not (own or mild):
        return Passage(text=label, bullet=True, term=term)
    return saying(passage, [*own, _MILD]) if mild else passage
