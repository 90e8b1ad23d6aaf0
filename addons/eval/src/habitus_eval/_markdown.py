"""A report as a short Markdown summary, for a pull request. It holds no system prompt."""

import re
from collections.abc import Iterable, Iterator, Sequence

from habitus import Catalog

from ._comparison import flips
from ._report import LABEL, PERSONA, PLAIN, REMINDER, Answer, Report, Score, named
from ._tables import (
    agreement,
    change_table,
    facet_names,
    heading,
    key_table,
    legend,
    number,
    show_score,
)
from ._verdicts import failures, remark, standing, too_few, unreadable

MARK = "<!-- Habitus evaluation -->"

# A comment on GitHub holds 65,536 characters.
_MOST_FLIPS, _MOST_ROWS, _EXCERPT = 20, 100, 200


def to_markdown(
    report: Report,
    *,
    min_score: float | None = None,
    max_drop: float | None = None,
    catalog: Catalog | None = None,
) -> str:
    """Return the verdict of the gates that are given, the changes, the flips and the scores."""
    failed = list(failures(report, min_score, max_drop))
    faults = [*filter(None, [unreadable(report)]), *failed]
    gates = {"--min-score": min_score, "--max-drop": max_drop}
    held_to = " ".join(f"{flag} {value:g}" for flag, value in gates.items() if value is not None)
    outcome = f": {'fails' if faults else 'passes'} `{held_to}`" if held_to else ""
    blocks = [f"{MARK}\n### Habitus evaluation{outcome}", _list(faults)]
    if report.key:
        checks = key_table(report)
        blocks.append(_table(checks.header, checks.rows))
    elif changes := change_table(report):
        blocks += [_table(changes.header, changes.rows), _text(" ".join(changes.notes))]
        blocks += [_list(too_few(report, max_drop)), *_flips(report)]
        blocks.append(_folded("Scores beside the baselines", *_scores(report, catalog)))
    else:
        blocks += _scores(report, catalog)
    notes = (f"{name}: {note}" for name, result in named(report) for note in result.notes)
    blocks.append(_list(dict.fromkeys(notes)))
    blocks.append(f"<sub>{_text('. '.join(heading(report)))}.</sub>")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _scores(report: Report, catalog: Catalog | None) -> list[str]:
    rows, notes, spelt = [], [], facet_names(report, catalog)
    for name, result in named(report):
        for m in result.measures:
            row = f"{m.name} ({spelt[m.name]})" if m.name in spelt else m.name
            beside = [(c, m.scores[c].value) for c in (PLAIN, LABEL, REMINDER) if c in m.scores]
            figures = ", ".join(
                f"{c} {number(v)}" for c, v in (*beside, ("chance", m.chance)) if v is not None
            )
            score = show_score(m.scores.get(PERSONA, Score()))
            rows.append([name, f"{result.judge}: {row}", score, figures, standing(m)])
            notes += [f"{name}: {m.name}: {said}"] if (said := remark(result, m)) else []
        notes += [f"{name}: {agreement(result)}"] if result.agreement else []
    table = _table(["agent", "row", "score", "beside", "verdict"], rows)
    return [table, _list(notes), _text(legend(report))]


def _flips(report: Report) -> Iterator[str]:
    for side, title in (("worse", "got worse"), ("better", "got better")):
        pairs = [
            (name, pair)
            for name, result in named(report)
            for change in result.changes
            for pair in flips(result, getattr(change, side))
        ]
        entries = [_flip(name, *pair) for name, pair in pairs[:_MOST_FLIPS]]
        if pairs:
            count = f"{len(pairs)} item{'s' * (len(pairs) > 1)} {title}"
            more = _more(len(pairs) - _MOST_FLIPS)
            yield _folded(count, "\n".join(entries), more, is_open=side == "worse")


def _flip(name: str, before: Answer, after: Answer) -> str:
    lines = [f"- **{_text(name)}: {_text(after.item)}** {_code(after.asked)}".rstrip()]
    for when, answer in (("Before", before), ("Now", after)):
        why = f" ({'judge: ' * bool(answer.question)}{_text(answer.shows)})" if answer.shows else ""
        lines += [f"  - {when}{why}: {_code(answer.said)}"] if answer.said else []
    return "\n".join(lines)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    cells = [header, ["-"] * len(header), *([*map(_text, row)] for row in rows[:_MOST_ROWS])]
    table = "\n".join(f"| {' | '.join(row)} |" for row in cells)
    return f"{table}\n\n{_more(len(rows) - _MOST_ROWS)}".strip()


def _list(items: Iterable[str]) -> str:
    listed = list(items)
    lines = "\n".join(f"- {_text(item)}" for item in listed[:_MOST_FLIPS])
    return f"{lines}\n\n{_more(len(listed) - _MOST_FLIPS)}".strip()


def _more(count: int) -> str:
    return f"The HTML report has {count:,} more." if count > 0 else ""


def _folded(summary: str, *blocks: str, is_open: bool = False) -> str:
    opening = f"<details{' open' * is_open}><summary>{summary}</summary>"
    return "\n\n".join(filter(None, [opening, *blocks, "</details>"]))


def _text(text: str) -> str:
    """Return one line in which nothing is markup, a link or a mention."""
    line = re.sub(
        r"[\\`*_<>|~&$!]|\](?=[(\[:])|^[-+#=](?![\d-])", r"\\\g<0>", " ".join(text.split())
    )
    return re.sub(r"@|#(?=\d)|:(?=//)|www(?=\.)", "\\g<0>\N{WORD JOINER}", line)


def _code(text: str) -> str:
    """Return an excerpt as code, in which Markdown reads nothing."""
    line = " ".join(text.split())
    line = line if len(line) <= _EXCERPT else f"{line[: _EXCERPT - 1]}…"
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}" if "`" in line else line and f"`{line}`"
