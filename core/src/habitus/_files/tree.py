"""Parsed files as trees that remember their lines.

A tree's scalars are the text that was typed, or None. The field that a scalar lands in decides
its type, which is why ``version: 1.10`` and ``name: No`` survive.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from habitus._problems import Problem

MAX_DEPTH = 64
TOO_DEEP = f"nesting is over the limit of {MAX_DEPTH} levels."

FieldPath = tuple[str | int, ...]


class Table(dict[str, Any]):
    """A mapping with the line of each key, and the keys that were given twice."""

    __slots__ = ("cut", "lines", "order", "repeated")

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.cut: tuple[int, ...] = ()  # Lines on which "#" or "&" seems to take text away.
        self.order: Sequence[str] = ()
        self.repeated: tuple[tuple[str, int], ...] = ()

    def put(self, key: str, value: Any, line: int) -> None:
        if key in self:
            self.repeated += ((key, line),) if len(self.repeated) < 10 else ()
        else:
            self[key] = value
            self.lines[key] = line


class Items(list[Any]):
    """A list with the line of each item."""

    __slots__ = ("cut", "lines")

    def __init__(self) -> None:
        self.cut: tuple[int, ...] = ()
        self.lines: list[int] = []

    def put(self, value: Any, line: int) -> None:
        self.append(value)
        self.lines.append(line)


@functools.lru_cache(maxsize=4096)
def fold_key(key: str) -> str:
    """Return the form that camelCase, snake_case, kebab-case and UPPER_CASE spellings share."""
    return "".join(key.split()).replace("_", "").replace("-", "").casefold()


def find_key(data: Mapping[str, Any], key: str) -> str | None:
    """Return the spelling of `key` that `data` uses."""
    if key in data:
        return key
    folded = fold_key(key)
    return next((given for given in data if fold_key(str(given)) == folded), None)


@attrs.frozen(kw_only=True, eq=False)
class Node:
    """A part of a file.

    Attributes:
        data: Dictionaries, lists, strings and None. Numbers and booleans are still text.
        file: The file as the user named it.
        line: The line that the part starts on.
    """

    data: Any = attrs.field(repr=False)
    file: str | None = None
    line: int | None = None

    def get(self, key: str) -> Node | None:
        """Return the part under `key`, in any of its spellings."""
        given = find_key(self.data, key) if isinstance(self.data, Mapping) else None
        return None if given is None else self._child(given)

    def items(self) -> list[Node]:
        """Return the parts of a list; anything else but null counts as a list of one."""
        if isinstance(self.data, list | tuple):
            return [self._child(index) for index in range(len(self.data))]
        return [] if self.data is None else [self]

    def only(self, keys: Iterable[str]) -> Node:
        """Return this mapping with only these keys, spelt as it spells them."""
        table = Table()
        for key in keys:
            table.put(key, self.data[key], self._child(key).line or 1)
        table.repeated = tuple(r for r in getattr(self.data, "repeated", ()) if r[0] in table)
        table.cut = tuple(set(getattr(self.data, "cut", ())) & set(table.lines.values()))
        return attrs.evolve(self, data=table)

    def problem(self, message: str, path: Sequence[str | int] = ()) -> Problem:
        """Return a problem at the field that `path` leads to, or as near to it as the file goes."""
        node, shown = self, ""
        for step in path:
            key: str | int | None = step
            if isinstance(node.data, Mapping):
                if isinstance(step, str):
                    key = find_key(node.data, step)
                else:  # Weighted terms may be written as a mapping; then the nth key is meant.
                    key = _keys_of(node.data)[step] if step < len(node.data) else None
            elif not (isinstance(node.data, list | tuple) and step in range(len(node.data))):
                key = None
            if key is None:
                break
            node = node._child(key)
            shown += f"[{key}]" if isinstance(key, int) else f".{key}"
        field = shown.removeprefix(".")
        return Problem(file=self.file, line=node.line, path=field or None, message=message)

    def _child(self, key: Any) -> Node:
        line = self.data.lines[key] if isinstance(self.data, Table | Items) else self.line
        return Node(data=self.data[key], file=self.file, line=line)


def _keys_of(data: Mapping[str, Any]) -> Sequence[str]:
    """List the keys; once per table, however many problems it has."""
    if not isinstance(data, Table):
        return list(data)
    data.order = data.order or list(data)
    return data.order
