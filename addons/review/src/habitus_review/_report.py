"""Debates and pipelines as Markdown. What the debaters wrote stays text, and is never altered."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ._debate import FLAG, Debate, Pipeline, Point, by_urgency

_MARKUP = re.compile(r"[<\[\\*\r\n]|~~|&#?\w+;|(?<!\w)_|```|^(\W|\d+[.)]\s)")
_GROUPS = {
    "Needs a human": ("ESCALATED",),
    "Open": ("OPEN", "ACTIVE", "DISPUTED"),
    "Agreed": ("AGREED",),
    "Declined": ("DECLINED",),
}


def report(review: Debate | Pipeline) -> str:
    """Return a debate's summary, or a pipeline's merged report, as Markdown."""
    stages = review.stages if isinstance(review, Pipeline) else (review,)
    if isinstance(review, Pipeline):
        title, reviewers = f"pipeline {review.pipeline_id}", review.agent_ids
    else:
        title, reviewers = f"debate {review.debate_session_id}", (review.agent_id,)
    state = review.status.lower()
    if len(reviewers) > 1 and not review.ended_at:
        state += f", at stage {len(stages)} of {len(reviewers)}"
    facts = [
        f"- Record: {title} ({state})",
        f"- Reviewer{'s' * (len(reviewers) > 1)}: {', '.join(map(_inline, reviewers))}",
        f"- Points: {_tally(review.points)}",
    ]
    blocks = [f"# Review of {_inline(stages[0].spec_path)}", "\n".join(facts)]
    for heading, statuses in _GROUPS.items():
        if points := [point for point in by_urgency(review.points) if point.status in statuses]:
            blocks += [f"## {heading}", *(block for point in points for block in _point(point))]
    for stage in stages:
        if stage.note:
            blocks += [f"## Note from {_inline(stage.agent_id)}", _quotation(stage.note)]
    return "\n\n".join(blocks) + "\n"


def overview(debates: Sequence[Debate]) -> str:
    """Return a Markdown table with a row per debate."""
    rows = [("debate", "started (UTC)", "document", "reviewer", "status", "points", "pipeline")]
    rows += [
        (
            debate.debate_session_id,
            f"{debate.started_at:%Y-%m-%d %H:%M}",
            _inline(debate.spec_path).replace("|", r"\|"),
            _inline(debate.agent_id).replace("|", r"\|"),
            debate.status.lower(),
            _tally(debate.points),
            debate.pipeline_id or "",
        )
        for debate in debates
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in table)


def _tally(points: Sequence[Point]) -> str:
    counts = sorted(Counter(point.status.lower() for point in points).items())
    return ", ".join(f"{count} {status}" for status, count in counts) or "none"


def _point(point: Point) -> Iterator[str]:
    where = f" at {_inline(point.location)}" if point.location else ""
    yield f"### {point.priority}, {point.scope.lower()}{where}"
    by = _speaker(point.agent_role, point.agent_id)
    yield f"{point.point_id}, **{point.status}**. Raised by {by} in round {point.round}:"
    yield _quotation(point.content)
    for entry in point.entries:
        kind = "flagged for a human" if entry.entry_type == FLAG else entry.entry_type
        yield f"Round {entry.round}, {_speaker(entry.agent_role, entry.agent_id)}, {kind}:"
        yield _quotation(entry.content)


def _speaker(role: str, agent_id: str) -> str:
    return f"REV ({_inline(agent_id)})" if role == "REV" else role


def _quotation(text: str) -> str:
    if not _MARKUP.search(text):
        return f"> {text}"
    fence = _ticks(text, 3)
    return f"{fence}text\n{text}\n{fence}"


def _inline(text: str) -> str:
    line = " ".join(text.split())
    if not (_MARKUP.search(line) or "`" in line or line.endswith("#")):
        return line
    ticks, pad = _ticks(line, 1), " " * ("`" in line)
    return f"{ticks}{pad}{line}{pad}{ticks}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
