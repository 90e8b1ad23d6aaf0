"""Parsed files as trees that remember their lines.

A tree's scalars are the text that was typed, or None. The field that a scalar lands in decides
its type, which is why ``version: 1.10`` and ``name: No`` survive. Free-form data has no
fields to decide, so `Node.typed` reads it by the file's own syntax.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from habitus._files.folding import fold_key
from habitus._problems import HabitusError, Problem

MAX_DEPTH = 64
TOO_DEEP = f"nesting is over the limit of {MAX_DEPTH} levels."

CUT = "YAML drops all after ' #', and a leading '&word'. If that is text, quote the value."

FieldPath = tuple[str | int, ...]

LITERAL = re.compile(
    r"(?P<boolean>true|True|TRUE|false|False|FALSE)"
    r"|(?P<integer>[-+]?(?:0|[1-9][0-9]{0,99}))"
    r"|[-+]?(?:[0-9]++\.[0-9]*+|\.[0-9]++|[0-9]++(?=[eE]))(?:[eE][-+]?[0-9]++)?"
)
"""Text that is a boolean or a decimal number unless it is quoted, as in JSON and YAML 1.2."""

_NO_KEYS: frozenset[Any] = frozenset()


class _Quoting:
    """Remembers which values are text although they look like a `LITERAL`."""

    __slots__ = ()
    quoted: set[Any] | frozenset[Any]

    def keep_as_text(self, key: str | int) -> None:
        # Most parts have no such value, and share one empty set.
        self.quoted = self.quoted or set()  # type: ignore[misc]
        self.quoted |= {key}  # type: ignore[misc]


class Table(dict[str, Any], _Quoting):
    """A mapping with the line of each key, and the keys that were given twice."""

    __slots__ = ("cut", "lines", "order", "quoted", "repeated")

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.cut: tuple[int, ...] = ()  # Lines on which "#" or "&" seems to take text away.
        self.order: Sequence[str] = ()
        self.quoted = _NO_KEYS
        self.repeated: tuple[tuple[str, int], ...] = ()

    def put(self, key: str, value: Any, line: int, quoted: bool = False) -> None:
        if key in self:
            self.repeated += ((key, line),) if len(self.repeated) < 10 else ()
        else:
            self[key] = value
            self.lines[key] = line
            if quoted and looks_typed(value):
                self.keep_as_text(key)


class Items(list[Any], _Quoting):
    """A list with the line of each item."""

    __slots__ = ("cut", "lines", "quoted")

    def __init__(self) -> None:
        self.cut: tuple[int, ...] = ()
        self.lines: list[int] = []
        self.quoted = _NO_KEYS

    def put(self, value: Any, line: int, quoted: bool = False) -> None:
        if quoted and looks_typed(value):
            self.keep_as_text(len(self))
        self.append(value)
        self.lines.append(line)


def looks_typed(value: object) -> bool:
    """Say whether text would be read as a number or a boolean if it had no quotes."""
    return isinstance(value, str) and LITERAL.fullmatch(value) is not None


def _literal(text: str) -> Any:
    found = LITERAL.fullmatch(text)
    if found is None:
        return text
    if found["boolean"]:
        return text.lower() == "true"
    if found["integer"]:
        return int(text)
    return float(text) if math.isfinite(float(text)) else text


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
    _unquoted: bool = attrs.field(default=False, repr=False)

    def typed(self) -> Any:
        """Return the data as plain values, in which unquoted numbers and booleans are real ones."""
        if isinstance(self.data, Mapping):
            return {key: self._child(key).typed() for key in self.data}
        if isinstance(self.data, list | tuple):
            return [item.typed() for item in self.items()]
        return _literal(self.data) if self._unquoted and type(self.data) is str else self.data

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
            child = self._child(key)
            table.put(key, child.data, child.line or 1, not child._unquoted)
        table.repeated = tuple(r for r in getattr(self.data, "repeated", ()) if r[0] in table)
        table.cut = tuple(set(getattr(self.data, "cut", ())) & set(table.lines.values()))
        return attrs.evolve(self, data=table)

    def problem(
        self, message: str, path: Sequence[str | int] = (), *, code: str = "other"
    ) -> Problem:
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
        return Problem(
            file=self.file, line=node.line, path=field or None, message=message, code=code
        )

    def cuts(self) -> list[Problem]:
        """Return a warning for each of this mapping's values that YAML seems to have cut short."""
        lines = getattr(self.data, "cut", ())
        return [Problem(file=self.file, line=n, message=CUT, code="needs-quotes") for n in lines]

    def _child(self, key: Any) -> Node:
        data = self.data
        if not isinstance(data, Table | Items):
            return Node(data=data[key], file=self.file, line=self.line)
        return Node(
            data=data[key], file=self.file, line=data.lines[key], unquoted=key not in data.quoted
        )


def part_of(node: Node, key: Any) -> Node:
    """Return the part at an index, or under a key that is spelt exactly as in the node."""
    return node._child(key)


def assemble(data: Any, file: str, line: int = 1, depth: int = 0) -> Node:
    """Make one tree of plain values and of nodes among them, which keep their lines."""
    if depth > MAX_DEPTH:
        raise HabitusError(Problem(file=file, line=line, message=TOO_DEEP, code="over-limit"))
    if isinstance(data, Node):
        line = data.line or line
        if not isinstance(data.data, Mapping | list | tuple):
            return attrs.evolve(data, file=file, line=line)
        data = data.data
    tree: Any = data
    if isinstance(data, Mapping) and not isinstance(data, Table):
        tree = Table()
        for key, value in data.items():
            child = assemble(value, file, line, depth + 1)
            tree.put(str(key), child.data, child.line, not child._unquoted)
    elif isinstance(data, list | tuple) and not isinstance(data, Items):
        tree = Items()
        for value in data:
            child = assemble(value, file, line, depth + 1)
            tree.put(child.data, child.line, not child._unquoted)
    return Node(data=tree, file=file, line=line)


def _keys_of(data: Mapping[str, Any]) -> Sequence[str]:
    """List the keys; once per table, however many problems it has."""
    if not isinstance(data, Table):
        return list(data)
    data.order = data.order or list(data)
    return data.order
