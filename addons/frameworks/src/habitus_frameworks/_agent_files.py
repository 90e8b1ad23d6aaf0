"""Writing the file of each tool that keeps one agent in one file.

The tools skip a faulty file without a word, so what is written here keeps to their rules.
"""

import contextlib
import functools
import hashlib
import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from habitus import Descriptor, HabitusError, Problem
from habitus.addon import Prompt, file_stem, markdown, warn

from . import _adoption as adoption
from . import _marks as marks
from . import _rules as rules
from ._adoption import Read
from ._dialects import DIALECTS, Dialect
from ._front_matter import FrontMatter
from ._guessing import file_author
from ._names import ascii_words, by_name, without_accents
from ._toml import Toml

SYNTAXES: Mapping[str, type[FrontMatter | Toml]] = {"front matter": FrontMatter, "toml": Toml}
PLAIN_ID = re.compile(r"[a-z0-9][a-z0-9._-]{0,99}")

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MAX_NAME = 64
# The mark of an imported agent's copy sums up its settings too, and says where it came from.
_STAMP = re.compile(r"^# Written by `habitus render` \((\w{8})(\w+)\)\..*\n", re.M)


def __getattr__(name: str) -> Callable[..., Any]:
    """Give each row of the table its own two functions, as in ``write claude-agent``."""
    verb, _, format = name.partition(" ")
    if format not in DIALECTS:
        raise AttributeError(name)
    return functools.partial(_write if verb == "write" else _files, DIALECTS[format])


def _write(dialect: Dialect, prompt: Prompt) -> str:
    [text] = _files(dialect, [prompt], lambda name: None).values()
    return text


def _files(dialect: Dialect, prompts: Sequence[Prompt], read: Read) -> dict[str, str]:
    named = by_name(prompts, functools.partial(_name, dialect))
    others = functools.cache(lambda: _files_by_agent(dialect, read))
    texts: dict[str, str] = {}
    problems: list[Problem] = []
    for name, prompt in named.items():
        adoption.warn_of_settings_left_behind(prompt.agent.descriptor, dialect.format)
        try:
            file = _file_for(dialect, name, prompt, read, others)
            if file in texts:
                message = f"another agent has the file {file!r} already. Rename one."
                raise HabitusError(prompt.agent.descriptor.problem(message, ("agentId",)))
            texts[file] = _text(dialect, name, prompt, file, read)
            _warn_of_rules(dialect, name, prompt.agent.descriptor)
        except HabitusError as error:
            problems += error.problems
    if problems:
        raise HabitusError(*problems)
    return texts


def _warn_of_rules(dialect: Dialect, name: str, stated: Descriptor) -> None:
    """Warn of what the tool won't take as meant. Its own file got such warnings as it was read."""
    if not (adoption.source_of(stated) or "").endswith(dialect.suffix):
        for key, message in rules.faults_in_settings(dialect, _settings(dialect, stated)):
            warn(stated.problem(message, ("frameworks", dialect.format, key), code="bad-value"))
    if name in dialect.reserved and not _is_home(dialect, stated):
        message = f"{dialect.tool} has its own agent {name!r}, which this one overrides. Rename it."
        warn(stated.problem(message, ("agentId",), code="name-taken"))


def _is_home(dialect: Dialect, stated: Descriptor) -> bool:
    """Say whether an agent came from a file of this tool."""
    return adoption.is_adopted(stated) and dialect.format in stated.frameworks


def _file_for(
    dialect: Dialect, name: str, prompt: Prompt, read: Read, others: Callable[[], Mapping[str, str]]
) -> str:
    """Return the file that holds the agent already, whatever it is called, or else a new name."""
    parts = name.split("/") if dialect.subfolders == "in the id" else [name]
    stated, file = prompt.agent.descriptor, "/".join(map(file_stem, parts)) + dialect.suffix
    out = getattr(read, "out", "")
    if not os.path.isdir(out):
        return file
    source, folder = adoption.source_of(stated), os.path.realpath(out)
    if adoption.is_adopted(stated) and source and Path(source).is_relative_to(folder):
        own = os.path.relpath(source, folder)
        is_prose = "agents-md" in stated.frameworks and own.endswith(dialect.suffix)
        if is_prose or (_is_home(dialect, stated) and _agent_in(dialect, own, read) == stated.id):
            return own
    known_as = (name, stated.id, _slug(dialect, stated.id, without_accents))
    holder = _agent_in(dialect, file, read)
    if holder in known_as or (holder is None and read(file) is not None):
        return file
    if found := next((others()[each] for each in known_as if each in others()), None):
        return found
    if holder and not (adoption.is_forced(read) or set(name.split("-")) <= set(holder.split("-"))):
        old = SYNTAXES[dialect.syntax](read(file) or "", file)
        if _author(old, prompt, file, read) != "habitus":
            message = f"{file} holds the agent {holder!r}. Rename one of them, or pass --force."
            raise HabitusError(stated.problem(message, ("agentId",), code="would-overwrite"))
    return file


def _files_by_agent(dialect: Dialect, read: Read) -> dict[str, str]:
    folder, names = Path(getattr(read, "out", "")), list(getattr(read, "names", ()))
    # A tool looks below its own folder too. Elsewhere, a subfolder may be another project.
    if folder.absolute().as_posix().endswith(dialect.folders or ".codex/agents"):
        names += sorted(str(path.relative_to(folder)) for path in folder.glob("*/**/*"))
    names = [name for name in names if not rules.never_loaded(dialect, Path(name).as_posix())]
    agents = ((_agent_in(dialect, file, read), file) for file in reversed(names))
    return {agent: file for agent, file in agents if agent}


def _agent_in(dialect: Dialect, file: str, read: Read) -> str | None:
    """Return the id of the agent that a file holds, if it holds one."""
    if file.endswith((".md", ".markdown") if dialect.syntax == "front matter" else ".toml"):
        with contextlib.suppress(HabitusError):
            if fields := SYNTAXES[dialect.syntax](read(file) or "", file).fields():
                return id_in(dialect, fields, os.path.join(getattr(read, "out", ""), file))
    return None


def id_in(dialect: Dialect, fields: Mapping[str, Any], file: str) -> str:
    """Return the id of the agent in a file with this path."""
    name = str(fields.get("name") or "") if dialect.name_key == "id" else ""
    if name.strip():
        return name if PLAIN_ID.fullmatch(name) else "-".join(ascii_words(name))
    path = dialect.below_folder(file) if dialect.subfolders == "in the id" else None
    file = path or os.path.basename(file)
    return re.sub(r"(?i)(\.agent)?\.\w+$", "", file) or "agent"


def _text(dialect: Dialect, name: str, prompt: Prompt, file: str, read: Read) -> str:
    """Return a file's new text: a whole one if it is new or ours, else the old with our block."""
    syntax, stated = SYNTAXES[dialect.syntax], prompt.agent.descriptor
    fields, present = _fields(dialect, name, prompt), read(file) or ""
    origin, is_source = _origin(stated, file, read), adoption.is_source(stated, file, read)
    stamp = _true_stamp(syntax, present, file)

    def marked(text: str) -> str:
        return _marked(syntax, text, prompt, file, read)

    if "habitus apply" in present and adoption.is_left_to_apply(
        syntax(present, file).prose, prompt, file, read
    ):
        return present
    if not present.strip() or (stamp == origin and adoption.is_adopted(stated) and not is_source):
        return marked(_new_file(dialect, fields, prompt, file, origin))
    old = syntax(present, file)
    if old.above:
        message = f"{dialect.tool} skips {file}, since its front matter doesn't start on line 1."
        warn(stated.problem(message))
    author = "person" if is_source or stamp else _author(old, prompt, file, read)
    if author == "habitus":
        return marked(old.with_fields(fields, _prose(dialect, prompt, file)))
    own = adoption.without_blocks(old.prose, file)
    is_own = adoption.is_adopted(stated) and _is_briefing(stated, old, file)
    if is_own:
        adoption.warn_of_uncut_prose(prompt, file)
    if adoption.is_forced(read) and not is_source:
        if not stated.description and "description" in old.fields():
            fields.pop("description", None)  # Theirs is better than one that is made up.
        if stamp and not is_own:  # The copy now follows this descriptor.
            return marked(_new_file(dialect, old.fields() | fields, prompt, file, origin))
        if is_own:
            kept = syntax(_with_block(dialect, prompt, old, own, file), file)
            return old.with_fields(fields, kept.prose.lstrip("\r\n"))
        return marked(old.with_fields(fields, _prose(dialect, prompt, file)))
    if author == "both" and not adoption.is_adopted(stated):
        message = (
            "this seems to be a rendered prompt with text added by hand. "
            "Move that text to the descriptor's briefing, and pass --force."
        )
        raise HabitusError(Problem(file=file, line=1, message=message, code="would-overwrite"))
    if old.above is None:
        warn(stated.problem(f"{dialect.tool} skips a file with no front matter, as this one is."))
    elif adoption.is_adopted(stated) and not _agrees(dialect, stated, old, file):
        adoption.warn_of_other_prose(stated, file)
    return _with_block(dialect, prompt, old, own, file)


def _new_file(
    dialect: Dialect, fields: Mapping[str, Any], prompt: Prompt, file: str, origin: str
) -> str:
    syntax, prose = SYNTAXES[dialect.syntax], _prose(dialect, prompt, file)
    if not _is_home(dialect, prompt.agent.descriptor):
        fields = {**fields, **{k: v for k, v in dialect.defaults.items() if k not in fields}}
    text = syntax.new(fields, prose)
    if not adoption.is_adopted(prompt.agent.descriptor):
        return text
    # Its prose is a person's, so only a checksum can tell later that this copy is ours.
    checksum = _checksum(syntax, text, file)
    stamp = marks.comment(checksum + origin) + "\n"
    return syntax.new(fields, prose, stamp)


def _marked(
    syntax: type[FrontMatter | Toml], text: str, prompt: Prompt, file: str, read: Read
) -> str:
    """Mark a file whose prose is all rendered. One that is up to date without a mark stays so."""
    if adoption.path_of(file, read) is None:
        return text
    parts = syntax(text, file)
    head, rest = marks.LINE.sub("", parts.head), text[len(parts.head) :]
    is_current = (head + rest).splitlines() == (read(file) or "").splitlines()
    if is_current or adoption.is_adopted(prompt.agent.descriptor):
        return head + rest
    line = marks.comment(marks.checksum(parts.prose)) + ("\r\n" if "\r\n" in head else "\n")
    return (marks.LINE.sub(line, parts.head) if head != parts.head else head + line) + rest


def _origin(stated: Descriptor, file: str, read: Read) -> str:
    """Sum up the way from a copy to its descriptor, since another agent may have the same id."""
    source, path, way = adoption.source_of(stated), adoption.path_of(file, read), ""
    if source and path:
        with contextlib.suppress(ValueError):  # Windows has no way from one drive to another.
            way = Path(os.path.relpath(source, path)).as_posix()
    return hashlib.sha256(os.fsencode(f"{way} {stated.id}")).hexdigest()[:6]


def _author(old: FrontMatter | Toml, prompt: Prompt, file: str, read: Read) -> str:
    """Say who wrote a file's prose."""
    stated = prompt.agent.descriptor
    if adoption.is_adopted(stated) and _is_briefing(stated, old, file):
        return "person"
    if mark := marks.LINE.search(old.head):
        return marks.author(mark["sum"], old.prose, markdown(prompt), prompt, read)
    return file_author(old, _description(prompt), prompt, read)


def _is_briefing(stated: Descriptor, old: FrontMatter | Toml, file: str) -> bool:
    own = adoption.without_blocks(old.prose, file)
    return adoption.same_prose(own, stated.briefing or "")


def _with_block(
    dialect: Dialect, prompt: Prompt, old: FrontMatter | Toml, own: str, file: str
) -> str:
    content = _safe(dialect, adoption.block_content(prompt, own, _said(prompt)), prompt)
    prose = adoption.with_only_block(old.prose, adoption.label_of(prompt), content, file)
    text = old.with_prose(prose)
    read_back = type(old)(text, file).prose
    if not adoption.same_prose(adoption.without_blocks(read_back, file), own):
        message = "a block added here would not be found again. Close the file's code fences."
        raise HabitusError(Problem(file=file, line=1, message=message))
    _warn_of_length(dialect, prompt, prose)
    return text


def _agrees(dialect: Dialect, stated: Descriptor, old: FrontMatter | Toml, file: str) -> bool:
    """Say whether a file has the prose, description and settings that the descriptor states."""
    present, settings = old.fields(), _settings(dialect, stated)
    return (
        _is_briefing(stated, old, file)
        and adoption.same_prose(stated.description or "", str(present.get("description") or ""))
        and all(present.get(key) == value for key, value in settings.items())
    )


def _prose(dialect: Dialect, prompt: Prompt, file: str) -> str:
    stated = prompt.agent.descriptor
    if adoption.is_adopted(stated):
        own = adoption.briefing_in(prompt)
        content = adoption.block_content(prompt, own, _said(prompt))
        prose = adoption.with_only_block(own, adoption.label_of(prompt), content, file)
        prose += "\n" * (prose != own and not prose.endswith("\n"))
    else:
        prose = markdown(prompt)
    _warn_of_length(dialect, prompt, prose)
    return _safe(dialect, prose, prompt)


def _safe(dialect: Dialect, text: str, prompt: Prompt) -> str:
    """Spell text that Habitus writes so that the tool takes none of it for an input."""
    if inputs := rules.unknown_inputs(dialect, text):
        message = f"{rules.fails_on(dialect, inputs)}, so spaces are written inside the braces."
        warn(prompt.agent.descriptor.problem(message))
    return rules.without_inputs(dialect, text)


def _said(prompt: Prompt) -> list[Any]:
    """Return the texts that such a file has outside its prose."""
    stated = prompt.agent.descriptor
    names = [adoption.settings_of(stated, format).get("name") for format in DIALECTS]
    return [*filter(None, names), stated.description or ""]


def _warn_of_length(dialect: Dialect, prompt: Prompt, prose: str) -> None:
    if message := rules.too_long(dialect, prose):
        warn(prompt.agent.descriptor.problem(message, ("briefing",)))


def _checksum(syntax: type[FrontMatter | Toml], text: str, file: str) -> str:
    """Sum up everything but the block, the stamp and the spacing."""
    parts = syntax(_STAMP.sub("", text.replace("\r\n", "\n"), 1), file)
    rest = parts.with_prose("") + adoption.without_blocks(parts.prose, file)
    return hashlib.sha256(" ".join(rest.split()).encode("utf-8", "replace")).hexdigest()[:8]


def _true_stamp(syntax: type[FrontMatter | Toml], text: str, file: str) -> str | None:
    """Return the origin in a copy's stamp, unless someone has edited the copy."""
    stamp = _STAMP.search(text)
    return stamp[2] if stamp and stamp[1] == _checksum(syntax, text, file) else None


def _settings(dialect: Dialect, stated: Descriptor) -> dict[str, Any]:
    settings = adoption.settings_of(stated, dialect.format)
    return {key: value for key, value in settings.items() if value or key != "briefing"}


def _fields(dialect: Dialect, name: str, prompt: Prompt) -> dict[str, Any]:
    """Return the name, description and settings; a null name or description is left out."""
    stated = prompt.agent.descriptor
    settings = _settings(dialect, stated)
    ours: dict[str, Any] = {"name": name, "description": _description(prompt)}
    if dialect.name_key != "id":
        ours["name"] = stated.name if dialect.name_key == "display name" else None
    ours["name"] = settings.pop("name", ours["name"])
    if "description" in settings:
        ours["description"] = adoption.as_typed(settings.pop("description"), stated.description)
    return {key: value for key, value in ours.items() if value is not None} | settings


def _name(dialect: Dialect, agent_id: str, prompt: Prompt) -> str:
    """Return the name that the agent had in this tool, or else one within the tool's rules."""
    stated = prompt.agent.descriptor
    if _is_home(dialect, stated) and (dialect.name_key != "id" or PLAIN_ID.fullmatch(agent_id)):
        return agent_id
    return _slug(dialect, agent_id)


def _slug(dialect: Dialect, agent_id: str, spell: Callable[[str], str] | None = None) -> str:
    parts = ascii_words(agent_id, spell)
    if not dialect.digits:
        parts = re.findall(r"[a-z]+|\d", " ".join(parts))
        parts = [_DIGITS[int(part)] if part.isdigit() else part for part in parts]
    return "-".join(parts)[:_MAX_NAME].rstrip("-")


def _description(prompt: Prompt) -> str:
    """Return what the tool's model reads to decide when to hand over a task."""
    agent, stated = prompt.agent, prompt.agent.descriptor
    if stated.description and stated.description.strip():
        return stated.description.strip()
    slot = agent.slot.label if agent.slot else stated.slot
    skills = prompt.capabilities
    who = prompt.phrase("in-role", name=agent.name, role=slot) if slot else agent.name
    use = prompt.phrase("use-for", items=skills) if skills else prompt.phrase("use-by-name")
    return f"{who}. {use}"
