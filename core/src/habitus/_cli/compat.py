"""``habitus compat``."""

from __future__ import annotations

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from typing import Any, get_args

import click

from habitus._cli.commands import command, format_option
from habitus._cli.output import echo, echo_csv, echo_json, echo_table
from habitus._cli.selection import complete_terms
from habitus._cli.session import catalog
from habitus._compatibility.matrix import SAMPLE, Cell, Matrix, compatibility
from habitus._compatibility.pairs import Comparison, Verdict, compare
from habitus._vocabulary.weights import show_weight

_WIDEST_GRID = 8
_WIDE = 160  # Columns of a terminal that holds the examples too.
_SIGNS = {"additive": "+", "redundant": "=", "conflicting": "≠", "hierarchical": "⊂", "broken": "!"}
_MEANINGS = {
    "broken": "a render hook raises, or one side's signal is missing from the prompt",
    "hierarchical": "one specialises the other",
    "conflicting": "they differ on the lead of an axis that both set",
    "redundant": "they agree on every axis that both set",
    "additive": "they set no axis in common, so each adds its own signal",
}


@command(example="habitus compat\nhabitus compat TERM TERM")
@click.argument("terms", nargs=-1, metavar="[TERM TERM]", shell_complete=complete_terms)
@click.option(
    "--by",
    type=click.Choice(["plugin", "vocabulary"]),
    default="plugin",
    show_default=True,
    help="What a row stands for.",
)
@click.option("--exhaustive", is_flag=True, help=f"Render every pair, even beyond {SAMPLE:,}.")
@format_option("text", "markdown", "csv", "json")
def compat(terms: tuple[str, ...], by: Any, exhaustive: bool, format: str) -> None:
    """Show which vocabularies can be combined, or explain two terms or two vocabularies."""
    if len(terms) not in (0, 2):
        raise click.UsageError("Give two terms, or none for the whole matrix.")
    vocabularies = [catalog()._lookup.listing(word) for word in terms]
    if not terms:
        _show_matrix(compatibility(by=by, exhaustive=exhaustive, catalog=catalog()), format)
    elif all(vocabularies):
        matrix = compatibility(by="vocabulary", exhaustive=exhaustive, catalog=catalog())
        cell = matrix.cell(*(listing.prefix for listing in vocabularies if listing))
        _show_matrix(Matrix(names=(cell.a, cell.b), pairs=(cell,)), format)
    else:
        _show_pair(compare(terms[0], terms[1], catalog=catalog()), format)


def _show_pair(pair: Comparison, format: str) -> None:
    if format == "json":
        return echo_json(pair.to_dict())
    if format == "csv":
        rows = [(pair.a, pair.b, pair.verdict, *row) for row in pair.shared or [("", "", "")]]
        return echo_csv(("a", "b", "verdict", "axis", "leadA", "leadB"), rows)
    echo(f"{pair.a} + {pair.b}: {pair.verdict} ({pair.fault or _MEANINGS[pair.verdict]})")
    if pair.shared:
        echo()
        leads = [(axis, a, b, "agree" if a == b else "conflict") for axis, a, b in pair.shared]
        _table(("axis", pair.a, pair.b, ""), leads, format)
    if pair.tensions:
        echo("\nTensions (advice only; a role sets no axis)")
        echo("".join(f"- {tension}\n" for tension in pair.tensions))


def _show_matrix(matrix: Matrix, format: str) -> None:
    if format == "json":
        return echo_json(matrix.to_dict())
    if format == "csv":
        verdicts = get_args(Verdict)
        return echo_csv(
            ("a", "b", "verdict", "conflictingShare", *verdicts, "exampleA", "exampleB", "sampled"),
            [
                (
                    c.a,
                    c.b,
                    c.verdict,
                    round(c.conflicting_share, 6),
                    *(c.counts.get(v, 0) for v in verdicts),
                    *c.example,
                    str(c.sampled).lower(),
                )
                for c in matrix.pairs
            ],
        )
    if not matrix.pairs:
        return echo("There is nothing to compare: fewer than two vocabularies are installed.")
    header = ("a", "b", "verdict", "conflicting", "pairs of terms", "example")
    rows = [_row(cell) for cell in matrix.pairs]
    narrow = format == "text" and sys.stdout.isatty() and shutil.get_terminal_size().columns < _WIDE
    if len(matrix.names) <= _WIDEST_GRID:
        _show_grid(matrix, format, narrow)
    if narrow:
        _table((*header[:3], header[4]), [(*row[:3], row[4]) for row in rows], format)
    else:
        _table(header, rows, format)
    if notes := list(_notes(matrix)):
        echo("\n" + "\n".join(notes))


def _show_grid(matrix: Matrix, format: str, narrow: bool) -> None:
    """Print the lower triangle. A narrow one has numbers for names, and signs for verdicts."""
    names = matrix.names
    words = _SIGNS if narrow else {verdict: verdict for verdict in _SIGNS}
    rows = []
    for index, name in enumerate(names):
        cells = [matrix.cell(name, other) for other in names[:index]]
        texts = [f"{words[cell.verdict]} {_percent(cell)}" for cell in cells]
        title = f"{index + 1} {name}" if narrow else name
        rows.append([title, *texts, *[""] * (len(names) - 1 - index)])
    if narrow:
        _table(("", *map(str, range(1, len(names)))), rows, format)
        echo("\n" + "   ".join(f"{sign} {verdict}" for verdict, sign in _SIGNS.items()))
    else:
        _table(("", *names[:-1]), rows[1:], format)
        echo()
    echo("A percentage is the share of pairs of terms that conflict.\n\n")


def _row(cell: Cell) -> tuple[str, ...]:
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in cell.counts.items())
    return cell.a, cell.b, cell.verdict, _percent(cell), counts, " + ".join(cell.example)


def _percent(cell: Cell) -> str:
    """Round, but keep 0% for none and 100% for all."""
    share = cell.conflicting_share
    return f"{float(show_weight(share if share in (0, 1) else min(max(share, 0.01), 0.99))):.0%}"


def _notes(matrix: Matrix) -> Iterator[str]:
    for cell in matrix.pairs:
        if cell.fault:
            yield f"{cell.a} + {cell.b}: {cell.fault}."
        if cell.sampled:
            yield (
                f"{cell.a} + {cell.b}: a sample of {cell.rendered:,} of {cell.total:,} pairs was "
                "rendered; --exhaustive renders all."
            )


def _table(header: Sequence[str], rows: Sequence[Sequence[str]], format: str) -> None:
    if format == "text":
        return echo_table(header, rows)
    for row in (header, ["---"] * len(header), *rows):
        cells = (re.sub(r"[\\|<>*_`\[\]&]", r"\\\g<0>", " ".join(cell.split())) for cell in row)
        echo(f"| {' | '.join(cells)} |")
