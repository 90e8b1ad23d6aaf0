"""``habitus agents export``."""

from __future__ import annotations

import sys

import click

from habitus import HabitusError
from habitus.cli import command, echo

from .. import _export
from ..cli import open_registry, registry_options


@command(example="habitus agents export reviewer -o reviewer.yaml\nhabitus agents export -o team/")
@click.argument("agent_ids", metavar="[ID]...", nargs=-1)
@click.option("--out", "-o", type=click.Path(), help="A file, or a folder for one file per agent.")
@click.option(
    "--format",
    type=click.Choice(["yaml", "json"], case_sensitive=False),
    help="By default YAML, or what --out ends in.",
)
@click.option(
    "--force",
    is_flag=True,
    help="Discard edits to these agents, and replace a file that can't be updated in place.",
)
@registry_options
def export(
    agent_ids: tuple[str, ...], out: str | None, format: _export.Format | None, force: bool
) -> None:
    """Write agents back as descriptors; without an ID, all of the tenancy's.

    In a file that exists, only these agents' entries change, and your edits to them stay. So do
    comments, order, anchors, `extends` and variables; a JSON file is indented anew. A missing agent
    is added, and no entry is ever removed. In a folder, each agent goes to the file that holds it.

    With --force, an entry that can't be updated otherwise is written in full, without `extends`.
    """
    registry = open_registry()
    records = [registry.get(name) for name in dict.fromkeys(agent_ids)] or registry.find()
    if not records and out:
        raise HabitusError(f"the tenancy {registry.tenancy!r} has no agents; nothing was written.")
    agents = records[0].descriptor if len(agent_ids) == 1 else [r.descriptor for r in records]
    if out is None:
        echo(_export.text_of(agents, format or "yaml"))
    else:
        for path in _export.export(agents, out, format=format, force=force, registry=registry):
            print(f"wrote {path}", file=sys.stderr)
