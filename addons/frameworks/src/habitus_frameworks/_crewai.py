"""CrewAI's agents.yaml."""

import keyword
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import attrs

from habitus import Descriptor, HabitusError, Problem
from habitus.addon import (
    Node,
    Prompt,
    edit_yaml,
    join_words,
    markdown,
    parse_documents,
    warn,
)

from . import _adoption as adoption
from . import _marks as marks
from ._adoption import Read
from ._guessing import entry_author
from ._names import ascii_words, by_name, without_accents

_FORMAT = "crewai"
_FILE = "agents.yaml"
_TEXTS = ("role", "goal", "backstory")
_GOAL_SECTIONS = ("objectives", "goal")
_DELEGATION = "allow_delegation"
_OURS = "  # from the descriptor"
_WRAPPERS = {"descriptor", "descriptors", "templates"}
# The line that opens an entry, and the mark below it. An entry in flow style has no such line.
_ENTRY = re.compile(
    r"""(?<![^\r\n\ufeff])(?P<line>["']?(?P<key>[\w.-]+)["']?:(?:[ \t]+&\S+)?[ \t]*(?:#[^\r\n]*)?"""
    rf"(?P<end>\r\n|\r|\n))(?:{marks.LINE.pattern})?"
)
# CrewAI takes these for inputs, fails on a missing one, and has no escape.
_PLACEHOLDER = re.compile(r"\{([A-Za-z_][A-Za-z0-9_-]*)\}")


def write(prompt: Prompt) -> str:
    stated = prompt.agent.descriptor
    adoption.warn_of_settings_left_behind(stated, _FORMAT)
    text = edit_yaml("", [{_key(stated.id, prompt): _entry(prompt)}], _FILE)
    if stated.disposition.delegation is None:
        return text
    return re.sub(rf"^  {_DELEGATION}: \w+$", rf"\g<0>{_OURS}", text, flags=re.M)


def files(prompts: Sequence[Prompt], read: Read) -> dict[str, str]:
    """Update each agent's entry. Other keys, agents and comments stay."""
    text = read(_FILE) or ""
    old, marked = _parse(text) if text else {}, _marked_delegations(text)
    crew, named, forced = dict(old), by_name(prompts, _key), adoption.is_forced(read)
    has_agents = any(key in named or set(entry or ()) & set(_TEXTS) for key, entry in old.items())
    if old and not (has_agents or forced):
        raise _refusal("this file holds no CrewAI agent. Choose another --out, or pass --force.")
    edited: list[Problem] = []
    old_sums = {found["key"]: found["sum"] for found in _ENTRY.finditer(text) if found["sum"]}
    sums = dict(old_sums)
    for key, prompt in named.items():
        stated = prompt.agent.descriptor
        adoption.warn_of_settings_left_behind(stated, _FORMAT)
        known_as = (key, stated.id, _spelt(stated.id, without_accents))
        key = next((each for each in known_as if each in old), key)
        theirs, ours = crew.get(key) or {}, _entry(prompt)
        if adoption.is_left_to_apply(str(theirs.get("backstory")), prompt, _FILE, read):
            continue
        if _is_from_crewai(stated) and _has_briefing(theirs, stated):
            adoption.warn_of_uncut_prose(prompt, f"the entry {key!r}")
            ours["backstory"] = _backstory(theirs["backstory"], ours, prompt)
        author = "habitus" if forced else _author(theirs, ours, sums.get(key), prompt, read)
        if author == "both" and not adoption.is_adopted(stated):
            message = (
                f"the entry {key!r} in {_FILE} seems to be rendered, with text added by hand. "
                "Move that text to the descriptor, and pass --force."
            )
            edited.append(stated.problem(message, ("agentId",), code="would-overwrite"))
        if author != "habitus":
            crew[key] = _with_block(theirs, ours, prompt, key)
            continue
        crew[key] = theirs | ours
        if adoption.is_adopted(stated):  # Its prose is a person's.
            sums.pop(key, None)
        elif adoption.path_of(_FILE, read) and (key in sums or crew[key] != theirs):
            sums[key] = marks.checksum(_prose_of(crew[key]))
        if stated.disposition.delegation is not None:
            marked.add(key)
        elif key in marked and _DELEGATION not in ours:
            del crew[key][_DELEGATION]
    if edited:
        raise HabitusError(*edited)
    if (crew, sums) == (old, old_sums):
        return {_FILE: text}
    if len(old) > 20 and _with_marks(text, {}).replace(_OURS, "") == edit_yaml("", [old], _FILE):
        text = ""  # Nobody has touched its layout, and writing it anew is much quicker.
    return {_FILE: _with_marks(_mark_delegations(edit_yaml(text, [crew], _FILE), marked), sums)}


def _with_marks(text: str, sums: Mapping[str, str]) -> str:
    """Give the entries with these keys a mark, and the others none."""

    def opening(found: re.Match[str]) -> str:
        checksum = sums.get(found["key"])
        return found["line"] + (f"  {marks.comment(checksum)}{found['end']}" if checksum else "")

    return _ENTRY.sub(opening, text)


def _prose_of(entry: Mapping[str, Any]) -> str:
    return "\n".join(str(entry.get(key) or "") for key in _TEXTS)


def _document(text: str) -> Node:
    if re.search("[\ud800-\udfff]", text):
        raise _refusal("the file is not UTF-8, so CrewAI can't read it. Save it as UTF-8.")
    documents = parse_documents(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")), _FILE)
    if len(documents) > 1:
        raise _refusal("CrewAI reads one YAML document, and this has more. Choose another --out.")
    return documents[0] if documents else Node(data={})


def _parse(text: str) -> dict[str, Any]:
    crew = _document(text).typed()
    sound = isinstance(crew, dict) and all(isinstance(e or {}, dict) for e in crew.values())
    if not sound or crew.keys() & _WRAPPERS:
        raise _refusal("this is not a mapping of CrewAI agents. Choose another --out.")
    return dict(crew)


def _delegation_lines(text: str) -> dict[str, int]:
    """Return the index of the line on which each agent's delegation key stands."""
    entries = _document(text).data.items() if _DELEGATION in text else ()
    nodes = {key: Node(data=entry).get(_DELEGATION) for key, entry in entries}
    return {key: node.line - 1 for key, node in nodes.items() if node and node.line}


def _marked_delegations(text: str) -> set[str]:
    """Return the agents whose delegation key is ours, and so goes when the descriptor's does."""
    lines = re.split(r"\r\n|\r|\n", text)
    found = _delegation_lines(text) if _OURS in text else {}
    return {key for key, index in found.items() if _OURS in lines[index]}


def _mark_delegations(text: str, keys: Collection[str]) -> str:
    lines = re.split(r"(\r\n|\r|\n)", text)
    for key, index in (_delegation_lines(text) if keys else {}).items():
        if key in keys and re.fullmatch(rf" *{_DELEGATION}: \w+", lines[2 * index]):
            lines[2 * index] += _OURS
    return "".join(lines)


def _refusal(message: str) -> HabitusError:
    return HabitusError(Problem(file=_FILE, line=1, message=message))


def _key(agent_id: str, prompt: Prompt) -> str:
    return agent_id if _is_from_crewai(prompt.agent.descriptor) else _spelt(agent_id)


def _spelt(agent_id: str, spell: Callable[[str], str] | None = None) -> str:
    """CrewAI matches a key with the name of a Python method."""
    key = "_".join(ascii_words(agent_id, spell))
    return f"agent_{key}" if key[0].isdigit() or keyword.iskeyword(key) else key


def _is_from_crewai(stated: Descriptor) -> bool:
    return adoption.is_adopted(stated) and "role" in adoption.settings_of(stated, _FORMAT)


def _has_briefing(entry: Mapping[str, Any], stated: Descriptor) -> bool:
    backstory = entry.get("backstory")
    if not (stated.briefing and isinstance(backstory, str)):
        return False
    return adoption.same_prose(adoption.without_blocks(backstory, _FILE), stated.briefing)


def _author(
    entry: Mapping[str, Any], ours: Mapping[str, Any], mark: str | None, prompt: Prompt, read: Read
) -> str:
    """Say who wrote an entry's role, goal and backstory."""
    if all(not entry.get(key) for key in _TEXTS):
        return "habitus"
    if _is_from_crewai(prompt.agent.descriptor):
        return "person"
    if mark:
        return marks.author(mark, _prose_of(entry), _prose_of(ours), prompt, read)
    return entry_author(entry, ours, prompt, read)


def _with_block(
    theirs: Mapping[str, Any], ours: Mapping[str, Any], prompt: Prompt, key: str
) -> dict[str, Any]:
    """Return a hand-written entry with our block in its backstory, and no other change."""
    stated, backstory = prompt.agent.descriptor, theirs.get("backstory") or ""
    if not isinstance(backstory, str):
        raise _refusal(f"the backstory of {key!r} is not text. Mend it, or pass --force.")
    if adoption.is_adopted(stated) and not all(
        adoption.same_prose(
            *(adoption.without_blocks(str(e.get(name) or ""), _FILE) for e in (theirs, ours))
        )
        for name in ("role", "goal", "backstory")
    ):
        adoption.warn_of_other_prose(stated, f"the entry {key!r}")
    new = _backstory(backstory, theirs, prompt)
    return {**theirs, "backstory": new} if new != backstory else dict(theirs)


def _backstory(prose: str, entry: Mapping[str, Any], prompt: Prompt) -> str:
    """Add the block to a person's backstory, or bring it up to date."""
    own = adoption.without_blocks(prose, _FILE)
    said = [str(entry.get(key) or "") for key in ("role", "goal")]
    live = _PLACEHOLDER.findall(" ".join([own, *said]))
    content = adoption.block_content(prompt, own, said)
    [content] = _without_inputs([content], prompt.agent.descriptor, live)
    new = adoption.with_only_block(prose, adoption.label_of(prompt), content, _FILE)
    return new if prose.endswith("\n") or new == prose else new.removesuffix("\n")


def _entry(prompt: Prompt) -> dict[str, Any]:
    """Return the whole entry, as it is written where there is none."""
    stated = prompt.agent.descriptor
    settings = adoption.settings_of(stated, _FORMAT)
    settings.pop("inputs", None)
    if _is_from_crewai(stated):
        goal = next((goal.description for goal in stated.goals if goal.name == "goal"), None)
        entry = {
            "role": adoption.as_typed(settings.pop("role"), stated.name),
            "goal": adoption.as_typed(settings.pop("goal", None), goal),
        }
        empty = settings.pop("backstory", None)
        entry["backstory"] = _backstory(adoption.briefing_in(prompt), entry, prompt) or empty
        entry = {key: text for key, text in entry.items() if text is not None}
    else:
        entry = _texts(prompt)
    delegation = stated.disposition.delegation
    return entry | settings | ({} if delegation is None else {_DELEGATION: delegation})


def _texts(prompt: Prompt) -> dict[str, Any]:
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
        "goal": "\n".join(goals) or prompt.phrase("no-goal"),
        "backstory": markdown(attrs.evolve(prompt, sections=rest))
        or prompt.phrase("you-are", name=role) + ".",
    }
    spaced = _without_inputs(list(texts.values()), stated)
    return {name: text.strip() for name, text in zip(texts, spaced, strict=True)}


def _without_inputs(texts: list[str], stated: Descriptor, live: Collection[str] = ()) -> list[str]:
    """Put spaces in the braces of each word that is not meant as an input."""
    asked = adoption.settings_of(stated, _FORMAT).get("inputs") or []
    if asked is True:
        return texts
    live = {*live, *(map(str, asked) if isinstance(asked, list) else [str(asked)])}
    found = {m[0] for text in texts for m in _PLACEHOLDER.finditer(text) if m[1] not in live}
    if found:
        message = (
            f"CrewAI would take {join_words(sorted(found))} for inputs, so spaces are written "
            "inside the braces. List those that are inputs under frameworks.crewai.inputs."
        )
        warn(stated.problem(message))
    return [without_inputs(text, live) for text in texts]


def without_inputs(text: str, live: Collection[str] = ()) -> str:
    return _PLACEHOLDER.sub(lambda m: m[0] if m[1] in live else f"{{ {m[1]} }}", text)
