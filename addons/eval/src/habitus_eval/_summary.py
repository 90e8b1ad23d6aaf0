"""One judge's results, pooled over agents."""

from collections import defaultdict
from collections.abc import Sequence

import attrs

from ._report import LABEL, Report, Result, Score, conditions
from ._statistics import crossed_interval


@attrs.frozen(kw_only=True)
class Summary:
    """How one condition did with one judge, over all agents.

    Attributes:
        agents: How many agents had this condition.
        right: Of those, how many showed the expected pole or term on every row that has one.
        accuracy: The share of items or scenarios that were right.
        gain: How far that is above the bare label's, item by item.
    """

    judge: str
    evidence: str
    condition: str
    agents: int
    right: int
    accuracy: Score
    gain: Score | None


def summarize(report: Report) -> list[Summary]:
    """Pool a report's results. Intervals come from resampling both agents and items."""
    by_judge = defaultdict(list)
    for result in report.results:
        by_judge[result.judge].append(result)
    summaries = []
    for judge, results in by_judge.items():
        label = _cells(results, LABEL)
        for condition in conditions(results):
            cells = _cells(results, condition)
            gains = {key: mark - label[key] for key, mark in cells.items() if key in label}
            having = [result for result in results if condition in result.prompts]
            summaries.append(
                Summary(
                    judge=judge,
                    evidence=results[0].evidence,
                    condition=condition,
                    agents=len(having),
                    right=sum(_is_right(result, condition) for result in having),
                    accuracy=_pooled(cells, results),
                    gain=None if condition == LABEL else _pooled(gains, results),
                )
            )
    return summaries


def _cells(results: Sequence[Result], condition: str) -> dict[tuple[int, str], float]:
    return {
        (number, item): mark
        for number, result in enumerate(results)
        for item, mark in result.items.get(condition, {}).items()
    }


def _pooled(cells: dict[tuple[int, str], float], results: Sequence[Result]) -> Score:
    if not cells:
        return Score()
    weights = [results[number].weights.get(item, 1.0) for number, item in cells]
    value, low, high = crossed_interval(cells, weights)
    return Score(value=value, low=low, high=high, count=len(cells))


def _is_right(result: Result, condition: str) -> bool:
    return all(
        (score := measure.scores[condition]).observed in measure.expected.split(", ")
        or (score.value or 0) > 0.5
        for measure in result.measures
        if measure.expected
    )
