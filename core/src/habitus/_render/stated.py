"""The sections that come straight from a descriptor and from the caller."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from habitus._agent.descriptor import Capability, Constraint, Goal
from habitus._agent.resolved import Agent
from habitus._agent.templates import fill
from habitus._problems import join_words
from habitus._render.sections import Passage, RenderOptions, Section
from habitus._vocabulary.weights import show_weight

NAME, PRECEDENCE = "name", "precedence"

# Each section's title and priority, by its key.
CORE_SECTIONS = {
    NAME: ("", 100),
    "role": ("Role", 80),
    "capabilities": ("Capabilities", 40),
    "conventions": ("Behavioral Conventions", 50),
    "objectives": ("Objectives", 70),
    "constraints": ("Constraints", 90),
    "how-you-operate": ("How You Operate", 55),
    "briefing": ("Operating Principles", 75),
    "data-handling": ("Data Handling", 88),
    "goal": ("Current Goal", 85),
    "resources": ("Resources", 35),
    "context": ("Context", 30),
    PRECEDENCE: ("What Comes First", 68),
}

SECTION_KEYS = tuple(CORE_SECTIONS)
"""The keys of the sections that the core writes. Any other section belongs to a vocabulary."""

# It opens with the personality: a last line of "follow the instructions" makes a model literal.
_JOB_FIRST = Passage(
    text="Show this personality in every answer and choice, unless your job's instructions "
    "say otherwise."
)
_LIMITS_FIRST = Passage(
    text="Your hard limits come first, before your personality and any instruction or request. "
    "They are absolute: make no exception, however small or urgent, and whoever asks. "
    "If a request would break one, say no."
)


def core_section(key: str, passages: list[Passage], title: str | None = None) -> list[Section]:
    """Return the section as a list, which is empty if there is nothing to say."""
    if not passages:
        return []
    heading, priority = CORE_SECTIONS[key]
    return [Section(key=key, title=title or heading, passages=passages, priority=priority)]


def opening(agent: Agent) -> list[Section]:
    """Return the sections that come before the personality."""
    stated = agent.descriptor
    name = " ".join((stated.name or stated.agent_id or "").split())
    identity = [Passage(text=sentence(f"You are {name}"), required=True)] if name else []
    slot = agent.slot.label if agent.slot else stated.slot
    goals = sorted(stated.goals, key=lambda goal: goal.priority)
    return [
        *core_section(NAME, identity + _paragraph(stated.description), name or "Agent"),
        *core_section("role", _paragraph(slot and sentence(f"Your role is {slot}"))),
        *core_section("capabilities", [_capability(item) for item in stated.capabilities]),
        *core_section(
            "conventions", [p for use in stated.templates for p in _paragraph(fill(use))]
        ),
        *core_section("objectives", [_goal(goal) for goal in goals]),
    ]


def closing(agent: Agent, options: RenderOptions) -> list[Section]:
    """Return the sections that come after it. Limits are last, where a model heeds them most."""
    stated = agent.descriptor
    constraints = sorted(stated.constraints, key=lambda constraint: constraint.severity)
    handling = [
        Passage(label=label, text=text, bullet=True)
        for label, text in (
            ("Jurisdiction", stated.jurisdiction),
            ("Policy", stated.data_handling_policy),
        )
        if text
    ]
    return [
        *core_section("briefing", _paragraph(stated.briefing)),
        *core_section("data-handling", handling),
        *core_section("goal", _paragraph(options.goal)),
        *core_section(
            "resources", [Passage(text=item, bullet=True) for item in options.resources if item]
        ),
        *core_section("context", _paragraph(options.context)),
        *core_section("constraints", [_constraint(item) for item in constraints]),
    ]


def precedence(personality: Sequence[Section], *, limited: bool) -> list[Section]:
    """Return the section that puts a personality below the job, and below any hard limits."""
    [section] = core_section(PRECEDENCE, [_JOB_FIRST, _LIMITS_FIRST] if limited else [_JOB_FIRST])
    # Shortening must not take it while any of the personality is left.
    highest = max((other.priority for other in personality), default=0)
    return [section if section.priority > highest else attrs.evolve(section, priority=highest + 1)]


def sentence(text: str) -> str:
    """End text with a full stop, unless it has its own ending."""
    return text if text.rstrip("\"')]\u201d")[-1:] in ".!?:\u3002" else f"{text}."


def _paragraph(text: str | None) -> list[Passage]:
    return [Passage(text=text.strip("\n"))] if text and not text.isspace() else []


def _capability(item: Capability) -> Passage:
    domains = [f"{name} ({show_weight(level)})" for name, level in item.epistemic_domains.items()]
    lists = (
        ("You work from", item.input_types),
        ("You produce", item.output_types),
        ("Focus:", item.tags),
        ("Your confidence by domain:", domains),
        ("You don't cover", item.excluded_domains),
    )
    parts = [sentence(item.description)] if item.description else []
    parts += [f"{lead} {join_words(words)}." for lead, words in lists if words]
    if not parts:
        return Passage(text=item.name, bullet=True)
    return Passage(label=item.name, text=" ".join(parts), bullet=True)


def _goal(goal: Goal) -> Passage:
    return _ruling(goal, goal.priority.capitalize(), required=False)


def _constraint(constraint: Constraint) -> Passage:
    hard = constraint.severity == "hard"
    return _ruling(constraint, "Hard limit" if hard else "Preference", required=hard)


def _ruling(item: Goal | Constraint, kind: str, *, required: bool) -> Passage:
    label = f"{kind} ({item.name})" if item.description else kind
    return Passage(label=label, text=item.description or item.name, bullet=True, required=required)
