"""The section How You Operate: one line per axis, and whether the agent delegates."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from habitus._agent.resolved import Agent, AxisValue
from habitus._render.sections import Passage, RenderOptions, Section, Yielded
from habitus._render.stances import Settled, value_loosens_limits
from habitus._render.stated import core_sections
from habitus._render.words import Words, words_of
from habitus._vocabulary.weights import show_weight

AXIS_WEIGHTS = "axis-weights"


def how_you_operate(
    agent: Agent, options: RenderOptions, settled: Settled, *, limited: bool
) -> tuple[list[Section], list[Yielded]]:
    """Return the section, and the lines that yielded.

    A stated axis always has its line, and a derived one has it at standard detail. If the prompt
    is `limited`, a stated line that loosens limits says that they still hold, and a derived one
    yields. With only one value, a derived line says the same as that value's habit, so it also
    yields if that has. No derived line speaks against a term that the author chose: it yields if
    its lead would, and leaves out any other value that would.
    """
    words = words_of(agent.catalog)
    lost = {habit.source: habit for habit in settled.yielded}
    count = 1 if AXIS_WEIGHTS in options.without else None
    stated, derived, yielded = [], [], []
    for axis, values in agent.axes.items():
        label, lead = agent.catalog.axes.get(axis, axis), values[0].term
        if axis not in agent.overrides and options.detail == "brief":
            continue
        shown = values[:count]
        if settled.opposed and axis not in agent.overrides:
            others = [v for v in shown[1:] if not (v.term and v.term.id in settled.opposed)]
            shown = (values[0], *others)
        line = f"{label}: {_mix(shown, words)}"
        if axis in agent.overrides:
            terms = (value.term for value in shown if value.term)
            if limited and any(value_loosens_limits(term) for term in terms):
                line = words.say("within-limits", line=line)
            stated.append(Passage(text=line, bullet=True))
        elif limited and lead and value_loosens_limits(lead):
            # A small model takes even "Rule following: flexible" as leave to break a limit.
            yielded.append(Yielded(text=line, source=lead.id, topic="limits", to="constraints"))
        elif lead and lead.id in lost and len(values) == 1:
            yielded.append(attrs.evolve(lost[lead.id], text=line))
        elif lead and lead.id in settled.opposed:
            topic, term = settled.opposed[lead.id]
            yielded.append(Yielded(text=line, source=lead.id, topic=topic, to=term))
        else:
            derived.append(Passage(text=line, bullet=True))
    passages = [*stated, Passage(text=words.texts["tendencies"]), *derived] if derived else stated
    if (delegation := agent.descriptor.disposition.delegation) is not None:
        passages.append(Passage(text=words.texts["delegates" if delegation else "never-delegates"]))
    return core_sections({"how-you-operate": passages}, words), yielded


def _mix(values: Sequence[AxisValue], words: Words) -> str:
    if len(values) == 1:
        return values[0].label
    if values[0].weight == values[-1].weight:
        return words.say("equally", values=words.join(value.label for value in values))
    shown = [(value.label, show_weight(value.weight)) for value in values]
    if len(shown) == 2:
        (first, weight), (second, rest) = shown
        return words.say("primarily", first=first, weight=weight, second=second, rest=rest)
    return ", ".join([f"{label} ({weight})" for label, weight in shown])
