"""Writing results to standard output."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from habitus._files.documents import dump_json

Rows = Iterable[Sequence[object]]

_GAP = 3  # Between two columns.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def echo(text: str = "") -> None:
    """Print text, ending it in one newline if it has none. It can't steer a terminal."""
    if sys.stdout.isatty():
        text = _harmless(text)
    sys.stdout.write(text if text.endswith("\n") else f"{text}\n")


def echo_json(data: Any) -> None:
    """Print data as JSON."""
    echo(dump_json(data))


def echo_csv(header: Sequence[str], rows: Rows) -> None:
    """Print CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    import csv

    def inert(cell: object) -> object:
        risky = isinstance(cell, str) and cell.lstrip(" ")[:1] in tuple("=+-@\t\r\n")
        return f"'{cell}" if risky else cell

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerows([inert(cell) for cell in row] for row in (header, *rows))


def echo_table(header: Sequence[str], rows: Rows, *, stderr: bool = False) -> None:
    """Print a table; as a list, if the terminal is too narrow. No cell is cut or read as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    stream = sys.stderr if stderr else sys.stdout
    terminal = stream.isatty()
    styled = terminal and not os.environ.get("NO_COLOR")
    console = Console(
        file=stream,
        force_terminal=terminal,
        color_system="auto" if styled else None,
        width=None if terminal else 10_000,
    )
    cells = [[_harmless("" if c is None else str(c)) for c in row] for row in (header, *rows)]
    widths = _column_widths(cells, console.width)
    if widths is None:
        # A term that is broken over two lines can be neither read nor copied.
        for first, *others in cells[1:]:
            pairs = zip(cells[0][1:], others, strict=True)
            stream.write(
                f"{first}\n" + "".join(f"  {key}: {text}\n" for key, text in pairs if text)
            )
        return
    columns = (
        Column(Text(title), overflow="fold", width=width)
        for title, width in zip(cells[0], widths, strict=True)
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in cells[1:]:
        table.add_row(*map(Text, row))
    with console.capture() as captured:
        console.print(table)
    stream.write("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))


def _column_widths(cells: Sequence[Sequence[str]], room: int) -> list[int] | None:
    """Give each column its longest word and a share of the rest; None if the words don't fit."""
    from rich.cells import cell_len

    columns = list(zip(*cells, strict=True))
    widths = [max(map(cell_len, " ".join(column).split()), default=0) for column in columns]
    spare = room - sum(widths) - _GAP * (len(widths) - 1)
    if spare < 0:
        return None
    wanted = [max(map(cell_len, c)) - least for c, least in zip(columns, widths, strict=True)]
    for rank, index in enumerate(sorted(range(len(widths)), key=wanted.__getitem__)):
        more = max(0, min(wanted[index], spare // (len(widths) - rank)))
        widths[index] += more
        spare -= more
    return widths


def _harmless(text: str) -> str:
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
