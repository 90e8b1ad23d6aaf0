"""What to tell someone whose word is no term."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from habitus._problems import join_words
from habitus._vocabulary.terms import Term

if TYPE_CHECKING:
    from habitus._builtin.suggesting.phrasebook import Phrasebook

_LONGEST = 200


def suggested(text: str, book: Phrasebook) -> list[Term]:
    """Return the terms that some words ask for, as ``habitus suggest`` finds them."""
    matches = book.read(text[:_LONGEST].replace("_", " ")).matches
    terms: list[Term] = []
    for match in sorted(matches, key=lambda match: -match.score):
        if not any(term == match.term or book.opposes(term, match.term) for term in terms):
            terms.append(match.term)
    return terms


def suggested_among(text: str, book: Phrasebook, candidates: Sequence[Term]) -> list[Term]:
    """Return the first of a field's terms that has the text as a keyword."""
    whole = (m for m in book.mentions(text[:_LONGEST]) if m.words == text and not m.negated)
    return [term for mention in whole for term in mention.terms if term in candidates][:1]


def did_you_mean(terms: Sequence[Term]) -> str:
    return f"Did you mean {join_words(repr(term.id) for term in terms)}?"
