"""How well one agent answers one term or phrase, from 0 to 1, and why."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from habitus import Agent, Catalog, Descriptor, HabitusError, Term, resolve
from habitus.addon import fold_word, show_weight

from ._facts import ONE, Facts, facts_of, stored_facts
from ._words import Phrase, content_words, phrase_of, stem
from ._work import Topic, stems_of, topics_of

# An agent's own words for its work count for less than the heaviest term of its personality.
OWN_WORDS = 0.4
# Projection is lossy, so a likeness on the axes is weak evidence for a term.
LIKENESS = 0.25


class Fit(NamedTuple):
    """`leads` says that this is what the agent is most of all, which a negation rules out."""

    strength: float
    why: str
    leads: bool = False


class Candidate:
    """An agent that may be ranked. Each part is worked out when it is first needed."""

    def __init__(self, descriptor: Descriptor, catalog: Catalog) -> None:
        self.descriptor = descriptor
        self._catalog = catalog

    @functools.cached_property
    def agent(self) -> Agent | None:
        """None if its plugin is gone."""
        try:
            return resolve(self.descriptor, catalog=self._catalog)
        except HabitusError:
            return None

    @functools.cached_property
    def facts(self) -> Facts:
        return facts_of(self.agent) if self.agent else stored_facts(self.descriptor, self._catalog)

    @functools.cached_property
    def topics(self) -> list[Topic]:
        return topics_of(self.descriptor, self._catalog)

    @functools.cached_property
    def stems(self) -> frozenset[str]:
        return stems_of(self.topics)

    @functools.cached_property
    def own_words(self) -> dict[Phrase, str]:
        """The phrases that name its work."""
        return {phrase_of(word): f"{kind} {word}" for kind, word in self._work()}

    @functools.cached_property
    def excluded(self) -> set[Phrase]:
        """The domains that a capability excludes, and no other one covers."""
        capabilities = self.descriptor.capabilities
        words = {word for c in capabilities for word in c.excluded_domains}
        return {
            tuple(map(stem, content_words(word)))
            for word in words
            if phrase_of(word) not in self.own_words
        }

    def has_only_a_kind_of(self, word: str) -> bool:
        """Say whether this stem only ends a longer name, as ``review`` does ``code-review``."""
        names = [phrase_of(capability.name) for capability in self.descriptor.capabilities]
        return (word,) not in self.own_words and any(name[-1:] == (word,) for name in names)

    def own_fit(self, phrase: Phrase) -> Fit | None:
        """A phrase of the need may be all of a name, or a part of one."""
        fits = [
            Fit(OWN_WORDS * len(phrase) / len(own), f"it has the {title}", own == phrase)
            for own, title in self.own_words.items()
            if any(own[at : at + len(phrase)] == phrase for at in range(len(own)))
        ]
        return max(fits, default=None)

    def fit(self, term: Term) -> Fit | None:
        """Return None if the agent says nothing either way."""
        if term.channel == "concept":
            return self._concept(term)
        if self.agent is None:
            return None
        if term.axis:
            values = {v.value: v.weight for v in self.agent.axes.get(term.axis, ())}
            if not values:
                return None
            weight, top = values.get(term.value, 0), max(values.values())
            return _graded(f"{term.axis} {term.value}", weight, top, "its lead")
        return self._whole(term, self.agent) if term.expands_to else self._share(term, self.agent)

    def likeness(self, term: Term) -> Fit | None:
        """Compare a profile term of a vocabulary that the agent doesn't use by their leads."""
        if self.agent is None or term.channel != "profile":
            return None
        leads = self.agent.leads
        own = {a: next(iter(values)) for a, values in self.agent.catalog.projection(term).items()}
        shared = [value for axis, value in own.items() if leads.get(axis) == value]
        if 2 * len(shared) <= len(own):
            return None
        return Fit(LIKENESS * len(shared) / len(own), f"like {term.id}, it is {', '.join(shared)}")

    def _share(self, term: Term, agent: Agent) -> Fit | None:
        weight = self.facts.personality.get(("term", fold_word(term.id)), 0) / ONE
        shares = [round(share.weight, 6) for share in agent.terms(term.prefix)]
        if not (weight or shares):
            return None
        named = [key for key, value in self._traits.items() if value == fold_word(term.value)]
        top = max([weight, *shares])
        kind = named[0] if named else term.channel if term.channel != "profile" else ""
        title = kind and f"its {kind}"
        return _graded(term.id, weight, top, title or "its heaviest", always=bool(title))

    def _whole(self, term: Term, agent: Agent) -> Fit | None:
        """A term that stands for a whole profile, such as a type."""
        stated = [share.term.id for share in agent.shares(stated=True)]
        if term.id in stated or fold_word(term.value) in self._traits.values():
            return Fit(1, f"it is {term.id}", leads=True)
        leaves = agent.catalog.expansion(term)
        if not agent.terms(leaves[0][0].prefix):
            return None
        floor = min(weight for _, weight in leaves) if len({w for _, w in leaves}) > 1 else 0
        marked = [(leaf, weight) for leaf, weight in leaves if weight > floor]
        fits = [(self._share(leaf, agent), weight) for leaf, weight in marked]
        mean = sum(fit.strength * w for fit, w in fits if fit) / sum(w for _, w in marked)
        return Fit(mean, f"it is not {term.id}; " + ", ".join(f.why for f, _ in fits if f))

    def _concept(self, term: Term) -> Fit | None:
        for kind in ("capability", "domain", "slot"):
            if (kind, fold_word(term.id)) in self.facts.work:
                return Fit(OWN_WORDS, f"its {kind} is {term.id}, or a case of it", leads=True)
        return None

    @functools.cached_property
    def _traits(self) -> dict[str, str]:
        facts = self.facts.personality
        return {fact[1]: fact[2] for fact in facts if fact[0] == "trait" and len(fact) == 3}

    def _work(self) -> Iterator[tuple[str, str]]:
        stated = self.descriptor
        yield from (("goal", goal.name) for goal in stated.goals)
        if stated.slot:
            yield "slot", stated.slot
        for capability in stated.capabilities:
            yield from (("tag", tag) for tag in capability.tags)
            yield from (("domain", d) for d, known in capability.epistemic_domains.items() if known)
        yield from (("capability", capability.name) for capability in stated.capabilities)


def _graded(name: str, weight: float, top: float, title: str, always: bool = False) -> Fit:
    """Half for the weight itself, and half for how near it comes to the heaviest beside it."""
    if not weight:
        return Fit(0, f"it has no {name}")
    leads = weight >= top
    rank = f"is {title}, at" if leads or always else "weighs"
    return Fit((weight + weight / top) / 2, f"{name} {rank} {show_weight(weight)}", leads)
