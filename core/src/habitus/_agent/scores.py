"""Scores on a vocabulary's facets: the weights that they give, and the poles that they lean to."""

from __future__ import annotations

from collections.abc import Mapping

from habitus._agent.profiles import Mention
from habitus._files.folding import fold_key
from habitus._files.values import Weights, is_percentage
from habitus._problems import quote, suggest
from habitus._vocabulary.terms import Term, Vocabulary

Scores = Mapping[str, float]
"""A number from 0 to 1 for each facet; 1 is wholly at the facet's last pole."""

NEUTRAL = 0.1  # A score this near to the middle, or nearer, leans to neither pole.


def read_scores(
    stated: Weights, vocabulary: Vocabulary
) -> tuple[dict[str, float], list[tuple[int, str]]]:
    """Bring stated scores from the vocabulary's scale to ours, and say which ones are wrong."""
    facets = {fold_key(facet): facet for facet in vocabulary.facets}
    low, high = vocabulary.scale or (0, 1)
    scores: dict[str, float] = {}
    faults = []
    for index, score in enumerate(stated):
        facet = facets.get(fold_key(score.term))
        if facet is None:
            hint = suggest(score.term, vocabulary.facets)
            faults.append((index, f"unknown facet {quote(score.term)}.{hint}"))
        elif facet in scores:
            faults.append((index, f"{quote(facet)} is given twice. Keep one."))
        elif is_percentage(score) and (low, high) != (0, 1):
            message = f"{facet} needs a score from {low:g} to {high:g}, with no percent sign."
            faults.append((index, message))
        elif score.weight is None or not low <= score.weight <= high:
            example = f"{facet}: {low + 0.8 * (high - low):g}"
            message = f"{facet} needs a score from {low:g} to {high:g}, such as {example}."
            faults.append((index, message))
        else:
            scores[facet] = (score.weight - low) / (high - low)
    return scores, faults


def score_mentions(scores: Scores, vocabulary: Vocabulary) -> list[Mention]:
    """Turn scores into weights: a score goes to its facet's last pole, the rest to the other.

    Every term at a pole shares that pole's weight.
    """
    weights: dict[str, float] = {}
    for facet, score in scores.items():
        for pole, part in zip(reversed(vocabulary.facets[facet]), (score, 1 - score), strict=False):
            terms = [t.value for t in vocabulary.terms if t.facets.get(facet) == pole]
            for value in terms:
                weights[value] = weights.get(value, 0.0) + part / len(terms) / len(scores)
    return [(t, weights[t.value]) for t in vocabulary.terms if weights.get(t.value)]


def strength(score: float) -> float:
    """Return a score's distance from the middle."""
    return round(abs(score - 0.5), 6)


def poles_of(scores: Scores, vocabulary: Vocabulary) -> dict[str, str | None]:
    """Return the pole that each score leans to, if it leans and the facet has a pole there."""
    found: dict[str, str | None] = {}
    for facet, score in scores.items():
        low, high = (None, *vocabulary.facets[facet])[-2:]
        found[facet] = None if strength(score) <= NEUTRAL else high if score > 0.5 else low
    return found


def is_neutral(term: Term, poles: Mapping[str, str | None]) -> bool:
    """Say whether a term has its weight only from scores that lean to no pole."""
    scored = [poles[facet] for facet in term.facets if facet in poles]
    return bool(scored) and not any(scored)
