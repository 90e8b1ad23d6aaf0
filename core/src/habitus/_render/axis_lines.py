"""The section How You Operate: one line per axis, and whether the agent delegates."""

from __future__ import annotations

import functools
from collections.abc import Sequence

import attrs

from habitus._agent.resolved import Agent
from habitus._frozen import freeze
from habitus._render.sections import Passage, RenderOptions, Section, Yielded
from habitus._render.stances import loosens_limits
from habitus._render.stated import core_section, fixed_passage
from habitus._render.words import Words, words_of
from habitus._vocabulary.terms import Term
from habitus._vocabulary.weights import show_weight

AXIS_WEIGHTS = "axis-weights"


def how_you_operate(
    agent: Agent, options: RenderOptions, habits: Sequence[Yielded], *, limited: bool
) -> tuple[list[Section], list[Yielded]]:
    """Return the section, and the lines that yielded.

    A stated axis always has its line, and a derived one has it at standard detail. If the prompt
    is `limited`, a stated line that loosens limits says that they still hold, and a derived one
    yields. With only one value, a derived line says the same as that value's habit, so it also
    yields if that is among the yielded `habits`.
    """
    words = words_of(agent.catalog)
    lost = {habit.source: habit for habit in habits}
    count = 1 if AXIS_WEIGHTS in options.without else None
    stated, derived, yielded = [], [], []
    for axis, values in agent.axes.items():
        label, lead = agent.catalog.axes.get(axis, axis), values[0].term
        line = _line(words, label, *[(value.label, value.weight) for value in values[:count]])
        if axis in agent.overrides:
            terms = (value.term for value in values[:count] if value.term)
            if limited and any(_loosens(axis, term, agent) for term in terms):
                line = attrs.evolve(line, text=words.say("within-limits", line=line.text))
            stated.append(line)
        elif options.detail == "brief":
            continue
        elif limited and lead and _loosens(axis, lead, agent):
            # A small model takes even "Rule following: flexible" as leave to break a limit.
            yielded.append(
                Yielded(text=line.text, source=lead.id, topic="limits", to="constraints")
            )
        elif lead and lead.id in lost and len(values) == 1:
            yielded.append(attrs.evolve(lost[lead.id], text=line.text))
        else:
            derived.append(line)
    passages = [*stated, fixed_passage("tendencies", words), *derived] if derived else stated
    if (delegation := agent.descriptor.disposition.delegation) is not None:
        passages.append(fixed_passage("delegates" if delegation else "never-delegates", words))
    return core_section("how-you-operate", passages, words), yielded


def _loosens(axis: str, value: Term, agent: Agent) -> bool:
    return loosens_limits(freeze({axis: value.value}), agent.catalog)


@functools.lru_cache(maxsize=1024)
def _line(words: Words, axis: str, *values: tuple[str, float]) -> Passage:
    return Passage(text=f"{axis}: {_mix(values, words)}", bullet=True)


def _mix(values: Sequence[tuple[str, float]], words: Words) -> str:
    if len(values) == 1:
        return values[0][0]
    if values[0][1] == values[-1][1]:
        return words.say("equally", values=words.join(label for label, _ in values))
    shown = [(label, show_weight(weight)) for label, weight in values]
    if len(shown) == 2:
        (first, weight), (second, rest) = shown
        return words.say("primarily", first=first, weight=weight, second=second, rest=rest)
    return ", ".join(f"{label} ({weight})" for label, weight in shown)
