"""A Claude Code subagent file. Claude Code skips a faulty one without a word."""

import json
import re
from collections.abc import Sequence

from habitus import Agent
from habitus.addon import Prompt, join_words, markdown

from ._editing import Lines, Read
from ._names import ascii_words, by_name

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MAX_NAME = 64
_NOT_TEXT_IN_YAML = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")
# What YAML forbids or reads as a line end, and the dashes that would close the front matter.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|(?<=-)-(?=-)")


def write(prompt: Prompt) -> str:
    return _file(_name(prompt.agent.id), prompt, None)


def files(prompts: Sequence[Prompt], read: Read) -> dict[str, str]:
    named = by_name(prompts, _name)
    return {f"{name}.md": _file(name, prompt, read(f"{name}.md")) for name, prompt in named.items()}


def _file(name: str, prompt: Prompt, present: str | None) -> str:
    shown = _quoted(name) if name in _NOT_TEXT_IN_YAML else name
    ours = f"name: {shown}\ndescription: {_quoted(_description(prompt.agent))}\n"
    return f"---\n{ours}{_settings(present)}---\n\n{markdown(prompt)}"


def _settings(present: str | None) -> str:
    """Return the user's own front matter. Losing ``tools`` would hand the agent every tool."""
    text = re.sub(r"\r\n?", "\n", present or "")
    found = re.match(r"\ufeff?\s*---[ \t]*\n(.*?)^---[ \t]*$", text, re.S | re.M)
    lines = Lines(found[1] if found else None)
    for key in ("name", "description"):
        while place := lines.entry(key, range(len(lines))):
            del lines[place]
    return str(lines)


def _name(agent_id: str) -> str:
    """Claude Code documents only lower-case letters and hyphens, so digits are spelt out."""
    parts = re.findall(r"[a-z]+|\d", " ".join(ascii_words(agent_id)))
    name = "-".join(_DIGITS[int(part)] if part.isdigit() else part for part in parts)
    return name[:_MAX_NAME].rstrip("-")


def _description(agent: Agent) -> str:
    """Return what Claude reads to decide when to hand over a task."""
    stated = agent.descriptor
    if stated.description and stated.description.strip():
        return stated.description.strip()
    slot = agent.slot.label if agent.slot else stated.slot
    skills = [capability.name for capability in stated.capabilities]
    who = f"{agent.name}, in the role of {slot}" if slot else agent.name
    return f"{who}. Use {f'for {join_words(skills)}' if skills else 'when asked for by name'}."


def _quoted(text: str) -> str:
    return _UNSAFE.sub(
        lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False)
    )
