"""Which lines ``render`` last wrote to each file, so that a line added by hand can be told.

The record lives in the cache. Where there is none, as in a new checkout, a file is known by its
outline alone.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import zlib
from pathlib import Path

from habitus._files.text import cache_folder, read_bytes, replace_file
from habitus._problems import HabitusError


class Ledger:
    """The record for one folder and one format."""

    def __init__(self, folder: str, format: str) -> None:
        key = hashlib.sha256(os.fsencode(f"{format} {folder}")).hexdigest()[:32]
        self._path = cache_folder() / "rendered" / f"{key}.json"
        self._lines: dict[str, str] = {}
        self._changed = False
        with contextlib.suppress(HabitusError, ValueError, AttributeError):
            self._lines = {k: str(v) for k, v in json.loads(read_bytes(self._path)).items()}

    def wrote(self, path: Path, text: str) -> bool:
        """Say whether this is the text that was last rendered to the file."""
        return self._lines.get(path.name) == " ".join(_sums(text))

    def added_line(self, path: Path, old: str, new: str) -> int | None:
        """Return the first line that was added to the last rendering, and that `new` lacks.

        If lines have gone too, the file is more likely another rendering, from version control.
        """
        recorded, present = set(self._lines.get(path.name, "").split()), _sums(old)
        if not recorded or not recorded <= present.keys():
            return None
        kept = recorded | _sums(new).keys()
        return next((number for line, number in present.items() if line not in kept), None)

    def record(self, path: Path, text: str) -> None:
        self._changed |= not self.wrote(path, text)
        self._lines[path.name] = " ".join(_sums(text))

    def save(self) -> None:
        if self._changed:
            with contextlib.suppress(HabitusError):
                replace_file(self._path, json.dumps(self._lines))


def _sums(text: str) -> dict[str, int]:
    """Return a checksum of each line that is not empty, with its number."""
    return {
        f"{zlib.crc32(line.strip().encode('utf-8', 'replace')):x}": number
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip()
    }
