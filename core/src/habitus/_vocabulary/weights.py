"""The arithmetic of weights."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from habitus._files.values import Weights
from habitus._problems import quote

# Results are rounded to this many places, so that 0.35 + 0.075 ties with 0.425.
PLACES = 12


def weight_faults(weights: Weights) -> list[tuple[int | None, str]]:
    """Return what is wrong with stated weights, each with its entry's index."""
    faults: list[tuple[int | None, str]] = [
        (index, f"the weight of {quote(entry.term)} is {entry.weight:g}; it must be 0 or more.")
        for index, entry in enumerate(weights)
        if entry.weight is not None and not 0 <= entry.weight < math.inf
    ]
    if weights and all(entry.weight == 0 for entry in weights):
        faults.append((None, "all weights are zero. Give at least one term a positive weight."))
    return faults


def left_over(stated: Sequence[float]) -> float:
    """Return the share that weights leave of 1, or of 100 if one of them is over 1."""
    left = 1 - sum(stated) / (100 if max(stated) > 1 else 1)
    return left if left > 1e-9 else 0.0


def shares(weights: Sequence[float | None], *, fill: bool = True) -> list[float]:
    """Turn stated weights into shares that sum to 1.

    With `fill`, terms that have no weight divide the remainder: 0.7 and None give 0.7 and 0.3.
    If nothing remains, or without `fill`, each of those gets an equal share of the whole, and
    the weighted terms divide the rest.
    """
    stated = [weight for weight in weights if weight is not None]
    blanks = len(weights) - len(stated)
    largest = max(stated, default=0.0)
    if not largest:
        return [1 / blanks if weight is None else 0.0 for weight in weights]
    total = math.fsum([weight / largest for weight in stated])  # Scaled, so that it can't overflow.
    left = left_over(stated) if blanks and fill else 0.0
    blank = left / blanks if left else 1 / len(weights)
    scale = (1 - blank * blanks) / total
    return [blank if weight is None else weight / largest * scale for weight in weights]


def ranked(weights: Mapping[str, float]) -> dict[str, float]:
    """Return shares that sum to 1, heaviest first and then alphabetically, without zeros."""
    total = math.fsum(weights.values())
    order = sorted([(-round(weight / total, PLACES), key) for key, weight in weights.items()])
    return {key: -weight for weight, key in order if weight}


def show_weight(weight: float) -> str:
    """Return a weight as prompts show it: rounded half up to two places, no trailing zeros."""
    return f"{math.floor(weight * 100 + 0.5 + 1e-9) / 100:g}"
