"""The sections that come straight from a descriptor and from the caller."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from habitus._agent.descriptor import Capability, Constraint, Goal
from habitus._agent.resolved import Agent
from habitus._agent.templates import fill
from habitus._render.concepts import capability_label, domain_label
from habitus._render.sections import Passage, RenderOptions, Section
from habitus._render.words import Words, words_of
from habitus._vocabulary.weights import show_weight

NAME, PRECEDENCE = "name", "precedence"

# Each section's priority, by its key. The titles are among the core's words.
CORE_SECTIONS = {
    NAME: 100,
    "role": 80,
    "capabilities": 40,
    "conventions": 50,
    "objectives": 70,
    "constraints": 90,
    "how-you-operate": 55,
    "briefing": 75,
    "data-handling": 88,
    "goal": 85,
    "resources": 35,
    "context": 30,
    PRECEDENCE: 68,
}

SECTION_KEYS = tuple(CORE_SECTIONS)
"""The keys of the sections that the core writes. Any other section belongs to a vocabulary."""


def core_sections(said: Mapping[str, Sequence[Passage]], words: Words) -> list[Section]:
    """Return a section for each key that has something to say."""
    return [
        Section(key=key, title=words.titles[key], passages=passages, priority=CORE_SECTIONS[key])
        for key, passages in said.items()
        if passages
    ]


def opening(agent: Agent) -> list[Section]:
    """Return the sections that come before the personality."""
    stated, words = agent.descriptor, words_of(agent.catalog)
    name = " ".join((stated.name or stated.agent_id or "").split())
    you_are = name and sentence(words.say("you-are", name=name))
    identity = [Passage(text=you_are, required=True)] if name else []
    slot = agent.slot.label if agent.slot else stated.slot
    role = slot and sentence(words.say("your-role", role=slot))
    capabilities = [_capability(item, agent, words) for item in stated.capabilities]
    conventions = [passage for use in stated.templates for passage in _paragraph(fill(use))]
    goals = sorted(stated.goals, key=lambda goal: goal.priority)
    identity += _paragraph(stated.description)
    said = {
        "role": _paragraph(role),
        "capabilities": capabilities,
        "conventions": conventions,
        "objectives": [_ruling(goal, goal.priority, words) for goal in goals],
    }
    sections = core_sections(said, words)
    if identity:
        title, priority = name or words.texts["unnamed"], CORE_SECTIONS[NAME]
        sections.insert(0, Section(key=NAME, title=title, passages=identity, priority=priority))
    return sections


def closing(agent: Agent, options: RenderOptions) -> list[Section]:
    """Return the sections that come after it. Limits are last, where a model heeds them most."""
    stated, words = agent.descriptor, words_of(agent.catalog)
    constraints = sorted(stated.constraints, key=lambda constraint: constraint.severity)
    handling = [
        Passage(label=words.say(key), text=text, bullet=True)
        for key, text in (
            ("jurisdiction", stated.jurisdiction),
            ("policy", stated.data_handling_policy),
        )
        if text
    ]
    resources = [Passage(text=item, bullet=True) for item in options.resources if item]
    said = {
        "briefing": _paragraph(stated.briefing),
        "data-handling": handling,
        "goal": _paragraph(options.goal),
        "resources": resources,
        "context": _paragraph(options.context),
        "constraints": [_ruling(c, c.severity, words) for c in constraints],
    }
    return core_sections(said, words)


def precedence(personality: Sequence[Section], words: Words, *, limited: bool) -> Section:
    """Return the section that puts a personality below the job, and below any hard limits."""
    keys = ("job-first", "limits-first") if limited else ("job-first",)
    # Shortening must not take it while any of the personality is left.
    priority = max([CORE_SECTIONS[PRECEDENCE], *[other.priority + 1 for other in personality]])
    passages = [words.texts[key] for key in keys]
    title = words.titles[PRECEDENCE]
    return Section(key=PRECEDENCE, title=title, passages=passages, priority=priority)


def sentence(text: str) -> str:
    """End text with a full stop, unless it has its own ending."""
    return text if text.rstrip("\"')]\u201d")[-1:] in ".!?:\u3002" else f"{text}."


def _paragraph(text: str | None) -> list[Passage]:
    return [Passage(text=text.strip("\n"))] if text and not text.isspace() else []


def _capability(item: Capability, agent: Agent, words: Words) -> Passage:
    domains = [
        f"{domain_label(domain, agent)} ({show_weight(level)})"
        for domain, level in item.epistemic_domains.items()
    ]
    lists = (
        ("inputs", item.input_types),
        ("outputs", item.output_types),
        ("tags", item.tags),
        ("domains", domains),
        ("excluded-domains", [domain_label(domain, agent) for domain in item.excluded_domains]),
    )
    parts = [sentence(item.description)] if item.description else []
    parts += [words.say(key, items=words.join(items)) for key, items in lists if items]
    name = capability_label(item, agent.catalog)
    if not parts:
        return Passage(text=name, bullet=True)
    return Passage(label=name, text=" ".join(parts), bullet=True)


def _ruling(item: Goal | Constraint, weight: str, words: Words) -> Passage:
    """Return a goal or a constraint; `weight` is its priority or its severity."""
    kind, required = words.texts[weight], weight == "hard"
    label = f"{kind} ({item.name})" if item.description else kind
    return Passage(label=label, text=item.description or item.name, bullet=True, required=required)
