"""RDF text to a graph and back: nothing is fetched, and one graph always gives the same bytes."""

from __future__ import annotations

import json
import logging
import os
import re
import warnings
from typing import Any
from urllib.parse import quote as escape
from xml.parsers import expat

from rdflib import Graph, Namespace, URIRef
from rdflib.namespace import DCTERMS, OWL, RDF, SKOS, XSD

from habitus import HabitusError
from habitus._kernel import given_twice, quote, refusal
from habitus.addon import dump_json

HABITUS = Namespace("urn:habitus:ns#")
PREFIXES = {
    "skos": SKOS,
    "dcterms": DCTERMS,
    "owl": OWL,
    "rdf": RDF,
    "xsd": XSD,
    "habitus": HABITUS,
}

_PAIR = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w")  # JSON joins these; Turtle doesn't.
_HALF_A_CHARACTER = re.compile(r"(?<!\\)\\u[dD][89a-fA-F]\w\w")
_ENTITY_ALLOWANCE = 100_000
_ENTITY_RATIO = 5
_NAMES = {"turtle": "Turtle", "json-ld": "JSON-LD", "xml": "RDF/XML"}


def parse_graph(text: str, file: str, syntax: str) -> Graph:
    """Return every triple in the text, those of named graphs too."""
    if syntax == "json-ld":
        _refuse_remote_contexts(text, file)
    elif syntax == "xml" and "<!ENTITY" in text:
        _refuse_growing_entities(text, file)
    # Relative IRIs would otherwise be resolved against the current folder.
    base = f"file:///{escape(os.path.splitext(os.path.basename(file))[0], errors='replace')}"
    graph = Graph(bind_namespaces="none")
    # Without a handler, rdflib prints a traceback for each ill-typed literal, such as a bad date.
    logger, silence = logging.getLogger("rdflib"), logging.NullHandler()
    logger.addHandler(silence)
    try:
        with warnings.catch_warnings(action="ignore"):
            graph.parse(data=text, format=syntax, publicID=base)
    except Exception as error:  # Its parsers raise all kinds, down to IndexError.
        raise _syntax_error(error, text, file, syntax) from None
    finally:
        logger.removeHandler(silence)
    if found := _HALF_A_CHARACTER.search(_PAIR.sub("", text) if syntax == "json-ld" else text):
        message = f"{found[0]} is half of a character. Write the character itself."
        raise refusal(file, message, found.string.count("\n", 0, found.start()) + 1, code="syntax")
    if syntax != "json-ld":
        return graph
    union = Graph(bind_namespaces="none")
    for triple, _ in graph.store.triples((None, None, None), None):
        union.add(triple)
    return union


def _syntax_error(error: Exception, text: str, file: str, syntax: str) -> HabitusError:
    line, reason = 1, " ".join(str(error).split())[:200]
    if isinstance(error, RecursionError):
        reason = "it is nested too deeply"
    elif isinstance(error, IndexError) and syntax == "turtle":
        line, reason = text.rstrip().count("\n") + 1, "it ends in the middle of a statement"
    elif found := re.match(r"at line \d+ of <.*?>: Bad syntax \((.*?)\) at \^", reason):
        # rdflib counts a line twice whenever it backtracks, so the line is found from its offset.
        offset = getattr(error, "_i", -1)
        line, reason = text.rstrip().count("\n", 0, offset) + 1, found[1]
    elif found := re.match(r"\S*:(\d+):\d+: (.*)", reason):
        line, reason = int(found[1]), found[2]
    return refusal(
        file, f"this is not valid {_NAMES[syntax]}: {reason.rstrip('.')}.", line, code="syntax"
    )


def _refuse_growing_entities(text: str, file: str) -> None:
    """Entities often stand for namespaces, so they are allowed; a dry run measures their growth."""
    limit, size = _ENTITY_ALLOWANCE + _ENTITY_RATIO * len(text), 0
    parser = expat.ParserCreate()

    def too_large() -> HabitusError:
        message = f"XML entities expand past the limit of {limit:,} characters."
        return refusal(file, message, parser.CurrentLineNumber, code="over-limit")

    def count(piece: str, attributes: dict[str, str] | None = None) -> None:
        nonlocal size
        size += len(piece) + sum(map(len, (attributes or {}).values()))
        if size > limit:
            raise too_large()

    parser.CharacterDataHandler = parser.StartElementHandler = count
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:  # Any other fault is reported when rdflib meets it.
        if "amplification" in expat.ErrorString(error.code):
            raise too_large() from None


def _refuse_remote_contexts(text: str, file: str) -> None:
    """rdflib opens any context that is given by address, and has no switch to stop that."""

    def line_of(value: str) -> int:
        return text.count("\n", 0, max(text.find(json.dumps(value, ensure_ascii=False)), 0)) + 1

    def inspect(pairs: list[tuple[str, Any]]) -> None:
        seen: set[str] = set()
        for key, value in pairs:
            if key in seen:
                raise refusal(file, given_twice(key, key), line_of(key), code="given-twice")
            seen.add(key)
            waiting = [value] if key in ("@context", "@import") else []
            while waiting:
                item = waiting.pop()
                if isinstance(item, str):
                    message = (
                        f"{key} names {quote(item)}, and Habitus never fetches a context. "
                        "Paste its content into the file."
                    )
                    raise refusal(file, message, line_of(item), code="unsupported")
                waiting += item if isinstance(item, list) else []

    try:
        json.loads(text, object_pairs_hook=inspect)
    except json.JSONDecodeError as error:
        raise refusal(
            file, f"this is not valid JSON: {error.msg}.", error.lineno, code="syntax"
        ) from None
    except (RecursionError, ValueError) as error:
        raise _syntax_error(error, text, file, "json-ld") from None


def dump_graph(graph: Graph, syntax: str) -> str:
    """Write Turtle or JSON-LD."""
    if syntax == "turtle":
        return graph.serialize(format="turtle").rstrip("\n") + "\n"
    # A prefix that is also the scheme of an IRI in use would change that IRI's meaning.
    schemes = {node.partition(":")[0] for node in graph.all_nodes() if isinstance(node, URIRef)}
    context = {prefix: str(space) for prefix, space in PREFIXES.items() if prefix not in schemes}
    document = json.loads(graph.serialize(format="json-ld", context=context))
    nodes = {node["@id"]: node for node in document["@graph"]}
    named = [_nested(node, nodes) for key, node in sorted(nodes.items()) if key[:2] != "_:"]
    return dump_json({"@context": context, "@graph": named})


def _nested(value: Any, nodes: dict[str, Any], ordered: bool = False) -> Any:
    """Put each blank node where it is used, and sort all that rdflib leaves in a set's order."""
    if isinstance(value, list):
        items = [_nested(item, nodes) for item in value]
        return items if ordered else sorted(items, key=_rank)
    if not isinstance(value, dict):
        return value
    if value.get("@id", "").startswith("_:"):
        value = {key: item for key, item in nodes[value["@id"]].items() if key != "@id"}
    return {key: _nested(item, nodes, key == "@list") for key, item in sorted(value.items())}


def _rank(item: Any) -> tuple[int, str]:
    return item.get("habitus:position", 0) if isinstance(item, dict) else 0, json.dumps(item)
