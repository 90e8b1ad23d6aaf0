"""Planning the files behind ``render --out``: in its folder, and never outside it."""

from __future__ import annotations

import functools
import os
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import attrs

from habitus import HabitusError, Problem
from habitus._builtin.writing.files import existing_text
from habitus._kernel import Writer, blamed_agents, one_text, quote
from habitus.addon import Prompt, file_stem

FILE_SUFFIXES = (".md", ".markdown", ".mdc", ".txt", ".json", ".yaml", ".yml", ".xml", ".toml")


@attrs.frozen(kw_only=True)
class Plan:
    """What to write.

    Attributes:
        files: Each file's new text.
        agents: The agent of each file that has one of its own.
        merged: The files that the format read, and so is trusted to have kept what matters of.
        refused: The files that the format could not update; their new text would replace them.
    """

    files: dict[Path, str]
    agents: dict[Path, Prompt] = attrs.Factory(dict)
    merged: frozenset[Path] = frozenset()
    refused: dict[Path, Problem] = attrs.Factory(dict)

    @functools.cached_property
    def shared(self) -> set[Path]:
        """The files that may hold agents beyond the given ones, and would lose them."""
        return self.files.keys() - self.agents.keys() - self.merged


def is_one_file(writer: Writer, out: str) -> bool:
    """Say whether `out` is a file or is named like one; anything else is a folder."""
    named_so = out.lower().endswith((writer.format.suffix, *FILE_SUFFIXES))
    return not os.path.isdir(out) and (named_so or os.path.exists(out))


def plan_files(
    writer: Writer,
    prompts: Sequence[Prompt],
    out: str,
    is_list: bool,
    force: bool = False,
    author: Callable[..., str] = lambda *_: "person",
    said: Callable[[Prompt, str], bool] = lambda *_: False,
) -> Plan:
    """Return what to write. The last three arguments are for the format, as `_Present` says."""
    single, folder = is_one_file(writer, out), os.path.realpath(out)

    def place(name: str) -> Path:
        path = Path(out) if single else Path(out, name)
        if not single and not Path(os.path.realpath(path)).is_relative_to(folder):
            raise HabitusError(f"{quote(name)} would be written outside {out}.", code="unwritable")
        return path

    if not writer.format.files:
        if single:
            return Plan(files={place(out): one_text(writer, prompts, is_list)})
        agents = {place(name + writer.format.suffix): p for name, p in _names(prompts).items()}
        return Plan(files={path: writer.write(p) for path, p in agents.items()}, agents=agents)
    names = sorted(os.listdir(out)) if os.access(out, os.R_OK) and os.path.isdir(out) else []
    present = _Present(place=place, out=out, names=names, force=force, author=author, said=said)
    texts, read, refused = _lay_out(writer, prompts, present), present.seen, present.refused
    if single and len(texts) > 1:
        raise HabitusError(
            f"{writer.format.name} writes one file per agent; give --out a folder.",
            code="unwritable",
        )
    return Plan(
        files={place(name): text for name, text in texts.items()},
        merged=frozenset(place(name) for name in texts if name in read),
        refused={
            place(name): attrs.evolve(problem, file=str(place(name)))
            for name, problem in refused.items()
            if name in texts
        },
    )


@attrs.define(kw_only=True)
class _Present:
    """What a format that lays out its own files is given to read them with.

    Attributes:
        out: The folder, or the one file that every name stands for.
        names: The files that the folder holds already.
        force: Whether the user asked to replace what they wrote.
        author: Says who wrote some Markdown that a prompt is to replace.
        said: Says whether a line is on record as one of an agent's last prompt.
    """

    _place: Callable[[str], Path]
    out: str
    names: Sequence[str]
    force: bool
    author: Callable[..., str]
    said: Callable[[Prompt, str], bool]
    seen: set[str] = attrs.Factory(set)
    refused: dict[str, Problem] = attrs.Factory(dict)

    def __call__(self, name: str) -> str | None:
        self.seen.add(name)
        path = self._place(name)
        try:
            return None if name in self.refused else existing_text(path)
        except HabitusError as error:
            self.refused[name] = error.problems[0]
            return None


def _lay_out(writer: Writer, prompts: Sequence[Prompt], present: _Present) -> dict[str, str]:
    """Return a format's texts.

    A file that it can't update is laid out as if it were new, so that it holds up no other.
    """
    while True:
        try:
            return writer.lay_out(prompts, present)
        except HabitusError as error:
            # A format knows its files by their default names only.
            blamed = {problem.file or "": problem for problem in reversed(error.problems)}
            open_files = present.seen - present.refused.keys()
            if (
                not blamed
                or not blamed.keys() <= open_files
                or blamed_agents(error.problems, prompts)
            ):
                raise
            present.refused |= blamed


def _names(prompts: Sequence[Prompt]) -> dict[str, Prompt]:
    shared = Counter(prompt.agent.id for prompt in prompts)
    taken: dict[str, tuple[str, Prompt]] = {}
    problems = []
    for prompt in prompts:
        agent = prompt.agent
        wanted = agent.id if shared[agent.id] == 1 else f"{agent.descriptor.tenancy_id}.{agent.id}"
        name = file_stem(wanted)
        _, first = taken.setdefault(name.casefold(), (name, prompt))
        if first is not prompt:
            both = f"{quote(first.agent.id)} and {quote(agent.id)}"
            message = f"{both} would share the file {quote(name)}. Rename one."
            problems.append(agent.descriptor.problem(message, ("agentId",), code="given-twice"))
    if problems:
        raise HabitusError(*problems)
    return dict(taken.values())
