"""``habitus vocab export``."""

from __future__ import annotations

import os

import click

from habitus._cli.commands import command
from habitus._cli.output import deliver
from habitus._cli.session import catalog, session
from habitus._vocabulary.export import SKOS_SUFFIXES, offered_formats


@command(
    "export",
    example="habitus vocab export PREFIX\nhabitus vocab export terms.yaml -o terms.jsonld",
)
@click.argument("name", metavar="NAME|FILE")
@click.option(
    "--format",
    metavar="FORMAT",
    help="turtle, json-ld, or a plugin's.  [default: by the ending of --out, else turtle]",
)
@click.option("--out", "-o", type=click.Path(), metavar="FILE", help="Write to this file.")
def vocab_export(name: str, format: str | None, out: str | None) -> None:
    """Write a vocabulary as a SKOS concept scheme, which loads back with nothing lost."""
    if os.path.isfile(name):
        session().vocabularies.append(name)
        name = catalog()._loose[-1].prefix
    suffixes = SKOS_SUFFIXES | {n: r.suffix for n, (_, r) in offered_formats(catalog()).items()}
    ending = (out or "").lower() + ("ld" if (out or "").lower().endswith(".json") else "")
    format = format or next((n for n, end in suffixes.items() if ending.endswith(end)), "turtle")
    if format.lower() not in suffixes:
        known = ", ".join(suffixes)
        raise click.BadParameter(f"{format!r} is not one of {known}.", param_hint="'--format'")
    deliver(catalog().export(name, format.lower()), out)
