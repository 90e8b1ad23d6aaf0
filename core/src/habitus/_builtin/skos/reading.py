"""A SKOS concept scheme as the data of a vocabulary file.

The standard properties decide, so that a scheme edited in a SKOS tool loads as edited. Those under
`habitus:` add what SKOS can't say: weights, projections and order.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any
from urllib.parse import unquote

from rdflib import Graph, Literal, Namespace, URIRef
from rdflib.namespace import DC, DCTERMS, OWL, RDF, RDFS, SKOS, VANN
from rdflib.term import Node as Resource

from habitus import Problem
from habitus._builtin.skos.rdf import HABITUS, parse_graph
from habitus._kernel import Items, refusal
from habitus.addon import Node, fold_word

SKOS_XL = Namespace("http://www.w3.org/2008/05/skos-xl#")
_NAMES = (SKOS.prefLabel, SKOS_XL.prefLabel, DCTERMS.title, DC.title, RDFS.label)
_DESCRIPTIONS = (SKOS.definition, DCTERMS.description, DC.description, SKOS.scopeNote, RDFS.comment)
_ALIASES = (SKOS.altLabel, SKOS_XL.altLabel, SKOS.hiddenLabel, SKOS_XL.hiddenLabel)
_WRAPPED = (
    SKOS_XL.literalForm | RDF.value
)  # Text may stand one step away, on a resource of its own.
_SUBJECT = re.compile(r'^(?:<([^>\s]*)>|([\w.-]*:\S+))|(?:"@?id"\s*:|:about\s*=)\s*"([^"]*)"')


def parse_skos(text: str, file: str, warn: Callable[[Problem], None], syntax: str) -> Node:
    """Return the file's scheme, with the line of each concept where that can be found."""
    graph = parse_graph(text, file, syntax)
    scheme, concepts, remarks = _choose(graph, file)
    for remark in remarks:
        warn(Problem(file=file, line=1, message=remark, code="skipped"))
    reader = _Scheme(graph, concepts)
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if found := _SUBJECT.search(line):
            lines.setdefault(_local_name(found[found.lastindex or 0]), number)
    terms = Items()
    try:
        for concept in reader.ordered(concepts):
            terms.put(reader.term(concept), lines.get(_local_name(str(concept)), 1))
        return Node(data=reader.vocabulary(scheme) | {"terms": terms}, file=file, line=1)
    except ValueError as error:  # rdflib refuses a list that leads back into itself.
        raise refusal(file, f"this is not a valid scheme: {error}.", code="syntax") from None


def main_text(literals: Iterable[Literal]) -> str | None:
    """Choose the text without a language, else the English one, else the first by its tag."""

    def rank(literal: Literal) -> tuple[bool, bool, str, str]:
        tag = (literal.language or "").lower()
        return bool(tag), tag.partition("-")[0] != "en", tag, str(literal)

    return next((str(literal) for literal in sorted(literals, key=rank)), None)


def _local_name(uri: str) -> str:
    return re.split("[:/#=]", uri.rstrip("/#"))[-1]


def _word(text: str) -> str:
    return re.sub(r"[^\w.+-]+", "-", unquote(text)).strip("-")


def _choose(graph: Graph, file: str) -> tuple[URIRef, list[URIRef], list[str]]:
    """Return the scheme with the most concepts, its concepts, and what was left out."""
    homes: dict[Resource, set[Resource]] = {}
    for kind in graph.transitive_subjects(RDFS.subClassOf, SKOS.Concept):
        homes |= {concept: set() for concept in graph.subjects(RDF.type, kind)}
    schemes = set(graph.subjects(RDF.type, SKOS.ConceptScheme))
    memberships = [*graph.subject_objects(SKOS.topConceptOf)]
    memberships += [(item, scheme) for scheme, item in graph.subject_objects(SKOS.hasTopConcept)]
    for item, scheme in (*memberships, *graph.subject_objects(SKOS.inScheme)):
        # An extract may name thousands of concepts that it says nothing about.
        if item in homes or ((item, None, None) in graph and (item, RDF.type, None) not in graph):
            homes.setdefault(item, set()).add(scheme)
    for item in set(graph.subjects(SKOS.prefLabel)) - homes.keys():
        related = (item, SKOS.broader, None) in graph or (None, SKOS.narrower, item) in graph
        if related and (item, RDF.type, None) not in graph:
            homes[item] = set()
    named = sorted((item for item in homes.keys() - schemes if isinstance(item, URIRef)), key=str)
    if not named:
        raise refusal(
            file, "there is no skos:Concept with a URI in this file.", code="bad-vocabulary"
        )

    sizes = {
        scheme: sum(scheme in homes[concept] for concept in named)
        for scheme in schemes.union(*homes.values())
        if isinstance(scheme, URIRef)
    }
    first, last = str(named[0]), str(named[-1])  # All the URIs start as these two do.
    same = next((n for n, (a, b) in enumerate(zip(first, last, strict=False)) if a != b), None)
    shared = re.sub("[:/#]?[^:/#]*$", "", first[:same])
    scheme = min(sizes, key=lambda key: (-sizes[key], str(key)), default=URIRef(shared))
    if not sizes and not re.search(r":/*[^/]", shared):
        raise refusal(
            file,
            "there is no skos:ConceptScheme in this file. Add one, with its URI.",
            code="bad-vocabulary",
        )
    kept = [item for item in named if scheme in homes[item] or not homes[item] & sizes.keys()]
    remarks = []
    if others := len(named) - len(kept):
        remarks.append(
            f"a file gives one vocabulary, here <{scheme}>; {others} concept(s) of other schemes "
            "are left out. Give each scheme a file of its own."
        )
    if blank := len(homes.keys() - schemes) - len(named):
        remarks.append(f"{blank} concept(s) have no URI, and are left out. Give them one.")
    return scheme, kept, remarks


class _Scheme:
    def __init__(self, graph: Graph, concepts: Sequence[URIRef]) -> None:
        self._graph = graph
        self._values: dict[Resource, str] = {}
        stated = {concept: self._text(concept, HABITUS.value) for concept in concepts}
        taken = {fold_word(value) for value in stated.values() if value}
        repeats: dict[str, int] = {}
        for concept in concepts:
            value = stem = stated[concept] or _word(_local_name(concept)) or "term"
            while not stated[concept] and fold_word(value) in taken:
                repeats[stem] = repeats.get(stem, 1) + 1
                value = f"{stem}-{repeats[stem]}"
            taken.add(fold_word(value))
            self._values[concept] = value

    def vocabulary(self, scheme: URIRef) -> dict[str, Any]:
        axes = self._pairs(scheme, HABITUS.addsAxis)
        # Many schemes are called .../NAME/scheme, and NAME makes the better prefix.
        stem = re.sub(r"(?i)(?<=\w)[/#:](concept-?)?scheme/?$", "", scheme)
        prefix = self._text(scheme, VANN.preferredNamespacePrefix) or _local_name(stem)
        return {
            "uri": str(scheme),
            "prefix": self._text(scheme, HABITUS.prefix)
            or _word(prefix.replace("+", "-")).strip("."),
            "name": self._text(scheme, *_NAMES),
            "version": self._text(scheme, OWL.versionInfo, DCTERMS.hasVersion),
            "description": self._text(scheme, *_DESCRIPTIONS),
            "channel": self._text(scheme, HABITUS.channel),
            "noun": self._text(scheme, HABITUS.noun),
            "axes": [{"key": key, "label": label} for key, label in axes.items()],
            "facets": self._pairs(scheme, HABITUS.facet),
            "shorthands": self._pairs(scheme, HABITUS.shorthand),
            "scale": self._data(scheme, HABITUS.scale),
            "neutral": {
                self._text(record, HABITUS.key) or "": self._habit(record)
                for record in self._records(scheme, HABITUS.neutral)
            },
            "section": self._pairs(scheme, HABITUS.section) or None,
            "questionnaires": self._data(scheme, HABITUS.questionnaires),
            "texts": self._pairs(scheme, HABITUS.text),
        }

    def term(self, concept: Resource) -> dict[str, Any]:
        names = self._literals(concept, *_NAMES)
        label = main_text(names)
        labels = {name.language: str(name) for name in reversed(names) if name.language}
        preferred = {label, *labels.values()}
        short, *codes = [str(code) for code in self._literals(concept, SKOS.notation)] or [""]
        others = {str(name) for key in _ALIASES for name in self._literals(concept, key)}
        others |= {*codes, *map(str, names)} - preferred
        listed = self._data(concept, HABITUS.aliases)
        aliases = [a for a in listed if a in others | preferred] if isinstance(listed, list) else []
        projects: dict[str, list[Any]] = {}
        for edge in self._records(concept, HABITUS.projects):
            projects.setdefault(self._text(edge, HABITUS.axis) or "", []).append(self._edge(edge))
        return {
            "value": self._values[concept],
            "uri": str(concept),
            "label": label,
            "labels": dict(sorted(labels.items())),
            "short": short,
            "aliases": aliases + sorted(others - preferred - set(aliases)),
            "description": self._text(concept, *_DESCRIPTIONS),
            "habits": [self._habit(record) for record in self._records(concept, HABITUS.habit)],
            "behavior": self._text(concept, HABITUS.behavior),
            "keywords": self._data(concept, HABITUS.keywords),
            "examples": [
                {side: self._text(record, HABITUS[side]) for side in ("user", "assistant")}
                for record in self._records(concept, HABITUS.example)
            ],
            "avoid": self._data(concept, HABITUS.avoid),
            "prefer": self._pairs(concept, HABITUS.prefer),
            "givesWay": self._is_true(concept, HABITUS.givesWay),
            "facets": self._pairs(concept, HABITUS.facet),
            "texts": self._pairs(concept, HABITUS.text),
            "axis": self._text(concept, HABITUS.axis),
            "projects": projects,
            "specializes": self._parents(concept),
            "expandsTo": [self._edge(edge) for edge in self._records(concept, HABITUS.expandsTo)],
            "deprecated": self._is_true(concept, OWL.deprecated)
            or bool(self._replacements(concept)),
            "replacedBy": self._replaced_by(concept),
        }

    def _is_true(self, subject: Resource, predicate: URIRef) -> bool:
        return (self._text(subject, predicate) or "").lower() in ("true", "1")

    def _replacements(self, concept: Resource) -> set[Resource]:
        graph = self._graph
        found = {
            *graph.objects(concept, DCTERMS.isReplacedBy),
            *graph.subjects(DCTERMS.replaces, concept),
        }
        return {item for item in found - {concept} if isinstance(item, URIRef)}

    def _replaced_by(self, concept: Resource) -> str | None:
        """Return the one replacement. A concept that was split in two is only deprecated."""
        targets = self._replacements(concept)
        for edge in self._records(concept, HABITUS.replacedBy):
            if targets == set(self._graph.objects(edge, HABITUS.target)):
                return self._text(edge, HABITUS.word)
        if len(targets) != 1:
            return None
        (target,) = targets
        # A replacement that leads back here, say as a narrower concept, would make a cycle.
        parents = SKOS.broader | ~SKOS.narrower | SKOS.broadMatch
        onward = parents | DCTERMS.isReplacedBy | ~DCTERMS.replaces
        reached, waiting = {target}, [target]
        while waiting:
            found = set(self._graph.objects(waiting.pop(), onward)) - reached
            reached |= found
            waiting += found
        return None if concept in reached else self._name(target)

    def ordered(self, resources: Iterable[Resource]) -> list[Resource]:
        """Sort by `habitus:position`. The rest follow by URI or, if blank, by what they say."""

        def rank(resource: Resource) -> tuple[float, str]:
            position = self._text(resource, HABITUS.position) or ""
            said = sorted(map(str, self._graph.objects(resource))) if not position else []
            name = str(resource) if isinstance(resource, URIRef) else repr(said)
            return float(position) if position.isdecimal() else math.inf, name

        return sorted(resources, key=rank)

    def _parents(self, concept: Resource) -> list[dict[str, Any]]:
        graph = self._graph
        broader = {*graph.objects(concept, SKOS.broader), *graph.subjects(SKOS.narrower, concept)}
        broader.update(graph.objects(concept, SKOS.broadMatch))
        targets = {
            edge: graph.value(edge, HABITUS.target)
            for edge in self._records(concept, HABITUS.specializes)
        }
        edges = [self._edge(e) for e, target in targets.items() if not target or target in broader]
        added = (item for item in broader - set(targets.values()) if isinstance(item, URIRef))
        return edges + [{"term": word} for word in sorted(map(self._name, added))]

    def _habit(self, record: Resource) -> dict[str, Any]:
        stance = self._graph.value(record, HABITUS.stance)
        return {
            "text": self._text(record, HABITUS.value),
            "stance": self._pairs(stance, HABITUS.side) if stance else None,
            "detail": self._text(record, HABITUS.detail),
        }

    def _edge(self, edge: Resource) -> dict[str, Any]:
        target = self._graph.value(edge, HABITUS.target)
        word = self._text(edge, HABITUS.word) or (self._name(target) if target else None)
        return {"term": word, "weight": self._text(edge, HABITUS.weight)}

    def _name(self, target: Resource) -> str:
        return self._values.get(target, str(target))

    def _records(self, subject: Resource, predicate: URIRef) -> list[Resource]:
        return self.ordered(self._graph.objects(subject, predicate))

    def _pairs(self, subject: Resource, predicate: URIRef) -> dict[str, Any]:
        return {
            self._text(record, HABITUS.key) or "": self._data(record, HABITUS.value) or ""
            for record in self._records(subject, predicate)
        }

    def _data(self, subject: Resource, predicate: URIRef) -> str | list[str] | None:
        """Return a literal's text, or the texts of several literals or of an RDF list."""
        if literals := self._literals(subject, predicate):
            return str(literals[0]) if len(literals) == 1 else [str(item) for item in literals]
        head = self._graph.value(subject, predicate)
        items = () if head is None else self._graph.items(head)
        return [str(item) if isinstance(item, Literal) else "" for item in items] or None

    def _text(self, subject: Resource, *predicates: URIRef) -> str | None:
        return main_text(self._literals(subject, *predicates))

    def _literals(self, subject: Resource, *predicates: URIRef) -> list[Literal]:
        """Return the literals of the first of these properties that has any."""
        graph = self._graph
        for predicate in predicates:
            found = [
                item
                for value in graph.objects(subject, predicate)
                for item in (
                    [value] if isinstance(value, Literal) else graph.objects(value, _WRAPPED)
                )
                if isinstance(item, Literal) and item.strip()
            ]
            if found:
                return sorted(found, key=str)
        return []
