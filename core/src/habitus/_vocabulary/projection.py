"""Walking the projection graph's edges."""

from __future__ import annotations

import graphlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from habitus._files.values import Weights
from habitus._frozen import FrozenMap
from habitus._plugins.host import Host
from habitus._problems import HabitusError, nearest
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.computing import HOOK, Question, ask
from habitus._vocabulary.lookup import Lookup
from habitus._vocabulary.poles import implied_scores
from habitus._vocabulary.reading import find_cycle
from habitus._vocabulary.terms import Term
from habitus._vocabulary.weights import PLACES, ranked, shares

T = TypeVar("T")

Distribution = Mapping[str, float]
Projection = Mapping[str, Distribution]
Edge = tuple[str, Term | None, float]
"""The target as written, the term if it is installed, and the edge's share of its kind."""


def mix(parts: Iterable[tuple[Projection, float]]) -> dict[str, dict[str, float]]:
    """Add weighted projections, and normalise each axis."""
    sums: dict[str, dict[str, float]] = {}
    for projection, share in parts:
        for axis, values in projection.items() if share else ():
            totals = sums.setdefault(axis, {})
            for value, weight in values.items():
                totals[value] = totals.get(value, 0.0) + weight * share
    return {axis: _normalised(totals) for axis, totals in sums.items()}


def add_up(parts: Iterable[tuple[Term, float]]) -> list[tuple[Term, float]]:
    """Return each term once, in its first place, with the sum of its weights."""
    sums: dict[str, tuple[Term, float]] = {}
    for term, weight in parts:
        sums[term.id] = (term, weight + (sums[term.id][1] if term.id in sums else 0.0))
    return list(sums.values())


def _normalised(totals: Mapping[str, float]) -> dict[str, float]:
    total = sum(totals.values())
    return {value: weight / total for value, weight in totals.items()} if total else {}


class Projector:
    """Answers what a term expands to, projects to and specialises, each computed once."""

    def __init__(self, lookup: Lookup, host: Host) -> None:
        self._lookup = lookup
        self._host = host
        self._computers = {
            listing.prefix: plugin
            for listing in lookup.listings
            if (plugin := host.plugins.get(listing.plugin)) and HOOK in plugin.hooks
        }
        self._tables: dict[str, Projection] = {}
        self._projections: dict[str, Projection] = {}
        self._expansions: dict[str, list[tuple[Term, float]]] = {}
        self._doubts: dict[str, list[str]] = {}
        self._ancestors: dict[str, frozenset[str]] = {}
        self._lineages: dict[str, list[tuple[Term, float]]] = {}

    def edges(self, term: Term, targets: Weights) -> list[Edge]:
        """Resolve a term's ``specializes`` or ``expands_to``."""
        edges = []
        for target, share in zip(targets, shares([t.weight for t in targets]), strict=True):
            word = target.term if ":" in target.term else f"{term.prefix}:{target.term}"
            found = self._lookup.matches(word, None, None, None)
            edges.append((word, found[0] if found else None, share))
        return edges

    def doubts(self, term: Term) -> list[str]:
        """Warn of a term's parents that aren't installed, and of likely typos in its `projects`."""
        if term.id not in self._doubts:
            parents = () if term.expands_to else self.edges(term, term.specializes)
            self._doubts[term.id] = [
                *(
                    f"{term.id} inherits nothing from {word}; {self._lookup.why_gone(word)}."
                    for word, found, _ in parents
                    if found is None
                ),
                *self._slips(term),
            ]
        return self._doubts[term.id]

    def _slips(self, term: Term) -> Iterator[str]:
        for axis, values in self.own_projection(term).items():
            if axis not in self._lookup.axes:
                unknown, known = [axis], list(self._lookup.axes)
            else:
                unknown = [value for value in values if not self._lookup.value_term(axis, value)]
                known = [t.value for t in self._lookup.scope(None, axis)] if unknown else []
            for word in unknown:
                if close := nearest(word, known, 0.75):
                    yield f"{term.id} projects to {word!r}. Did its file mean {close!r}?"

    def own_projection(self, term: Term) -> dict[str, dict[str, float]]:
        """Resolve a term's ``projects``. A value that isn't installed keeps its raw name."""
        if term.axis:
            return {self._lookup.axis_key(term.axis): {term.value: 1.0}}
        return self._resolved(
            (key, [(target.term, target.weight) for target in targets])
            for key, targets in term.projects.items()
        )

    def _resolved(
        self, written: Iterable[tuple[str, Sequence[tuple[str, float | None]]]]
    ) -> dict[str, dict[str, float]]:
        """Spell axes and their values one way, and turn the weights into shares."""
        projection: dict[str, dict[str, float]] = {}
        for key, targets in written:
            for (word, _), share in zip(targets, shares([w for _, w in targets]), strict=True):
                axis = self._lookup.axis_key(key)
                found = self._lookup.value_term(axis, word)
                value = found.value if found else word.rpartition("#")[2].rpartition(":")[2]
                values = projection.setdefault(axis, {})
                values[value] = values.get(value, 0.0) + share
        return projection

    def expansion(self, term: Term) -> list[tuple[Term, float]]:
        """Return the terms that replace this one, in their written order; itself, if none do."""
        if term.id in self._expansions:
            return self._expansions[term.id]

        def expand(current: Term) -> list[tuple[Term, float]]:
            leaves: dict[str, tuple[Term, float]] = {}
            for word, target, share in self.edges(current, current.expands_to):
                if target is None or target.channel != current.channel:
                    why = self._lookup.why_not(word, (current.channel,), None)
                    raise HabitusError(
                        f"{current.id} expands to {word!r}, but: {why}", code=why.code
                    )
                for leaf, weight in self._expansions[target.id] if share else ():
                    earlier = leaves.get(leaf.id, (leaf, 0.0))[1]
                    leaves[leaf.id] = (leaf, earlier + weight * share)
            return list(leaves.values()) or [(current, 1.0)]

        return self._solve(term, self._expansions, lambda t: t.expands_to, expand)

    def projection(self, term: Term) -> Projection:
        """Return the values per axis that a term gives alone: its plugin's, or else its `table`."""
        if term.id not in self._projections:
            self._projections[term.id] = self._of_vocabulary([(term, 1.0)])
        return self._projections[term.id]

    def _of_vocabulary(self, group: Sequence[tuple[Term, float]]) -> Projection:
        first = group[0][0]
        table = self.table(first) if len(group) == 1 else self._mixed(group)
        if first.expands_to or not (first.channel in CHANNELS and CHANNELS[first.channel].axes):
            return table
        computed = self.computed(first.prefix, group, None, table)
        return table if computed is None else computed

    def _mixed(self, group: Iterable[tuple[Term, float]]) -> Projection:
        return mix((self.table(term), weight) for term, weight in group)

    def computes(self, prefix: str) -> bool:
        """Say whether a vocabulary's plugin implements ``habitus_axes``."""
        return prefix in self._computers

    def computed(
        self,
        prefix: str,
        group: Sequence[tuple[Term, float]],
        scores: Mapping[str, float] | None,
        table: Projection,
    ) -> Projection | None:
        """Return what a vocabulary's plugin makes of its weighted terms; None to keep `table`.

        Without `scores`, the plugin gets those that the terms imply.
        """
        if (plugin := self._computers.get(prefix)) is None:
            return None
        vocabulary = self._lookup.vocabulary(prefix)
        scores = implied_scores(group, vocabulary) if scores is None else scores
        total = sum(weight for _, weight in group)
        # Rounding lets a threshold meet the number that was written, whatever it was scaled by.
        question = Question(
            vocabulary=vocabulary.uri,
            weights={term.value: round(weight / total, PLACES) for term, weight in group},
            scores={facet: round(score, PLACES) for facet, score in scores.items()},
            table=table,
        )
        if (answer := ask(question, plugin, self._host)) is None:
            return None
        # If the answer adds an axis to the table under another spelling, the later one counts.
        named = {self._lookup.axis_key(key): list(values.items()) for key, values in answer.items()}
        axes = self._resolved(named.items())
        return {axis: axes[axis] for axis in (*self._lookup.axes, *sorted(axes)) if axis in axes}

    def table(self, term: Term) -> Projection:
        """Return a term's values per axis: its own, inherited, or those of its expansion."""
        if term.id in self._tables:
            return self._tables[term.id]

        def project(current: Term) -> Projection:
            if current.expands_to:
                groups: dict[str, list[tuple[Term, float]]] = defaultdict(list)
                for leaf in self.expansion(current):
                    groups[leaf[0].prefix].append(leaf)
                return mix((self._of_vocabulary(g), sum(w for _, w in g)) for g in groups.values())
            if current.axis:
                return self.own_projection(current)
            edges = self.edges(current, current.specializes)
            for word, parent, _ in edges:
                if parent is None and (failure := self._lookup.failed_owner(word)):
                    raise HabitusError(
                        f"{current.id} inherits from {word}, but {failure}", code=failure.code
                    )
            inherited = mix(
                (self.table(t) if t.prefix == current.prefix else self.projection(t), share)
                for _, t, share in edges
                if t
            )
            return inherited | self.own_projection(current)

        return self._solve(term, self._tables, lambda t: t.expands_to or t.specializes, project)

    def ranked_projection(self, term: Term) -> Projection:
        """Return `projection` with each axis's values heaviest first."""
        axes = self.projection(term).items()
        return FrozenMap({axis: FrozenMap(ranked(values)) for axis, values in axes})

    def ancestors(self, term: Term) -> frozenset[str]:
        """Return the ids of all that a term specialises, over any number of hops."""

        def collect(current: Term) -> frozenset[str]:
            parents = [t.id for _, t, _ in self.edges(current, current.specializes) if t]
            return frozenset(parents).union(*(self._ancestors[parent] for parent in parents))

        return self._solve(term, self._ancestors, lambda t: t.specializes, collect)

    def heritage(self, term: Term) -> list[tuple[Term, float]]:
        """Return a term's nearest ancestors in each other vocabulary, with their shares in it.

        Only those of its own channel count. One that expands is replaced by its expansion.
        """

        def trace(current: Term) -> list[tuple[Term, float]]:
            if current.expands_to:
                leaves = self.expansion(current)
                return add_up((t, w * s) for leaf, s in leaves for t, w in self._lineages[leaf.id])
            inherited = add_up(
                (ancestor, weight * share)
                for _, parent, share in self.edges(current, current.specializes)
                if parent and share and parent.channel == current.channel
                for ancestor, weight in self._lineages[parent.id]
                if ancestor.prefix != current.prefix
            )
            return [(current, 1.0), *inherited]

        if term.expands_to or not term.specializes:
            return []
        return self._solve(term, self._lineages, lambda t: t.expands_to or t.specializes, trace)[1:]

    def cycle(self) -> list[str] | None:
        """Return a cycle that crosses vocabularies. Those within one are found on reading it."""
        listings = [listing for listing in self._lookup.listings if listing.links]
        reach = {
            listing: {
                other
                for other in listings
                if other is not listing and any(map(other.may_own, listing.links))
            }
            for listing in listings
        }
        # A vocabulary can be on a cycle only if it links to another, and another links to it.
        # Those that don't are dropped until none is left to drop, so their files stay unread.
        suspects, count = listings, None
        while count != (count := len(suspects)):
            targets = set().union(*(reach[listing] for listing in suspects))
            suspects = [s for s in suspects if s in targets and not reach[s].isdisjoint(suspects)]
        return find_cycle(
            {
                term.id: [t.id for _, t, _ in self._both(term) if t]
                for listing in suspects
                for term in listing.vocabulary.terms
            }
        )

    def _both(self, term: Term) -> list[Edge]:
        return self.edges(term, term.specializes) + self.edges(term, term.expands_to)

    def _solve(
        self,
        term: Term,
        known: dict[str, T],
        targets: Callable[[Term], Weights],
        compute: Callable[[Term], T],
    ) -> T:
        """Fill `known` for a term and all that it depends on, however long the chain is."""
        if term.id not in known:
            terms, needs, waiting = {term.id: term}, {}, [term]
            while waiting:
                current = waiting.pop()
                edges = self.edges(current, targets(current))
                found = {t.id: t for _, t, _ in edges if t and t.id not in known}
                needs[current.id] = list(found)
                waiting += [target for key, target in found.items() if key not in terms]
                terms |= found
            for key in graphlib.TopologicalSorter(needs).static_order():
                known[key] = compute(terms[key])
        return known[term.id]
