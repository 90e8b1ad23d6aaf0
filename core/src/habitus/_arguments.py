"""Refusing an argument of the wrong type, where it enters a public function."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable
from typing import Any

from habitus._problems import HabitusError


class ArgumentError(HabitusError, TypeError):
    """A program gave a function a value of the wrong type."""


class ChoiceError(HabitusError, ValueError):
    """A program gave a function a value that is none of its choices."""


def wrong_argument(name: str, value: object, wanted: str) -> ArgumentError:
    """Return the error for a `value` of the argument `name` that is not what is `wanted`."""
    given = "None" if value is None else f"the {type(value).__name__} {reprlib.repr(value)}"
    return ArgumentError(f"{name} must be {wanted}, not {given}.", code="bad-value")


def expect(name: str, value: object, kind: Any, wanted: str) -> None:
    """Refuse a value that is no instance of `kind`, which may be a union."""
    if not isinstance(value, kind):
        raise wrong_argument(name, value, wanted)


def expect_many(
    name: str, value: object, kind: Any, wanted: str, *, skip_empty: bool = False
) -> tuple[Any, ...]:
    """Return the items of an argument that takes several of a `kind`, or one alone.

    With `skip_empty`, an item such as None is left out rather than refused.
    """
    if isinstance(value, kind):
        return (value,)
    if not isinstance(value, (tuple, Iterable)) or isinstance(value, bytes):
        raise wrong_argument(name, value, f"{wanted}, or a list of such")
    items = tuple([item for item in value if not skip_empty or item or isinstance(item, kind)])
    for item in items:
        if not isinstance(item, kind):
            raise wrong_argument(f"each item of {name}", item, wanted)
    return items
