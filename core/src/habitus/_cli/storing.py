"""Carrying out the plan behind ``render --out``, or checking the files against it."""

from __future__ import annotations

import contextlib
import os
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import attrs

from habitus import addon
from habitus._agent.descriptor import origin_of
from habitus._agent.sources import split_source
from habitus._cli.ledger import Ledger
from habitus._cli.planning import Plan, is_one_file, plan_files, without_clashes
from habitus._cli.session import report, session
from habitus._files.blocks import SIGNATURE, Block
from habitus._files.documents import SUFFIXES
from habitus._files.text import read_bytes, refusal
from habitus._files.writing import (
    ANOTHER_FILE,
    check_nothing_is_lost,
    check_writable,
    existing_text,
    file_identity,
    locked,
    not_ours,
    write_text,
)
from habitus._problems import HabitusError, HabitusWarning, Problem, quote
from habitus._render.formats import Writer
from habitus._render.lexicon import bare
from habitus._render.recognition import author_of, is_prompt, openings_in, quotes_habitus, resembles
from habitus._render.sections import Prompt

Scope = Literal["team", "one file", "some"]
"""Whether the agents given are a whole team, the only one of their file, or picked from more."""

# The names of files that hold prose, such as AGENTS.md, SOUL and .cursorrules.
_PROSE_FILE = re.compile(
    r"(?!requirements.*\.txt|constraints\.txt|cmakelists\.txt|robots\.txt)"
    r".*(\.(md|markdown|mdc|mdx|txt|prompt)|rules|hints|instructions)"
    r"|agents?|soul|claude|gemini|prompt",
    re.I,
)


@attrs.frozen(kw_only=True)
class Destination:
    """A file or folder that agents are rendered to."""

    writer: Writer
    out: str
    is_list: bool
    force: bool

    def write(self, prompts: Sequence[Prompt]) -> None:
        """Write each file that has changed, unless that would lose a user's text."""
        with locked(self._inside):  # From reading to writing, or another run's block would be lost.
            ledger, copied = self._ledger(), False
            plan, sources = self._plan(prompts, ledger), self._sources(prompts)
            for path, text in self._to_store(plan, sources, ledger):
                try:
                    if not _is_current(path, text):
                        if not self.force and path.is_file():
                            self._guard(path, plan, prompts, ledger)
                        copied |= _keep_copy(path, text, ledger)
                        write_text(path, text, force=True)
                        print(f"wrote {path}", file=sys.stderr)
                    ledger.record(path, _outside_blocks(text))
                except HabitusError as error:
                    report(error)
            if self.writer.format.files:
                # An imported agent's briefing is a person's file, and must never pass for ours.
                own = (p for p in prompts if not _may_be_imported(p))
                ledger.record_prompts(own, keep_old=session().errors > 0)
            ledger.save()
        if copied:
            print(f"a copy of what was replaced is in {ledger.copies}", file=sys.stderr)

    @property
    def _inside(self) -> str:
        return self.out if is_one_file(self.writer, self.out) else os.path.join(self.out, "any")

    def _ledger(self) -> Ledger:
        return Ledger(os.path.dirname(os.path.realpath(self._inside)), self.writer.format.name)

    def check(self, prompts: Sequence[Prompt], scope: Scope) -> None:
        """Report each file that is missing or stale, and what is left of agents that are gone."""
        state, ledger = session(), self._ledger()
        plan = self._plan(prompts, ledger)
        complete = not state.errors
        for path, text in self._to_store(plan, self._sources(prompts), ledger):
            if not _is_current(path, text):
                message = f"{'stale' if path.exists() else 'missing'}. Run again without --check."
                state.error(Problem(file=str(path), line=1, message=message, code="stale"))
        if complete and scope != "some":
            # One file's agent may well share the place with others that are rendered apart.
            show = state.error if scope == "team" else state.warning
            for problem in self._leftovers(plan, prompts, scope):
                show(problem)

    def _plan(self, prompts: Sequence[Prompt], ledger: Ledger) -> Plan:
        def plan(some: Sequence[Prompt]) -> Plan:
            return plan_files(self.writer, some, self.out, self.is_list, self.force, ledger)

        return without_clashes(plan, prompts, report)

    def _to_store(
        self, plan: Plan, sources: dict[object, bool], ledger: Ledger
    ) -> Iterator[tuple[Path, str]]:
        state = session()
        some_failed = state.errors > 0
        for path, text in plan.files.items():
            if some_failed and path in plan.shared and path.is_file():
                message = "left as it is, since the agents with errors would vanish from it."
                state.error(Problem(file=str(path), message=message, code="would-overwrite"))
            elif self.force:
                yield path, text
            elif (own := sources.get(file_identity(path))) is False or (
                own and path not in plan.merged
            ):
                message = f"the agents are read from this file. {ANOTHER_FILE}"
                state.error(Problem(file=str(path), message=message, code="would-overwrite"))
            elif path in plan.refused:
                problem = plan.refused[path]
                if problem.code == "would-overwrite":  # The record can tell which line it is.
                    problem = (
                        _added_by_hand(path, existing_text(path) or "", text, ledger) or problem
                    )
                state.error(problem)
            else:
                yield path, text

    def _sources(self, prompts: Sequence[Prompt]) -> dict[object, bool]:
        """Return the files that agents came from, and whether each is in this very format."""
        files: dict[str, bool] = {}
        for prompt in prompts:
            descriptor = prompt.agent.descriptor
            if origin := origin_of(descriptor):
                nodes = (origin.node, *origin.inherited.values())
                imported = self.writer.format.name in descriptor.frameworks
                files |= {node.file: imported for node in nodes if node.file}
        return {file_identity(file): imported for file, imported in files.items()}

    def _guard(self, path: Path, plan: Plan, prompts: Sequence[Prompt], ledger: Ledger) -> None:
        """Raise an error if the file holds anything that its new text must not replace."""
        check_writable(path)
        new, merged = plan.files[path], path in plan.merged
        old = existing_text(path) or ""
        if merged and self._is_another_kind(path, old):
            message = f"this is not the kind of file that {self.writer.format.name} writes. "
            raise refusal(
                path, message + "Choose another, or pass --force.", None, code="would-overwrite"
            )
        if added := _added_by_hand(path, old, new, ledger):
            raise HabitusError(added)
        if not merged:
            check_nothing_is_lost(path, old, new)
            own = [plan.agents[path]] if path in plan.agents else prompts
            if old.strip() and not (ledger.wrote(path, old) or self._is_rendered(old, new, own)):
                raise not_ours(path)

    def _is_another_kind(self, path: Path, old: str) -> bool:
        """Say whether a file is data or code, which text added to it would break."""
        suffix = self.writer.format.suffix
        if path.suffix.lower() in SUFFIXES:
            return suffix not in SUFFIXES
        if not suffix.endswith(".md") or not old.strip() or _blocks(old):
            return False
        is_agent = not path.suffix and old.startswith("---\nname: ")
        return old.startswith("#!") or not (is_agent or _PROSE_FILE.fullmatch(path.name))

    def _is_rendered(self, old: str, new: str, prompts: Sequence[Prompt]) -> bool:
        """Say whether Habitus wrote `old`, in this format or in one of the core's."""
        name = self.writer.format.name
        if old.lstrip("\ufeff").startswith(("{", "[")) and addon.CARD_EXTENSION in old:
            return True
        if is_prompt(old, prompts, prose=True):
            return True
        if (
            name in ("markdown", "prose")
            or self.writer.format.card
            or is_prompt(new, prompts, prose=True)
        ):
            return False
        return resembles(old, new) or quotes_habitus(old, prompts)

    def _leftovers(self, plan: Plan, prompts: Sequence[Prompt], scope: Scope) -> Iterator[Problem]:
        agents = [prompt.agent for prompt in prompts]
        names = {" ".join(agent.name.split()) for agent in agents}
        ids = (each for a in agents for each in (a.id, f"{a.descriptor.tenancy_id}.{a.id}"))
        labels = {"", *map(Block.label_for, ids)}
        for path in sorted(plan.merged & plan.files.keys()):
            text = plan.files[path]
            for block in _blocks(text):
                if block.label not in labels:
                    yield _gone(path, block.line, f"the block of {quote(block.label)}")
            if len(plan.files) == 1 and path.suffix != ".md":  # One file of entries.
                rest = _outside_blocks(text)
                for found in openings_in(rest, prompts):
                    if found["name"] not in names:
                        line = rest.count("\n", 0, found.start()) + 1
                        yield _gone(path, line, f"the entry of {quote(found['name'])}")
        if os.path.isdir(self.out) and not self._has_one_file_for_all(prompts[0]):
            yield from self._leftover_files(plan, prompts, scope)

    def _has_one_file_for_all(self, prompt: Prompt) -> bool:
        """Say whether the format's file keeps its name when the agent's id changes."""
        if not self.writer.format.files:
            return False
        renamed = attrs.evolve(prompt.agent.descriptor, agent_id=f"other-{prompt.agent.id}")
        other = attrs.evolve(prompt, agent=attrs.evolve(prompt.agent, descriptor=renamed))
        with warnings.catch_warnings(action="ignore", category=HabitusWarning):
            first, second = (self.writer.lay_out([p], lambda name: None) for p in (prompt, other))
        return first.keys() == second.keys()

    def _leftover_files(
        self, plan: Plan, prompts: Sequence[Prompt], scope: Scope
    ) -> Iterator[Problem]:
        suffix, sample = self.writer.format.suffix, next(iter(plan.files.values()), "")
        planned = {file_identity(path) for path in plan.files}
        for path in sorted(Path(self.out).iterdir()):
            if not path.name.endswith(suffix) or file_identity(path) in planned:
                continue
            with contextlib.suppress(HabitusError):
                text = (existing_text(path) or "").replace("\r\n", "\n")
                rest = _outside_blocks(text)
                start = next((found.start() for found in openings_in(rest, prompts)), None)
                # Nothing is replaced here, so a prompt's layout is evidence enough.
                if start is not None:
                    generated = author_of(rest[start:], prompts[:1]) != "person" or (
                        author_of(rest[start:], prompts[:1], proven=True) == "habitus"
                    )
                else:
                    generated = not plan.merged and (
                        self._is_rendered(text, sample, prompts[:1]) or resembles(text, sample)
                    )
                generated |= f"# {SIGNATURE}" in rest
                if generated:
                    yield _gone(path, 1, "this file")
                elif scope == "team":
                    for block in _blocks(text):
                        yield _gone(path, block.line, f"the block of {quote(block.label)}")


def _added_by_hand(path: Path, old: str, new: str, ledger: Ledger) -> Problem | None:
    line = ledger.added_line(path, _outside_blocks(old), _outside_blocks(new))
    message = (
        "this line was added by hand, and would be lost. Move it to the descriptor, "
        "or pass --force."
    )
    return (
        Problem(file=str(path), line=line, message=message, code="would-overwrite")
        if line
        else None
    )


def _may_be_imported(prompt: Prompt) -> bool:
    return bool(prompt.agent.descriptor.frameworks and prompt.agent.descriptor.briefing)


def _keep_copy(path: Path, new: str, ledger: Ledger) -> bool:
    """Copy a file if it loses words that no record shows to be ours, and say whether it did."""
    with contextlib.suppress(HabitusError, OSError):
        old, kept = _outside_blocks(existing_text(path) or ""), set(new.splitlines())
        if not ledger.wrote(path, old):
            words = bare(new)
            if any(line not in kept and bare(line) not in words for line in old.splitlines()):
                ledger.keep_copy(path)
                return True
    return False


def _gone(path: Path, line: int, what: str) -> Problem:
    message = f"{what} is for an agent that is gone. Delete it, or give that agent's file too."
    return Problem(file=str(path), line=line, message=message, code="stale")


def _blocks(text: str) -> list[Block]:
    with contextlib.suppress(HabitusError):
        return Block.all_in(text, "")
    return []


def _outside_blocks(text: str) -> str:
    """Return text with the lines of its blocks emptied, so that the others keep their numbers."""
    pieces, done = [], 0
    for block in _blocks(text):
        pieces += [text[done : block.start], "\n" * text.count("\n", block.start, block.end)]
        done = block.end
    return "".join(pieces) + text[done:]


def _is_current(path: Path, text: str) -> bool:
    """Say whether a file holds `text`, even if a checkout has changed its line ends."""
    if not path.is_file():
        return False
    wanted = text.encode("utf-8", "surrogateescape")
    return read_bytes(path).replace(b"\r\n", b"\n") == wanted.replace(b"\r\n", b"\n")


def scope_of(words: tuple[str, ...], is_list: bool) -> Scope:
    """Say how much of a team the AGENT words name."""
    sources = [split_source(word) for word in words]
    if any(picked for _, picked in sources) or not any(os.path.exists(p) for p, _ in sources):
        return "some"
    return "team" if is_list else "one file"
