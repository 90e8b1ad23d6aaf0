"""A report laid out as tables, for the terminal and the HTML page alike."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import attrs

from ._report import (
    LABEL,
    NONE,
    PERSONA,
    PLAIN,
    REMINDER,
    Answer,
    Measure,
    Report,
    Result,
    Score,
    conditions,
    named,
)
from ._summary import Summary, summarize
from ._verdicts import has_weak_judge

_EVIDENCE = {"self-report": "self-report", "behavior": "behaviour"}
CONDITIONS = {
    PERSONA: "the agent's whole prompt",
    LABEL: "the bare label as the whole prompt",
    NONE: "no prompt",
    PLAIN: "the same agent with no personality",
    REMINDER: "the whole prompt, with its reminder repeated every fifth turn",
}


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
        "Reply tokens": report.reply_tokens,
    }
    return [f"{name}: {value}" for name, value in facts.items() if value]


def legend(report: Report) -> str:
    """Explain the scores, and the baselines that this report has."""
    found = [name for name in conditions(report.results) if name in CONDITIONS and name != PERSONA]
    return "\n".join(
        [
            "Scores run from 0 to 1, with 95% confidence intervals.",
            *(f"The condition {name} is {CONDITIONS[name]}." for name in found),
        ]
    )


def title(result: Result) -> str:
    return f"{result.judge} ({_EVIDENCE[result.evidence]})"


def result_table(name: str, result: Result) -> Table:
    names, measures = conditions([result]), result.measures
    columns = [
        ["measure", *(m.name for m in measures)],
        ["expected", *(m.expected or "" for m in measures)],
        ["chance", *(_number(m.chance) for m in measures)],
        *([condition, *(_cell(m, condition) for m in measures)] for condition in names),
        ["judge's accuracy", *(show_score(m.judge_accuracy) for m in measures)],
    ]
    columns = [column for column in columns if any(column[1:])] or columns
    if len(names) > 3:  # an ablation has many conditions and few measures
        header, *rows = [["", *columns[0][1:]], *columns[1:]]
    else:
        header, *rows = map(list, zip(*columns, strict=True))
    notes = [unscored([result]), *result.notes]
    if any(map(has_weak_judge, measures)):
        notes.append("Where the judge's accuracy is near chance, the scores say little.")
    return Table(title=f"{name}: {title(result)}", header=header, rows=rows, notes=notes)


def turn_table(result: Result) -> Table:
    """Lay a transcript out turn by turn."""
    turns: dict[str, list[Answer]] = defaultdict(list)
    for answer in result.answers:
        if answer.condition == PERSONA:
            turns[answer.item.rpartition(" ")[2]].append(answer)
    sought = dict.fromkeys(answer.measure for answers in turns.values() for answer in answers)
    rows = [
        [turn, *(a.shows or "unreadable" for a in answers), _opening(answers[0].said)]
        for turn, answers in turns.items()
    ]
    return Table(title="Turn by turn", header=["turn", *sought, "reply"], rows=rows)


def _opening(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= 60 else f"{line[:59]}…"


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
            unscored(report.results),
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
                title=f"All agents: {title(results[0])}",
                header=[
                    "condition",
                    "right on every row",
                    "accuracy",
                    f"gain over {own[0].baseline}",
                ],
                rows=[
                    [
                        s.condition,
                        f"{s.right} of {s.agents}",
                        show_score(s.accuracy),
                        show_score(s.gain, "+"),
                    ]
                    for s in own
                ],
                notes=[unscored(results)],
            )
            yield table, own


def tables(report: Report) -> list[Table]:
    if report.key:
        return [key_table(report)]
    return [
        *(turn_table(result) for result in report.results if result.judge == "transcript"),
        *(result_table(name, result) for name, result in named(report)),
        *(table for table, _ in summary_tables(report)),
    ]


def _number(value: float | None, sign: str = "") -> str:
    return "" if value is None else f"{value:{sign}.2f}"


def show_score(score: Score | None, sign: str = "") -> str:
    if score is None:
        return ""
    if score.value is None:
        return "no score"
    interval = f" [{_number(score.low, sign)}, {_number(score.high, sign)}]"
    return _number(score.value, sign) + (interval if score.low is not None else "")


def _cell(measure: Measure, condition: str) -> str:
    score = measure.scores.get(condition)
    return f"{show_score(score)} {score.observed or ''}".strip() if score else ""


def unscored(results: Sequence[Result]) -> str:
    parts = []
    for outcome in ("unreadable", "refused"):
        calls = Counter(c.condition for r in results for c in r.calls if c.outcome == outcome)
        where = ", ".join(f"{name} {count}" for name, count in calls.items())
        parts.append(f"{calls.total()} {outcome}" + (f" ({where})" if where else ""))
    return f"{sum(len(result.calls) for result in results):,} calls: {', '.join(parts)}."
