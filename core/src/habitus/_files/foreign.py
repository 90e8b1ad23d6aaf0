"""Reading JSON that other programs write, which may hold any keys beside ours."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

import attrs

from habitus._files.folding import fold_key
from habitus._files.structure import structure
from habitus._files.tree import Node

T = TypeVar("T")


def known_part(node: Node, cls: type[T]) -> T:
    """Build `cls` from the keys that it has, and pass over the others."""
    if isinstance(node.data, Mapping):
        wanted = {fold_key(field.name) for field in attrs.fields(cls)}  # type: ignore[arg-type]
        node = node.only(key for key in node.data if fold_key(key) in wanted)
    return structure(node, cls)


def items_at(node: Node, *path: str) -> list[Node]:
    """Return the items of the list that these keys lead to; none, if a key is missing."""
    found: Node | None = node
    for key in path:
        found = found and found.get(key)
    return found.items() if found else []


def text_in(node: Node | None) -> str | None:
    """Return a node's text without the white space around it, or None if it holds no text."""
    data: Any = node and node.data
    return data.strip() if isinstance(data, str) else None
