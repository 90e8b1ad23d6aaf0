"""A report as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from ._report import LABEL, NONE, PERSONA, Report, Result, Score, conditions
from ._tables import Table, heading, key_table, legend, result_table, summary_tables

_STYLE = """
:root { color-scheme: light dark; --line: #8884; --soft: #777; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2.5rem; font-size: 1.2rem; }
p { margin: .3rem 0; overflow-wrap: anywhere; }
.note, summary { color: var(--soft); }
summary { cursor: pointer; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; margin: .6rem 0; font-variant-numeric: tabular-nums; }
th, td { text-align: left; vertical-align: top; padding: .25rem 1.2rem .25rem 0; }
tr { border-bottom: 1px solid var(--line); }
details td { white-space: pre-wrap; font-size: 13px; }
svg { width: 100%; max-width: 46rem; font-size: 12px; fill: currentColor; }
svg line { stroke: currentColor; stroke-width: 2; }
svg .grid { stroke: var(--line); stroke-width: 1; }
svg .chance { stroke-width: 1; stroke-dasharray: 3 3; }
.persona { color: #2b7bd6; } .label { color: #d1790f; } .none { color: #888; }
.variant { color: #2a9d78; }
"""
_LEFT, _SPAN, _ROW = 330, 380, 16

# A measure's name, its chance level, and its scores by condition.
Group = tuple[str, float | None, Mapping[str, Score]]


def to_html(report: Report) -> str:
    """Return a page with the tables, a plot of each, and every prompt and reply."""
    parts = [f"<p>{escape(line)}</p>" for line in heading(report)]
    if report.key:
        parts += [_section(key_table(report)), *map(_transcript, report.results)]
    else:
        parts.append(f'<p class="note">{escape(legend(report))} A dashed line marks chance.</p>')
        for table, summaries in summary_tables(report):
            pooled = {summary.condition: summary.accuracy for summary in summaries}
            parts.append(_section(table, _plot([("accuracy", None, pooled)])))
        for result in report.results:
            order = conditions([result])
            groups = [
                (m.name, m.chance, {name: m.scores[name] for name in order if name in m.scores})
                for m in result.measures
            ]
            parts += [
                _section(result_table(result.agent_id, result), _plot(groups)),
                _transcript(result),
            ]
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>Habitus evaluation</title>\n<style>{_STYLE}</style>\n"
        "<h1>Habitus evaluation</h1>\n" + "\n".join(parts) + "\n</html>\n"
    )


def _section(table: Table, plot: str = "") -> str:
    notes = "".join(f'<p class="note">{escape(note)}</p>' for note in table.notes)
    return f"<h2>{escape(table.title)}</h2>{plot}{_table(table.header, table.rows)}{notes}"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "\n".join(row("td", cells) for cells in rows)
    return f'<div class="wide"><table>{row("th", header)}\n{body}</table></div>'


def _transcript(result: Result) -> str:
    calls = (
        [
            *(call.condition, call.item, call.role, call.prompt, call.reply),
            ", ".join(f"{letter} {share:.2f}" for letter, share in call.probabilities.items()),
            call.outcome,
        ]
        for call in result.calls
    )
    header = ["condition", "item", "asked", "prompt", "reply", "probabilities", "outcome"]
    return (
        f"<details><summary>Prompts and replies: {escape(result.agent_id)}</summary>"
        f"{_table(['condition', 'system prompt'], result.prompts.items())}"
        f"{_table(header, calls)}</details>"
    )


def _plot(groups: Sequence[Group]) -> str:
    """Draw each score as a dot, with its interval as a whisker."""

    def x(value: float) -> str:
        return f"{_LEFT + _SPAN * value:.1f}"

    marks, y = [], _ROW
    for name, chance, scores in groups:
        top = y
        marks.append(f'<text y="{y + 4}" font-weight="600">{escape(name)}</text>')
        for condition, score in scores.items():
            kind = condition if condition in (PERSONA, LABEL, NONE) else "variant"
            marks.append(f'<g class="{kind}" fill="currentColor">')
            marks.append(
                f'<text x="{_LEFT - 10}" y="{y + 4}" text-anchor="end">{escape(condition)}</text>'
            )
            if score.low is not None and score.high is not None:
                marks.append(f'<line x1="{x(score.low)}" x2="{x(score.high)}" y1="{y}" y2="{y}"/>')
            if score.value is not None:
                marks.append(f'<circle cx="{x(score.value)}" cy="{y}" r="4.5"/>')
            marks.append("</g>")
            y += _ROW
        if chance is not None:
            at = x(chance)
            marks.append(f'<line class="chance" x1="{at}" x2="{at}" y1="{top - 8}" y2="{y - 8}"/>')
        y += _ROW // 2
    grid = "".join(
        f'<line class="grid" x1="{x(tick)}" x2="{x(tick)}" y1="4" y2="{y - 10}"/>'
        f'<text x="{x(tick)}" y="{y + 4}" text-anchor="middle">{tick:g}</text>'
        for tick in (0, 0.25, 0.5, 0.75, 1)
    )
    return (
        f'<svg viewBox="0 0 {_LEFT + _SPAN + 16} {y + 12}" role="img"'
        f' aria-label="The scores in the table below">{grid}{"".join(marks)}</svg>'
    )
