"""The distances of `_space`, in forms that are quick enough for every pair of a large team."""

from __future__ import annotations

import functools
import itertools
import math
import operator
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from habitus_toolkit._space import PLACES, Distribution, Position, leads


class Grid:
    """Positions as rows of numbers, known by their index."""

    def __init__(self, positions: Sequence[Position]) -> None:
        # Equal positions share one place, and places are numbered as they first appear.
        known: dict[tuple[tuple[str, str, float], ...], int] = {}
        cells = (tuple((x, v, w) for x in p for v, w in p[x].items()) for p in positions)
        self._places = [known.setdefault(place, len(known)) for place in cells]
        held = Counter((axis, value) for p in positions for axis in p for value in p[axis])
        # A value that only one position has adds nothing to any overlap.
        columns = [column for column, count in held.items() if count > 1]
        distinct = dict(zip(self._places, positions, strict=True)).values()
        self._rows = [tuple(p.get(x, {}).get(v, 0.0) for x, v in columns) for p in distinct]
        self._sums = [math.fsum(row) for row in self._rows]
        self._axes = [frozenset(p) for p in distinct]
        kinds: dict[frozenset[tuple[str, str]], int] = {}
        self._kinds = [kinds.setdefault(frozenset(leads(p).items()), len(kinds)) for p in distinct]

    def nearest(self, index: int, among: int) -> float:
        """Return how far a position is from the nearest of the first `among`; 1 with none."""
        place = self._places[index]
        return min((self._distance(place, p) for p in set(self._places[:among])), default=1.0)

    def near(self, among: Sequence[int], most: float) -> Iterator[tuple[float, int, int]]:
        """Yield the distance and the pair, where that is at most `most` or the leads are equal."""
        places = [self._places[index] for index in among]
        lowest = [*itertools.accumulate(reversed(places), min)][::-1]
        # Cached, as members at one place would each search all the others.
        near_to = functools.lru_cache(maxsize=128)(self._near_to)
        for done, a in enumerate(among[:-1], 1):
            close = near_to(self._places[a], lowest[done], most)
            for b, place in zip(among[done:], places[done:], strict=True):
                if place in close:
                    yield close[place], a, b

    def _near_to(self, place: int, start: int, most: float) -> dict[int, float]:
        # The straight line between two rows is cheap, and rules most pairs out: moving a weight w
        # to other values moves a row by at most w times the root of 2. A near pair may have more
        # axes than this row, but those are at most the share `most` of them.
        most_rounded = most + 10**-PLACES
        axes = int(len(self._axes[place]) / (1 - most_rounded))
        reach, kind = math.sqrt(2) * most_rounded * axes, self._kinds[place]
        lines = map(math.dist, itertools.repeat(self._rows[place]), self._rows[start:])
        return {
            other: apart
            for other, line in enumerate(lines, start)
            if (same := self._kinds[other] == kind) or line <= reach
            if (apart := self._distance(place, other)) <= most or same
        }

    def _distance(self, a: int, b: int) -> float:
        """Return what `_space.distance` does."""
        apart = sum(map(abs, map(operator.sub, self._rows[a], self._rows[b])))
        overlap = (self._sums[a] + self._sums[b] - apart) / 2
        axes = len(self._axes[a] | self._axes[b])
        return round(max(0.0, 1 - overlap / axes), PLACES) if axes else 0.0


def mean_distance(distributions: Collection[Distribution]) -> float:
    """Return the mean of `axis_distance` over every pair, without visiting the pairs."""
    weights: dict[str, list[float]] = {}
    for distribution in distributions:
        for value, weight in distribution.items():
            weights.setdefault(value, []).append(weight)
    # A pair shares the lesser of its weights, and a weight is the lesser beside each larger one.
    shared = math.fsum(
        weight * larger
        for found in weights.values()
        for larger, weight in enumerate(sorted(found, reverse=True))
    )
    pairs = math.comb(len(distributions), 2)
    return max(0.0, 1 - shared / pairs) if pairs else 0.0
