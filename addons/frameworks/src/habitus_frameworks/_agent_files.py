"""Writing the file of each tool that keeps one agent in one file.

The tools skip a faulty file without a word, so what is written here keeps to their rules.
"""

import contextlib
import functools
import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from habitus import Descriptor, HabitusError, Problem
from habitus.addon import Prompt, file_stem, is_prompt, markdown, warn

from . import _adoption as adoption
from ._adoption import Read
from ._dialects import DIALECTS, Dialect
from ._front_matter import FrontMatter
from ._names import ascii_words, by_name, without_accents
from ._toml import Toml

SYNTAXES: Mapping[str, type[FrontMatter | Toml]] = {"front matter": FrontMatter, "toml": Toml}
PLAIN_ID = re.compile(r"[a-z0-9][a-z0-9._-]{0,99}")

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MAX_NAME = 64
_STAMP = re.compile(r"^# Written by `habitus render` \((\w+)\)\..*\n", re.M)
_ENGLISH_TITLES = ("How You Operate", "Operating Principles")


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
        file = file_stem(name) + dialect.suffix
        if read(file) is None:  # It may be there already, under a name of the user's choice.
            known_as = (name, prompt.agent.id, _slug(dialect, prompt.agent.id, without_accents))
            file = next((others()[each] for each in known_as if each in others()), file)
        try:
            if file in texts:
                message = f"another agent has the file {file!r} already. Rename one."
                raise HabitusError(prompt.agent.descriptor.problem(message, ("agentId",)))
            texts[file] = _text(dialect, name, prompt, file, read)
        except HabitusError as error:
            problems += error.problems
    if problems:
        raise HabitusError(*problems)
    return texts


def _files_by_agent(dialect: Dialect, read: Read) -> dict[str, str]:
    found = {}
    for file in getattr(read, "names", ()):
        if file.endswith((dialect.suffix, ".md" if dialect.syntax == "front matter" else ".toml")):
            with contextlib.suppress(HabitusError):
                fields = SYNTAXES[dialect.syntax](read(file) or "", file).fields()
                if fields:
                    found[id_in(dialect, fields, file)] = file
    return found


def id_in(dialect: Dialect, fields: Mapping[str, Any], file: str) -> str:
    """Return the id of the agent in a file with this name, which has no folder in front."""
    name = str(fields.get("name") or "") if dialect.name_key == "id" else ""
    if name.strip():
        return name if PLAIN_ID.fullmatch(name) else "-".join(ascii_words(name))
    return re.sub(r"(?i)(\.agent)?\.\w+$", "", file) or "agent"


def _text(dialect: Dialect, name: str, prompt: Prompt, file: str, read: Read) -> str:
    """Return a file's new text: a whole one if it is new or ours, else the old with our block."""
    syntax, stated = SYNTAXES[dialect.syntax], prompt.agent.descriptor
    fields, present = _fields(dialect, name, prompt), read(file) or ""
    if not present.strip() or _has_true_stamp(syntax, present, file):
        return _new_file(dialect, fields, prompt, file)
    old = syntax(present, file)
    if old.above:
        message = f"{dialect.tool} skips {file}, since its front matter doesn't start on line 1."
        warn(stated.problem(message))
    if _is_rendered(old, prompt, file):
        return old.with_fields(fields, _prose(dialect, prompt, file))
    if adoption.is_forced(read):
        if not stated.description and "description" in old.fields():
            fields.pop("description", None)  # Theirs is better than one that is made up.
        return old.with_fields(fields, _prose(dialect, prompt, file))
    own = adoption.without_blocks(old.prose, file)
    if not adoption.is_adopted(stated) and own == old.prose and _was_rendered(own, prompt):
        message = (
            "this seems to be a rendered prompt with text added by hand. "
            "Move that text to the descriptor's briefing, and pass --force."
        )
        raise HabitusError(Problem(file=file, line=1, message=message))
    if old.above is None:
        warn(stated.problem(f"{dialect.tool} skips a file with no front matter, as this one is."))
    elif adoption.is_adopted(stated) and not _agrees(dialect, stated, old, file):
        adoption.warn_of_other_prose(stated, file)
    return _with_block(dialect, prompt, old, own, file)


def _new_file(dialect: Dialect, fields: Mapping[str, Any], prompt: Prompt, file: str) -> str:
    syntax, prose = SYNTAXES[dialect.syntax], _prose(dialect, prompt, file)
    text = syntax.new(fields, prose)
    if not adoption.is_adopted(prompt.agent.descriptor):
        return text
    # Its prose is a person's, so only a checksum can tell later that this copy is ours.
    checksum = _checksum(syntax, text, file)
    stamp = f"# Written by `habitus render` ({checksum}). Edit the descriptor.\n"
    return syntax.new(fields, prose, stamp)


def _is_rendered(old: FrontMatter | Toml, prompt: Prompt, file: str) -> bool:
    """Say whether all of a file's prose is an earlier prompt."""
    stated = prompt.agent.descriptor
    if not is_prompt(old.prose, [prompt]):
        return False
    if adoption.is_adopted(stated) and _is_briefing(stated, old, file):
        return False
    # Between the agent's name and the first section, a prompt has only the description.
    opening = re.split(r"^## ", old.prose.strip(), maxsplit=1, flags=re.M)[0]
    between = "".join(re.split(r"\n\s*\n", opening, maxsplit=2)[2:])
    descriptions = ("", stated.description or "", str(old.fields().get("description")))
    return old.above is None or any(adoption.same_prose(between, each) for each in descriptions)


def _was_rendered(prose: str, prompt: Prompt) -> bool:
    """Say whether prose has the outline of a prompt, in English or in this prompt's language."""
    you_are = r"\1".join(map(re.escape, prompt.phrase("you-are", name="\0").split("\0")))
    own = [s.title for s in prompt.sections if s.key in ("how-you-operate", "briefing")]
    titles = "|".join(map(re.escape, (*_ENGLISH_TITLES, *own)))
    outline = rf"\s*# ([^\r\n]+)\s+(You are \1|{you_are})\.?\r?\n.*?^## ({titles})"
    return bool(re.match(outline, prose, re.M | re.S))


def _is_briefing(stated: Descriptor, old: FrontMatter | Toml, file: str) -> bool:
    own = adoption.without_blocks(old.prose, file)
    return adoption.same_prose(own, stated.briefing or "")


def _with_block(
    dialect: Dialect, prompt: Prompt, old: FrontMatter | Toml, own: str, file: str
) -> str:
    content = adoption.block_content(prompt, own, _said(prompt))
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
    present, settings = old.fields(), adoption.settings_of(stated, dialect.format)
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
    else:
        prose = markdown(prompt)
    _warn_of_length(dialect, prompt, prose)
    return prose


def _said(prompt: Prompt) -> list[Any]:
    """Return the texts that such a file has outside its prose."""
    stated = prompt.agent.descriptor
    names = [adoption.settings_of(stated, format).get("name") for format in DIALECTS]
    return [*filter(None, names), stated.description or ""]


def _warn_of_length(dialect: Dialect, prompt: Prompt, prose: str) -> None:
    if dialect.longest and len(prose) > dialect.longest:
        message = (
            f"{dialect.tool} takes at most {dialect.longest:,} characters of prose, "
            "and this agent has more. Shorten the briefing."
        )
        warn(prompt.agent.descriptor.problem(message, ("briefing",)))


def _checksum(syntax: type[FrontMatter | Toml], text: str, file: str) -> str:
    """Sum up everything but the block, the stamp and the spacing."""
    parts = syntax(_STAMP.sub("", text.replace("\r\n", "\n"), 1), file)
    rest = parts.with_prose("") + adoption.without_blocks(parts.prose, file)
    return hashlib.sha256(" ".join(rest.split()).encode("utf-8", "replace")).hexdigest()[:8]


def _has_true_stamp(syntax: type[FrontMatter | Toml], text: str, file: str) -> bool:
    stamp = _STAMP.search(text)
    return stamp is not None and stamp[1] == _checksum(syntax, text, file)


def _fields(dialect: Dialect, name: str, prompt: Prompt) -> dict[str, Any]:
    """Return the name, description and settings; a null name or description is left out."""
    stated = prompt.agent.descriptor
    settings = adoption.settings_of(stated, dialect.format)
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
    is_home = adoption.is_adopted(stated) and dialect.format in stated.frameworks
    if is_home and (dialect.name_key != "id" or PLAIN_ID.fullmatch(agent_id)):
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
