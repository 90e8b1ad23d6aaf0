"""``habitus init`` and ``habitus schema``."""

from __future__ import annotations

import json
from pathlib import Path

import click

from habitus._builtin.authoring.schema import descriptor_schema
from habitus._builtin.authoring.starter import SCHEMA_FILE, starter
from habitus._builtin.writing.files import write_text
from habitus._kernel import refusal
from habitus.addon import dump_json
from habitus.cli import catalog, command, echo, echo_json


@command(example="habitus init reviewer.yaml")
@click.argument("file", default="agent.yaml", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def init(file: Path, force: bool) -> None:
    """Write a commented starter descriptor, and beside it the schema that editors read."""
    if not file.name:
        raise click.BadParameter("the path is empty.", param_hint="FILE")
    if not file.suffix:
        file = file.with_suffix(".yaml")
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise click.BadParameter(
            "the starter is YAML, so end its name in .yaml.", param_hint="FILE"
        )
    if file.exists() and not force:
        raise refusal(
            file,
            "the file exists. Choose another name, or pass --force.",
            None,
            code="would-overwrite",
        )
    _write_schema(file.with_name(SCHEMA_FILE), force)
    write_text(file, starter(file.stem, catalog()), force=force)
    echo(f"Wrote {file}. Next: habitus render {file}")


@command(example=f"habitus schema --out {SCHEMA_FILE}")
@click.option("--out", "-o", type=click.Path(dir_okay=False), help="Write to this file.")
@click.option("--force", is_flag=True, help="Replace --out even if it is not this schema.")
def schema(out: str | None, force: bool) -> None:
    """Print a JSON Schema of descriptor files, with the installed terms, for editors."""
    if out is None or out == "-":
        echo_json(descriptor_schema(catalog()))
    else:
        _write_schema(Path(out), force)


def _write_schema(file: Path, force: bool) -> None:
    data = descriptor_schema(catalog())

    def is_the_schema(old: str) -> bool:
        try:
            return bool(json.loads(old)["title"] == data["title"])
        except (ValueError, LookupError, TypeError, RecursionError):
            return False

    write_text(file, dump_json(data), force=force, replaces=is_the_schema)
