"""Choosing the format to export a vocabulary in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from habitus._plugins.quiet import QuietStdout
from habitus._plugins.records import VocabularyFormat, describe_error, import_target, list_of
from habitus._problems import HabitusError, HabitusWarning, quote
from habitus._vocabulary.terms import Vocabulary

if TYPE_CHECKING:
    from habitus._vocabulary.catalog import Catalog

SKOS_SUFFIXES = {"turtle": ".ttl", "json-ld": ".jsonld"}


def offered_formats(catalog: Catalog) -> dict[str, tuple[str, VocabularyFormat]]:
    """Return the formats that plugins add, each with its plugin's name."""
    replies = catalog.call("habitus_vocabulary_formats", check=list_of(VocabularyFormat))
    return {
        record.name: (plugin, record)
        for plugin, records in reversed(replies)
        for record in records
        if record.name not in SKOS_SUFFIXES
    }


def export(vocabulary: Vocabulary, format: str, catalog: Catalog) -> str:
    """See `Catalog.export`."""
    if format in SKOS_SUFFIXES:
        from habitus._vocabulary.rdf import dump_graph
        from habitus._vocabulary.skos_export import skos_graph

        return dump_graph(skos_graph(vocabulary, catalog._projector), format)
    offered = offered_formats(catalog)
    if format not in offered:
        known = ", ".join([*SKOS_SUFFIXES, *sorted(offered)])
        raise HabitusError(f"unknown format {quote(format)}. Choose from: {known}.")
    plugin, record = offered[format]
    owner = str(catalog._host.plugins[plugin])
    write = import_target(record.target, owner)
    try:
        with QuietStdout():
            text = write(vocabulary, catalog)
    except (HabitusError, HabitusWarning, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise HabitusError(f"{owner} failed to write {format}: {describe_error(error)}") from error
    if not isinstance(text, str):
        raise HabitusError(f"{owner} gave {type(text).__name__} for {format}, not text.")
    return text
