"""CrewAI's agents.yaml."""

import keyword
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from habitus import HabitusError, Problem
from habitus.addon import Prompt, dump_yaml, join_words, markdown, parse_documents, warn

from ._editing import Lines, Read
from ._names import ascii_words, by_name

_FILE = "agents.yaml"
_GOAL_SECTIONS = ("objectives", "goal")
_DELEGATION = "allow_delegation"
_OURS = "  # from the descriptor"
# CrewAI takes these for inputs, fails on a missing one, and has no escape.
_PLACEHOLDER = re.compile(r"\{([A-Za-z_][A-Za-z0-9_-]*)\}")


def write(prompt: Prompt) -> str:
    return files([prompt], lambda name: None)[_FILE]


def files(prompts: Sequence[Prompt], read: Read) -> dict[str, str]:
    """Set our keys in each agent's entry. Other keys, agents and comments stay."""
    lines = Lines(read(_FILE))
    expected = _parse(str(lines))
    for key, prompt in by_name(prompts, _key).items():
        fields = _fields(prompt)
        theirs = expected.get(key) or {}
        if not isinstance(theirs, Mapping):
            raise _refusal(f"{key!r} is not a CrewAI agent. Choose another --out.")
        expected[key] = {**theirs, **_parse(dump_yaml(fields))}
        if not (place := lines.entry(key, range(len(lines)))):
            lines.add(dump_yaml({key: None}).removesuffix(" null\n") + "\n")
            place = slice(len(lines) - 1, len(lines))
        entry = Lines("".join(lines[place]))
        if _update(entry, fields):
            del expected[key][_DELEGATION]
        lines.put(place, str(entry))
    _verify(str(lines), expected)
    return {_FILE: str(lines)}


def _update(entry: Lines, fields: Mapping[str, Any]) -> bool:
    """Write `fields` into an agent's lines, and say whether our own delegation key was removed."""
    keys = (line for line in entry[1:] if line.strip() and not line.lstrip().startswith("#"))
    first = next(keys, "  key")
    indent = first[: len(first) - len(first.lstrip())]
    for name, value in fields.items():
        text = dump_yaml({name: value})
        text = text.replace("\n", f"{_OURS}\n") if name == _DELEGATION else text
        place = entry.entry(name, range(1, len(entry)), indent) or slice(len(entry), len(entry))
        entry.put(place, textwrap.indent(text, indent, lambda line: line != "\n"))
    old = entry.entry(_DELEGATION, range(1, len(entry)), indent)
    if old and _DELEGATION not in fields and _OURS in entry[old.start]:
        del entry[old]
        return True
    return False


def _parse(text: str) -> dict[str, Any]:
    if re.search("[\ud800-\udfff]", text):
        raise _refusal("the file is not UTF-8, so CrewAI can't read it. Save it as UTF-8.")
    documents = [node.data for node in parse_documents(text.removeprefix("\ufeff"), _FILE)]
    if len(documents) > 1 or not all(isinstance(data, Mapping) for data in documents):
        raise _refusal("this is not a mapping of CrewAI agents. Choose another --out.")
    return dict(documents[0]) if documents else {}


def _verify(text: str, expected: Mapping[str, Any]) -> None:
    """Editing by lines keeps comments, but can't follow all of YAML; so read the result back."""
    try:
        if _parse(text) == expected:
            return
    except HabitusError:
        pass
    raise _refusal(
        "can't be updated without changing your own entries. "
        "Write these agents with one key a line and no anchors, or choose another --out."
    )


def _refusal(message: str) -> HabitusError:
    return HabitusError(Problem(file=_FILE, line=1, message=message))


def _key(agent_id: str) -> str:
    """CrewAI matches a key with the name of a Python method."""
    key = "_".join(ascii_words(agent_id))
    return f"agent_{key}" if key[0].isdigit() or keyword.iskeyword(key) else key


def _fields(prompt: Prompt) -> dict[str, Any]:
    """CrewAI's prompt reads: You are ROLE. BACKSTORY Your personal goal is: GOAL."""
    agent, stated = prompt.agent, prompt.agent.descriptor
    slot = agent.slot.label if agent.slot else stated.slot
    role = " ".join(agent.name.split())
    if slot and ascii_words(slot) != ascii_words(role):
        role += f" ({slot})"
    goals = [
        f"{passage.label}: {passage.text}" if passage.label else passage.text
        for section in prompt.sections
        if section.key in _GOAL_SECTIONS
        for passage in section.passages
    ]
    rest = tuple(section for section in prompt.sections if section.key not in _GOAL_SECTIONS)
    texts = {
        "role": role,
        "goal": "\n".join(goals) or "Complete each task in keeping with the description above.",
        "backstory": markdown(attrs.evolve(prompt, sections=rest)) or f"You are {role}.",
    }
    if found := sorted({m[0] for text in texts.values() for m in _PLACEHOLDER.finditer(text)}):
        warn(
            stated.problem(
                f"CrewAI would take {join_words(found)} for inputs, "
                "so spaces are written inside the braces."
            )
        )
    fields = {name: _PLACEHOLDER.sub(r"{ \1 }", text).strip() for name, text in texts.items()}
    delegation = stated.disposition.delegation
    return fields if delegation is None else {**fields, _DELEGATION: delegation}
