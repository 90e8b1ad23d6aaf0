"""Reading scores from the weights of the terms at a facet's poles."""

from __future__ import annotations

from collections.abc import Sequence

from habitus._vocabulary.terms import Term, Vocabulary


def implied_scores(
    shares: Sequence[tuple[Term, float]], vocabulary: Vocabulary
) -> dict[str, float]:
    """Read scores back from weights, where a vocabulary's terms are only the poles of scores."""
    if set(vocabulary.shorthands.values()) != {"scores"}:
        return {}
    scores = {}
    for facet, poles in vocabulary.facets.items():
        ends = [(t.facets[facet], weight) for t, weight in shares if t.facets.keys() == {facet}]
        if total := sum(weight for _, weight in ends):
            scores[facet] = round(sum(w for pole, w in ends if pole == poles[-1]) / total, 6)
    return scores
