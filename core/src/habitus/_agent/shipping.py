"""The prompt that another tool's agent file gives its model, as opposed to one rendered from it."""

from __future__ import annotations

from habitus._agent.composition import compose
from habitus._agent.descriptor import origin_of
from habitus._agent.drafts import Draft
from habitus._agent.resolved import Agent
from habitus._arguments import expect


def shipped_prompt(agent: Agent, *, block: bool = True) -> str | None:
    """Return the prompt in the file that an agent was read from, with or without Habitus's block.

    It is None if that file holds no prompt, as a descriptor doesn't, or if the agent has been
    changed since, as by more terms.
    """
    expect("agent", agent, Agent, "an Agent, as habitus.resolve gives")
    origin = origin_of(agent.descriptor)
    if origin is None or origin.prompt is None or not (read := Draft(origin.node).descriptor):
        return None
    # Composing spells the terms of both in one way.
    if compose(read, catalog=agent.catalog) != compose(agent.descriptor, catalog=agent.catalog):
        return None
    return origin.prompt if block or origin.plain is None else origin.plain
