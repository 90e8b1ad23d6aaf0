"""An agent's functions in order, and the type that they make."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from habitus import Agent, Catalog, Term


class Stack(NamedTuple):
    """The dominant, the auxiliary, then the others by weight and name."""

    functions: tuple[Term, ...]
    type: Term | None

    @property
    def dominant(self) -> Term:
        return self.functions[0]

    @property
    def auxiliary(self) -> Term | None:
        return self.functions[1] if len(self.functions) > 1 else None

    def doubts(self, weights: Mapping[str, float]) -> Iterator[str]:
        pairs = zip(self.functions, self.functions[1:], ("dominant", "auxiliary"), strict=False)
        for first, second, role in pairs:
            if weights[first.value] == weights[second.value]:
                yield (
                    f"{first.id} and {second.id} tie, so the one written first, "
                    f"{first.value}, is the {role}. Give them different weights."
                )
        if self.auxiliary and not self.type:
            yield (
                f"{self.dominant.id} with {self.auxiliary.id} is no type. In a type, one of the "
                "two judges (T, F) and one perceives (S, N), with opposite attitudes."
            )


def weights_of(agent: Agent, *, inherited: bool = True) -> dict[str, float]:
    """Return the weight of each of an agent's functions, heaviest first."""
    return {s.term.value: s.weight for s in agent.terms("jungian", inherited=inherited)}


def stack_of(weights: Mapping[str, float], catalog: Catalog) -> Stack:
    """Read the stack from the weights alone."""
    values = list(weights)
    values[2:] = sorted(values[2:], key=lambda value: (-weights[value], value))
    return _stack(tuple(values), catalog)


@functools.lru_cache(maxsize=256)  # Every hook asks, and the weights' order is all that counts.
def _stack(values: tuple[str, ...], catalog: Catalog) -> Stack:
    functions = tuple([catalog.term(f"jungian:{value}") for value in values])
    pair = [function.id for function in functions[:2]]
    types = catalog.vocabulary("mbti").terms
    found = (t for t in types if [parent.term for parent in t.specializes] == pair)
    return Stack(functions, next(found, None))
