"""How far two terms lean the same way, and how far random values would."""

from __future__ import annotations

import contextlib
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from habitus._agent.resolved import JSON_PLACES
from habitus._problems import HabitusError
from habitus._vocabulary.catalog import Catalog
from habitus._vocabulary.weights import PLACES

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
        """Sorts the best first: five axes of five beat one of one, and none of five is last."""
        return (-self.equal / self.shared, self.shared - 2 * self.equal) if self.shared else (1, 0)


def overlap(a: Leans, b: Leans) -> Overlap:
    shared = a.keys() & b.keys()
    return Overlap(sum(a[axis] == b[axis] for axis in shared), len(shared))


def rounded(share: float | None) -> float | None:
    """Return a share as JSON holds it."""
    return None if share is None else round(share, JSON_PLACES)


def chances(catalog: Catalog) -> dict[str, float]:
    """Return the chance that two random values of each axis are equal.

    An axis's values are those installed, and any other that a term projects to.
    """
    values: dict[str, set[str]] = defaultdict(set)
    for vocabulary in catalog.vocabularies:
        for term in vocabulary.terms:
            with contextlib.suppress(HabitusError):  # The matrix reports the term as broken.
                for axis, weights in catalog._projector.projection(term).items():
                    values[axis].update(weights)
    return {axis: 1 / len(found) for axis, found in values.items() if found}


class _Sums(NamedTuple):
    """What a tally's terms give beside one term that reaches certain axes.

    Attributes:
        pairs: How many of them share an axis with it.
        chance: The sum of their chance agreements with it.
        gains: What each lead that it may have adds to the sum of their agreements with it.
    """

    pairs: int
    chance: float
    gains: dict[tuple[str, str], float]


class Tally:
    """Many terms' leans, counted so that a mean over all pairs needs no visit to each.

    Terms that reach the same axes are counted together, since only those axes decide what one
    equal lead is worth.
    """

    def __init__(self, leans: Sequence[Leans], chances: Mapping[str, float]) -> None:
        self._chances = chances
        self._sizes: Counter[frozenset[str]] = Counter()
        self._leads: dict[frozenset[str], Counter[tuple[str, str]]] = defaultdict(Counter)
        self._sums: dict[frozenset[str], _Sums] = {}
        for one in leans:
            self._sizes[frozenset(one)] += 1
            self._leads[frozenset(one)].update(one.items())

    def means(self, other: Tally) -> tuple[float | None, float | None]:
        """Return the mean agreement of the pairs that share an axis, and chance's on them."""
        pairs, agreement, chance = 0, 0.0, 0.0
        for axes, size in self._sizes.items():
            sums = other._beside(axes)
            pairs += size * sums.pairs
            chance += size * sums.chance
            for lead, count in self._leads[axes].items():
                agreement += count * sums.gains.get(lead, 0.0)
        if not pairs:
            return None, None
        return round(agreement / pairs, PLACES), round(chance / pairs, PLACES)

    def _beside(self, axes: frozenset[str]) -> _Sums:
        if axes not in self._sums:
            pairs, chance = 0, 0.0
            gains: dict[tuple[str, str], float] = defaultdict(float)
            for own, size in self._sizes.items():
                if shared := own & axes:
                    pairs += size
                    odds = math.fsum(self._chances.get(axis, 1.0) for axis in shared)
                    chance += size * odds / len(shared)
                    for lead, count in self._leads[own].items():
                        gains[lead] += count / len(shared)
            self._sums[axes] = _Sums(pairs, chance, gains)
        return self._sums[axes]
