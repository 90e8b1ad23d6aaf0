"""Fitting a prompt into a number of words."""

from __future__ import annotations

import bisect
import re
from collections.abc import Callable
from typing import NamedTuple

import attrs

from habitus._problems import warn
from habitus._render.emphasis import HOUSE_WORDS
from habitus._render.sections import Passage, Prompt, Section, saying
from habitus._render.stated import CORE_SECTIONS, PRECEDENCE
from habitus._vocabulary.terms import Habit

_NO_PERSONALITY = {*CORE_SECTIONS, HOUSE_WORDS} - {"how-you-operate"}
_SENTENCE_END = re.compile(r"(?<=\w\w[.!?]) +(?=[A-Z])")


class _Cut(NamedTuple):
    """Keep only the first `keep` sentences of one passage."""

    section: int
    passage: int
    keep: int


def shorten(prompt: Prompt, max_words: int, write: Callable[[Prompt], str]) -> Prompt:
    """Cut until `write` gives at most `max_words`, and say in a warning what went.

    The section of lowest priority goes first, from its end, but every term is shortened to one
    sentence before any goes whole. A required passage never goes. One that is too long to fit in
    any case goes before all others, so that they don't go in vain.
    """
    sentences = {
        (number, index): _sentences(section, passage)
        for number, section in enumerate(prompt.sections)
        for index, passage in enumerate(section.passages)
        if not passage.required
    }
    order = _order(prompt, {place: len(found) for place, found in sentences.items()})

    def cut(count: int) -> Prompt:
        kept = {(section, passage): keep for section, passage, keep in order[:count]}
        sections = []
        for number, section in enumerate(prompt.sections):
            passages = [
                saying(passage, sentences[place][: kept[place]]) if place in kept else passage
                for index, passage in enumerate(section.passages)
                if kept.get(place := (number, index)) != 0
            ]
            # A lead-in such as "Your tendencies:" goes with the last item of its list.
            if passages and passages[-1].text.endswith(":") and (number, len(passages)) in kept:
                passages.pop()
            sections += [attrs.evolve(section, passages=passages)] if passages else []
        if all(section.key in _NO_PERSONALITY for section in sections):
            sections = [section for section in sections if section.key != PRECEDENCE]
        return attrs.evolve(prompt, sections=tuple(sections))

    def size(count: int) -> int:
        return len(write(cut(count)).split())

    def may_fit(step: _Cut) -> bool:
        # The closing line keeps its turn, as no personality is said without it.
        is_closing = prompt.sections[step.section].key == PRECEDENCE
        return is_closing or len(sentences[step[:2]][0].text.split()) <= room

    if size(0) <= max_words:
        return prompt
    room = max_words - size(len(order))
    order.sort(key=may_fit)
    count = bisect.bisect_left(range(len(order)), True, key=lambda n: size(n) <= max_words)
    result, name = cut(count), prompt.agent.id
    left = {section.key for section in result.sections}
    if keys := dict.fromkeys(prompt.sections[step.section].key for step in order[:count]):
        losses = ", ".join(f"{key} (part)" if key in left else key for key in keys)
        warn(f"{name}: cut to fit {max_words} words: {losses}.", code="shortened")
    if room < 0:
        reason = "the name and hard constraints are never cut"
        warn(f"{name}: still over {max_words} words, as {reason}.", code="shortened")
    return result


def _sentences(section: Section, passage: Passage) -> tuple[Habit, ...]:
    """Return the pieces that a passage may be cut in. What the user wrote is never split."""
    if section.key in CORE_SECTIONS:
        return (Habit(text=passage.text),)
    return passage.habits or tuple(Habit(text=text) for text in _SENTENCE_END.split(passage.text))


def _order(prompt: Prompt, lengths: dict[tuple[int, int], int]) -> list[_Cut]:
    """Return every cut that can be made, the first to make first."""
    agent, sections = prompt.agent, prompt.sections
    # A derived habit has no label, and is not one of the terms that the author chose.
    chosen = {
        number
        for number, section in enumerate(sections)
        if section.key not in CORE_SECTIONS and any(p.label or p.key for p in section.passages)
    }
    # Nor is a term that only follows from another, as a type's functions do.
    implied = {share.term.id for share in (*agent.profile, *agent.inherited)}
    implied -= {share.term.id for share in agent.stated_profile}
    turn = max((sections[number].priority for number in chosen), default=0)

    def when(step: _Cut) -> tuple[int, ...]:
        section = sections[step.section]
        place = (section.priority, -step.section, -step.passage, -step.keep)
        if step.section not in chosen:
            return section.priority, 0, 0, *place
        # The terms' sections are cut together: the longest passage first, and a name last.
        passage = section.passages[step.passage]
        if step.keep:
            return turn, 1, -step.keep, *place
        if passage.label and passage.term and passage.term.id in implied:
            return turn, 2, 0, *place
        names_a_term = bool(passage.label) or not (passage.yields or passage.key)
        return turn, 4 if names_a_term else 3, 0, *place

    cuts = (_Cut(*place, keep) for place, length in lengths.items() for keep in range(length))
    return sorted(cuts, key=when)
