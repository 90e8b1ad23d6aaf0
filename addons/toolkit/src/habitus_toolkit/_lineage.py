"""What a term has from the terms that it specialises."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import TYPE_CHECKING

from habitus import Agent, Catalog, Term
from habitus_toolkit._space import Position, mean

if TYPE_CHECKING:
    import networkx


class Lineage:
    """The roles and facets of a catalogue's terms, inherited ones included."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._known: dict[str, list[tuple[Term, float]]] = {}

    def roles(self, agent: Agent) -> dict[str, float]:
        """Return the weight of each role that an agent has or specialises, by id."""
        found: dict[str, float] = {}
        for role in agent.roles:
            for term, share in self._of(role.term):
                if term.channel == "role":
                    found[term.id] = min(1.0, found.get(term.id, 0.0) + role.weight * share)
        return found

    def facets(self, term: Term) -> dict[str, str]:
        """Return a term's poles; if it has none, its nearest ancestors', the weightiest first."""
        found: dict[str, str] = {}
        further: set[str] = set()
        for source, _ in self._of(term):
            if source.facets and source.id not in further:
                found |= {key: pole for key, pole in source.facets.items() if key not in found}
                further.update(ancestor.id for ancestor in self._catalog.ancestors(source))
        return found

    def poles(self, shares: Iterable[tuple[Term, float]]) -> Position:
        """Return the weighted poles on each facet."""
        parts: dict[str, list[tuple[dict[str, float], float]]] = {}
        for term, weight in shares:
            for facet, pole in self._sides(term).items():
                parts.setdefault(facet, []).append(({pole: 1.0}, weight))
        return {facet: mean(parts[facet]) for facet in sorted(parts)}

    def agent_poles(self, agent: Agent, channel: str) -> Position:
        """Return where an agent's terms of one channel stand."""
        return self.poles((s.term, s.weight) for s in agent.shares(channel) if s.weight)

    def owners(self, agents: Iterable[Agent], channel: str) -> dict[str, str]:
        """Return the prefix of the vocabulary that draws each facet that these agents have."""
        found: dict[str, str] = {}
        for term in dict.fromkeys(s.term for agent in agents for s in agent.shares(channel)):
            for facet in self._sides(term):
                drawing = (source for source, _ in self._of(term) if facet in source.facets)
                found.setdefault(facet, next(drawing, term).prefix)
        return found

    def _sides(self, term: Term) -> dict[str, str]:
        """A term with no pole is a facet of its own; but a vocabulary with no facets is one."""
        drawn = self._catalog.vocabulary(term.prefix).facets
        return self.facets(term) or {term.value if drawn else term.prefix: term.value}

    def _of(self, term: Term) -> list[tuple[Term, float]]:
        """Return a term and its ancestors, each with its share in the term, largest first."""
        if term.id not in self._known:
            family = {found.id: found for found in (term, *self._catalog.ancestors(term))}
            shares = dict.fromkeys(family, 0.0) | {term.id: 1.0}
            order = [term.id]
            if len(family) > 1:
                import networkx

                graph = self._graph.subgraph(family)
                order = list(networkx.lexicographical_topological_sort(graph))
                for child in order:
                    for _, parent, link in graph.out_edges(child, data=True):
                        shares[parent] += shares[child] * link["weight"]
            order.sort(key=lambda key: -round(shares[key], 9))
            self._known[term.id] = [(family[key], shares[key]) for key in order if shares[key]]
        return self._known[term.id]

    @functools.cached_property
    def _graph(self) -> networkx.MultiDiGraph[str]:
        graph = self._catalog.graph()
        graph.remove_edges_from([e for e in graph.edges(keys=True) if e[2] != "specializes"])
        return graph
