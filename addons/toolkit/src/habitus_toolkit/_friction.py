"""Which leads grate on each other."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from pathlib import Path

import attrs

from habitus.addon import read_documents, structure
from habitus_toolkit._space import Position, leads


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
class _Rule:
    axis: str
    leads: tuple[str, ...]
    why: str


@attrs.frozen(kw_only=True)
class _Rules:
    clashes: tuple[_Rule, ...]


@functools.cache
def _reasons() -> dict[str, dict[frozenset[str], str]]:
    [document] = read_documents(Path(__file__).with_name("friction.yaml"))
    reasons: dict[str, dict[frozenset[str], str]] = {}
    for rule in structure(document, _Rules).clashes:
        reasons.setdefault(rule.axis, {})[frozenset(rule.leads)] = rule.why
    return reasons


def clashes(first: Position, second: Position) -> Iterator[Clash]:
    """Yield the shared axes on which two positions clash."""
    others = leads(second)
    for axis, a in leads(first).items():
        if (b := others.get(axis)) is None:
            continue
        if axis in _reasons():
            why = _reasons()[axis].get(frozenset((a, b)))
        else:
            why = "they pull different ways" if a != b else None
        if why:
            yield Clash(axis=axis, a=a, b=b, why=why, weight=first[axis][a] * second[axis][b])
