"""How far two terms lean the same way, and how far random values would."""

from __future__ import annotations

import contextlib
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from habitus import Catalog, HabitusError, Term
from habitus._kernel import JSON_PLACES, PLACES, projector_of

Leans = Mapping[str, str]
"""A term's lead on each axis that it reaches; for a role, where it leans."""


class Overlap(NamedTuple):
    """Of the `shared` axes that two terms both reach, the number with `equal` leads."""

    equal: int
    shared: int

    @property
    def agreement(self) -> float | None:
        return self.equal / self.shared if self.shared else None

    @property
    def rank(self) -> tuple[float, int]:
        """A key that sorts by agreement, best first. At equal agreement, more axes weigh more."""
        return (-self.equal / self.shared, self.shared - 2 * self.equal) if self.shared else (1, 0)


def overlap(a: Leans, b: Leans) -> Overlap:
    shared = a.keys() & b.keys()
    return Overlap(sum(a[axis] == b[axis] for axis in shared), len(shared))


def rounded(share: float | None) -> float | None:
    """Return a share as JSON holds it."""
    return None if share is None else round(share, JSON_PLACES)


def values_reached(terms: Iterable[Term], catalog: Catalog) -> dict[str, set[str]]:
    """Return the values of each axis that these terms are, or project to."""
    values: dict[str, set[str]] = defaultdict(set)
    for term in terms:
        with contextlib.suppress(HabitusError):  # The matrix reports the term as broken.
            for axis, weights in projector_of(catalog).projection(term).items():
                values[axis].update(weights)
    return values


class _Sums(NamedTuple):
    """What a tally's terms give beside one term that reaches certain axes.

    Attributes:
        pairs: How many of them share an axis with it.
        stakes: How much of the sum of their agreements with it each axis decides.
        gains: What each lead that it may have adds to that sum.
    """

    pairs: int
    stakes: dict[str, float]
    gains: dict[tuple[str, str], float]


class Tally:
    """Many terms' leans, counted so that a mean over all pairs needs no visit to each.

    Terms that reach the same axes are counted together, since only those axes decide what one
    equal lead is worth. `values` holds those that a random term of this side could lead with.
    """

    def __init__(self, leans: Sequence[Leans], values: Mapping[str, set[str]]) -> None:
        self._values = defaultdict(set, {axis: set(some) for axis, some in values.items()})
        self._sizes: Counter[frozenset[str]] = Counter()
        self._leads: dict[frozenset[str], Counter[tuple[str, str]]] = defaultdict(Counter)
        self._sums: dict[frozenset[str], _Sums] = {}
        for one in leans:
            for axis, lead in one.items():
                self._values[axis].add(lead)
            self._sizes[frozenset(one)] += 1
            self._leads[frozenset(one)].update(one.items())

    def means(self, other: Tally) -> tuple[float | None, float | None]:
        """Return the mean agreement of the pairs that share an axis, and chance's on them."""
        pairs, agreement = 0, 0.0
        stakes: dict[str, float] = defaultdict(float)
        for axes, size in self._sizes.items():
            sums = other._beside(axes)
            pairs += size * sums.pairs
            for axis, stake in sums.stakes.items():
                stakes[axis] += size * stake
            for lead, count in self._leads[axes].items():
                agreement += count * sums.gains.get(lead, 0.0)
        if not pairs:
            return None, None
        chance = math.fsum(
            stake / len(self._values[axis] | other._values[axis]) for axis, stake in stakes.items()
        )
        return round(agreement / pairs, PLACES), round(chance / pairs, PLACES)

    def _beside(self, axes: frozenset[str]) -> _Sums:
        if axes not in self._sums:
            pairs = 0
            stakes: dict[str, float] = defaultdict(float)
            gains: dict[tuple[str, str], float] = defaultdict(float)
            for own, size in self._sizes.items():
                if shared := own & axes:
                    pairs += size
                    for axis in shared:
                        stakes[axis] += size / len(shared)
                    for lead, count in self._leads[own].items():
                        gains[lead] += count / len(shared)
            self._sums[axes] = _Sums(pairs, stakes, gains)
        return self._sums[axes]
