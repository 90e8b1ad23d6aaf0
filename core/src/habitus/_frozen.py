"""A mapping that frozen values can hold."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(dict[K, V]):
    """A dictionary that can't change. Unlike a mapping proxy, it hashes, pickles and dumps."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (dict(self),)

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("this mapping is frozen; copy it with dict()")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


EMPTY: Mapping[Any, Any] = FrozenMap()


def freeze(mapping: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """Return `mapping` as a `FrozenMap`; an attrs converter."""
    return mapping if type(mapping) is FrozenMap else FrozenMap(mapping)
