"""A vocabulary as a SKOS concept scheme. What SKOS has no word for goes under `habitus:`.

An export passes the SKOS integrity conditions, and the same vocabulary beside the same plugins
gives the same bytes. A link between terms is a node with `habitus:word` (as written),
`habitus:target` (the term's URI), `habitus:weight` and, for a projection, `habitus:axis`. A target
that isn't installed has no URI, so it gets no `skos:broader`.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from rdflib import BNode, Graph, Literal, URIRef
from rdflib.collection import Collection
from rdflib.namespace import DCTERMS, OWL, RDF, SKOS
from rdflib.term import IdentifiedNode, Node

from habitus import Catalog, Habit, Term, Vocabulary, Weighted
from habitus._builtin.skos.losses import losses
from habitus._builtin.skos.rdf import HABITUS, PREFIXES, dump_graph
from habitus._builtin.skos.reading import main_text
from habitus._kernel import Lookup, Projector, is_uri, lookup_of, projector_of
from habitus.addon import unstructure, warn

Properties = Mapping[URIRef, Node | str | None]


def turtle(vocabulary: Vocabulary, catalog: Catalog) -> str:
    return dump_graph(_graph(vocabulary, catalog), "turtle")


def json_ld(vocabulary: Vocabulary, catalog: Catalog) -> str:
    return dump_graph(_graph(vocabulary, catalog), "json-ld")


def _graph(vocabulary: Vocabulary, catalog: Catalog) -> Graph:
    """Return the scheme. An edge gets its target's URI if that term is installed."""
    builder = _GraphBuilder(vocabulary, lookup_of(catalog), projector_of(catalog))
    builder.scheme()
    for position, term in enumerate(vocabulary.all_terms, 1):
        builder.concept(term, position)
    if lost := losses(vocabulary, builder.graph):
        warn(lost)
    return builder.graph


class _GraphBuilder:
    def __init__(self, vocabulary: Vocabulary, lookup: Lookup, projector: Projector) -> None:
        self.graph = Graph(bind_namespaces="none")
        self._vocabulary = vocabulary
        self._lookup = lookup
        self._projector = projector
        self._scheme = URIRef(vocabulary.uri)
        # Numbered, since the serialiser orders blank nodes by their ids.
        self._blanks = (BNode(f"b{number:09}") for number in itertools.count())
        for prefix, namespace in PREFIXES.items():
            self.graph.bind(prefix, namespace)

    def scheme(self) -> None:
        vocabulary, scheme = self._vocabulary, self._scheme
        self._describe(
            scheme,
            {
                RDF.type: SKOS.ConceptScheme,
                SKOS.prefLabel: vocabulary.name,
                DCTERMS.description: vocabulary.description,
                OWL.versionInfo: vocabulary.version,
                HABITUS.prefix: vocabulary.prefix,
                HABITUS.channel: vocabulary.channel,
                HABITUS.noun: vocabulary.noun,
                HABITUS.questionnaires: self._list(vocabulary.questionnaires),
                HABITUS.scale: self._list([repr(end) for end in vocabulary.scale]),
            },
        )
        self._pairs(scheme, HABITUS.addsAxis, {axis.key: axis.label for axis in vocabulary.axes})
        poles = {facet: self._list(poles) or RDF.nil for facet, poles in vocabulary.facets.items()}
        self._pairs(scheme, HABITUS.facet, poles)
        self._pairs(scheme, HABITUS.shorthand, vocabulary.shorthands)
        self._pairs(scheme, HABITUS.text, vocabulary.texts)
        neutral = ({HABITUS.key: k, **self._habit(v)} for k, v in vocabulary.neutral.items())
        self._records(scheme, HABITUS.neutral, neutral)
        if vocabulary.section:
            fields = unstructure(vocabulary.section)
            self._pairs(scheme, HABITUS.section, {k: str(v) for k, v in fields.items()})

    def concept(self, term: Term, position: int) -> None:
        concept = URIRef(term.uri)
        self._describe(
            concept,
            {
                RDF.type: SKOS.Concept,
                SKOS.inScheme: self._scheme,
                SKOS.notation: term.short,
                SKOS.definition: term.description,
                HABITUS.value: term.value,
                HABITUS.position: Literal(position),
                HABITUS.behavior: term.behavior
                if term.habits or term.behavior != term.description
                else None,
                HABITUS.keywords: self._list(term.keywords),
                HABITUS.avoid: self._list(term.avoid),
                HABITUS.givesWay: Literal(True) if term.gives_way else None,
                HABITUS.axis: term.axis,
                OWL.deprecated: Literal(True) if term.deprecated else None,
            },
        )
        if term.replaced_by:
            target = _target(Weighted(term=term.replaced_by), self._lookup.replacement(term))
            replacement = {HABITUS.word: term.replaced_by, HABITUS.target: target}
            self._describe(concept, {DCTERMS.isReplacedBy: target})
            self._records(concept, HABITUS.replacedBy, [replacement])
        self._labels(concept, term)
        self._pairs(concept, HABITUS.facet, term.facets)
        self._pairs(concept, HABITUS.text, term.texts)
        self._records(concept, HABITUS.habit, map(self._habit, term.habits))
        examples = ({HABITUS.user: e.user, HABITUS.assistant: e.assistant} for e in term.examples)
        self._records(concept, HABITUS.example, examples)
        self._pairs(concept, HABITUS.prefer, term.prefer)
        self._edges(concept, term)

    def _habit(self, habit: Habit) -> Properties:
        stance = next(self._blanks) if habit.stance else None
        if stance:
            self._pairs(stance, HABITUS.side, habit.stance)
        return {HABITUS.value: habit.text, HABITUS.stance: stance, HABITUS.detail: habit.detail}

    def _labels(self, concept: URIRef, term: Term) -> None:
        preferred = [Literal(label, lang=tag) for tag, label in term.labels.items()]
        if main_text(preferred) != term.label:
            preferred.append(Literal(term.label))
        # SKOS forbids an alternative label that is also the preferred one.
        others = sorted(set(term.aliases) - {term.label, *term.labels.values()})
        for label in preferred:
            self.graph.add((concept, SKOS.prefLabel, label))
        for alias in others:
            self.graph.add((concept, SKOS.altLabel, Literal(alias)))
        if others != list(term.aliases):
            self._describe(concept, {HABITUS.aliases: self._list(term.aliases)})

    def _edges(self, concept: URIRef, term: Term) -> None:
        projector = self._projector
        parents = [found for _, found, _ in projector.edges(term, term.specializes)]
        parts = [found for _, found, _ in projector.edges(term, term.expands_to)]
        self._records(concept, HABITUS.specializes, map(_edge, term.specializes, parents))
        self._records(concept, HABITUS.expandsTo, map(_edge, term.expands_to, parts))
        projections = (
            {HABITUS.axis: axis, **_edge(value, self._lookup.value_term(key, value.term))}
            for axis, values in term.projects.items()
            for key in [self._lookup.axis_key(axis)]
            for value in values
        )
        self._records(concept, HABITUS.projects, projections)
        for written, parent in zip(term.specializes, parents, strict=True):
            if target := _target(written, parent):
                self.graph.add((concept, SKOS.broader, target))
        if not any(parent and parent.prefix == term.prefix for parent in parents):
            self.graph.add((concept, SKOS.topConceptOf, self._scheme))
            self.graph.add((self._scheme, SKOS.hasTopConcept, concept))

    def _describe(self, subject: IdentifiedNode, properties: Properties) -> None:
        for predicate, value in properties.items():
            if isinstance(value, Node):
                self.graph.add((subject, predicate, value))
            elif value:
                self.graph.add((subject, predicate, Literal(value)))

    def _records(
        self, subject: IdentifiedNode, predicate: URIRef, records: Iterable[Properties]
    ) -> None:
        for position, record in enumerate(records, 1):
            node = next(self._blanks)
            self.graph.add((subject, predicate, node))
            self._describe(node, {**record, HABITUS.position: Literal(position)})

    def _pairs(
        self, subject: IdentifiedNode, predicate: URIRef, pairs: Mapping[str, Node | str]
    ) -> None:
        records = ({HABITUS.key: key, HABITUS.value: value} for key, value in pairs.items())
        self._records(subject, predicate, records)

    def _list(self, items: Sequence[str]) -> IdentifiedNode | None:
        if not items:
            return None
        head = next(self._blanks)
        Collection(self.graph, head, [Literal(item) for item in items])
        return head


def _edge(written: Weighted, found: Term | None) -> Properties:
    # A decimal, because rdflib writes a double with only seven digits.
    weight = None if written.weight is None else Literal(Decimal(repr(written.weight)))
    return {
        HABITUS.word: written.term,
        HABITUS.target: _target(written, found),
        HABITUS.weight: weight,
    }


def _target(written: Weighted, found: Term | None) -> URIRef | None:
    if found is not None:
        return URIRef(found.uri)
    whole = written.term.startswith("urn:") or "://" in written.term
    return URIRef(written.term) if whole and is_uri(written.term) else None
