"""Placing what gave no term by its words, by how near its sentence vector is to a term's."""

from __future__ import annotations

from collections.abc import Sequence

from habitus import Term
from habitus.addon import Phrasebook, TermMatch, missing_extra

Clause = tuple[str, int, bool]
"""Some text, its line, and whether it has a negation."""

# A text's nearness to a term is mostly that to its nearest wordings, and partly that to their
# centre. Its nearness to a plain job instruction is taken off.
_NEAREST, _CENTRE, _JOB = 3, 0.3, 0.5
# A clause of a word or two is near to something by chance more often than a whole description.
_LEAST_FOR_ALL, _LEAST_FOR_A_CLAUSE = 0.32, 0.42
_MARGIN = 0.03
# No guess outranks a keyword.
_MOST = 0.45
_JOBS = (
    "Write and review source code",
    "Provide working code examples",
    "Run the tests and fix failing builds",
    "Design the database schema and API endpoints",
    "Handle errors and log exceptions",
    "Configure permissions, credentials and security settings",
    "Deploy the service and monitor its performance",
    "Generate a report in the required file format",
    "Update the documentation and add comments",
    "Analyse business metrics and market data",
    "Plan marketing campaigns and create content",
    "Manage projects, schedules and budgets",
    "Process customer orders and invoices",
    "Follow the framework's conventions and best practices",
    "Use the provided tools and commands",
    "Design user interfaces and components",
    "Read and store files, messages and notes",
    "Search the web and summarise research",
    "Check compliance with regulations and standards",
    "Keep passwords, secrets and personal data private",
    "Read the memory file at the start of each session, and update it",
    "Answer calls, emails and support tickets",
    "Book meetings, trips and reminders",
    "Speaks and translates French, German and Chinese",
    "Skilled in mathematics, games, cooking and music",
    "Its name is Sam, and it works for a company in London",
    "Classify, label and filter the results",
)


def by_meaning(
    clauses: Sequence[Clause], book: Phrasebook, whole: str | None
) -> tuple[list[TermMatch], list[Clause]]:
    """Return the matches, and the clauses that still have none.

    `whole` is the text, if it is one line in which the words found nothing. It is tried first.
    """
    if whole:
        as_one = (whole, 1, any(negated for _, _, negated in clauses))
        [(term, nearness)] = _nearest([as_one], book)
        if term is None or nearness < _LEAST_FOR_ALL:
            return [], list(clauses)
    matches, rest = [], []
    for clause, (near, score) in zip(clauses, _nearest(clauses, book), strict=True):
        if near and score >= _LEAST_FOR_A_CLAUSE:
            matches.append(TermMatch(term=near, words=clause[0], line=clause[1], score=_MOST))
        else:
            rest.append(clause)
    if whole and term and term not in (match.term for match in matches):
        return [TermMatch(term=term, words=whole, line=1, score=_MOST), *matches], []
    return matches, rest


def _nearest(clauses: Sequence[Clause], book: Phrasebook) -> list[tuple[Term | None, float]]:
    try:
        import numpy as np

        from habitus_registry import embed
    except ModuleNotFoundError as error:
        raise missing_extra(error.name, "meaning") from None

    jobs = embed(_JOBS, keep=True)  # Even with nothing to place, a missing model is an error.
    terms = [term for term in book.terms if term in book.preferred and not term.deprecated]
    if not (clauses and terms):
        return [(None, 0)] * len(clauses)
    wordings = [book.wordings(term) for term in terms]
    known = embed([text for own in wordings for text, _ in own], keep=True)
    negative = np.array([negated for own in wordings for _, negated in own])
    starts = np.cumsum([len(own) for own in wordings])[:-1]
    centres = np.array([own.sum(axis=0) for own in np.split(known, starts)])
    centres /= np.linalg.norm(centres, axis=1, keepdims=True)
    found: list[tuple[Term | None, float]] = []
    for (_, _, negated), vector in zip(clauses, embed([c[0] for c in clauses]), strict=True):
        # A small model puts "be harsh" beside "never be harsh", so like is compared with like.
        cosines = np.where(negative == negated, known @ vector, 0)
        nearest = np.array([np.sort(own)[-_NEAREST:].mean() for own in np.split(cosines, starts)])
        scores = (1 - _CENTRE) * nearest + _CENTRE * (centres @ vector)
        best = int(scores.argmax())
        # It also puts opposites side by side, so a close call is no answer.
        rivals = [s for t, s in zip(terms, scores, strict=True) if book.opposes(t, terms[best])]
        is_clear = scores[best] - max(rivals, default=0) >= _MARGIN
        nearness = float(scores[best] - _JOB * (jobs @ vector).max())
        found.append((terms[best] if is_clear else None, nearness))
    return found
