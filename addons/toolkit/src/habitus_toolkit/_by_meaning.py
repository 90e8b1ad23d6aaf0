"""Placing the clauses that gave no term by their words, by how near their sentence vectors are."""

from __future__ import annotations

from collections.abc import Sequence

from habitus.addon import Phrasebook, TermMatch, missing_extra

# A clause is as near to a term as the mean of its cosines with the term's nearest wordings.
_NEAREST = 3
_LEAST = 0.47


def by_meaning(
    clauses: Sequence[tuple[str, int, bool]], book: Phrasebook
) -> list[TermMatch | None]:
    """Return a match, or None, for each clause, which comes with its line and its negation."""
    try:
        import numpy as np

        from habitus_registry import embed
    except ModuleNotFoundError as error:
        raise missing_extra(error.name, "meaning") from None

    terms = [term for term in book.terms if term in book.preferred and not term.deprecated]
    wordings = [book.wordings(term) for term in terms]
    known = embed([text for own in wordings for text, _ in own], keep=True)
    if not (clauses and terms):
        return [None] * len(clauses)
    negative = np.array([negated for own in wordings for _, negated in own])
    starts = np.cumsum([len(own) for own in wordings])[:-1]
    found: list[TermMatch | None] = []
    vectors = embed([text for text, _, _ in clauses])
    for (text, line, negated), vector in zip(clauses, vectors, strict=True):
        # A small model puts "be harsh" beside "never be harsh", so like is compared with like.
        cosines = np.where(negative == negated, known @ vector, 0)
        scores = [np.sort(own)[-_NEAREST:].mean() for own in np.split(cosines, starts)]
        best = int(np.argmax(scores))
        score = round(float(scores[best]), 2)
        match = TermMatch(term=terms[best], words=text, line=line, score=score)
        found.append(match if score >= _LEAST else None)
    return found
