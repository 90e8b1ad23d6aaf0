"""The passages of a scored vocabulary: one for each facet, since its two poles would contradict."""

from __future__ import annotations

from collections.abc import Sequence

from habitus._agent.resolved import WeightedTerm
from habitus._agent.scores import NEUTRAL, Scores, poles_of, strength
from habitus._render.sections import Passage, saying
from habitus._render.words import Words
from habitus._vocabulary.terms import Habit, Term, Vocabulary
from habitus._vocabulary.weights import show_weight

_MARKED = 0.25  # A score that is nearer to the middle than this is mild.


def scored_passages(
    vocabulary: Vocabulary,
    scores: Scores,
    shares: Sequence[WeightedTerm],
    bullet: bool,
    words: Words,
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
        notes = [words.say("score", number=show_weight(score))] if 0 < score < 1 else []
        if len(paired) > 1:
            notes.append(words.say("weight", number=show_weight(weights[facet])))
        note = f" ({', '.join(notes)})" if notes else ""
        if poles[facet] is None:
            if strength(score) <= NEUTRAL and (habit := vocabulary.neutral.get(facet)):
                label = _between(vocabulary, facet, words) + note
                passages[facet] = Passage(
                    label=label, text=habit.text, stance=habit.stance, bullet=bullet
                )
            continue
        for term in (share.term for share in shares if facet in share.term.facets):
            # A term that sits on several facets is said once, and only if no score is against it.
            if all(poles.get(other) in (None, pole) for other, pole in term.facets.items()):
                mild = Habit(text=words.say("mild")) if strength(score) < _MARKED else None
                passages.setdefault(term.id, _pole(term, term.label + note, mild, bullet))
    return list(passages.values())


def _between(vocabulary: Vocabulary, facet: str, words: Words) -> str:
    labels = {t.facets[facet]: t.label for t in reversed(vocabulary.terms) if facet in t.facets}
    ends = [labels.get(pole, pole) for pole in vocabulary.facets[facet]]
    if len(ends) > 1:
        return words.say("between", first=ends[0], second=ends[1])
    return words.say("moderate", trait=ends[0])


def _pole(term: Term, label: str, mild: Habit | None, bullet: bool) -> Passage:
    passage = Passage.of(term, label=label, bullet=bullet)
    own = term.habits or ([Habit(text=term.behavior)] if term.behavior else [])
    if not (own or mild):
        return Passage(text=label, bullet=True, term=term)
    return saying(passage, [*own, mild]) if mild else passage
