"""The projection graph in networkx, built from the edges that derivation walks."""

from __future__ import annotations

from collections.abc import Iterable

import networkx

from habitus._vocabulary.projection import Projector
from habitus._vocabulary.terms import Vocabulary


def build_graph(
    vocabularies: Iterable[Vocabulary], projector: Projector
) -> networkx.MultiDiGraph[str]:
    """See `Catalog.graph`."""
    terms = [term for vocabulary in vocabularies for term in vocabulary.terms]
    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    graph.add_nodes_from((term.id, {"term": term}) for term in terms)

    def link(source: str, target: str, kind: str, weight: float, **more: str) -> None:
        if target not in graph:
            graph.add_node(target, term=None)
        weight += graph.get_edge_data(source, target, kind, {"weight": 0.0})["weight"]
        graph.add_edge(source, target, key=kind, kind=kind, weight=weight, **more)

    for term in terms:
        for kind, targets in (("specializes", term.specializes), ("expandsTo", term.expands_to)):
            for word, found, share in projector.edges(term, targets):
                link(term.id, found.id if found else word, kind, share)
        for axis, values in projector.own_projection(term).items() if not term.axis else ():
            for value, share in values.items():
                found = projector.value_term(axis, value)
                target = found.id if found else f"{axis}={value}"
                link(term.id, target, "projects", share, axis=axis, value=value)
    return graph
