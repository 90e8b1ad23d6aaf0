"""A report as one HTML page, with no script and nothing to fetch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from habitus import Catalog
from habitus.addon import read_text

from ._html_replies import answer_lists, flip_lists, raw_calls
from ._markup import Markup, join, tag
from ._report import (
    BEFORE,
    LABEL,
    PERSONA,
    PLAIN,
    REMINDER,
    Measure,
    Report,
    Result,
    Score,
    conditions,
    named,
)
from ._tables import (
    CONDITIONS,
    agreement,
    change_table,
    facet_names,
    heading,
    key_table,
    show_score,
    summary_tables,
    title,
    unscored,
)
from ._trial import judges_in
from ._verdicts import STANDINGS, remark, standing, unreadable, weakness

_TRANSCRIPT = "Of the logged turns that show a term, the share that show the expected one."
_WORDS = {
    "score": "A mean from 0 to 1, drawn as a dot. The line through it, and the figures in brackets,"
    " are its 95% confidence interval. The word after those is the pole or term that showed most.",
    "chance": "What blind guessing scores, drawn as a dashed line.",
    "facet, pole": "A facet is a scale between two opposites, and its poles are those two.",
    "self-report, behaviour": "Whether the model described itself, or was seen to act.",
    "tie": "Each question is put with its options in both orders. If the two answers cancel out,"
    " the mark is shared.",
}
_ACCURACY = (
    "A judge is a model that reads one reply, without the prompt. This is how often it is right on"
    " model-labelled sample replies. Where it is low, a low score may be the judge's fault."
)


def to_html(report: Report, *, catalog: Catalog | None = None) -> str:
    """Return a page with the agents from the weakest up, their scores, and every reply."""
    agents: dict[str, list[Result]] = defaultdict(list)
    for name, result in named(report):
        agents[name].append(result)
    parts = [tag("h1", "Habitus evaluation"), tag("p.note", ". ".join(heading(report)) + ".")]
    if cause := unreadable(report):
        parts.append(tag("p.measure.bad", cause))
    if report.key:
        table = key_table(report)
        checks = (
            [join([f"{item} ({facet})", tag("div.note", text)]), shift, verdict]
            for item, facet, shift, verdict, text in table.rows
        )
        parts += [tag("h2", table.title), *_notes(table.notes)]
        parts.append(_table(["item", "shift", "verdict"], checks))
        parts += [join([tag("h3", r.agent_id), raw_calls(r)]) for r in report.results]
    else:
        about = {"transcript": _TRANSCRIPT} | {n: j.help for n, j in judges_in(catalog).items()}
        spelt = facet_names(report, catalog)
        order = sorted(agents, key=lambda name: weakness(_weakest(agents[name])))
        anchors = {name: f"agent-{number}" for number, name in enumerate(order, 1)}
        rows = (_overview_row(name, anchors[name], agents[name], spelt) for name in order)
        parts += [
            *_changes(report),
            tag("h2", "Agents, weakest first", id="agents"),
            _table(["agent", "weakest row", "all items"], rows),
            tag(
                "p.note",
                "The words of this page are ",
                tag("a", "explained below", href="#words"),
                ".",
            ),
            *_pooled(report),
            *(_agent(name, anchors[name], agents[name], about, spelt) for name in order),
            _glossary(report),
        ]
    style = read_text(Path(__file__).with_name("report.css"))
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>Habitus evaluation</title>\n<style>\n{style}</style>\n"
        + "\n".join(parts)
        + "\n</html>\n"
    )


def _weakest(results: Sequence[Result]) -> Measure:
    rows = [measure for result in results for measure in result.measures]
    return min(rows or [Measure(name="nothing", scores={})], key=weakness)


def _overview_row(
    name: str, anchor: str, results: Sequence[Result], spelt: Mapping[str, str]
) -> list[str]:
    measure = _weakest(results)
    value = measure.scores.get(PERSONA, Score()).value
    figure = "" if value is None else f", {value:.2f}"
    beside = {"chance": measure.chance, PLAIN: measure.scores.get(PLAIN, Score()).value}
    facts = [spelt.get(measure.name), *(f"{k} {v:.2f}" for k, v in beside.items() if v is not None)]
    note = tag("div.note", "; ".join(filter(None, facts)))
    weakest = join([_badge(standing(measure)), tag("div", measure.name, figure), note])
    return [tag("a", name, href=f"#{anchor}"), weakest, join(map(_overall, results))]


def _changes(report: Report) -> list[Markup]:
    if not (table := change_table(report)):
        return []
    rows = (
        [
            join([row, tag("div.note", f"{name}, {count} items")]),
            f"{old} → {new}",
            join([difference, tag("div.note", flipped)]),
        ]
        for name, row, count, old, new, difference, flipped in table.rows
    )
    header = ["row", "before, now", "difference"]
    return [tag("h2", table.title), _table(header, rows), *_notes(table.notes), flip_lists(report)]


def _overall(result: Result) -> Markup:
    means = {
        condition: fmean(marks.values(), [result.weights.get(item, 1) for item in marks])
        for condition, marks in result.items.items()
        if marks
    }
    if PERSONA not in means:
        return tag("div", f"{result.judge}: no score")
    beside = [f"{c} {means[c]:.2f}" for c in (BEFORE, LABEL, PLAIN, REMINDER) if c in means]
    return tag(
        "div.overall", f"{result.judge} {means[PERSONA]:.2f}", tag("div.note", ", ".join(beside))
    )


def _pooled(report: Report) -> Iterator[Markup]:
    for table, summaries in summary_tables(report):
        yield tag("h2", table.title)
        yield tag("div.measure", _plot({s.condition: s.accuracy for s in summaries}, None))
        # The accuracy is in the plot.
        header, *rows = ([*row[:2], *row[3:]] for row in (table.header, *table.rows))
        yield _table(header, rows)
        yield from _notes(table.notes)


def _agent(
    name: str,
    anchor: str,
    results: Sequence[Result],
    about: Mapping[str, str],
    spelt: Mapping[str, str],
) -> Markup:
    parts = [tag("h2", name)]
    for result in results:
        parts += [tag("h3", title(result)), *_notes([about.get(result.judge, "")])]
        parts += [_measure(result, m, spelt.get(m.name)) for m in result.measures]
        parts += [
            *_notes([unscored([result]), *result.notes, agreement(result)]),
            raw_calls(result),
        ]
    back = tag("p.note", tag("a", "Back to all agents", href="#agents"))
    return tag("section", *parts, back, id=anchor)


def _measure(result: Result, measure: Measure, spelt: str | None) -> Markup:
    word = standing(measure)
    facts = {
        measure.name: spelt,
        "Expected": measure.expected,
        "Chance": measure.chance and f"{measure.chance:.2f}",
        "Judge's accuracy": show_score(measure.judge_accuracy),
    }
    scores = {c: measure.scores[c] for c in conditions([result]) if c in measure.scores}
    answers = [answer for answer in result.answers if answer.measure == measure.name]
    return tag(
        f"div.measure.{STANDINGS[word][0]}",
        tag("h4", f"{measure.name} ", _badge(word)),
        *_notes([" ".join(f"{name}: {fact}." for name, fact in facts.items() if fact)]),
        _plot(scores, measure.chance),
        *([tag("p", said)] if (said := remark(result, measure)) else []),
        answer_lists(answers, by_judge=result.evidence == "behavior"),
    )


def _plot(scores: Mapping[str, Score], chance: float | None) -> Markup:
    """Draw each score as a dot, with its interval as a whisker."""

    def line(kind: str, left: float, right: float, top: str = "8", bottom: str = "8") -> Markup:
        return tag(f"line.{kind}", x1=f"{left:.1%}", x2=f"{right:.1%}", y1=top, y2=bottom)

    rows = []
    for condition, score in scores.items():
        marks = [line("track", 0, 1)]
        if chance is not None:
            marks.append(line("chance", chance, chance, "0", "16"))
        if score.low is not None and score.high is not None:
            marks.append(line("", score.low, score.high))
        if score.value is not None:
            marks.append(tag("circle", cx=f"{score.value:.1%}", cy="8", r="4.5"))
        rows.append(
            tag(
                "div.score.own" if condition == PERSONA else "div.score",
                tag("span", condition),
                tag("svg", *marks, aria_hidden="true"),
                tag("span.figure", f"{show_score(score)} {score.observed or ''}".strip()),
            )
        )
    axis = tag("div.axis", *(tag("span", tick) for tick in ("0", "0.5", "1")), aria_hidden="true")
    return join([*rows, tag("div.score", axis)])


def _glossary(report: Report) -> Markup:
    """Explain the words that this report uses, and no others."""
    rows = [(result, measure) for result in report.results for measure in result.measures]
    stood = {standing(measure) for result, measure in rows}
    found = conditions(report.results)
    words: dict[str, str] = {
        **{word: meaning for word, (_, meaning) in STANDINGS.items() if word in stood},
        **{name: f"A condition: {CONDITIONS[name]}." for name in found if name in CONDITIONS},
        **_WORDS,
    }
    if set(found) - CONDITIONS.keys():
        words["other conditions"] = "The agent's prompt with a part left out, as their names say."
    if any(measure.judge_accuracy for _, measure in rows):
        words["judge's accuracy"] = _ACCURACY
    if len(report.results) > 1:
        words["gain"] = "The difference from the baseline, item by item, with its interval."
    if report.method:
        words["method"] = (
            "The method agent asks what the agent itself would choose. The method reader asks what"
            " fits the description in its prompt."
        )
    entries = (join([tag("dt", word), tag("dd", meaning)]) for word, meaning in words.items())
    return join([tag("h2", "The words of this page", id="words"), tag("dl", *entries)])


def _badge(word: str) -> Markup:
    tone, meaning = STANDINGS[word]
    return tag(f"span.tag.{tone}", word, title=meaning)


def _notes(notes: Iterable[str]) -> list[Markup]:
    return [tag("p.note", note) for note in notes if note]


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Markup:
    body = (tag("tr", *(tag("td", cell) for cell in cells)) for cells in rows)
    return tag("table", tag("tr", *(tag("th", name) for name in header)), *body)
