"""Means with 95% confidence intervals."""

import math
import random
from collections.abc import Mapping, Sequence
from statistics import fmean, quantiles

_Z = 1.959964
_RESAMPLES = 1000


def mean_interval(values: Sequence[float], weights: Sequence[float]) -> tuple[float, float, float]:
    """Return the weighted mean of values from 0 to 1, and Wilson's interval around it.

    No such values vary more than coin flips with the same mean, so the interval errs on the wide
    side. Unlike a bootstrap's, it doesn't shrink to a point when six answers all agree.
    """
    mean = min(1.0, fmean(values, weights))
    count = sum(weights) ** 2 / sum(weight**2 for weight in weights)
    pull = _Z**2 / count
    center = (mean + pull / 2) / (1 + pull)
    half = _Z * math.sqrt(mean * (1 - mean) / count + pull / (4 * count)) / (1 + pull)
    return mean, max(0.0, min(mean, center - half)), min(1.0, max(mean, center + half))


def crossed_interval(
    cells: Mapping[tuple[int, str], float], weights: Sequence[float], least: float
) -> tuple[float, float, float]:
    """Return the mean over (agent, item) cells, and a bootstrap interval that resamples both.

    Sixteen agents that answer the same 24 items are not 384 independent observations.

    If all cells agree, a bootstrap would claim certainty. The interval then allows for the share of
    items that may differ unseen, by Wilson's bound, and they may lie anywhere from `least` to 1.
    """
    mean = fmean(list(cells.values()), weights)
    sides = [sorted({cell[side] for cell in cells}, key=str) for side in (0, 1)]
    if math.isclose(min(cells.values()), max(cells.values()), abs_tol=1e-9):
        agreeing = [1.0] * len(sides[1])
        unseen = 1 - mean_interval(agreeing, agreeing)[1]
        return mean, mean - unseen * (mean - least), mean + unseen * (1 - mean)
    chance = random.Random(0)
    means: list[float] = []
    while len(means) < _RESAMPLES:
        drawn = [dict.fromkeys(side, 0) for side in sides]
        for side, counts in zip(sides, drawn, strict=True):
            for member in chance.choices(side, k=len(side)):
                counts[member] += 1
        times = [drawn[0][a] * drawn[1][i] * w for (a, i), w in zip(cells, weights, strict=True)]
        if any(times):
            means.append(fmean(list(cells.values()), times))
    low, *_, high = quantiles(means, n=40)
    return mean, low, high


def winners(shares: Mapping[str, float]) -> list[str]:
    """Return the keys with the largest share; several if they tie."""
    best = max(shares.values())
    return [key for key, share in shares.items() if math.isclose(share, best, rel_tol=1e-6)]


def paired_interval(moves: Sequence[float]) -> tuple[float, float, float]:
    """Return the mean of differences from -1 to 1, and Agresti and Min's interval around it.

    That adds half an item each way and one that stays, so no flips at all are no certainty.
    """
    mean, count = fmean(moves), len(moves) + 2
    center = sum(moves) / count
    half = _Z * math.sqrt(((sum(move**2 for move in moves) + 1) / count - center**2) / count)
    return mean, max(-1.0, min(mean, center - half)), min(1.0, max(mean, center + half))


def items_needed(drop: float, flipping: float) -> int:
    """Return about how many items can tell `drop` from luck, if that share of them flips."""
    spread = max(flipping, drop)
    # The larger root of n·drop = Z·√(n·spread + 1), where the paired interval leaves 0.
    return math.ceil(_Z * (_Z * spread + math.hypot(_Z * spread, 2 * drop)) / (2 * drop**2))
