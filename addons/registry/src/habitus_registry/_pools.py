"""The agents that a request is routed among: a list of descriptors, or a registry's index."""

from __future__ import annotations

import functools
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from habitus import Catalog, Descriptor
from habitus.addon import fold_word, join_words, suggest, warn

from ._conditions import Condition, check_doubts
from ._errors import UnknownAgentError
from ._facts import Fact
from ._fit import Candidate
from ._index import View
from ._ledger import Ledger, Row
from ._meanings import read_stored
from ._need import Wish

SAMPLE = 50
"""How many agents stand for all, when BM25 asks how common a word is."""


class Pool(Protocol):
    """Every list is in order of id, and but for `sample` holds only agents that pass."""

    catalog: Catalog
    conditions: Sequence[Condition]

    def check(self, preferred: Sequence[Condition]) -> None:
        """Object to a mistyped condition."""

    def warn_of_unreadable(self) -> None: ...

    def named(self, agent_id: str) -> Descriptor:
        """Return an agent, whether or not it passes."""

    def is_empty(self) -> bool: ...

    def passing(self) -> list[Candidate]: ...

    def sample(self) -> list[Candidate]: ...

    def sharing(self, stems: Collection[str]) -> list[Candidate]:
        """Return those whose work has one of these words."""

    def suiting(self, wishes: Sequence[Wish], sharing: Sequence[Candidate]) -> list[Candidate]:
        """Return at least those who answer a wish, and `sharing`."""


class Listed:
    def __init__(
        self, agents: Iterable[Descriptor], conditions: Sequence[Condition], catalog: Catalog
    ) -> None:
        self.catalog = catalog
        self.conditions = conditions
        self._everyone = [Candidate(a, catalog) for a in sorted(agents, key=lambda a: a.id)]
        self._passing = [c for c in self._everyone if all(x.holds(c.facts) for x in conditions)]
        self._warned = False

    def check(self, preferred: Sequence[Condition]) -> None:
        def occurs(facts: Sequence[Fact]) -> bool:
            return any(fact in c.facts.personality for c in self._everyone for fact in facts)

        if any(condition.part == "personality" for condition in self.conditions):
            self.warn_of_unreadable()
        if self._everyone:
            check_doubts([*self.conditions, *preferred], occurs, self.catalog)

    def warn_of_unreadable(self) -> None:
        if not self._warned:
            self._warned = True
            _warn_of([c.descriptor.id for c in self._everyone if c.agent is None])

    def named(self, agent_id: str) -> Descriptor:
        agents = {candidate.descriptor.id: candidate.descriptor for candidate in self._everyone}
        if agent_id not in agents:
            raise UnknownAgentError(f"no agent {agent_id!r}.{suggest(agent_id, agents)}")
        return agents[agent_id]

    def is_empty(self) -> bool:
        return not self._passing

    def passing(self) -> list[Candidate]:
        return self._passing

    def sample(self) -> list[Candidate]:
        return self._everyone[:SAMPLE]

    def sharing(self, stems: Collection[str]) -> list[Candidate]:
        return [c for c in self._passing if stems and not c.stems.isdisjoint(stems)]

    def suiting(self, wishes: Sequence[Wish], sharing: Sequence[Candidate]) -> list[Candidate]:
        return self._passing


class Indexed:
    """Reads only the agents that a request can go to. The view must be current."""

    def __init__(
        self, ledger: Ledger, view: View, conditions: Sequence[Condition], catalog: Catalog
    ) -> None:
        self.catalog = catalog
        self.conditions = conditions
        self._ledger = ledger
        self._view = view
        self._read: dict[str, Candidate] = {}
        self._warned = False

    def check(self, preferred: Sequence[Condition]) -> None:
        if any(condition.part == "personality" for condition in self.conditions):
            self.warn_of_unreadable()
        check_doubts([*self.conditions, *preferred], self._view.occurs, self.catalog)

    def warn_of_unreadable(self) -> None:
        if not self._warned:
            self._warned = True
            _warn_of(self._view.unreadable())

    def named(self, agent_id: str) -> Descriptor:
        return self._candidate(self._ledger.row(agent_id)).descriptor

    def is_empty(self) -> bool:
        return not self.rows(limit=1)

    def rows(self, *more: Condition, limit: int | None = None) -> list[Row]:
        if not (self.conditions or more):
            return self._ledger.everyone(limit)
        names = self._view.search([*self.conditions, *more])[:limit]
        rows = self._ledger.rows(names)
        return [rows[name] for name in names]

    def passing(self) -> list[Candidate]:
        return self._passing

    def sample(self) -> list[Candidate]:
        return list(map(self._candidate, self._ledger.everyone(SAMPLE)))

    def sharing(self, stems: Collection[str]) -> list[Candidate]:
        if not stems:
            return []
        any_word = Condition("", "words", tuple(("word", word) for word in sorted(stems)))
        return list(map(self._candidate, self.rows(any_word)))

    def suiting(self, wishes: Sequence[Wish], sharing: Sequence[Candidate]) -> list[Candidate]:
        if self.conditions or not all(map(_needs_its_own_fact, wishes)):
            return self._passing
        facts = tuple(
            ("axis", term.axis, fold_word(term.value))
            if term.axis
            else ("term", fold_word(term.id))
            for wish in wishes
            for term in wish.terms
        )
        rows = self.rows(Condition("", "personality", facts)) if facts else []
        by_name = self.sharing({word for wish in wishes for word in wish.phrase})
        found = {*sharing, *by_name, *map(self._candidate, rows)}
        return sorted(found, key=lambda candidate: candidate.descriptor.id)

    @functools.cached_property
    def _passing(self) -> list[Candidate]:
        return list(map(self._candidate, self.rows()))

    def _candidate(self, row: Row) -> Candidate:
        if row.agent_id not in self._read:
            stored = read_stored(row.descriptor, row.meanings, row.agent_id, self.catalog)
            self._read[row.agent_id] = Candidate(stored.descriptor, self.catalog)
        return self._read[row.agent_id]


def _needs_its_own_fact(wish: Wish) -> bool:
    """Nearly any agent answers a negation, or is somewhat like a profile term."""
    return not (wish.negated or wish.condition) and all(
        term.axis or (term.channel not in ("profile", "concept") and not term.expands_to)
        for term in wish.terms
    )


def _warn_of(unreadable: Sequence[str]) -> None:
    if unreadable:
        rest = [f"{len(unreadable) - 5} more"] if unreadable[5:] else []
        warn(
            f"the personality of {join_words([*map(repr, unreadable[:5]), *rest])} can't be read "
            "with the installed plugins, and matches nothing. `habitus agents show ID` says what "
            "is missing."
        )
