"""TOML to trees. The standard parser keeps no lines, so keys are looked for in the text."""

from __future__ import annotations

import bisect
import re
import tomllib
from collections import defaultdict
from typing import Any

from habitus._files.text import refusal
from habitus._files.tree import MAX_DEPTH, TOO_DEEP, Items, Node, Table

_KEY = re.compile(r"""(?<![\w-])([\w-]++)["']?\s*+[=.\]]""")
# Comments, and strings that are not keys.
_PROSE = re.compile(
    r'''#[^\n]*|(?s:""".*?"""|\'\'\'.*?\'\'\')|(?:"(?:[^"\\\n]|\\.)*+"|\'[^\'\n]*+\')(\s*=)?'''
)
# The parser's time is quadratic in the parts of a dotted key, so this is looked for first.
_LONG_KEY = re.compile(rf"^[ \t\[]*+(?:[^\s.=#]++[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}", re.MULTILINE)


class _Float(str):
    """A float as it was typed, told apart from a string."""

    __slots__ = ()


def parse_toml(text: str, file: str) -> list[Node]:
    """Return the file's one document."""
    if found := _LONG_KEY.search(text):
        raise refusal(file, TOO_DEEP, text.count("\n", 0, found.start()) + 1, code="over-limit")
    try:
        data = tomllib.loads(text, parse_float=_Float)
    except ValueError as error:
        found = re.search(r" \(at line (\d+)", str(error))
        message = str(error)[: found.start() if found else None]
        raise refusal(
            file,
            f"not valid TOML: {message}.",
            int(found[1]) if found else text.count("\n") + 1,
            code="syntax",
        ) from None
    except RecursionError:
        raise refusal(file, TOO_DEEP, code="over-limit") from None

    places: dict[str, list[int]] = defaultdict(list)
    headers: dict[str, list[int]] = defaultdict(list)
    for number, source in enumerate(_PROSE.sub(_only_newlines, text).split("\n"), 1):
        keys = _KEY.findall(source)
        for key in keys:
            places[key].append(number)
        if keys and source.lstrip().startswith("[["):
            headers[keys[-1]].append(number)

    def convert(value: Any, line: int, depth: int, key: str) -> Any:
        if isinstance(value, _Float):
            return value.replace("_", "")
        if not isinstance(value, dict | list):
            return str(value).lower() if isinstance(value, bool) else str(value)
        if depth > MAX_DEPTH:
            raise refusal(file, TOO_DEEP, line, code="over-limit")
        if isinstance(value, dict):
            table = Table()
            for name, item in value.items():
                start = _first(places.get(name, []), line) or line
                table.put(name, convert(item, start, depth + 1, name), start, type(item) is str)
            return table
        items = Items()
        starts = headers.get(key, []) if _first(headers.get(key, []), line) == line else []
        for item in value:
            items.put(convert(item, line, depth + 1, ""), line, type(item) is str)
            line = _first(starts, line + 1) or line
        return items

    return [Node(data=convert(data, 1, 1, ""), file=file, line=1)] if data else []


def _only_newlines(found: re.Match[str]) -> str:
    return found[0] if found[1] else "\n" * found[0].count("\n")


def _first(lines: list[int], start: int) -> int | None:
    index = bisect.bisect_left(lines, start)
    return lines[index] if index < len(lines) else None
