"""Other tools' agent files as descriptors. Each reader returns None for a file of another kind."""

import contextlib
import functools
import math
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from habitus import Catalog, HabitusError, Problem, addon
from habitus.addon import Node, parse_documents

from . import _rules as rules
from ._agent_files import SYNTAXES, id_in
from ._dialects import DIALECTS, Dialect, dialect_of
from ._front_matter import FrontMatter
from ._names import ascii_words
from ._personality import Reading, Warn
from ._record import place_of
from ._spelling import NEWLINE
from ._toml import PROSE

Found = list[dict[str, Any]] | None

_CREW_TEXTS = ("role", "goal", "backstory")
# Claude Code's skills, commands and output styles have front matter too.
_NOT_AGENTS = frozenset({"skills", "commands", "output-styles", "rules", "workflows"})


def __getattr__(name: str) -> Callable[..., Found]:
    """Give each row of the table its own function, as in ``read claude-agent``."""
    if (format := name.removeprefix("read ")) not in DIALECTS:
        raise AttributeError(name)
    return functools.partial(_read, DIALECTS[format])


def agents_in(text: str, file: str, warn: Warn) -> list[str]:
    """Return the ids in a file, whatever its blocks record, and warn of the rest of it."""
    text, ending = NEWLINE.sub("\n", text.removeprefix("\ufeff")), Path(file).suffix.lower()
    if ending in (".yaml", ".yml"):
        found = crew(text, file, None, warn)
    elif ending in (".json", ".jsonc"):
        found = crew_member(text, file, None, warn)
    else:
        found = _read(dialect_of(file), text, file, None, warn)
        if found is None and ending != ".toml":
            found = plain_markdown(text, file, None, warn)
    return [str(getattr(a["agentId"], "data", a["agentId"])) for a in found or ()]


def _read(dialect: Dialect, text: str, file: str, catalog: Catalog | None, warn: Warn) -> Found:
    if dialect.syntax == "toml" and not re.search(rf"^\W*{PROSE}\b", text, re.M):
        return None
    if dialect.syntax == "toml" and Path(file).name == "config.toml":
        return None  # Codex's own settings may have instructions too.
    parts = SYNTAXES[dialect.syntax](text, file)
    if parts.above is None:
        return None
    settings = parts.fields()
    for problem in (*parts.cuts, *_faults(dialect, settings, parts.prose, text, file)):
        warn(problem)
    agent: dict[str, Any] = {"agentId": id_in(dialect, settings, file)}
    name, description = settings.get("name"), settings.setdefault("description", None)
    if dialect.name_key == "id" and settings.setdefault("name", None) == agent["agentId"]:
        del settings["name"]
    elif isinstance(name, str) and name.strip():
        agent["name"] = name
    if isinstance(description, str) and description.strip():
        agent["description"] = description
        if description == description.strip():
            del settings["description"]
    prose, personality = Reading(text, file, catalog, warn).split(parts.prose)
    if dialect.syntax == "front matter":
        prose = prose.lstrip("\n")
    if not prose.strip():
        settings.setdefault("briefing", None)
    if parts.above.strip() and catalog:
        message = "the comment above the front matter is left out. Move it into the prose."
        warn(Problem(file=file, line=1, message=message))
    return [agent | personality | {"frameworks": {dialect.format: settings}, "briefing": prose}]


def _faults(
    dialect: Dialect, settings: Mapping[str, Any], prose: str, text: str, file: str
) -> Iterator[Problem]:
    """Yield what the tool itself won't take as it is meant."""
    if message := rules.never_loaded(dialect, dialect.below_folder(file) or ""):
        yield Problem(file=file, line=1, message=message, code="skipped")
    for key, message in rules.faults_in_settings(dialect, settings):
        line = place_of(f"{key}:", text, file).line
        yield Problem(file=file, line=line, message=message, code="bad-value")
    if inputs := rules.unknown_inputs(dialect, prose):
        spaced = rules.without_inputs(dialect, inputs[0])
        message = f"{rules.fails_on(dialect, inputs)}. Write it another way, such as {spaced}."
        line = place_of(inputs[0], text, file).line
        yield Problem(file=file, line=line, message=message, code="bad-value")


def stray_subagent(text: str, file: str, catalog: Catalog, warn: Warn) -> Found:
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
    return _read(DIALECTS["claude-agent"], text, file, catalog, warn)


def applied_markdown(text: str, file: str, catalog: Catalog, warn: Warn) -> Found:
    """Read Markdown that lies anywhere, if ``habitus apply`` has made an agent of it."""
    if "<!-- Written by `habitus apply" not in text:
        return None
    if not any(block.applied for block in addon.Block.all_in(text, file)):
        return None
    if FrontMatter(text, file).above is None:
        return plain_markdown(text, file, catalog, warn)
    return _read(DIALECTS["claude-agent"], text, file, catalog, warn)


def plain_markdown(text: str, file: str, catalog: Catalog | None, warn: Warn) -> Found:
    """Read a file such as SOUL.md, all of which is prose."""
    prose, personality = Reading(text, file, catalog, warn).split(text)
    if catalog and not (prose.strip() or "detail" in personality):
        held = "no text"
        if text.strip():
            held = (
                "only what Habitus rendered. Use the descriptor, or run: habitus apply FILE TERMS"
            )
        raise HabitusError(Problem(file=file, line=1, message=f"this file holds {held}."))
    agent = {"agentId": "-".join(ascii_words(Path(file).stem)), "briefing": prose}
    return [agent | personality | {"frameworks": {"agents-md": {}}}]


def crew(text: str, file: str, catalog: Catalog | None, warn: Warn) -> Found:
    """Read CrewAI's agents.yaml."""
    if not (found := crew_in(text, file)):
        return None
    (entries, document), reading = found, Reading(text, file, catalog, warn)
    return [_crew_agent(k, e, document.get(k) or document, reading) for k, e in entries.items()]


def crew_in(text: str, file: str) -> tuple[dict[str, dict[str, Any]], Node] | None:
    """Return the agents' entries in an agents.yaml, and its tree."""
    if not re.search(r"\b(backstory|role)['\"]?\s*:", text):
        return None
    documents = parse_documents(text, "agents.yaml" if file.endswith(".json") else file)
    if len(documents) != 1 or not is_crew(documents[0].data):
        return None
    [document] = documents
    for key, line in getattr(document.data, "repeated", ()):
        raise HabitusError(Problem(file=file, line=line, message=f"{key!r} is given twice."))
    entries = {}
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
            entries[key] = dict(entry)
    return entries, document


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


def crew_member(text: str, file: str, catalog: Catalog | None, warn: Warn) -> Found:
    """Read one of the files in a newer CrewAI project's ``agents`` folder."""
    if (entry := member_in(text, file)) is None:
        return None
    if isinstance(entry.get("settings"), Mapping):  # agents.yaml has them beside the others.
        entry |= entry.pop("settings")
    node, reading = Node(data=entry, file=file, line=1), Reading(text, file, catalog, warn)
    return [_crew_agent(Path(file).stem, entry, node, reading)]


def member_in(text: str, file: str) -> dict[str, Any] | None:
    """Return the entry in such a file."""
    if not all(re.search(rf"\b{key}\b", text) for key in ("role", "goal")):
        return None
    import json5

    try:
        entry = json5.loads(text, allow_duplicate_keys=False)
    except (ValueError, RecursionError) as error:
        line = re.match(r"<string>:(\d+) ", str(error))
        message = f"not valid JSONC: {str(error)[line.end() if line else 0 :]}."
        raise HabitusError(
            Problem(file=file, line=int(line[1]) if line else 1, message=message)
        ) from None
    return dict(entry) if is_crew({"": entry}) and "agentId" not in entry else None


def _crew_agent(key: str, entry: Mapping[str, Any], node: Node, reading: Reading) -> dict[str, Any]:
    for problem in node.cuts():
        reading.warn(problem)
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
    prose, personality = reading.split(backstory, node.line or 1)
    for name in ("$prompt", "$plain"):  # This is how CrewAI makes its prompt.
        personality[name] = (
            f"You are {role.strip()}. {personality[name]}\nYour personal goal is: {goal.strip()}"
        )
    if not prose.strip():
        kept["backstory"] = prose if isinstance(entry.get("backstory"), str) else None
    return agent | personality | {"frameworks": {"crewai": kept | settings}, "briefing": prose}
