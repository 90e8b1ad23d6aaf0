"""The blind sheet: a judge's questions as CSV, and the labels that a reader writes into it."""

import csv
import hashlib
import io
from collections.abc import Sequence

from habitus import HabitusError, Problem
from habitus.addon import read_text

from ._choices import LETTERS, Question
from ._csv import rows_of
from ._letters import letters_of

_NONE = "none"


def name_of(question: Question) -> str:
    """Return an id that hides the condition, and that no spreadsheet takes for a number."""
    said = "\n".join([question.before, *question.options.values(), question.after])
    return "q" + hashlib.sha256(said.encode("utf-8", "replace")).hexdigest()[:10]


def text(questions: Sequence[Question]) -> str:
    """Return one row for each distinct question. Sorting by id shuffles the conditions."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(["id", "question", "options", "label"])
    for name, question in sorted({name_of(q): q for q in questions}.items()):
        options = "yes or no" if question.in_words else question.listing(list(question.options))
        cells = [f"{question.before.strip()}\n\n{question.after.strip()}".strip(), options]
        # A spreadsheet would run a cell that opens like a formula.
        writer.writerow([name, *("'" * (cell[:1] in "=+-@") + cell for cell in cells), ""])
    return f"\N{BYTE ORDER MARK}{out.getvalue()}"  # without the mark, Excel garbles UTF-8


def read(file: str, questions: Sequence[Question]) -> dict[str, set[str]]:
    """Return what the reader picked for each id that has a label."""
    known = {name_of(question): question for question in questions}
    picked: dict[str, set[str]] = {}
    problems = []
    for line, name, label in _labels(file):
        if name not in known:
            fault = f"the report has no question {name!r}. Is this the sheet of another report?"
        elif (found := _pick(label, known[name])) is None:
            options = ", ".join(known[name].options)
            allowed = options if known[name].in_words else f"a letter, or {options} or {_NONE}"
            fault = f"the label {label[:40]!r} is no option. Write {allowed}."
        elif picked.setdefault(name, found) != found:
            fault = f"{name} has two different labels."
        else:
            continue
        problems.append(Problem(file=file, line=line, message=fault, code="bad-value"))
    if problems or not picked:
        empty = Problem(file=file, message="no row has a label. Fill in the column label.")
        raise HabitusError(*problems[:20] or [empty])
    return picked


def _labels(file: str) -> list[tuple[int, str, str]]:
    content = read_text(file)
    for delimiter in ",;\t|":
        rows = rows_of(content, delimiter, file)
        try:
            header = next(
                h for _, row in rows if {"id", "label"} <= {*(h := [*map(letters_of, row)])}
            )
        except (StopIteration, HabitusError):
            continue
        found, width = [], len(header)
        for line, cells in rows:
            if any(cells[width:]) or header.count("label") > 1:
                message = "the row has more cells than the header, or there are two columns label."
                raise HabitusError(Problem(file=file, line=line, message=message))
            row = dict(zip(header, cells, strict=False))
            if row.get("label") and letters_of(row.get("id", "")) != "id":
                found.append((line, row.get("id", "").lower(), row["label"]))
        return found
    message = "found no header with the columns id and label. Write a sheet with --sheet."
    raise HabitusError(Problem(file=file, line=1, message=message))


def _pick(label: str, question: Question) -> set[str] | None:
    words: dict[str, set[str]] = {} if question.in_words else {_NONE: set()}
    for letter, (value, option) in zip(LETTERS, question.options.items(), strict=False):
        names = [value, option.partition(": ")[0], value[0] if question.in_words else letter]
        words |= {letters_of(name): {value} for name in names}
    return words.get(letters_of(label))
