"""The text of a reminder."""

import itertools
import re

from habitus import Agent, Term
from habitus.addon import CHANNELS, Prompt, join_words, markdown, warn

MAX_WORDS = 59
_MAX_NAME_WORDS = 8


def reminder(prompt: Prompt) -> str:
    """Return under 60 words: what is emphasised, who, the leads, each gist, the hard limits."""
    agent = prompt.agent
    # A reminder repeats the prompt, so what was cut from that stays out.
    said = markdown(prompt)
    keys = {section.key for section in prompt.sections}
    terms = _main_terms(agent)

    opening = _opening(prompt, "role" in keys, [t.label for t in terms if t.label in said])
    limits = _limits(prompt, MAX_WORDS - _words(opening))
    leads = _leads(prompt)
    optional = [prompt.phrase("reminder-leads", values=leads)] if leads else []
    others = (term for term in terms if not term.expands_to and term not in agent.emphasis)
    gists = (_first_sentence(term.behavior) for term in others)
    optional += [gist for gist in gists if gist and gist in said]
    emphasised = _emphasised(prompt)
    kept: list[str] = []
    for sentence in (*emphasised, *optional):
        if _words(opening, *kept, sentence, limits) <= MAX_WORDS:
            kept.append(sentence)
    first, rest = ([s for s in kept if (s in emphasised) is side] for side in (True, False))
    return " ".join(filter(None, (*first, opening, *rest, limits))) + "\n"


def _emphasised(prompt: Prompt) -> list[str]:
    """Return the sentences of the emphasised terms, each term's first before any second."""
    passages = (p for s in prompt.sections if s.key == "emphasis" for p in s.passages if p.term)
    each = ([habit.text for habit in p.habits] or [_first_sentence(p.text)] for p in passages)
    return [text for texts in itertools.zip_longest(*each) for text in texts if text]


def _leads(prompt: Prompt) -> list[str]:
    """Return the lead of each axis that has a line, unless it ties or a sentence of it yielded."""
    agent, yielded = prompt.agent, {item.source for item in prompt.yielded}
    lines = [p.text for s in prompt.sections if s.key == "how-you-operate" for p in s.passages]
    return [
        lead.label
        for axis, (lead, *others) in agent.axes.items()
        if any(line.startswith(f"{agent.catalog.axes.get(axis, axis)}: ") for line in lines)
        and all(other.weight < lead.weight for other in others)
        and not (lead.term and lead.term.id in yielded)
    ]


def _main_terms(agent: Agent) -> list[Term]:
    """Return each vocabulary's heaviest term, and every term of a faceted channel."""
    found: dict[str, Term] = {}
    types = [share for share in agent.stated_profile if share.term.expands_to]
    for share in (*types, *agent.profile, *agent.shares()):
        term = share.term
        found.setdefault(term.id if CHANNELS[term.channel].faceted else term.prefix, term)
    return list(found.values())


def _opening(prompt: Prompt, with_slot: bool, labels: list[str]) -> str:
    agent, stated = prompt.agent, prompt.agent.descriptor
    # The id of a SOUL.md is only its file's name, and its prose may well say who it is.
    own_id = "" if "agents-md" in stated.frameworks else stated.agent_id
    name = " ".join((stated.name or own_id or "").split()[:_MAX_NAME_WORDS])
    slot = agent.slot.label if agent.slot else stated.slot
    slots = [slot] if slot and with_slot and _words(slot) <= _MAX_NAME_WORDS else []
    traits: list[str] = []
    for trait in dict.fromkeys([*slots, *labels]):
        if _words(name, *traits, trait) <= MAX_WORDS // 3:
            traits.append(trait)
    who = prompt.phrase("reminder-named", name=name) if name else prompt.phrase("reminder-unnamed")
    return f"{who} ({', '.join(traits)})." if traits else f"{who}."


def _limits(prompt: Prompt, room: int) -> str:
    """Quote the hard limits whole or not at all: a part of one could say something else."""
    sections = (section for section in prompt.sections if section.key == "constraints")
    limits = [" ".join(p.text.split()) for s in sections for p in s.passages if p.required]
    if not limits:
        return ""
    sentences = " ".join(x if x.endswith((".", "!", "?")) else f"{x}." for x in limits)
    quoted = prompt.phrase("reminder-limits", limits=sentences)
    if _words(quoted) <= room:
        return quoted
    stated = prompt.agent.descriptor
    message = "the hard limits are too long for a reminder, which refers to them instead."
    warn(stated.problem(message, ("constraints",)))
    names = [item.name for item in stated.constraints if item.severity == "hard"]
    order = prompt.phrase("reminder-keep-limits")
    named = f"{order}: {join_words(names, prompt.phrase('and'))}."
    return named if _words(named) <= room // 2 else f"{order}."


def _first_sentence(text: str) -> str:
    return re.split(r"(?<=[.!?])\s", text.strip(), maxsplit=1)[0]


def _words(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)
