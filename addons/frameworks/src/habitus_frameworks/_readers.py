"""Other tools' agent files as descriptors. Each reader returns None for a file of another kind."""

import functools
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from habitus import HabitusError, Problem
from habitus.addon import Node, parse_documents, warn

from ._adoption import without_blocks
from ._agent_files import SYNTAXES, id_in
from ._dialects import DIALECTS, Dialect
from ._names import ascii_words
from ._toml import PROSE

Found = list[dict[str, Any]] | None

_CREW_TEXTS = ("role", "goal", "backstory")
# CrewAI reads YAML 1.1, in which these are booleans.
_SWITCHES = {"yes": True, "on": True, "no": False, "off": False}
# Claude Code's skills, commands and output styles have front matter too.
_NOT_AGENTS = frozenset({"skills", "commands", "output-styles", "rules", "workflows"})


def __getattr__(name: str) -> Callable[[str, str], Found]:
    """Give each row of the table its own function, as in ``read claude-agent``."""
    if (format := name.removeprefix("read ")) not in DIALECTS:
        raise AttributeError(name)
    return functools.partial(_read, DIALECTS[format])


def _read(dialect: Dialect, text: str, file: str) -> Found:
    if dialect.syntax == "toml" and not re.search(rf"^\W*{PROSE}\b", text, re.M):
        return None
    if dialect.syntax == "toml" and Path(file).name == "config.toml":
        return None  # Codex's own settings may have instructions too.
    parts = SYNTAXES[dialect.syntax](text, file)
    if parts.above is None:
        return None
    settings = parts.fields()
    agent: dict[str, Any] = {"agentId": id_in(dialect, settings, Path(file).name)}
    name, description = settings.get("name"), settings.setdefault("description", None)
    if dialect.name_key == "id" and settings.setdefault("name", None) == agent["agentId"]:
        del settings["name"]
    elif isinstance(name, str) and name.strip():
        agent["name"] = name
    if isinstance(description, str) and description.strip():
        agent["description"] = description
        if description == description.strip():
            del settings["description"]
    prose = _own_prose(parts.prose, file, text)
    if dialect.syntax == "front matter":
        prose = prose.lstrip("\n")
    if parts.above.strip():
        message = "the comment above the front matter is left out. Move it into the prose."
        warn(Problem(file=file, line=1, message=message))
    return [agent | {"frameworks": {dialect.format: settings}, "briefing": prose}]


def _own_prose(prose: str, file: str, whole: str) -> str:
    """Leave out the blocks, which are rendered anew; a fault in one gets its line in the file."""
    above = "\n" * whole.count("\n", 0, max(whole.find(prose[:200]), 0))
    return without_blocks(above + prose, file)[len(above) :]


def stray_subagent(text: str, file: str) -> Found:
    """Read Markdown that lies anywhere, if it has what Claude Code asks of an agent."""
    path = Path(file).absolute()
    nearest = next((p for p in reversed(path.parts[:-1]) if p in {"agents", *_NOT_AGENTS}), None)
    if (
        nearest in _NOT_AGENTS
        or path.name in ("SKILL.md", "README.md")
        or not text.lstrip().startswith(("---", "<!--"))
    ):
        return None
    head = re.split(r"\n---[ \t]*\n", text.partition("---\n")[2] or text, maxsplit=1)[0]
    if not all(
        re.search(rf"(^|[{{,])\s*['\"]?{key}['\"]?:", head, re.M) for key in ("name", "description")
    ):
        return None
    return _read(DIALECTS["claude-agent"], text, file)


def plain_markdown(text: str, file: str) -> Found:
    """Read a file such as SOUL.md, all of which is prose."""
    prose = without_blocks(text, file)
    if not prose.strip():
        held = "only what Habitus rendered. Use the descriptor" if text.strip() else "no text"
        raise HabitusError(Problem(file=file, line=1, message=f"this file holds {held}."))
    agent_id = "-".join(ascii_words(Path(file).stem))
    return [{"agentId": agent_id, "frameworks": {"agents-md": {}}, "briefing": prose}]


def crew(text: str, file: str) -> Found:
    """Read CrewAI's agents.yaml."""
    if not re.search(r"\b(backstory|role)['\"]?\s*:", text):
        return None
    documents = parse_documents(text, "agents.yaml" if file.endswith(".json") else file)
    if len(documents) != 1 or not is_crew(documents[0].data):
        return None
    [document] = documents
    for key, line in getattr(document.data, "repeated", ()):
        raise HabitusError(Problem(file=file, line=line, message=f"{key!r} is given twice."))
    agents = []
    for key, entry in document.typed().items():
        node = document.get(key) or document
        if not isinstance(entry, Mapping):
            raise HabitusError(
                node.problem(f"{key!r} is no CrewAI agent. Give it a role and a goal.")
            )
        for repeated, line in getattr(node.data, "repeated", ()):
            raise HabitusError(
                Problem(file=file, line=line, message=f"{repeated!r} is given twice.")
            )
        if entry.keys() & set(_CREW_TEXTS):  # Another holds settings that the agents merge in.
            agents.append(_crew_agent(key, entry, node))
    return agents


def is_crew(data: Any) -> bool:
    entries = data.values() if isinstance(data, Mapping) else ()
    return any(isinstance(e, Mapping) and len(e.keys() & set(_CREW_TEXTS)) > 1 for e in entries)


def crew_member(text: str, file: str) -> Found:
    """Read one of the files in a newer CrewAI project's ``agents`` folder."""
    import json5

    if not all(key in text for key in ("role", "goal")):
        return None
    try:
        entry = json5.loads(text, allow_duplicate_keys=False)
    except (ValueError, RecursionError) as error:
        line = re.match(r"<string>:(\d+) ", str(error))
        message = f"not valid JSONC: {str(error)[line.end() if line else 0 :]}."
        raise HabitusError(
            Problem(file=file, line=int(line[1]) if line else 1, message=message)
        ) from None
    if not is_crew({"": entry}):
        return None
    if isinstance(entry.get("settings"), Mapping):  # agents.yaml has them beside the others.
        entry |= entry.pop("settings")
    return [_crew_agent(Path(file).stem, entry, Node(data=entry, file=file, line=1))]


def _crew_agent(key: str, entry: Mapping[str, Any], node: Node) -> dict[str, Any]:
    for name in _CREW_TEXTS:
        if not isinstance(entry.get(name) or "", str):
            raise HabitusError(node.problem("expected text.", (name,)))
    role, goal, backstory = (entry.get(name) or "" for name in _CREW_TEXTS)
    settings = {
        name: _SWITCHES.get(value.lower(), value) if isinstance(value, str) else value
        for name, value in entry.items()
        if name not in _CREW_TEXTS
    }
    agent: dict[str, Any] = {"agentId": Node(data=key, file=node.file, line=node.line)}
    if role.strip():
        agent["name"] = role
    if goal.strip():
        agent["goals"] = [{"name": "goal", "description": goal}]
    # The role marks the agent as CrewAI's own, and both keep the line ends that they had there.
    kept = {"role": role} | ({} if goal == goal.strip() != "" else {"goal": goal})
    prose = without_blocks(backstory, node.file or "")
    return agent | {"frameworks": {"crewai": kept | settings}, "briefing": prose}
