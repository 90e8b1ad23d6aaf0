"""Vocabularies as SKOS concept schemes, in and out."""

import re
from collections.abc import Callable

from habitus import Problem, hookimpl
from habitus.addon import Command, Node, Reader, VocabularyFormat

_SYNTAXES = {
    ".ttl": "turtle",
    ".turtle": "turtle",
    ".nt": "turtle",
    ".jsonld": "json-ld",
    ".json-ld": "json-ld",
    ".json": "json-ld",
    ".rdf": "xml",
}


@hookimpl
def habitus_commands() -> list[Command]:
    help = "Write a vocabulary as a SKOS concept scheme."
    return [Command(name="vocab export", help=help, target=f"{__name__}.commands:vocab_export")]


@hookimpl
def habitus_vocabulary_formats() -> list[VocabularyFormat]:
    return [
        VocabularyFormat(name="turtle", suffix=".ttl", target=f"{__name__}.writing:turtle"),
        VocabularyFormat(name="json-ld", suffix=".jsonld", target=f"{__name__}.writing:json_ld"),
    ]


@hookimpl
def habitus_vocabulary_readers() -> list[Reader]:
    return [Reader(name="skos", suffixes=_SYNTAXES, target=f"{__name__}:read")]


def syntax_of(file: str, text: str) -> str | None:
    """Return the RDF syntax of a file, or None if it is no SKOS file."""
    suffix = "." + file.lower().rpartition(".")[2]
    if suffix == ".json" and not re.search(r'"@(context|graph|id)"\s*:', text):
        return None
    return _SYNTAXES.get(suffix)


def read(text: str, file: str, warn: Callable[[Problem], None]) -> Node | None:
    """Read a scheme. Plain JSON is declined here, before rdflib is imported for it."""
    if (syntax := syntax_of(file, text)) is None:
        return None
    from habitus._builtin.skos.reading import parse_skos

    return parse_skos(text, file, warn, syntax)
