"""``habitus vocab export``."""

from __future__ import annotations

import os
import re

import click

from habitus._cli.commands import command
from habitus._cli.output import echo
from habitus._cli.session import catalog, session
from habitus._files.writing import write_text
from habitus._render.recognition import resembles
from habitus._vocabulary.export import SKOS_SUFFIXES, offered_formats

_COMMENT = re.compile(r"^# ", re.M)  # An export has none, so someone has worked on the file.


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
@click.option("--force", is_flag=True, help="Replace --out even if Habitus didn't write it.")
def vocab_export(name: str, format: str | None, out: str | None, force: bool) -> None:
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
    text = catalog().export(name, format.lower())
    if out is None or out == "-":
        return echo(text)

    def is_an_export(old: str) -> bool:
        if format.lower() not in SKOS_SUFFIXES:  # All that is known of a plugin's is how it starts.
            return old.split()[:2] == text.split()[:2] or resembles(old, text)
        return "urn:habitus:ns#" in old[:2000] and not _COMMENT.search(old)

    write_text(out, text, force=force, replaces=is_an_export, sources=session().vocabularies)
