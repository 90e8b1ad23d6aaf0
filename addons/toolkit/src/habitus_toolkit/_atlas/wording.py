"""What a prompt says for one term alone."""

from __future__ import annotations

import warnings
from typing import Any

from habitus import Catalog, HabitusError, HabitusWarning, Passage, Term
from habitus.addon import SECTION_KEYS, build_prompt, fold_key, fold_word
from habitus_toolkit._space import as_agent


def wording(term: Term, catalog: Catalog) -> dict[str, Any]:
    """Return its passages, and each side that one of their sentences takes."""
    passages = _passages(term, catalog)
    sentences = [
        (sentence.text, {**passage.stance, **sentence.stance})
        for passage in passages
        for sentence in passage.habits or [passage]
    ]
    return {
        "prompt": [passage.text for passage in passages],
        "stances": [
            {"text": text, "topic": fold_key(topic), "side": fold_word(side)}
            for text, stance in sentences
            for topic, side in stance.items()
            if fold_key(topic) != "limits"  # Those oppose only a descriptor's hard limits.
        ],
    }


def _passages(term: Term, catalog: Catalog) -> list[Passage]:
    """A plugin may write a term's sentences with code, so only a real prompt can tell."""
    if term.channel == "concept":
        return []
    try:
        with warnings.catch_warnings(action="ignore", category=HabitusWarning):
            sections = build_prompt(as_agent(term, catalog)).sections
    except HabitusError:  # The matrix shows it as broken.
        return []
    return [
        passage
        for section in sections
        for passage in section.passages
        if passage.term == term
        or (section.key not in SECTION_KEYS and not (passage.term and passage.term.axis))
    ]
