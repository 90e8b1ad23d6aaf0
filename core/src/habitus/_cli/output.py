"""Writing results to standard output."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from habitus._files.documents import dump_json
from habitus._files.text import write_text

Rows = Iterable[Sequence[object]]

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def echo(text: str = "") -> None:
    """Print text, ending it in one newline if it has none. It can't steer a terminal."""
    if sys.stdout.isatty():
        text = _harmless(text)
    sys.stdout.write(text if text.endswith("\n") else f"{text}\n")


def deliver(text: str, out: str | None) -> None:
    """Write text to the file that ``--out`` names; print it if there is none, or that is ``-``."""
    if out in (None, "-"):
        echo(text)
    else:
        write_text(out or "", text)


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
    """Print a table. No cell is cut short or read as markup, and only a terminal gets colour."""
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
    columns = (Column(Text(_harmless(title)), overflow="fold") for title in header)
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(_harmless("" if cell is None else str(cell))) for cell in row))
    with console.capture() as captured:
        console.print(table)
    stream.write("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))


def _harmless(text: str) -> str:
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
