"""Which lines ``render`` last wrote to each file, so that a line added by hand can be told.

The record lives in the cache. Where there is none, as in a new checkout, a file is known by its
mark or its words alone, and a copy of what is replaced is kept.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import zlib
from collections.abc import Iterable
from pathlib import Path

from habitus import HabitusError
from habitus._builtin.markup.blocks import SIGNATURE, count_blocks, outside_blocks
from habitus._builtin.writing.guessing import bare, checksum
from habitus._kernel import read_bytes, refusal, replace_file
from habitus.addon import Prompt, cache_folder, markdown

# A format's mark changes with the text that it sums up, and so is no line of its own.
_MARK = re.compile(rf"# {SIGNATURE} \(\w{{8}}\).*")


class Ledger:
    """The record for one folder and one format."""

    def __init__(self, folder: str, format: str) -> None:
        key = hashlib.sha256(os.fsencode(f"{format} {folder}")).hexdigest()[:32]
        self._path = cache_folder() / "rendered" / f"{key}.json"
        self._folder = folder
        self._lines: dict[str, str] = {}
        self._changed = False
        with contextlib.suppress(HabitusError, ValueError, AttributeError):
            self._lines = {k: str(v) for k, v in json.loads(read_bytes(self._path)).items()}

    def wrote(self, path: Path, text: str) -> bool:
        """Say whether this is the text that was last rendered to the file."""
        return self._lines.get(self._key(path)) == " ".join(_sums(text))

    def check_nothing_was_added(self, path: Path, old: str, new: str, first: int = 1) -> None:
        """Refuse to lose a line, from the `first` on, that was added by hand and that `new` lacks.

        If lines have gone too, the file is more likely another rendering, from version control.
        But then its descriptor would have changed as well, and with it `new`.
        """
        recorded, present = set(self._lines.get(self._key(path), "").split()), _sums(old)
        reworded = self.wrote(path, new) and 2 * len(recorded & present.keys()) > len(recorded)
        if not recorded or not (recorded <= present.keys() or reworded):
            return
        kept = recorded | _sums(new).keys()
        if added := [n for line, n in present.items() if line not in kept and n >= first]:
            message = (
                "this line was added by hand, and would be lost. Move it to the descriptor, "
                "or pass --force."
            )
            raise refusal(path, message, added[0], code="would-overwrite")

    def record(self, path: Path, text: str) -> None:
        self._changed |= not self.wrote(path, text)
        self._lines[self._key(path)] = " ".join(_sums(text))

    def said(self, prompt: Prompt, line: str) -> bool:
        """Say whether a line was in the agent's last prompt, for a format that may embed it."""
        return checksum(bare(line)) in self._lines.get(f"/{prompt.agent.id}", "")

    def record_prompts(self, prompts: Iterable[Prompt], *, keep_old: bool) -> None:
        """Record the agents' prompts. With `keep_old`, some file may still hold the last ones."""
        found: dict[str, set[str]] = {}
        for prompt in prompts:
            if prompt.agent.descriptor.frameworks and prompt.agent.descriptor.briefing:
                continue  # An imported briefing is a person's file, and must never pass for ours.
            key = f"/{prompt.agent.id}"
            sums = found.setdefault(key, set(self._lines.get(key, "").split() if keep_old else ()))
            sums.update(checksum(bare(line)) for line in markdown(prompt).splitlines())
        lines = self._lines | {key: " ".join(sorted(sums)) for key, sums in found.items()}
        self._changed |= lines != self._lines
        self._lines = lines

    def would_lose(self, path: Path, old: str, new: str) -> bool:
        """Say whether a file is to lose words that are not on record, as a block's never are."""
        words = bare(new)
        if not count_blocks(old) and self.wrote(path, old):
            return False
        lost = set(_MARK.sub("", old).splitlines()) - set(new.splitlines())
        return any(bare(line) not in words for line in lost)

    def _key(self, path: Path) -> str:
        return os.path.relpath(os.path.realpath(path), self._folder)

    def save(self) -> None:
        if self._changed:
            with contextlib.suppress(HabitusError):
                replace_file(self._path, json.dumps(self._lines))


def _own_text(text: str) -> str:
    return _MARK.sub("", outside_blocks(text))


def _sums(text: str) -> dict[str, int]:
    """Return a checksum of each line that is not empty, with its number."""
    return {
        f"{zlib.crc32(line.strip().encode('utf-8', 'replace')):x}": number
        for number, line in enumerate(_own_text(text).split("\n"), 1)
        if line.strip()
    }
