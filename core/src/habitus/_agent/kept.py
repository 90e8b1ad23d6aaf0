"""Keeping a descriptor's binding from the step that checks it to the steps that use it.

Loading and composing must bind a descriptor to check it, yet return only the descriptor, which is
a frozen value that knows no catalogue. So the binding is kept here for as long as the descriptor
lives. The later steps then neither look its words up again nor repeat its warnings.
"""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from typing import NamedTuple

from habitus._agent.binding import Binding
from habitus._agent.descriptor import Descriptor
from habitus._problems import Problem
from habitus._vocabulary.catalog import Catalog


class Kept(NamedTuple):
    """A binding, and those of its warnings that nobody has been given yet."""

    binding: Binding
    pending: Sequence[Problem]

    @property
    def given(self) -> set[Problem]:
        return set(self.binding.warnings).difference(self.pending)


# By a descriptor's identity, since two that are equal may stand on different lines.
_kept: dict[int, tuple[Catalog, Kept, weakref.ref[Descriptor]]] = {}


def keep(
    descriptor: Descriptor, catalog: Catalog, binding: Binding, pending: Sequence[Problem] = ()
) -> None:
    key, forget = id(descriptor), _kept.pop
    watcher = weakref.ref(descriptor, lambda _: forget(key, None))
    _kept[key] = catalog, Kept(binding, pending), watcher


def kept_for(descriptor: Descriptor, catalog: Catalog) -> Kept | None:
    found = _kept.get(id(descriptor))
    return found[1] if found and found[0] is catalog else None
