"""Debates and pipelines as Markdown. What the debaters wrote stays text, and is never altered."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ._arguments import checked
from ._debate import Debate, Pipeline
from ._findings import Finding, findings
from ._points import FLAG, Point

_MARKUP = re.compile(
    r"""
    [<\[\\*`~\r\n] | &\#?\w+; | (?<![^\W_])_  # CommonMark's marks, and GitHub's strikethrough
    | ^\W | ^\d+[.)](\s|$)                    # what may open a block, such as a list
    | \s$                                     # space that would be dropped
    | :// | www\. | @\w | \$.*\$ | :\w+:      # GitHub's links, mentions, formulas and emoji
    """,
    re.VERBOSE | re.IGNORECASE,
)
_GROUPS = {
    "Needs a human": ("ESCALATED",),
    "Open": ("OPEN", "ACTIVE", "DISPUTED"),
    "Agreed": ("AGREED",),
    "Declined": ("DECLINED",),
}


@checked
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
    joined = findings(review.points)
    if shared := sum(len(finding.points) > 1 for finding in joined):
        facts.append(f"- Findings: {len(joined)}, with {shared} raised by several reviewers")
    blocks = [f"# Review of {_inline(stages[0].spec_path)}", "\n".join(facts)]
    for heading in _GROUPS:
        if here := [finding for finding in joined if _group(finding) == heading]:
            blocks += [f"## {heading}", *(block for finding in here for block in _finding(finding))]
    for stage in stages:
        if stage.note:
            blocks += [f"## Note from {_inline(stage.agent_id)}", _quotation(stage.note)]
    return "\n\n".join(blocks) + "\n"


def is_report(text: str) -> bool:
    """Say whether a file's text is a report, as Markdown or as JSON."""
    return bool(re.match(r'# Review of .*\n\n- Record: |\{\s*"pipelineId": "pipeline-', text))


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


def _group(finding: Finding) -> str:
    statuses = {point.status for point in finding.points}
    return next(heading for heading, own in _GROUPS.items() if statuses.intersection(own))


def _finding(finding: Finding) -> Iterator[str]:
    first, *others = finding.points
    yield f"### {_rating(first)}"
    if others:
        reviewers = ", ".join(map(_inline, finding.raised_by))
        yield f"Raised by {len(finding.points)} reviewers: {reviewers}."
    yield f"{_origin(first)}:"
    yield _quotation(first.content)
    yield from _entries(first)
    for point in others:
        origin = _origin(point)
        if _rating(point) != _rating(first):
            origin += f" as {_rating(point)}"
        if point.content == first.content:
            yield f"{origin}, in the same words."
        else:
            yield from (f"{origin}:", _quotation(point.content))
        yield from _entries(point)


def _rating(point: Point) -> str:
    where = f" at {_inline(point.location)}" if point.location else ""
    return f"{point.priority}, {point.scope.lower()}{where}"


def _origin(point: Point) -> str:
    by = _speaker(point.agent_role, point.agent_id)
    return f"{point.point_id}, **{point.status}**. Raised by {by} in round {point.round}"


def _entries(point: Point) -> Iterator[str]:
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
    if not (_MARKUP.search(line) or line.endswith("#")):
        return line
    ticks, pad = _ticks(line, 1), " " * ("`" in line)
    return f"{ticks}{pad}{line}{pad}{ticks}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
