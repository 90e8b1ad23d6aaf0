"""Carrying out the plan behind ``render --out``, or checking the files against it."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from habitus import HabitusError
from habitus._builtin.markup.blocks import count_blocks, sound_blocks
from habitus._builtin.writing.files import (
    NOT_OURS,
    check_nothing_is_lost,
    check_writable,
    existing_text,
    file_identity,
    keep_copy,
    locked,
    would_overwrite,
)
from habitus._builtin.writing.guessing import Author, Lexicon, author_of, is_rendered
from habitus._builtin.writing.ledger import Ledger
from habitus._builtin.writing.leftovers import leftovers
from habitus._builtin.writing.planning import Plan, is_one_file, plan_files
from habitus._kernel import (
    SUFFIXES,
    Writer,
    origin_of,
    read_bytes,
    refusal,
    replace_file,
    session,
    without_clashes,
)
from habitus.addon import Prompt, split_source
from habitus.cli import report

# The names of files that hold prose, such as AGENTS.md, SOUL and .cursorrules.
_PROSE_FILE = re.compile(
    r"(?!requirements.*\.txt|constraints\.txt|cmakelists\.txt|robots\.txt)"
    r".*(\.(md|markdown|mdc|mdx|txt|prompt)|rules|hints|instructions)"
    r"|agents?|soul|claude|gemini|prompt",
    re.I,
)
# What a format keeps of a file whose prompt it replaces: front matter, or the keys above a string.
_SETTINGS = re.compile(r'\ufeff?---\s.*?\n---\s|(?:(?:#|\w+ = )[^\n]*\n|\s*\n)*?\w+ = """', re.S)
_KEEP_IT = "To keep a personality in the file itself, run: habitus apply {} TERMS"


class Destination:
    """A file or folder, and the agents that are rendered to it."""

    def __init__(
        self, writer: Writer, prompts: Sequence[Prompt], out: str, *, is_list: bool, force: bool
    ) -> None:
        self._writer, self._prompts, self._out = writer, prompts, out
        self._is_list, self._force = is_list, force
        self._inside = out if is_one_file(writer, out) else os.path.join(out, "any")
        self._lexicon = Lexicon(prompts[0].agent.catalog)

    def write(self) -> None:
        """Write each file that has changed, unless that would lose a user's text."""
        with locked(self._inside):  # From reading to writing, or another run's block would be lost.
            (plan, ledger), copies = self._plan(), set()
            for path, text in self._allowed(plan, ledger):
                try:
                    if not _is_current(path, text):
                        if not self._force and path.is_file():
                            self._guard(path, plan, ledger)
                        old = _text_or_nothing(path)
                        if ledger.would_lose(path, old, text):
                            with contextlib.suppress(HabitusError):
                                copies.add(keep_copy(path).parent)
                        replace_file(path, text)
                        print(f"wrote {path}", file=sys.stderr)
                        if count_blocks(text) < count_blocks(old):
                            said = f"took the block out of {path}. {_KEEP_IT.format(path)}"
                            print(said, file=sys.stderr)
                    ledger.record(path, text)
                except HabitusError as error:
                    report(error)
            if self._writer.format.files:
                ledger.record_prompts(self._prompts, keep_old=session().errors > 0)
            ledger.save()
        for folder in sorted(copies):
            print(f"a copy of what was replaced is in {folder}", file=sys.stderr)

    def check(self, words: Sequence[str]) -> None:
        """Report each file that is missing or stale, and what is left of agents that are gone.

        `words` are the command's AGENT arguments, which show whether these agents are all.
        """
        state, (plan, ledger) = session(), self._plan()
        complete = not state.errors
        for path, text in self._allowed(plan, ledger):
            if not _is_current(path, text):
                message = f"{'stale' if path.exists() else 'missing'}. Run again without --check."
                if count_blocks(text) < count_blocks(_text_or_nothing(path)):
                    message = "stale: without --check, its block would be taken out. "
                    message += _KEEP_IT.format(path)
                report(refusal(path, message, code="stale"))
        sources = [split_source(word) for word in words]
        is_picked = any(picked for _, picked in sources)
        if complete and not is_picked and any(os.path.exists(path) for path, _ in sources):
            # One file's agent may well share the place with others that are rendered apart.
            show = state.error if self._is_list else state.warning
            for problem in leftovers(
                plan, self._writer, self._prompts, self._out, self._lexicon, is_team=self._is_list
            ):
                show(problem)

    def _plan(self) -> tuple[Plan, Ledger]:
        ledger = Ledger(os.path.dirname(os.path.realpath(self._inside)), self._writer.format.name)

        def author(text: str, prompt: Prompt, proven: bool = False) -> Author:
            said = functools.partial(ledger.said, prompt)
            return author_of(text, [prompt], self._lexicon, proven=proven, on_record=said)

        def plan(some: Sequence[Prompt]) -> Plan:
            place = (self._out, self._is_list)
            return plan_files(self._writer, some, *place, self._force, author, ledger.said)

        return without_clashes(plan, self._prompts, report), ledger

    def _allowed(self, plan: Plan, ledger: Ledger) -> Iterator[tuple[Path, str]]:
        """Yield the planned files, and report those that both writing and checking refuse."""
        some_failed, sources = session().errors > 0, self._sources()
        for path, text in plan.files.items():
            try:
                if some_failed and path in plan.shared and path.is_file():
                    message = "left as it is, since the agents with errors would vanish from it."
                    raise refusal(path, message, None, code="would-overwrite")
                is_own = sources.get(file_identity(path))
                if not self._force and is_own is not None and not (is_own and path in plan.merged):
                    raise self._read_from(path)
                if not self._force and (problem := plan.refused.get(path)):
                    if problem.code == "would-overwrite":  # The record can tell which line it is.
                        old = existing_text(path) or ""
                        first = kept[0].count("\n") + 1 if (kept := _SETTINGS.match(old)) else 1
                        ledger.check_nothing_was_added(path, old, text, first)
                    raise HabitusError(problem)
            except HabitusError as error:
                report(error)
            else:
                yield path, text

    def _read_from(self, path: Path) -> HabitusError:
        """Refuse a source. For another tool's file --force is bad advice: it drops the settings."""
        reason = "the agents are read from this file."
        for origin in filter(None, (origin_of(p.agent.descriptor) for p in self._prompts)):
            if origin.prompt and file_identity(origin.node.file or "") == file_identity(path):
                message = f"{reason} {_KEEP_IT.format(path)}"
                return refusal(path, message, None, code="would-overwrite")
        return would_overwrite(path, reason)

    def _sources(self) -> dict[object, bool]:
        """Return the files that agents came from, and whether each is in this very format."""
        files: dict[str, bool] = {}
        for prompt in self._prompts:
            descriptor = prompt.agent.descriptor
            if origin := origin_of(descriptor):
                nodes = (origin.node, *origin.inherited.values())
                format = self._writer.format
                # A file that is all prose has no settings, so it suits any format with its ending.
                is_prose = origin.prompt is not None and not any(descriptor.frameworks.values())
                suits = is_prose and str(origin.node.file).endswith(format.suffix)
                imported = format.name in descriptor.frameworks or suits
                files |= {node.file: imported for node in nodes if node.file}
        return {file_identity(file): imported for file, imported in files.items()}

    def _guard(self, path: Path, plan: Plan, ledger: Ledger) -> None:
        """Raise an error if the file holds anything that its new text must not replace."""
        check_writable(path)
        format, old, new = self._writer.format, existing_text(path) or "", plan.files[path]
        if path in plan.merged and _is_another_kind(path, old, format.suffix):
            message = f"this is not the kind of file that {format.name} writes. "
            raise refusal(
                path, message + "Choose another, or pass --force.", None, code="would-overwrite"
            )
        ledger.check_nothing_was_added(path, old, new)
        if path not in plan.merged:
            check_nothing_is_lost(path, old, new)
            own = [plan.agents[path]] if path in plan.agents else self._prompts
            if old.strip() and not (
                ledger.wrote(path, old) or is_rendered(old, new, format, own, self._lexicon)
            ):
                raise would_overwrite(path, NOT_OURS)


def _is_another_kind(path: Path, old: str, suffix: str) -> bool:
    """Say whether a file is data or code, which a format with this suffix would break."""
    if path.suffix.lower() in SUFFIXES:
        return suffix not in SUFFIXES
    if not suffix.endswith(".md") or not old.strip() or sound_blocks(old):
        return False
    is_agent = not path.suffix and old.startswith("---\nname: ")
    return old.startswith("#!") or not (is_agent or _PROSE_FILE.fullmatch(path.name))


def _text_or_nothing(path: Path) -> str:
    with contextlib.suppress(HabitusError):
        return existing_text(path) or ""
    return ""


def _is_current(path: Path, text: str) -> bool:
    """Say whether a file holds `text`, even if a checkout has changed its line ends."""
    if not path.is_file():
        return False
    wanted = text.encode("utf-8", "surrogateescape")
    return read_bytes(path).replace(b"\r\n", b"\n") == wanted.replace(b"\r\n", b"\n")
