"""The projection graph in networkx, built from the edges that derivation walks."""

from __future__ import annotations

import contextlib

import networkx

from habitus._problems import HabitusError
from habitus._vocabulary.lookup import Lookup
from habitus._vocabulary.projection import Projection, Projector
from habitus._vocabulary.terms import Term


def build_graph(lookup: Lookup, projector: Projector) -> networkx.MultiDiGraph[str]:
    """See `Catalog.graph`."""
    terms = [term for listing in lookup.listings for term in listing.vocabulary.terms]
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
        for axis, values in _direct(term, projector).items() if not term.axis else ():
            for value, share in values.items():
                found = lookup.value_term(axis, value)
                target = found.id if found else f"{axis}={value}"
                link(term.id, target, "projects", share, axis=axis, value=value)
    return graph


def _direct(term: Term, projector: Projector) -> Projection:
    """Return what a term projects to itself. All that its plugin computes for it counts as that."""
    if projector.computes(term.prefix):
        with contextlib.suppress(HabitusError):  # The matrix reports the term as broken.
            if (projection := projector.projection(term)) is not projector.table(term):
                return projection
    return projector.own_projection(term)
