"""The atlas's data.

Fifty vocabularies have millions of pairs of terms, so the page gets each term's leads and
ancestors and judges the pairs that it shows. Only what rendering finds must be listed here.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import attrs
import networkx

from habitus import Agent, Catalog, Problem, Term, compare, compatibility, render
from habitus.addon import CHANNELS
from habitus_toolkit._atlas.wording import wording
from habitus_toolkit._json import weighted
from habitus_toolkit._space import PLACES, Position, axis_values, in_order, position_if_sound
from habitus_toolkit._spelling import own_file, spellings
from habitus_toolkit._suggest import phrasebook
from habitus_toolkit._team import by_name, team

_FINDINGS = 6
_MOST_ANALYSED = 200


def content(catalog: Catalog, agents: Sequence[Agent], errors: Sequence[Problem]) -> dict[str, Any]:
    """Return all that the page shows, as JSON data."""
    terms = [term for vocabulary in catalog.vocabularies for term in vocabulary.terms]
    places = {term.id: position_if_sound(term, catalog) for term in terms}
    matrices = {"plugin": compatibility(catalog=catalog)}
    if len({vocabulary.plugin for vocabulary in catalog.vocabularies}) < len(catalog.vocabularies):
        matrices["vocabulary"] = compatibility(by="vocabulary", catalog=catalog)
    faults = {
        ids: fault
        for by, matrix in matrices.items()
        for ids, fault in _faults(by, matrix.to_dict()["pairs"], catalog)
    }
    graph = catalog.graph()
    depths, words = _depths(graph), spellings(catalog)
    return {
        "formatVersion": 1,
        "axes": _axes(catalog, [*places.values()], agents),
        "vocabularies": [
            {key: getattr(v, key) for key in ("prefix", "name", "uri", "plugin", "description")}
            | {"file": own_file(v, catalog)}
            for v in catalog.vocabularies
        ],
        "channels": {
            name: {"noun": channel.noun, "keys": list(channel.keys), "axes": channel.axes}
            for name, channel in CHANNELS.items()
        },
        "terms": [
            _term(term, places[term.id], depths[term.id], catalog) | {"word": words[term]}
            for term in terms
        ],
        "phrasebook": phrasebook(catalog).to_dict(),
        "edges": [
            {"from": a, "to": b} | more | {"weight": round(more["weight"], PLACES)}
            for a, b, more in graph.edges(data=True)
        ],
        "matrices": {by: {"names": list(m.names)} | m.to_dict() for by, m in matrices.items()},
        "faults": [{"terms": list(ids), "fault": fault} for ids, fault in faults.items()],
        "agents": [_agent(name, agent) for name, agent in by_name(agents).items()],
        "errors": [str(problem) for problem in errors],
        "team": _team(agents, catalog) if 1 < len(agents) <= _MOST_ANALYSED else None,
    }


def _axes(
    catalog: Catalog, places: Sequence[Position], agents: Sequence[Agent]
) -> list[dict[str, Any]]:
    """Return each axis in use with its values: the installed ones, then those known by name."""
    labels = {
        axis: {value: term.label for value, term in values.items()}
        for axis, values in axis_values(catalog).items()
    }
    reached = {(axis, value) for place in places for axis in place for value in place[axis]}
    reached |= {(axis, v.value) for a in agents for axis, values in a.axes.items() for v in values}
    for axis, value in sorted(reached):
        labels.setdefault(axis, {}).setdefault(value, value)
    return [
        {
            "key": axis,
            "label": catalog.axes.get(axis, axis),
            "values": [{"value": value, "label": label} for value, label in labels[axis].items()],
        }
        for axis in in_order(labels, catalog)
    ]


def _term(term: Term, place: Position, depth: int, catalog: Catalog) -> dict[str, Any]:
    keys = ("id", "prefix", "value", "label", "short", "channel", "description", "behavior")
    return {key: getattr(term, key) for key in keys} | {
        "aliases": [*term.aliases, *term.labels.values()],
        **wording(term, catalog),
        "examples": [{"user": e.user, "assistant": e.assistant} for e in term.examples],
        "avoid": [*term.avoid, *term.prefer],
        "keywords": list(term.keywords),
        "facets": dict(term.facets),
        "axis": next(iter(place), None) if term.axis else None,
        "projection": {axis: weighted(values) for axis, values in place.items()},
        "ancestors": [ancestor.id for ancestor in catalog.ancestors(term)],
        "depth": depth,
    }


def _depths(graph: networkx.MultiDiGraph[str]) -> dict[str, int]:
    """Return how many terms lie beneath each one, on its longest way to the axes."""
    below: networkx.DiGraph[str] = networkx.DiGraph()
    below.add_nodes_from(graph)
    below.add_edges_from((b, a) for a, b, kind in graph.edges(keys=True) if kind != "projects")
    layers = networkx.topological_generations(below)
    return {node: depth for depth, layer in enumerate(layers) for node in layer}


def _faults(
    by: str, cells: Sequence[dict[str, Any]], catalog: Catalog
) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield the terms that break alone, and the pairs in broken cells that those don't explain."""
    counts = {(c["a"], c["b"]): c["counts"]["broken"] for c in cells if c["verdict"] == "broken"}
    sound: dict[str, list[Term]] = {name: [] for pair in counts for name in pair}
    sizes = dict.fromkeys(sound, 0)
    for vocabulary in catalog.vocabularies:
        name = vocabulary.plugin if by == "plugin" else vocabulary.prefix
        for term in (t for t in vocabulary.terms if name in sound and t.channel != "concept"):
            sizes[name] += 1
            if fault := compare(term, term, catalog=catalog).fault:
                yield (term.id,), fault
            else:
                sound[name].append(term)
    for (a, b), count in counts.items():
        if count > sizes[a] * sizes[b] - len(sound[a]) * len(sound[b]):
            pairs = (compare(*p, catalog=catalog) for p in itertools.product(sound[a], sound[b]))
            yield from (((pair.a, pair.b), pair.fault) for pair in pairs if pair.fault)


def _agent(name: str, agent: Agent) -> dict[str, Any]:
    return {
        "id": name,
        "name": agent.descriptor.name or name,
        "terms": _shown(agent),
        "axes": {axis: [v.to_dict() for v in values] for axis, values in agent.axes.items()},
        "stated": list(agent.overrides),
        "prompt": render(agent),
    }


def _shown(agent: Agent) -> list[str]:
    """Return the ids of its profile as stated, and then of its terms in the other channels."""
    others = [name for name, channel in CHANNELS.items() if channel.axes != "sets"]
    return [share.term.id for share in (*agent.stated_profile, *agent.shares(*others))]


def _team(agents: Sequence[Agent], catalog: Catalog) -> dict[str, Any]:
    """Return the analysis with its rankings cut short: pairs grow as the square of the team."""
    whole = team(agents, catalog=catalog)
    short = attrs.evolve(
        whole,
        near_duplicates=whole.near_duplicates[:_FINDINGS],
        friction=whole.friction[:_FINDINGS],
        additions=whole.additions[:_FINDINGS],
    )
    totals = {"nearDuplicates": len(whole.near_duplicates), "friction": len(whole.friction)}
    return short.to_dict() | {"totals": totals | {"additions": len(whole.additions)}}
