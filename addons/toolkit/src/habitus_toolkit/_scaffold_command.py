"""``habitus vocab new``."""

from __future__ import annotations

import os
import shlex

import click

from habitus.addon import CHANNELS
from habitus.cli import catalog, command, echo
from habitus_toolkit._scaffold import scaffold, terms_template

_SAMPLES = {"vocabulary.yaml": "scout", "style.yaml": "vivid", "conduct.yaml": "recaps"}


@command("new", example="habitus vocab new crew\nhabitus vocab new jobs --channel role --data-only")
@click.argument("name")
@click.option(
    "--out",
    "-o",
    type=click.Path(),
    metavar="DIR",
    help="The folder to write.  [default: habitus-NAME]",
)
@click.option(
    "--channel",
    type=click.Choice(list(CHANNELS), case_sensitive=False),
    default="profile",
    show_default=True,
    help="The field that the terms fill.",
)
@click.option("--uri", metavar="URI", help="Its URI.  [default: urn:example:vocab:NAME]")
@click.option("--data-only", is_flag=True, help="Leave out the render hook.")
@click.option("--force", is_flag=True, help="Write into --out even if it is not empty.")
def vocab_new(
    name: str,
    out: str | None,
    channel: str,
    uri: str | None,
    data_only: bool,
    force: bool,
) -> None:
    """Write a vocabulary plugin with a render hook and tests, ready to install."""
    sample = _SAMPLES[terms_template(channel)]
    folder = scaffold(
        name, out, channel=channel, uri=uri, data_only=data_only, force=force, catalog=catalog()
    )
    place = shlex.quote(os.path.join(os.curdir, folder))  # Without a slash, pip asks an index.
    terms = folder / "src" / f"habitus_{name.replace('-', '_')}" / "vocabulary.yaml"
    echo(f"Wrote {folder}. Its terms are in {terms}. Next:\n")
    echo(f"\n  pip install -e {place}\n  habitus vocab check {name}")
    echo(f"  habitus render {name}:{sample}")
