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

    The section of lowest priority goes first, from its end. A required passage never goes. One
    that is too long to fit in any case goes before all others, so that they don't go in vain.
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

    def size(count: int) -> int:
        return len(write(cut(count)).split())

    if size(0) <= max_words:
        return prompt
    room = max_words - size(len(order))

    def could_fit(place: tuple[int, int]) -> bool:
        return len(prompt.sections[place[0]].passages[place[1]].text.split()) <= room

    order.sort(key=could_fit)
    count = bisect.bisect_left(range(len(order)), True, key=lambda n: size(n) <= max_words)
    losses = [
        prompt.sections[number].key
        + ("" if lost == len(prompt.sections[number].passages) else " (part)")
        for number, lost in Counter(number for number, _ in order[:count]).items()
    ]
    name = prompt.agent.id
    if losses:
        warn(f"{name}: cut to fit {max_words} words: {', '.join(losses)}.")
    if room < 0:
        warn(
            f"{name}: still over {max_words} words, as the name and hard constraints are never cut."
        )
    return cut(count)
