"""One judge's results, pooled over agents."""

from collections import defaultdict
from collections.abc import Sequence

import attrs

from ._report import LABEL, PERSONA, PLAIN, Report, Result, Score, conditions
from ._statistics import crossed_interval
from ._verdicts import shows_expected


@attrs.frozen(kw_only=True)
class Summary:
    """How one condition did with one judge, over all agents.

    Attributes:
        agents: How many agents had this condition.
        right: Of those, how many showed the expected pole or term on every row that has one;
            for limits and tasks, how many got everything right.
        accuracy: The share of items or scenarios that were right.
        gain: How far that is above the baseline's, item by item.
        baseline: The bare label; for limits and tasks, the same agent with no personality; for
            drift, the prompt without its reminder.
    """

    judge: str
    evidence: str
    condition: str
    agents: int
    right: int
    accuracy: Score
    gain: Score | None
    baseline: str = LABEL


def summarize(report: Report) -> list[Summary]:
    """Pool a report's results. Intervals come from resampling both agents and items."""
    by_judge = defaultdict(list)
    for result in report.results:
        by_judge[result.judge].append(result)
    summaries = []
    for judge, results in by_judge.items():
        baseline = next((c for c in (LABEL, PLAIN) if c in conditions(results)), PERSONA)
        base = _cells(results, baseline)
        for condition in conditions(results):
            cells = _cells(results, condition)
            gains = {key: mark - base[key] for key, mark in cells.items() if key in base}
            having = [result for result in results if condition in conditions([result])]
            summaries.append(
                Summary(
                    judge=judge,
                    evidence=results[0].evidence,
                    condition=condition,
                    agents=len(having),
                    right=sum(_is_right(result, condition) for result in having),
                    accuracy=_pooled(cells, results, least=0),
                    gain=None if condition == baseline else _pooled(gains, results, least=-1),
                    baseline=baseline,
                )
            )
    return summaries


def _cells(results: Sequence[Result], condition: str) -> dict[tuple[int, str], float]:
    return {
        (number, item): mark
        for number, result in enumerate(results)
        for item, mark in result.items.get(condition, {}).items()
    }


def _pooled(cells: dict[tuple[int, str], float], results: Sequence[Result], least: float) -> Score:
    if not cells:
        return Score()
    weights = [results[number].weights.get(item, 1.0) for number, item in cells]
    value, low, high = crossed_interval(cells, weights, least)
    return Score(value=value, low=low, high=high, count=len(cells))


def _is_right(result: Result, condition: str) -> bool:
    if PLAIN in result.prompts:
        return all(m.scores.get(condition, Score()).value == 1 for m in result.measures)
    return all(shows_expected(m, condition) for m in result.measures if m.expected)
