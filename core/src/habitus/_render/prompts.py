"""Assembling an agent's sections, the core's and the plugins'."""

from __future__ import annotations

import attrs

from habitus._agent.descriptor import origin_of, unheard
from habitus._agent.resolved import Agent
from habitus._arguments import expect
from habitus._plugins.records import list_of
from habitus._problems import Problem, moved, quote, suggest, warn
from habitus._render import stated
from habitus._render.axis_lines import AXIS_WEIGHTS, how_you_operate
from habitus._render.emphasis import EMPHASIS, HOUSE_WORDS, emphasised, house_words, with_examples
from habitus._render.inherited import with_inherited, without_overruled
from habitus._render.personality import section_key, term_sections
from habitus._render.sections import Prompt, RenderOptions, Section
from habitus._render.stances import one_voice
from habitus._render.words import words_of
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.translations import language_tag

_PLAIN = RenderOptions()
_WARNING = [name for name, channel in CHANNELS.items() if channel.warns]


def build_prompt(agent: Agent, options: RenderOptions = _PLAIN) -> Prompt:
    """Return an agent's sections, in order, without those that `options` leaves out.

    If a language is asked for, the prompt's `agent` has its terms in that language.
    """
    expect("agent", agent, Agent, "an Agent, as habitus.resolve gives")
    expect("options", options, RenderOptions, "a RenderOptions")
    asked = options.language or agent.descriptor.language
    if not (asked and (tag := language_tag(str(asked)))):
        return as_written(agent, options)
    from habitus._render.translating import agent_in, catalog_in

    prompt = as_written(agent_in(agent, tag), options)
    titles = catalog_in(agent.catalog, tag).language.titles
    sections = (
        attrs.evolve(section, title=titles[section.key])
        if section.key in titles and section.key not in stated.CORE_SECTIONS
        else section
        for section in prompt.sections
    )
    return attrs.evolve(prompt, sections=tuple(sections))


def prompt_warnings(prompt: Prompt) -> list[Problem]:
    """Return what the user should know of the sentences that were lost, and of a translation."""
    agent, problems = prompt.agent, dict[tuple[str, str], Problem]()
    channels = {share.term.id: CHANNELS[share.term.channel] for share in agent.shares(*_WARNING)}
    for item in prompt.yielded:
        if channel := channels.get(item.source):
            message = (
                f'{item.source} loses "{item.text}" to {item.to}, which opposes it on {item.topic}.'
            )
            problem = agent.descriptor.problem(message, channel.keys, code="yielded")
            problems.setdefault((item.source, item.to), problem)
    if not (prompt.options.language or agent.descriptor.language):
        return list(problems.values())
    from habitus._render.untranslated import gaps_in

    return [*problems.values(), *gaps_in(prompt)]


def as_written(agent: Agent, options: RenderOptions) -> Prompt:
    """Do as `build_prompt`, but translate nothing."""
    if agent.descriptor.detail and not options.detail:
        options = attrs.evolve(options, detail=agent.descriptor.detail)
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
    heir = with_inherited(agent, covered)
    voiced = sorted([*offered, *term_sections(heir, options, covered)], key=lambda s: -s.priority)
    keys = options.without
    if keys:
        _check_keys(keys, voiced, agent)
    limited = "constraints" not in keys and any(
        constraint.severity == "hard" for constraint in agent.descriptor.constraints
    )
    voiced = _without(voiced, keys)
    if agent.emphasis and EMPHASIS not in keys:
        voiced = emphasised(agent, voiced)
    said, overruled = without_overruled(agent, voiced)
    settled = one_voice(heir, said, limited=limited, brief=options.detail == "brief")
    personality, yielded = settled.sections, settled.yielded
    operating, lines = how_you_operate(agent, options, settled, limited=limited)
    words = words_of(agent.catalog)
    has_personality = personality or (agent.axes and _without(operating, keys))
    sections = [
        *stated.opening(agent),
        *[section for section in personality if section.key != EMPHASIS],
        *operating,
        *house_words(agent),
        *[with_examples(agent, s, yielded) for s in personality if s.key == EMPHASIS],
        *stated.closing(agent, options),
        *([stated.precedence(personality, words, limited=limited)] if has_personality else ()),
    ]
    return Prompt(
        agent=agent,
        options=options,
        sections=tuple(_without(sections, keys)),
        yielded=(*overruled, *yielded, *lines),
    )


def _without(sections: list[Section], keys: frozenset[str]) -> list[Section]:
    if not keys:
        return sections
    return [
        attrs.evolve(section, passages=passages)
        for section in sections
        if section.key not in keys
        and (passages := [passage for passage in section.passages if passage.key not in keys])
    ]


def _check_keys(keys: frozenset[str], sections: list[Section], agent: Agent) -> None:
    known = {AXIS_WEIGHTS, EMPHASIS, HOUSE_WORDS, *stated.CORE_SECTIONS}
    for section in sections:
        known.update([section.key], (passage.key for passage in section.passages if passage.key))
    if keys - known:  # A vocabulary's section may be empty for this agent, or at this detail.
        vocabularies = agent.catalog.vocabularies
        known.update(section_key(v) for v in vocabularies if v.section or v.plugin in agent.plugins)
    for key in sorted(keys - known):
        warn(
            f"there is no section {quote(key)} to leave out.{suggest(key, known)}", code="not-found"
        )


def advice(agent: Agent) -> list[Problem]:
    """Return an agent's warnings, but for those that loading or composing it has given."""
    descriptor = agent.descriptor
    replies = agent.catalog.call(
        "habitus_warnings", check=list_of(str), needed=agent.plugins, agent=agent
    )
    problems = [
        Problem(message=message, code="advice", data={"plugin": plugin})
        for plugin, messages in replies
        for message in messages
    ]
    for conflict in agent.conflicts:
        message = f"conflict on {conflict}. They are averaged; state {conflict.axis} to settle it."
        problems.append(Problem(message=message, code="conflict", data={"axis": conflict.axis}))
    if problems and origin_of(descriptor):
        place = descriptor.problem("", ("disposition",))
        problems = [moved(problem, place) for problem in problems]
    return [*unheard(descriptor, agent.warnings), *problems]
