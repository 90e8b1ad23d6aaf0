"""Fitting a prompt into a number of words."""

from __future__ import annotations

import bisect
from collections import Counter
from collections.abc import Callable

import attrs

from habitus._problems import warn
from habitus._render.sections import Prompt


def shorten(prompt: Prompt, max_words: int, write: Callable[[Prompt], str]) -> Prompt:
    """Cut passages until `write` gives at most `max_words`, and say in a warning what went.

    The section of lowest priority goes first, from its end. A required passage never goes.
    """
    ranked = sorted(enumerate(prompt.sections), key=lambda item: (item[1].priority, -item[0]))
    order = [
        (number, index)
        for number, section in ranked
        for index in reversed(range(len(section.passages)))
        if not section.passages[index].required
    ]

    def cut(count: int) -> Prompt:
        gone = set(order[:count])
        sections = (
            attrs.evolve(s, passages=[p for i, p in enumerate(s.passages) if (n, i) not in gone])
            for n, s in enumerate(prompt.sections)
        )
        return attrs.evolve(prompt, sections=tuple(s for s in sections if s.passages))

    def fits(count: int) -> bool:
        return len(write(cut(count)).split()) <= max_words

    count = bisect.bisect_left(range(len(order)), True, key=fits)
    losses = [
        prompt.sections[number].key
        + ("" if lost == len(prompt.sections[number].passages) else " (part)")
        for number, lost in Counter(number for number, _ in order[:count]).items()
    ]
    name = prompt.agent.id
    if losses:
        warn(f"{name}: cut to fit {max_words} words: {', '.join(losses)}.")
    if not fits(count):
        warn(
            f"{name}: still over {max_words} words, as the name and hard constraints are never cut."
        )
    return cut(count)
