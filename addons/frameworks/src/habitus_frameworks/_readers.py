"""Other tools' agent files as descriptors. Each reader returns None for a file of another kind."""

import contextlib
import functools
import math
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from habitus import HabitusError, Problem
from habitus.addon import Block, Node, join_words, parse_documents, warn

from ._adoption import without_blocks
from ._agent_files import SYNTAXES, id_in
from ._dialects import DIALECTS, Dialect
from ._names import ascii_words
from ._toml import PROSE

Found = list[dict[str, Any]] | None

_CREW_TEXTS = ("role", "goal", "backstory")
# The sections that say what a descriptor states, in the languages that the core has.
_STATED = re.compile(
    r"^## (Constraints|Data Handling|Objectives|Behavioral Conventions|Operating Principles"
    r"|Einschränkungen|Umgang mit Daten|Ziele|Verhaltensregeln|Arbeitsgrundsätze)(?=\r|$)",
    re.M,
)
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
    if not prose.strip():
        settings.setdefault("briefing", None)
    if parts.above.strip():
        message = "the comment above the front matter is left out. Move it into the prose."
        warn(Problem(file=file, line=1, message=message))
    return [agent | {"frameworks": {dialect.format: settings}, "briefing": prose}]


def _own_prose(prose: str, file: str, whole: str) -> str:
    """Leave out the blocks, which are rendered anew; a fault in one gets its line in the file."""
    above = "\n" * whole.count("\n", 0, max(whole.find(prose[:200]), 0))
    return _without_blocks(above + prose, file)[len(above) :]


def _without_blocks(prose: str, file: str, line: int | None = None) -> str:
    """Leave out the blocks, and warn of what they hold that no term would bring back."""
    for block in Block.all_in(prose, file):
        if titles := _STATED.findall(prose[block.start : block.end]):
            message = (
                f"the block that Habitus rendered is left out, with its {join_words(titles)}. "
                "To keep any hard limits and rules in it, use the descriptor that states them."
            )
            warn(Problem(file=file, line=line or block.line, message=message, code="skipped"))
    return without_blocks(prose, file)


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
    prose = _without_blocks(text, file)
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
    for key, entry in _as_crewai_reads(document.typed(), text).items():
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


def _as_crewai_reads(crew: dict[str, Any], text: str) -> dict[str, Any]:
    """Give the settings their types in YAML 1.1, where ``no`` is false unless it is quoted."""
    import yaml

    def typed(ours: Any, theirs: Any) -> Any:
        if isinstance(ours, dict) and isinstance(theirs, dict):
            return {k: v if k in _CREW_TEXTS else typed(v, theirs.get(k)) for k, v in ours.items()}
        if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
            return list(map(typed, ours, theirs))
        is_plain = isinstance(theirs, str | int) or (
            isinstance(theirs, float) and math.isfinite(theirs)
        )
        return theirs if is_plain else ours

    # The core has parsed the text already, and so has held it to the limits on aliases.
    with contextlib.suppress(yaml.YAMLError, ValueError):
        theirs = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return dict(typed(crew, theirs))
    return crew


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
    settings = {name: value for name, value in entry.items() if name not in _CREW_TEXTS}
    agent: dict[str, Any] = {"agentId": Node(data=key, file=node.file, line=node.line)}
    if role.strip():
        agent["name"] = role
    if goal.strip():
        agent["goals"] = [{"name": "goal", "description": goal}]
    # The role marks the agent as CrewAI's own, and both keep the line ends that they had there.
    kept = {"role": entry.get("role")}
    if "goal" in entry and not goal == goal.strip() != "":
        kept["goal"] = entry["goal"]
    prose = _without_blocks(backstory, node.file or "", node.line)
    if not prose.strip():
        kept["backstory"] = prose if isinstance(entry.get("backstory"), str) else None
    return agent | {"frameworks": {"crewai": kept | settings}, "briefing": prose}
