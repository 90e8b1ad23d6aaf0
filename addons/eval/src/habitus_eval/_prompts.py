"""The system prompts that an agent is tested under. No other module renders one."""

from collections.abc import Sequence

import attrs

from habitus import Agent, Disposition, RenderOptions, render
from habitus.addon import CHANNELS, build_prompt, join_words, shipped_prompt

from ._report import PERSONA
from ._settings import Detail

_AXIS_WEIGHTS = "axis-weights"


def persona(agent: Agent, detail: Detail | None) -> str:
    """Return the agent's whole prompt. Another tool's file has its own, unless `detail` is set."""
    return (not detail and shipped_prompt(agent)) or render(agent, detail=detail)


def plain(agent: Agent, detail: Detail | None) -> str:
    """Return its prompt with no personality, and all else: its name, job, limits and briefing."""
    if not detail and (shipped := shipped_prompt(agent, block=False)) is not None:
        return shipped
    stated = agent.descriptor
    bare = attrs.evolve(
        stated,
        slot=None if agent.slot and agent.slot.channel in CHANNELS else stated.slot,
        disposition=Disposition(delegation=stated.disposition.delegation),
        emphasis=(),
    )
    for channel in CHANNELS.values():
        bare = channel.rewritten(bare, ())
    return render(bare, detail=detail, catalog=agent.catalog)


def reminder(agent: Agent, detail: Detail | None) -> str:
    """Return the few lines that are repeated in a long conversation."""
    return render(agent, "reminder", detail=detail).strip()


def variants(agent: Agent, detail: Detail | None) -> dict[str, str]:
    """Return the whole prompt, and one for each part of it that can be left out."""
    sections = build_prompt(agent, RenderOptions(detail=detail)).sections
    hints = [p.key for section in sections for p in section.passages if p.key and not p.label]
    omitted: dict[str, Sequence[str]] = {PERSONA: ()}
    for count in range(len(hints)):  # with all of them, it is the full prompt
        omitted[f"{join_words(hints[:count])} only" if count else "no hints"] = hints[count:]
    if any(len(values) > 1 for values in agent.axes.values()):
        omitted["leads alone"] = [_AXIS_WEIGHTS]
    omitted |= {f"without {section.key}": [section.key] for section in sections}
    return {name: render(agent, without=keys, detail=detail) for name, keys in omitted.items()}
