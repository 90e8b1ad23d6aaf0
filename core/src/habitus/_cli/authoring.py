"""The commands that help to write descriptors: check, init, schema and completion."""

from __future__ import annotations

from pathlib import Path

import attrs
import click

from habitus._agent.schema import descriptor_schema
from habitus._agent.starter import SCHEMA_FILE, starter
from habitus._cli.commands import command, format_option
from habitus._cli.output import deliver, echo, echo_json
from habitus._cli.selection import show_warning
from habitus._cli.session import catalog, session
from habitus._files.documents import dump_json
from habitus._files.text import refusal, write_text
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
        show_warning(problem, quiet=format == "json")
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


@command(example="habitus init reviewer.yaml")
@click.argument("file", default="agent.yaml", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def init(file: Path, force: bool) -> None:
    """Write a commented starter descriptor, and beside it the schema that editors read."""
    if not file.suffix:
        file = file.with_suffix(".yaml")
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise click.BadParameter(
            "the starter is YAML, so end its name in .yaml.", param_hint="FILE"
        )
    if file.exists() and not force:
        raise refusal(file, "the file exists. Choose another name, or pass --force.", None)
    write_text(file, starter(file.stem, catalog()))
    write_text(file.with_name(SCHEMA_FILE), dump_json(descriptor_schema(catalog())))
    echo(f"Wrote {file}. Next: habitus render {file}")


@command(example=f"habitus schema --out {SCHEMA_FILE}")
@click.option("--out", "-o", type=click.Path(dir_okay=False), help="Write to this file.")
def schema(out: str | None) -> None:
    """Print a JSON Schema of descriptor files, with the installed terms, for editors."""
    deliver(dump_json(descriptor_schema(catalog())), out)


@command(example='eval "$(habitus completion bash)"')
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that completes commands, options and terms in a shell."""
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    root = click.get_current_context().find_root().command
    echo(completer(root, {}, "habitus", "_HABITUS_COMPLETE").source())
