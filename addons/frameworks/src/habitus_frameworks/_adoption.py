"""Agents whose prose a person wrote: it stays as it is, and all else goes in one marked block."""

import contextlib
import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import attrs

from habitus import Descriptor, HabitusError, Problem, addon
from habitus.addon import (
    Node,
    Note,
    Prompt,
    build_prompt,
    join_words,
    markdown,
    shipped_prompt,
    warn,
)

from ._dialects import DIALECTS

Read = Callable[[str], str | None]
"""From a file's name to its present text, or None if there is no such file."""

_TOOLS = {name: d.tool for name, d in DIALECTS.items()} | {"crewai": "CrewAI", "agents-md": ""}
_RESTRICTING = {name: d.restricting for name, d in DIALECTS.items()} | {"crewai": ("tools",)}
# These only keep the spelling of what the descriptor says too, or instruct Habitus.
_NO_SETTINGS = ("name", "description", "role", "goal", "backstory", "briefing", "inputs")


def is_forced(read: Read) -> bool:
    return bool(getattr(read, "force", False))


def path_of(file: str, read: Read) -> str | None:
    """Return where a file goes, unless it is only printed."""
    out = getattr(read, "out", None)
    if out is None:
        return None
    is_file = os.path.isfile(out) or (not os.path.exists(out) and os.path.splitext(out)[1])
    return os.path.realpath(out if is_file else os.path.join(out, file))


def source_of(descriptor: Descriptor) -> str | None:
    """Return the file that an agent was read from."""
    file = descriptor.problem("", ("agentId",)).file
    return os.path.realpath(file) if file else None


def is_source(descriptor: Descriptor, file: str, read: Read) -> bool:
    source = source_of(descriptor)
    return source is not None and source == path_of(file, read)


def settings_of(descriptor: Descriptor, format: str) -> dict[str, Any]:
    """Return what the descriptor holds for one format, as plain data."""
    settings = descriptor.frameworks.get(format)
    return Node(data=settings).typed() if isinstance(settings, Mapping) else {}


def is_adopted(descriptor: Descriptor) -> bool:
    """Say whether the briefing is the prose of some tool's agent file."""
    settings = [descriptor.frameworks[name] for name in descriptor.frameworks if name in _TOOLS]
    if descriptor.briefing is not None:
        return bool(settings)
    # A descriptor can't hold an empty briefing, so a file with no prose says so in its settings.
    return any(isinstance(s, Mapping) and s.keys() & {"briefing", "backstory"} for s in settings)


def briefing_in(prompt: Prompt) -> str:
    """Return the briefing as it was written, unless the caller left it out or had it shortened."""
    if prompt.sections == build_prompt(prompt.agent, prompt.options).sections:
        whole = "briefing" not in prompt.options.without
        return quoted(prompt.agent.descriptor.briefing or "") if whole else ""
    sections = (section for section in prompt.sections if section.key == "briefing")
    return quoted("".join(f"{p.text}\n" for section in sections for p in section.passages))


def quoted(briefing: str) -> str:
    """Keep a marker that a briefing quotes from being taken for one."""
    with contextlib.suppress(HabitusError):
        if "<!-- habitus:" not in briefing or not addon.Block.all_in(briefing, ""):
            return briefing
    return addon.Block.quoted(briefing)


def shown_path(file: str, read: Read) -> str:
    """Return a file's path as the user would write it."""
    out = getattr(read, "out", "")
    return str(out if os.path.realpath(out) == path_of(file, read) else os.path.join(out, file))


def is_left_to_apply(prose: str, prompt: Prompt, file: str, read: Read) -> bool:
    """Say whether some prose has a block from ``habitus apply``, and tell the user if so."""
    if "habitus apply" not in prose or not any(b.applied for b in addon.Block.all_in(prose, file)):
        return False
    path = shown_path(file, read)
    message = (
        f"the block of {prompt.agent.id!r} is from `habitus apply`, so render leaves it alone. "
        f"To change, check or remove it, use: habitus apply {path}"
    )
    # If the agent is just as its file has it, nothing that was asked for is left undone.
    kind = Problem if shipped_prompt(prompt.agent) is None else Note
    warn(kind(file=path, message=message, code="skipped"))
    return True


def as_typed(kept: Any, stated: str | None) -> Any:
    """Return a text with the line ends that its file had, unless the descriptor changed it."""
    return kept if not stated or str(kept).split() == stated.split() else stated


def same_prose(first: str, second: str) -> bool:
    return first.split() == second.split()


def warn_of_settings_left_behind(descriptor: Descriptor, format: str) -> None:
    own = settings_of(descriptor, format)
    choosing = DIALECTS[format].choosing_tools if format in DIALECTS else ("tools",)
    if any(own.get(key) is not None for key in choosing):
        return  # Its author has seen to this format.
    for other in descriptor.frameworks:
        keys = [key for key in settings_of(descriptor, other) if key not in _NO_SETTINGS]
        if other in (format, "a2a") or not keys:  # What a card says of itself belongs in no prompt.
            continue
        message = f"{format} leaves out {descriptor.id}'s settings for {other}: {join_words(keys)}."
        if limits := [key for key in keys if key in _RESTRICTING.get(other, ("tools",))]:
            message += (
                f" Its tools were restricted by {join_words(limits)}, and here they are not. "
                f"Restrict them under frameworks.{format}, or in the new file."
            )
        if limits or own.keys() <= set(_NO_SETTINGS):
            warn(descriptor.problem(message, ("frameworks", other)))


def warn_of_uncut_prose(prompt: Prompt, place: str) -> None:
    """Say that a person's prose stays whole, if the caller had it shortened or left out."""
    stated = prompt.agent.descriptor
    if not same_prose(briefing_in(prompt), stated.briefing or ""):
        message = f"{place} keeps all of its own prose: only what Habitus adds is cut or left out."
        warn(stated.problem(message, ("briefing",), code="shortened"))


def warn_of_other_prose(descriptor: Descriptor, place: str, way_out: str = "pass --force") -> None:
    message = (
        f"{place} and this descriptor differ outside the block, and the file's own text is kept. "
        f"Import the file again, or {way_out} to have the descriptor's written."
    )
    warn(descriptor.problem(message, ("briefing",)))


def brief(prompt: Prompt) -> Prompt:
    """Return the prompt in brief, unless the caller chose its detail or had it cut to a length."""
    agent, options = prompt.agent, prompt.options
    if options.detail is None and prompt.sections == build_prompt(agent, options).sections:
        return build_prompt(agent, attrs.evolve(options, detail="brief"))
    return prompt


def block_content(prompt: Prompt, prose: str, said: Iterable[Any] = ()) -> str:
    """Return what the agent adds to someone's `prose`, and to what is `said` beside it."""
    prompt, stated = brief(prompt), prompt.agent.descriptor
    known = {tuple(str(text).split()) for text in said}
    without = set()
    if is_adopted(stated) or same_prose(stated.briefing or "", prose):
        without.add("briefing")
    if not stated.name or tuple(stated.name.split()) in known:
        without.add("name")
    sections = []
    for section in prompt.sections:
        passages = [p for p in section.passages if tuple(p.text.split()) not in known]
        if passages and section.key not in without:
            sections.append(attrs.evolve(section, passages=passages))
    return markdown(attrs.evolve(prompt, sections=tuple(sections)))


def label_of(prompt: Prompt) -> str:
    """The id of an agent made of terms changes with them, so its block has no label."""
    stated = prompt.agent.descriptor
    return addon.Block.label_for(prompt.agent.id) if stated.agent_id or stated.name else ""


def without_blocks(text: str, file: str) -> str:
    for block in reversed(addon.Block.all_in(text, file)):
        text = _cut(text, block)
    return text


def with_blocks(text: str, contents: Mapping[str, str], file: str) -> str:
    """Update the block of each label, add it at the end, or remove it if its content is empty."""
    newline: str = (re.findall(r"\r\n|\r|\n", text) or ["\n"])[-1]

    def written(label: str) -> str:
        return re.sub(r"\r\n|\r|\n", newline, addon.Block.text_for(label, contents[label]))

    present = addon.Block.all_in(text, file)
    for block in reversed(present):
        if contents.get(block.label):
            old = text[block.start : block.end]
            ending = old[len(old.rstrip("\r\n")) :]
            new = written(block.label).removesuffix(newline) + ending
            text = text[: block.start] + new + text[block.end :]
        elif block.label in contents:
            text = _cut(text, block)
    labels = {block.label for block in present}
    added = [
        written(label) for label, content in contents.items() if content and label not in labels
    ]
    if not (added and text.lstrip("\ufeff")):
        return text + newline.join(added)
    # The text ends as it did, with a line end or without, so that `_cut` gives it back.
    own = text.removesuffix("\n").removesuffix("\r")
    return own + newline * 2 + newline.join(added).removesuffix(newline) + text[len(own) :]


def with_only_block(text: str, label: str, content: str, file: str) -> str:
    """Do as `with_blocks` in the prose of one agent, whose one block may have an earlier label."""
    present = addon.Block.all_in(text, file)
    if len(present) == 1 and present[0].label != label:
        label = present[0].label
    return with_blocks(text, {label: content}, file)


def _cut(text: str, block: "addon.Block") -> str:
    """Remove a block, and the empty line that was put before it."""
    source = text[block.start : block.end]
    before, ending = text[: block.start], source[len(source.rstrip("\r\n")) :]
    gap = next((g for g in ("\r\n\r\n", "\n\n", "\r\r") if before.endswith(g)), "")
    return (before.removesuffix(gap) + ending if gap else before) + text[block.end :]
