"""Rendered agents as files in a folder, and never outside it."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import attrs

from habitus._files.documents import dump_json
from habitus._files.text import read_bytes, refusal
from habitus._problems import HabitusError, Problem, quote
from habitus._render.formats import Writer
from habitus._render.sections import Prompt

T = TypeVar("T")

_FILE_SUFFIXES = (".md", ".markdown", ".mdc", ".txt", ".json", ".yaml", ".yml", ".xml")


@attrs.frozen(kw_only=True)
class Plan:
    """What to write.

    Attributes:
        files: Each file's new text.
        shared: The files that may hold agents beyond the given ones, and would lose them.
    """

    files: dict[Path, str]
    shared: frozenset[Path]


def can_stream(writer: Writer) -> bool:
    """Say whether several agents' texts simply follow one another, with an empty line between."""
    return not writer.format.files and writer.format.suffix not in (".json", ".xml")


def one_text(writer: Writer, prompts: Sequence[Prompt], is_list: bool) -> str:
    """Return several agents as one text; JSON becomes a list whenever the source is one."""
    if writer.format.files and prompts:
        texts = list(writer.lay_out(prompts, lambda name: None).values())
    else:
        texts = [writer.write(prompt) for prompt in prompts]
    if writer.format.suffix == ".json" and is_list and not writer.format.files:
        return dump_json([json.loads(text) for text in texts])
    if writer.format.suffix == ".xml" and len(texts) > 1:
        return f"<agents>\n{''.join(texts)}</agents>\n"
    return "\n".join(texts)


def plan_files(writer: Writer, prompts: Sequence[Prompt], out: str, is_list: bool) -> Plan:
    """Return what to write. `out` is a folder, unless it is a file or is named like one."""
    suffix = writer.format.suffix
    named_so = out.lower().endswith((suffix, *_FILE_SUFFIXES))
    single = not os.path.isdir(out) and (named_so or os.path.exists(out))
    sources = {os.path.realpath(file) for file in _source_files(prompts)}
    seen: dict[str, Path] = {}

    def place(name: str) -> Path:
        path = Path(out) if single else Path(out, name)
        real = os.path.realpath(path)
        if not single and not Path(real).is_relative_to(os.path.realpath(out)):
            raise HabitusError(f"{quote(name)} would be written outside {out}.")
        if real in sources:
            raise refusal(path, "the agents are read from this file. Choose another --out.", None)
        return path

    def read(name: str) -> str | None:
        return existing_text(seen.setdefault(name, place(name)))

    if not writer.format.files:
        if single:
            text = one_text(writer, prompts, is_list)
            return Plan(files={place(out): text}, shared=frozenset([Path(out)]))
        named = _names(prompts).items()
        files = {place(name + suffix): writer.write(prompt) for name, prompt in named}
        return Plan(files=files, shared=frozenset())
    try:
        texts = writer.lay_out(prompts, read)
    except HabitusError as error:  # A format knows its files by their default names only.
        raise HabitusError(
            *(
                attrs.evolve(problem, file=str(seen[problem.file]))
                if problem.file in seen and not _culprits([problem], prompts)
                else problem
                for problem in error.problems
            )
        ) from error
    if single and len(texts) > 1:
        raise HabitusError(f"{writer.format.name} writes one file per agent; give --out a folder.")
    # A format that reads a file is trusted to keep the agents that it wasn't given.
    return Plan(
        files={place(name): text for name, text in texts.items()},
        shared=frozenset(place(name) for name in texts if name not in seen),
    )


def without_clashes(
    arrange: Callable[[Sequence[Prompt]], T],
    prompts: Sequence[Prompt],
    report: Callable[[HabitusError], object],
) -> T:
    """Run `arrange`. If it blames some agents' ids, report that, and run it on the others."""
    try:
        return arrange(prompts)
    except HabitusError as error:
        culprits = _culprits(error.problems, prompts)
        if not 0 < len(culprits) < len(prompts):
            raise
        report(error)
    return arrange([prompt for index, prompt in enumerate(prompts) if index not in culprits])


def is_current(path: Path, text: str) -> bool:
    """Say whether a file holds `text`, even if a checkout has changed its line ends."""
    if not path.is_file():
        return False
    wanted = text.encode("utf-8", "surrogateescape")
    return read_bytes(path).replace(b"\r\n", b"\n") == wanted.replace(b"\r\n", b"\n")


def existing_text(path: Path) -> str | None:
    """Return a file's text with its line ends as they are, or None if there is no such file."""
    if not path.is_file():
        return None
    data = read_bytes(path)
    if b"\0" in data[:1024] or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise refusal(path, "the file to update is not UTF-8. Save it as UTF-8.")
    return data.decode("utf-8", "surrogateescape")


def _source_files(prompts: Sequence[Prompt]) -> set[str]:
    origins = (prompt.agent.descriptor._origin for prompt in prompts)
    nodes = (node for o in origins if o for node in (o.node, *o.inherited.values()))
    return {node.file for node in nodes if node.file}


def _culprits(problems: Sequence[Problem], prompts: Sequence[Prompt]) -> set[int]:
    """Return the indices of the agents at whose ids the problems stand."""
    places = {attrs.evolve(problem, message="") for problem in problems}
    ids = (prompt.agent.descriptor.problem("", ("agentId",)) for prompt in prompts)
    return {index for index, place in enumerate(ids) if place in places}


def _names(prompts: Sequence[Prompt]) -> dict[str, Prompt]:
    shared = Counter(prompt.agent.id for prompt in prompts)
    taken: dict[str, tuple[str, Prompt]] = {}
    problems = []
    for prompt in prompts:
        agent = prompt.agent
        wanted = agent.id if shared[agent.id] == 1 else f"{agent.descriptor.tenancy_id}.{agent.id}"
        name = re.sub(r"[^\w.-]+", "-", wanted).strip(".-") or "agent"
        name = name.encode()[:200].decode(errors="ignore")  # File systems count bytes.
        _, first = taken.setdefault(name.casefold(), (name, prompt))
        if first is not prompt:
            both = f"{quote(first.agent.id)} and {quote(agent.id)}"
            message = f"{both} would share the file {quote(name)}. Rename one."
            problems.append(agent.descriptor.problem(message, ("agentId",)))
    if problems:
        raise HabitusError(*problems)
    return dict(taken.values())
