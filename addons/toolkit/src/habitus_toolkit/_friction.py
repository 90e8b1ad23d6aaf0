"""Which leads grate on each other."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import attrs

from habitus.addon import read_documents, structure
from habitus_toolkit._space import PLACES, Position


@attrs.frozen(kw_only=True)
class Clash:
    """An `axis` on which the leads `a` and `b` grate, and `why`.

    Its `weight` is the product of theirs: the chance that both agents act on their lead.
    """

    axis: str
    a: str
    b: str
    why: str
    weight: float


@attrs.frozen(kw_only=True)
class Friction:
    """Two members whose leads clash; `score` is the sum of the clashes' weights."""

    a: str
    b: str
    score: float
    clashes: tuple[Clash, ...]


@attrs.frozen(kw_only=True)
class _Rule:
    axis: str
    leads: tuple[str, ...]
    why: str


@attrs.frozen(kw_only=True)
class _Rules:
    clashes: tuple[_Rule, ...]


# Cached, as the file would be read for each pair of leads.
@functools.cache
def _reasons() -> dict[str, dict[frozenset[str], str]]:
    [document] = read_documents(Path(__file__).with_name("friction.yaml"))
    reasons: dict[str, dict[frozenset[str], str]] = {}
    for rule in structure(document, _Rules).clashes:
        reasons.setdefault(rule.axis, {})[frozenset(rule.leads)] = rule.why
    return reasons


class Stand(NamedTuple):
    """A member's `lead` on one axis and its `weight`; None and 0 if it lacks the axis."""

    lead: str | None
    weight: float


class Frictions:
    """The pairs of a team that clash, ranked. A large team has too many to hold each as a value.

    Attributes:
        names: The members.
        stands: Each different way in which a member stands on the `axes`.
        kinds: For each member, its index in `stands`.
        reasons: For each axis and lead, the leads that clash with it, and why.
    """

    def __init__(self, places: Mapping[str, Position], axes: Sequence[str]) -> None:
        self.names, self.axes = list(places), axes
        known: dict[tuple[Stand, ...], int] = {}
        self.kinds = [known.setdefault(_stands(p, axes), len(known)) for p in places.values()]
        self.stands = list(known)
        self.reasons: list[dict[str | None, dict[str | None, str]]] = []
        for index, axis in enumerate(axes):
            led = {lead for stands in known if (lead := stands[index].lead) is not None}
            rivals: dict[str | None, dict[str | None, str]] = {None: {}}
            for a in led:
                rivals[a] = {b: why for b in led if (why := _why(axis, a, b))}
            self.reasons.append(rivals)
        self._scores = self._score()
        clashing = itertools.compress(itertools.count(), self._scores)
        self._ranked = sorted(clashing, key=self._scores.__getitem__, reverse=True)

    def __len__(self) -> int:
        return len(self._ranked)

    def __iter__(self) -> Iterator[Friction]:
        # Cached, as the pairs of members far outnumber the pairs of kinds.
        clashes = functools.lru_cache(maxsize=1024)(self._clashes)
        for a, b, score in self.pairs():
            found = clashes(self.kinds[a], self.kinds[b])
            yield Friction(a=self.names[a], b=self.names[b], score=score, clashes=found)

    def pairs(self) -> Iterator[tuple[int, int, float]]:
        """Yield two members' indexes and their score, highest first."""
        size, scores = len(self.names), self._scores
        return ((cell // size, cell % size, scores[cell]) for cell in self._ranked)

    def _score(self) -> list[float]:
        """Return the table of members by members, row after row; 0 up to the diagonal."""

        # Cached, as a few such rows serve every member.
        @functools.lru_cache(maxsize=256)
        def opposed(axis: int, lead: str | None) -> list[float]:
            rivals = self.reasons[axis][lead]
            return [s[axis].weight if s[axis].lead in rivals else 0.0 for s in self.stands]

        # Kinds are numbered as they first appear, so a row needs only those of the later members.
        lowest = [*itertools.accumulate(reversed(self.kinds), min)][::-1]
        scores: list[float] = []
        for done, kind in enumerate(self.kinds, 1):
            start = lowest[done - 1]
            weights = (
                [weight * theirs for theirs in opposed(axis, lead)[start:]]
                for axis, (lead, weight) in enumerate(self.stands[kind])
            )
            totals = map(math.fsum, zip(*weights, strict=True))
            by_kind = [total and round(total, PLACES) for total in totals]
            scores += [0.0] * done + [by_kind[other - start] for other in self.kinds[done:]]
        return scores

    def _clashes(self, first: int, second: int) -> tuple[Clash, ...]:
        sides = zip(self.axes, self.reasons, self.stands[first], self.stands[second], strict=True)
        return tuple(
            Clash(axis=axis, a=a, b=b, why=reasons[a][b], weight=mine * theirs)
            for axis, reasons, (a, mine), (b, theirs) in sides
            if a is not None and b is not None and b in reasons[a]
        )


def _stands(place: Position, axes: Sequence[str]) -> tuple[Stand, ...]:
    return tuple(Stand(*next(iter(place.get(axis, {}).items()), (None, 0.0))) for axis in axes)


def _why(axis: str, a: str, b: str) -> str:
    """Say why two leads clash; nothing, if they don't."""
    if axis in _reasons():
        return _reasons()[axis].get(frozenset((a, b)), "")
    return "they pull different ways" if a != b else ""
