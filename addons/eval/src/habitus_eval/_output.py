"""How the commands show and write a report, and hold it to the user's gates."""

from collections.abc import Sequence
from pathlib import Path

import click

from habitus import HabitusError, cli
from habitus.addon import dump_json, warn, write_text

from ._html import to_html
from ._markdown import MARK, to_markdown
from ._report import Report
from ._tables import facet_names, heading, legend, tables
from ._verdicts import failures, too_few, unreadable

FORMATS = {".json": "json", ".html": "html", ".md": "markdown"}
FORCE = "habitus_eval.force"


def finish(
    report: Report,
    format: str,
    out: Sequence[str],
    min_score: float | None = None,
    max_drop: float | None = None,
    *,
    is_new: bool = True,
) -> None:
    """Show a report, and set the exit status. A new one also fails if it is mostly unscored."""

    def as_text(kind: str) -> str:
        if kind == "markdown":
            return to_markdown(report, min_score=min_score, max_drop=max_drop, catalog=catalog)
        return to_html(report, catalog=catalog) if kind == "html" else dump_json(report.to_dict())

    catalog = cli.catalog()
    for file in out:
        try:
            text = as_text(FORMATS[Path(file).suffix.lower()])
            write_text(file, text, force=is_forced(), replaces=_is_report)
        except HabitusError as error:
            cli.report(error)  # the findings are still printed
    if format == "text":
        _print(report)
    else:
        cli.echo(as_text(format))
    if is_new and (cause := unreadable(report)):
        cli.report(HabitusError(cause))
    for message in failures(report, min_score, max_drop):
        cli.report(HabitusError(message))
    for message in too_few(report, max_drop):
        warn(message)


def is_forced() -> bool:
    return bool(click.get_current_context().meta[FORCE])


def _is_report(text: str) -> bool:
    marks = ("<title>Habitus evaluation</title>", '"formatVersion"')
    return text.startswith(MARK) or any(mark in text[:2000] for mark in marks)


def _print(report: Report) -> None:
    cli.echo("\n".join(heading(report)))
    for table in tables(report):
        cli.echo(f"\n{table.title}\n\n")
        cli.echo_table(table.header, table.rows)
        if table.notes:
            cli.echo("\n" + "\n".join(table.notes))
    if not report.key:
        spelt = facet_names(report, cli.catalog())
        facets = [f"{name} is {words}." for name, words in spelt.items()]
        cli.echo("\n".join(["", legend(report), *facets]))
