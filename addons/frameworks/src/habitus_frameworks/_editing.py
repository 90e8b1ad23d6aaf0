"""Changing part of a user's file, and keeping the rest as it was typed."""

import re
from collections.abc import Callable, Iterable

Read = Callable[[str], str | None]
"""From a file's name to its present text, or None if there is no such file."""


class Lines(list[str]):
    """A file's lines, each with its own line end."""

    def __init__(self, text: str | None) -> None:
        text = text or ""
        self._mark = "\ufeff" if text.startswith("\ufeff") else ""
        super().__init__(
            re.findall(r"[^\r\n]+(?:\r\n|\r|\n|\Z)|\r\n|\r|\n", text.removeprefix(self._mark))
        )
        first = re.search(r"\r\n|\r|\n", text)
        self._newline = first[0] if first else "\n"

    def __str__(self) -> str:
        return self._mark + "".join(self)

    def put(self, place: slice, text: str) -> None:
        """Replace some lines with `text`, which gets the file's kind of line end."""
        if text and place.start and not self[place.start - 1].endswith(("\r", "\n")):
            self[place.start - 1] += self._newline
        self[place] = [line + self._newline for line in re.split(r"\r\n|\r|\n", text)[:-1]]

    def add(self, text: str) -> None:
        """Put `text` at the end, after an empty line."""
        gap = "\n" if self and self[-1].strip() else ""
        self.put(slice(len(self), len(self)), gap + text)

    def entry(self, key: str, within: Iterable[int], indent: str = "") -> slice | None:
        """Return the lines of a YAML key and its value, without the empty ones that follow."""
        pattern = re.compile(rf"{indent}(['\"]?){re.escape(key)}\1 *:(\s|$)")
        numbers = iter(within)
        start = next((number for number in numbers if pattern.match(self[number])), None)
        if start is None:
            return None
        last = start
        for number in numbers:
            line = self[number]
            if line.strip() and line.startswith(f"{indent} "):
                last = number
            elif line.strip() and not line.lstrip().startswith("#"):
                break
        return slice(start, last + 1)
