"""Joining what a user changed in an agent's file with what has changed in the registry."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

FieldPath = tuple[str, ...]

_NAMED_BY = {"capabilities": "name", "goals": "name", "constraints": "name", "templates": "ref"}
_COLLECTIONS = {*_NAMED_BY, "disposition", "axisVocabularies", "frameworks", "metadata"}
_ABSENT = object()


class Merge:
    """A three-way merge of descriptors in their plain form.

    Args:
        present: What the file says.
        wanted: What the registry says.
        earlier: What the registry has said since the agent was last added. An export may have
            written any of these, so a value that is among them is no edit of the user's.

    Attributes:
        result: The registry's agent with the user's edits.
        kept: The fields that only the user changed.
        conflicts: The fields that both changed, each in its own way. They have the wanted value.
    """

    def __init__(self, present: Any, wanted: Any, earlier: Sequence[Any]) -> None:
        self.kept: list[FieldPath] = []
        self.conflicts: list[FieldPath] = []
        self.result: dict[str, Any] = self._value((), present, wanted, earlier)

    def _value(self, path: FieldPath, present: Any, wanted: Any, earlier: Sequence[Any]) -> Any:
        if present == wanted or present in earlier:
            return wanted
        tables = [_parts(path, each) for each in (present, wanted, *earlier)]
        if None not in tables:
            return self._part_by_part(path, *(table or {} for table in tables))
        if all(each == wanted for each in earlier):
            self.kept.append(path)
            return present
        self.conflicts.append(path)
        return wanted

    def _part_by_part(self, path: FieldPath, *tables: dict[str, Any]) -> Any:
        present, wanted, *earlier = tables
        # The order of a list is the user's to edit too.
        untouched = any(list(present) == list(each) for each in earlier)
        merged = {}
        for key in wanted | present if untouched else present | wanted:
            ours, theirs, *before = (table.get(key, _ABSENT) for table in tables)
            if (value := self._value((*path, key), ours, theirs, before)) is not _ABSENT:
                merged[key] = value
        if len(path) != 1:
            return merged
        return (list(merged.values()) if path[0] in _NAMED_BY else merged) or _ABSENT


def _parts(path: FieldPath, value: Any) -> dict[str, Any] | None:
    """Return the parts of a value that can change apart from one another; None if it is one."""
    if path == ("roles",) or (path[:1] == ("disposition",) and path[1:]):
        return None  # Weights only have a meaning together.
    if value is _ABSENT:
        return {} if len(path) == 1 and path[0] in _COLLECTIONS else None
    if len(path) == 1 and (label := _NAMED_BY.get(path[0])):
        named = {item[label]: item for item in value}
        return named if len(named) == len(value) else None
    return value if isinstance(value, dict) else None
