"""What an attrs class looks like in a file.

A field's metadata may hold:

- ``key``: its name in files, where that isn't the camelCase of its name in Python;
- ``also``: another key that means the same, in lower case;
- ``alone``: a bare string in place of the whole mapping fills this field;
- ``each``: the class of a mapping's values, which are then read as a nested class is;
- ``rest``: the keys that no other field takes are gathered in this mapping;
- ``in doubt``: its value if it isn't given, and the mapping has an unknown key;
- ``late``: files from before it had a meaning may hold anything under its key, and must still load,
  so a value that it can't take is a warning and not an error;
- ``internal``: files never hold it.
"""

from __future__ import annotations

import functools
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_args, get_origin

import attrs

from habitus._files.folding import fold_key
from habitus._files.values import Weighted, reader_of

ALONE = {"alone": True}
REST = {"rest": True}
LATE = {"late": True}
INTERNAL = {"internal": True}


class Field(NamedTuple):
    name: str
    key: str
    type: Any
    default: Any
    metadata: Mapping[str, Any]
    nested: type | None
    many: bool
    argument: str  # Empty if the class works the value out itself.
    read: Callable[[Any], Any]


def camel_case(name: str) -> str:
    """Return a snake_case name in camelCase, as files and JSON spell their keys."""
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


@functools.cache
def fields_of(cls: type) -> dict[str, Field]:
    """Return the fields that files may hold, by folded key."""

    found = {}
    for field in attrs.fields(attrs.resolve_types(cls)):
        if not field.metadata.get("internal"):
            key = field.metadata.get("key", camel_case(field.name))
            hint = _without_none(field.type)
            many = get_origin(hint) is tuple
            inner = get_args(hint)[0] if many else hint
            nested = inner if attrs.has(inner) and inner is not Weighted else None
            default = field.default
            if isinstance(default, attrs.Factory):  # type: ignore[arg-type]
                default = None if default.takes_self else default.factory()
            found[fold_key(key)] = Field(
                field.name,
                key,
                hint,
                default,
                field.metadata,
                nested,
                many,
                (field.alias or field.name) if field.init else "",
                reader_of(hint or Any, converted=field.converter is not None),
            )
    return found


def _without_none(hint: Any) -> Any:
    """Return ``X`` for ``X | None``."""
    if get_origin(hint) in (typing.Union, types.UnionType):
        rest = [option for option in get_args(hint) if option is not type(None)]
        return rest[0] if len(rest) == 1 else hint
    return hint
