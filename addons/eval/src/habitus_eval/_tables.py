"""A report laid out as tables, for the terminal and the HTML page alike."""

from collections import Counter
from collections.abc import Iterator, Sequence

import attrs

from ._report import Measure, Report, Result, Score, conditions
from ._summary import Summary, summarize

_EVIDENCE = {"self-report": "self-report", "behavior": "behaviour"}
LEGEND = (
    "Scores run from 0 to 1, with 95% confidence intervals. The baselines are label (the bare"
    " label as the prompt) and none (no prompt)."
)


@attrs.frozen(kw_only=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()


def heading(report: Report) -> list[str]:
    facts = {
        "Model": report.model,
        "Judge": report.judge_model,
        "Items": report.split,
        "Method": report.method,
        "Detail": report.detail,
    }
    return [f"{name}: {value}" for name, value in facts.items() if value]


def result_table(result: Result) -> Table:
    names = conditions([result])
    header = ["measure", "expected", "chance", *names]
    rows = [
        [m.name, m.expected or "", _number(m.chance), *(_cell(m, name) for name in names)]
        for m in result.measures
    ]
    if len(names) > 3:  # an ablation has many conditions and few measures
        header, *rows = [list(column) for column in zip(header, *rows, strict=True)]
        header[0] = ""
    title = f"{result.agent_id}: {result.judge} ({_EVIDENCE[result.evidence]})"
    return Table(title=title, header=header, rows=rows, notes=[_unscored([result]), *result.notes])


def key_table(report: Report) -> Table:
    order = ["inverted", "unread", "weak", "sound"]
    checks = sorted(report.key, key=lambda check: order.index(check.verdict))
    counts = [f"{sum(check.verdict == name for check in checks)} {name}" for name in order]
    return Table(
        title="Answer key",
        header=["item", "facet", "shift", "verdict", "text"],
        rows=[[c.item, c.facet, _number(c.shift, "+"), c.verdict, c.text] for c in checks],
        notes=[
            f"{', '.join(counts)}. The shift is how far answers move the keyed way when the"
            " persona changes poles.",
            _unscored(report.results),
        ],
    )


def summary_tables(report: Report) -> Iterator[tuple[Table, list[Summary]]]:
    """One table for each judge that saw several agents."""
    summaries = summarize(report)
    for judge in dict.fromkeys(summary.judge for summary in summaries):
        results = [result for result in report.results if result.judge == judge]
        if len(results) > 1:
            own = [summary for summary in summaries if summary.judge == judge]
            table = Table(
                title=f"All agents: {judge} ({_EVIDENCE[results[0].evidence]})",
                header=["condition", "right on every row", "accuracy", "gain over label"],
                rows=[
                    [
                        s.condition,
                        f"{s.right} of {s.agents}",
                        _score(s.accuracy),
                        _score(s.gain, "+"),
                    ]
                    for s in own
                ],
                notes=[_unscored(results)],
            )
            yield table, own


def tables(report: Report) -> list[Table]:
    if report.key:
        return [key_table(report)]
    return [*map(result_table, report.results), *(table for table, _ in summary_tables(report))]


def _number(value: float | None, sign: str = "") -> str:
    return "" if value is None else f"{value:{sign}.2f}"


def _score(score: Score | None, sign: str = "") -> str:
    if score is None:
        return ""
    if score.value is None:
        return "no score"
    interval = f" [{_number(score.low, sign)}, {_number(score.high, sign)}]"
    return _number(score.value, sign) + (interval if score.low is not None else "")


def _cell(measure: Measure, condition: str) -> str:
    score = measure.scores.get(condition)
    return f"{_score(score)} {score.observed or ''}".strip() if score else ""


def _unscored(results: Sequence[Result]) -> str:
    parts = []
    for outcome in ("unreadable", "refused"):
        calls = Counter(c.condition for r in results for c in r.calls if c.outcome == outcome)
        where = ", ".join(f"{name} {count}" for name, count in calls.items())
        parts.append(f"{calls.total()} {outcome}" + (f" ({where})" if where else ""))
    return f"{sum(len(result.calls) for result in results):,} calls: {', '.join(parts)}."
