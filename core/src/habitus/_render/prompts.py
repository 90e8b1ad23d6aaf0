"""Assembling an agent's sections, the core's and the plugins'."""

from __future__ import annotations

import attrs

from habitus._agent.resolved import Agent
from habitus._plugins.records import list_of
from habitus._problems import Problem, quote, suggest, warn
from habitus._render import stated
from habitus._render.personality import AXIS_WEIGHTS, how_you_operate, plain_sections
from habitus._render.sections import Prompt, RenderOptions, Section

_PLAIN = RenderOptions()


def build_prompt(agent: Agent, options: RenderOptions = _PLAIN) -> Prompt:
    """Return an agent's sections, in order, without those that `options` leaves out."""
    replies = agent.catalog.call(
        "habitus_sections",
        check=list_of(Section),
        needed=agent.plugins,
        agent=agent,
        options=options,
    )
    return assemble(agent, options, [section for _, sections in replies for section in sections])


def assemble(agent: Agent, options: RenderOptions, offered: list[Section]) -> Prompt:
    """Put the sections that plugins `offered` among the core's."""
    offered = [section for section in offered if section.passages]
    covered = {prefix for section in offered for prefix in section.covers}
    personality = sorted([*offered, *plain_sections(agent, covered)], key=lambda s: -s.priority)
    sections = [
        *stated.opening(agent),
        *personality,
        *how_you_operate(agent, options),
        *stated.closing(agent, options),
    ]
    if options.without:
        sections = _without(sections, options.without)
    return Prompt(agent=agent, options=options, sections=tuple(sections))


def _without(sections: list[Section], keys: frozenset[str]) -> list[Section]:
    known = {AXIS_WEIGHTS, *stated.CORE_SECTIONS}
    kept = []
    for section in sections:
        known.update([section.key], (passage.key for passage in section.passages if passage.key))
        passages = [passage for passage in section.passages if passage.key not in keys]
        if passages and section.key not in keys:
            kept.append(attrs.evolve(section, passages=passages))
    for key in sorted(keys - known):
        warn(f"there is no section {quote(key)} to leave out.{suggest(key, known)}")
    return kept


def advice(agent: Agent) -> list[Problem]:
    """Return the warnings that loading the agent has not already given."""
    descriptor = agent.descriptor
    replies = agent.catalog.call(
        "habitus_warnings", check=list_of(str), needed=agent.plugins, agent=agent
    )
    messages = [message for _, found in replies for message in found]
    messages += [
        f"conflict on {conflict}. They are averaged; state {conflict.axis} to settle it."
        for conflict in agent.conflicts
    ]
    return [
        *(problem for problem in agent.warnings if problem.message not in descriptor._reported),
        *(
            descriptor.problem(message, ("disposition",))
            if descriptor._origin
            else Problem(message=message)
            for message in messages
        ),
    ]
