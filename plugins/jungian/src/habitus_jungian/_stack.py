"""An agent's functions in order, and the type that they make."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from habitus import Agent, Catalog, Term


class Function(NamedTuple):
    term: Term
    weight: float


class Stack:
    """The dominant, the auxiliary, then the others by weight and name."""

    def __init__(self, functions: tuple[Function, ...], type: Term | None) -> None:
        self.functions, self.type = functions, type

    @property
    def dominant(self) -> Term:
        return self.functions[0].term

    @property
    def auxiliary(self) -> Term | None:
        return self.functions[1].term if len(self.functions) > 1 else None

    def doubts(self) -> Iterator[str]:
        pairs = zip(self.functions, self.functions[1:], ("dominant", "auxiliary"), strict=False)
        for first, second, role in pairs:
            if first.weight == second.weight:
                yield (
                    f"{first.term.id} and {second.term.id} tie, so the one written first, "
                    f"{first.term.value}, is the {role}. Give them different weights."
                )
        if self.auxiliary and not self.type:
            yield (
                f"{self.dominant.id} with {self.auxiliary.id} is no type. In a type, one of the "
                "two judges (T, F) and one perceives (S, N), with opposite attitudes."
            )


def stack_of(agent: Agent, *, inherited: bool = True) -> Stack | None:
    """Read the stack from the weights alone; None if the agent has no function."""
    shares = agent.terms("jungian", inherited=inherited)
    weights = tuple([(share.term.value, share.weight) for share in shares])
    return _stack(weights, agent.catalog) if weights else None


@functools.lru_cache(maxsize=256)  # Every hook asks, and many agents share a type.
def _stack(weights: tuple[tuple[str, float], ...], catalog: Catalog) -> Stack:
    ordered = [*weights[:2], *sorted(weights[2:], key=lambda item: (-item[1], item[0]))]
    functions = [Function(catalog.term(f"jungian:{value}"), weight) for value, weight in ordered]
    pair = [function.term.id for function in functions[:2]]
    types = catalog.vocabulary("mbti").terms
    found = (t for t in types if [parent.term for parent in t.specializes] == pair)
    return Stack(tuple(functions), next(found, None))
