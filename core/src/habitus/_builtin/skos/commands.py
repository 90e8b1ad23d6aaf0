"""``habitus vocab export``."""

from __future__ import annotations

import os
import re

import click

from habitus import HabitusError
from habitus._builtin.writing.files import write_text
from habitus._builtin.writing.guessing import resembles
from habitus._kernel import Offer, contents_of, host_of, session
from habitus.addon import VocabularyFormat
from habitus.cli import catalog, command, echo

_OUR_NAMESPACE = "urn:habitus:ns#"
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
    """Write a vocabulary as a SKOS concept scheme, which loads back as the same vocabulary."""
    if os.path.isfile(name):
        session().vocabularies.append(name)
        if any(one.source.file == name for one in contents_of(catalog()).translations.named):
            message = f"{name} is a translation, and only a vocabulary can be exported."
            raise HabitusError(message, code="unsupported")
        name = contents_of(catalog()).loose[-1].prefix
    offers: dict[str, Offer[VocabularyFormat]] = {}
    for offer in host_of(catalog()).offers("habitus_vocabulary_formats", VocabularyFormat):
        offers.setdefault(offer.record.name, offer)
    suffixes = {name: offer.record.suffix for name, offer in offers.items()}
    ending = (out or "").lower() + ("ld" if (out or "").lower().endswith(".json") else "")
    format = format or next((n for n, end in suffixes.items() if ending.endswith(end)), "turtle")
    if format.lower() not in suffixes:
        known = ", ".join(suffixes)
        raise click.BadParameter(f"{format!r} is not one of {known}.", param_hint="'--format'")
    text = catalog().export(name, format.lower())
    if out is None or out == "-":
        return echo(text)

    def is_an_export(old: str) -> bool:
        if offers[format.lower()].is_installed:  # Nothing is known of a plugin's format.
            is_signed = old.split()[:2] == text.split()[:2] and "habitus" in old[:2000].lower()
            return is_signed or resembles(old, text)
        return _OUR_NAMESPACE in old[:2000] and not _COMMENT.search(old)

    write_text(out, text, force=force, replaces=is_an_export, sources=session().vocabularies)
