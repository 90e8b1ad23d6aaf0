"""A report laid out as tables, for the terminal and the HTML page alike."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import attrs

from habitus import Catalog
from habitus.addon import catalog_or_default

from ._comparison import flips
from ._report import (
    BEFORE,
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
from ._verdicts import has_weak_judge, remark, standing

_EVIDENCE = {"self-report": "self-report", "behavior": "behaviour"}
CONDITIONS = {
    PERSONA: "the agent's whole prompt",
    BEFORE: "the earlier version",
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
        "Model before": report.before_model,
        "Judge": report.judge_model,
        "First judge": report.first_judge,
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
        ["chance", *(number(m.chance) for m in measures)],
        *([condition, *(_cell(m, condition) for m in measures)] for condition in names),
        ["judge's accuracy", *(show_score(m.judge_accuracy) for m in measures)],
    ]
    columns = [column for column in columns if any(column[1:])] or columns
    if len(names) > 3:  # an ablation has many conditions and few measures
        header, *rows = [["", *columns[0][1:]], *columns[1:]]
    else:
        header, *rows = map(list, zip(*columns, strict=True))
    notes = [unscored([result]), *result.notes, *filter(None, [agreement(result)])]
    notes += [f"{m.name}: {standing(m)}. {said}" for m in measures if (said := remark(result, m))]
    if any(map(has_weak_judge, measures)):
        notes.append("Where the judge's accuracy is near chance, the scores say little.")
    return Table(title=f"{name}: {title(result)}", header=header, rows=rows, notes=notes)


def agreement(result: Result) -> str:
    if not (same := result.agreement):
        return ""
    return f"Agreement with the first judge, on {same.count:,} replies: {show_score(same)}."


def facet_names(report: Report, catalog: Catalog | None) -> dict[str, str]:
    """Spell out the report's facets, where a vocabulary has a text under a facet's name."""
    rows = [measure.name for result in report.results for measure in result.measures]
    vocabularies = catalog_or_default(catalog).vocabularies
    texts = {name: v.texts[name] for v in vocabularies for name in v.facets if name in v.texts}
    return {name: texts[name] for name in rows if name in texts}


def change_table(report: Report) -> Table | None:
    """Set each row beside the earlier version's, the largest drop first."""
    changes = [(name, r.judge, change) for name, r in named(report) for change in r.changes]
    rows = [
        [
            name,
            f"{judge}: {change.measure}",
            str(change.difference.count),
            number(change.before),
            number(change.after),
            show_score(change.difference, "+"),
            _flipped(len(change.worse), len(change.better)),
        ]
        for name, judge, change in sorted(changes, key=lambda row: row[2].difference.value or 0)
    ]
    note = (
        "Each figure is the share of items right. The brackets hold the paired 95% interval:"
        " if that includes 0, the difference may be luck."
    )
    header = ["agent", "row", "items", "before", "now", "difference", "flipped"]
    return (
        Table(title="Against the earlier version", header=header, rows=rows, notes=[note])
        if rows
        else None
    )


def _flipped(worse: int, better: int) -> str:
    return ", ".join(f"{n} {word}" for n, word in ((worse, "worse"), (better, "better")) if n)


def flip_table(report: Report) -> Table | None:
    rows = [
        [name, after.item, side, _opening(before.said), _opening(after.said)]
        for side in ("worse", "better")
        for name, result in named(report)
        for change in result.changes
        for before, after in flips(result, getattr(change, side))
    ]
    header = ["agent", "item", "got", "before", "now"]
    return Table(title="Items that flipped", header=header, rows=rows) if rows else None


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
        rows=[[c.item, c.facet, number(c.shift, "+"), c.verdict, c.text] for c in checks],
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
        *filter(None, [flip_table(report), change_table(report)]),
    ]


def number(value: float | None, sign: str = "") -> str:
    return "" if value is None else f"{value:{sign}.2f}"


def show_score(score: Score | None, sign: str = "") -> str:
    if score is None:
        return ""
    if score.value is None:
        return "no score"
    interval = f" [{number(score.low, sign)}, {number(score.high, sign)}]"
    return number(score.value, sign) + (interval if score.low is not None else "")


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
