"""Requests with the agents that should get them: reading such a file, and scoring it."""

from __future__ import annotations

import csv
import io
import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from habitus import HabitusError, Problem
from habitus.addon import read_text, suggest

from ._need import MAX_LENGTH
from ._routing import Router

_COLUMNS = ("request", "expected")
_HEADER_WITHIN = 20


class Case(NamedTuple):
    """`expected` is None if the request belongs to nobody."""

    request: str
    expected: str | None
    line: int


class Result(NamedTuple):
    case: Case
    got: str | None
    declined: bool
    score: float | None

    @property
    def is_right(self) -> bool:
        return self.got == self.case.expected or (self.declined and self.case.expected is None)


def read_cases(file: str, agents: Collection[str]) -> list[Case]:
    """Read a CSV or TSV file. Each expected agent must be one of `agents`."""
    header, rows = _table(file)
    by_case = {name.casefold(): name for name in agents}
    cases, problems = [], []
    for line, cells in rows:
        row = dict(zip(header, cells, strict=False))
        request, expected = (row.get(column, "") for column in _COLUMNS)
        agent = expected if expected in agents else by_case.get(expected.casefold())
        if any(cell for name, cell in itertools.zip_longest(header, cells) if name is None):
            fault = "the row has more cells than the header. Quote a text that holds the delimiter."
        elif not request:
            fault = "the request is empty."
        elif len(request) > MAX_LENGTH:
            fault = f"the request is over the limit of {MAX_LENGTH:,} characters."
        elif expected and agent is None:
            fault = (
                f"no agent {expected!r}.{suggest(expected, agents)} "
                "Leave the cell empty for a request that belongs to nobody."
            )
        else:
            cases.append(Case(request, agent, line))
            continue
        problems.append(Problem(file=file, line=line, message=fault))
    if problems or not cases:
        raise HabitusError(*problems[:20] or [Problem(file=file, message="there are no cases.")])
    return cases


def run_cases(router: Router, cases: Sequence[Case]) -> Iterator[Result]:
    for case in cases:
        routing = router.route(case.request, limit=1)
        best = routing.matches[0] if routing.matches else None
        score = None if best is None or routing.declined else best.score
        yield Result(case, best.agent_id if best else None, routing.declined, score)


def summary(results: Sequence[Result]) -> dict[str, Any]:
    """Return the JSON form. A share is None if the file has no case of its kind."""

    def share_right(stray: bool) -> float | None:
        marks = [result.is_right for result in results if (result.case.expected is None) == stray]
        return round(sum(marks) / len(marks), 6) if marks else None

    return {
        "accuracy": share_right(stray=False),
        "declined": share_right(stray=True),
        "cases": [
            {"request": r.case.request, "expected": r.case.expected, "got": r.got} for r in results
        ],
    }


def _table(file: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """Return the header and the rows under it. The header tells the delimiter."""
    # A table that was pasted from a chat may come in a Markdown fence.
    lines = ["" if re.fullmatch(r"```\w*\s*", x) else x for x in read_text(file).split("\n")]
    for start, delimiter in itertools.product(range(min(len(lines), _HEADER_WITHIN)), "\t,;|"):
        header = [cell.strip().strip('"').casefold() for cell in lines[start].split(delimiter)]
        if set(_COLUMNS) <= set(header):
            if any(header.count(column) > 1 for column in _COLUMNS):
                raise HabitusError(Problem(file=file, line=start + 1, message="a column repeats."))
            rows = _rows(lines[start + 1 :], start + 2, delimiter, file)
            return header, [row for row in rows if [c.casefold() for c in row[1]] != header]
    message = "found no header. A CSV or TSV file needs the columns request and expected."
    raise HabitusError(Problem(file=file, line=1, message=message))


def _rows(lines: list[str], first: int, delimiter: str, file: str) -> list[tuple[int, list[str]]]:
    # A spreadsheet quotes a cell; in a typed TSV file, a request may just start with a quotation.
    for quotes in (True, False) if delimiter == "\t" else (True,):
        stream, rows, line = io.StringIO("\n".join(lines)), [], first
        reader = csv.reader(
            stream,
            delimiter=delimiter,
            quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        try:
            for row in reader:
                rows.append((line, [cell.strip() for cell in row]))
                line = first + reader.line_num
            return [row for row in rows if any(row[1])]
        except csv.Error as error:
            fault = Problem(file=file, line=line, message=f"{error}. Check this row's quotes.")
    raise HabitusError(fault)
