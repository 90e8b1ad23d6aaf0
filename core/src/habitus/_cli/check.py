"""``habitus check``."""

from __future__ import annotations

import attrs
import click

from habitus._cli.commands import command, format_option
from habitus._cli.output import echo, echo_json
from habitus._cli.session import catalog, session
from habitus._problems import HabitusError
from habitus._render import checking


@command(example="habitus check --strict team/")
@click.argument("files", nargs=-1, required=True, type=click.Path(), metavar="FILE...")
@format_option()
def check(files: tuple[str, ...], format: str) -> None:
    """Report every problem in descriptor files or folders."""
    state = session()
    try:
        found = checking.check(*files, strict=state.strict, catalog=catalog())
    except HabitusError as error:  # A vocabulary file that won't load.
        found = checking.Report(descriptors=(), errors=error.problems, warnings=())
    for problem in found.warnings:
        state.warning(problem, quiet=format == "json")
    for problem in found.errors:
        state.error(problem, quiet=format == "json")
    # The session also has those of the plugins and vocabularies.
    report = attrs.evolve(
        found, errors=tuple(state.problems["error"]), warnings=tuple(state.problems["warning"])
    )
    if format == "json":
        return echo_json(report.to_dict())
    counts = {"sound agent": report.descriptors, "error": report.errors, "warning": report.warnings}
    echo(
        ", ".join(f"{len(items)} {noun}{'s' * (len(items) != 1)}" for noun, items in counts.items())
    )
