"""What a SKOS file states, and an export of its vocabulary doesn't."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rdflib import Graph, Literal, URIRef
from rdflib.namespace import DCTERMS, OWL, RDF, SKOS, VANN
from rdflib.term import Node

from habitus import HabitusError, Problem, Vocabulary
from habitus._builtin.skos import syntax_of
from habitus._builtin.skos.rdf import HABITUS, parse_graph
from habitus._builtin.skos.reading import SKOS_XL
from habitus.addon import join_words, read_text

# These are read, and the export says the same in another form.
_RESTATED = {
    *(RDF.type, SKOS.inScheme, SKOS.topConceptOf, SKOS.hasTopConcept),
    *(SKOS.narrower, SKOS.broadMatch, OWL.deprecated, VANN.preferredNamespacePrefix),
    *(SKOS_XL.prefLabel, SKOS_XL.altLabel, SKOS_XL.hiddenLabel),
}
_SHOWN = 12


def losses(vocabulary: Vocabulary, export: Graph) -> Problem | None:
    """Return a warning that names what the export lacks of the SKOS file behind a vocabulary."""
    file = str(vocabulary.path or "")
    try:
        text = read_text(file) if file else ""
        source = parse_graph(text, file, syntax) if (syntax := syntax_of(file, text)) else None
    except HabitusError:  # The file has gone or changed since it was loaded.
        return None
    lost = Counter(_lost(source, export)) if source else Counter()
    if not lost:
        return None
    names = [f"{name} ({count})" for name, count in sorted(lost.items())]
    names[_SHOWN:] = [f"{len(names) - _SHOWN} more properties"] if names[_SHOWN:] else []
    message = f"the export leaves out {join_words(names)}. Keep this file as the original."
    return Problem(file=file, message=message, code="skipped")


def _lost(source: Graph, export: Graph) -> Iterator[str]:
    """Yield a name for each statement that is lost."""
    names = Graph().namespace_manager
    for subject in {item for item in export.subjects() if isinstance(item, URIRef)}:
        texts = {str(item) for item in export.objects(subject) if isinstance(item, Literal)}
        kept = set(export.objects(subject))
        for predicate, value in source.predicate_objects(subject):
            if _is_restated(subject, predicate, value, export):
                continue
            name = names.normalizeUri(str(predicate))
            if not isinstance(value, Literal) or str(value).strip() not in {*texts, ""}:
                yield name
            elif value.language and value not in kept and predicate != SKOS.prefLabel:
                yield f"the language tag of {name}"
    for kind in (SKOS.Collection, SKOS.OrderedCollection):
        yield from (names.normalizeUri(kind) for _ in source.subjects(RDF.type, kind))


def _is_restated(subject: URIRef, predicate: Node, value: Node, export: Graph) -> bool:
    if predicate == DCTERMS.replaces:
        return (value, DCTERMS.isReplacedBy, subject) in export
    own = str(predicate).startswith(HABITUS)
    return own or predicate in _RESTATED or (subject, predicate, value) in export
