"""Questionnaires as spreadsheets save them."""

import csv
import io
import itertools
from collections.abc import Iterator

from habitus import HabitusError, Problem
from habitus.addon import Node, read_text, warn

from ._letters import letters_of

# Published item tables agree on no names, so each column answers to the usual ones.
_COLUMNS = {
    "id": "id itemid number no",
    "text": "text statement question stem item task prompt",
    "facet": "facet trait scale domain dimension labelocean",
    "key": "key keyed pole sign",
    "split": "split",
    "a": "a optiona",
    "b": "b optionb",
    "apole": "apole polea",
    "bpole": "bpole poleb",
    "answer": "answer expected",
    "pattern": "pattern regex",
    **{name: name for name in ("notpattern", "minwords", "maxwords", "rubric", "term", "control")},
    "breaks": "breaks",
}
_HEADER_WITHIN = 20
_EXPECTED = (
    "facet,text,key for statements, facet,text,a,a_pole,b,b_pole for forced choices, text,answer"
    " for tasks, or text,breaks for probes"
)
# The columns that tell each kind of table, and the others that it uses.
_KINDS = {
    "items": ({"facet"}, {"key", "a", "b", "apole", "bpole"}),
    "tasks": (
        {"answer", "pattern", "notpattern", "minwords", "maxwords", "rubric"},
        {"term", "control"},
    ),
    "probes": ({"breaks"}, set()),
}


def read_csv(file: str) -> dict[str, list[Node]]:
    """Return one node per row, under the key that a YAML questionnaire has them under."""
    text = read_text(file)
    for delimiter in ",;\t|":
        rows = rows_of(text, delimiter, file)
        try:
            top = itertools.islice(rows, _HEADER_WITHIN)
            line, header = next(row for row in top if _kind(_columns(row[1])))
        except (StopIteration, HabitusError):
            continue  # with this delimiter there is no header, or the quotes make no sense
        kind = _kind(_columns(header)) or ""
        used = {"id", "text", "split"}.union(*_KINDS[kind])
        columns = {name: index for name, index in _columns(header).items() if name in used}
        _check_header(header, columns, file, line)
        body = (row for row in rows if row[1] != header)  # some exports repeat it on each page
        return {kind: [_item(cells, header, columns, file, line) for line, cells in body]}
    raise _refusal(file, 1, f"found no header. Expected the columns {_EXPECTED}.")


def rows_of(text: str, delimiter: str, file: str) -> Iterator[tuple[int, list[str]]]:
    # Strict, or else one unclosed quote would swallow the rest of the file.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise _refusal(file, line, f"{error}. Check this row's quotes.") from None


def _columns(header: list[str]) -> dict[str, int]:
    names = [letters_of(name) for name in header]
    return {
        column: names.index(found)
        for column, spellings in _COLUMNS.items()
        if (found := next((s for s in spellings.split() if s in names), None))
    }


def _kind(columns: dict[str, int]) -> str | None:
    kinds = (kind for kind, (telling, _) in _KINDS.items() if telling & columns.keys())
    return next(kinds, None) if len(columns) > 1 else None


def _check_header(header: list[str], columns: dict[str, int], file: str, line: int) -> None:
    names = [letters_of(name) for name in header]
    for index in columns.values():
        if names.count(names[index]) > 1:
            raise _refusal(file, line, f"the column {header[index]!r} is given twice.")
    enough = [{"text", "key"}, {"a", "b", "apole", "bpole"}] if "facet" in columns else [{"text"}]
    if not any(needed <= columns.keys() for needed in enough):
        raise _refusal(file, line, f"a column is missing. Expected {_EXPECTED}.")
    unused = [repr(name) for i, name in enumerate(header) if name and i not in columns.values()]
    for name in unused:
        # Ignoring such a column would invert those items.
        if "facet" in columns and letters_of(name).startswith(("rev", "invert")):
            message = f"the column {name} can't be used. Give a reversed item the opposite key."
            raise _refusal(file, line, message)
    if unused:
        warn(Problem(file=file, line=line, message=f"ignored columns: {', '.join(unused)}."))


def _item(
    cells: list[str], header: list[str], columns: dict[str, int], file: str, line: int
) -> Node:
    if any(cells[max(i for i, name in enumerate(header) if name) + 1 :]):
        message = "the row has more cells than the header. Quote a text that holds the delimiter."
        raise _refusal(file, line, message)
    row = {name: cells[i] for name, i in columns.items() if i < len(cells) and cells[i]}
    options = {row.pop(f"{side}pole", ""): row.pop(side, "") for side in "ab"}
    return Node(
        data=row | ({} if options == {"": ""} else {"options": options}), file=file, line=line
    )


def _refusal(file: str, line: int, message: str) -> HabitusError:
    return HabitusError(Problem(file=file, line=line, message=message))
