"""An agent as weighted facts, which are all that queries and routing know of it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from habitus import Agent, Capability, Catalog, Descriptor, HabitusError, Term, resolve
from habitus.addon import fold_key, fold_word

from ._work import stems_of, topics_of

# Weights are whole millionths, as JSON shows them, so that every store compares them alike.
ONE = 1_000_000

Fact = tuple[str, ...]
"""A kind and its values, such as ``("lead", "conflictMode", "competing")``."""

Sheet = dict[Fact, int]
Part = Literal["personality", "work", "words"]
PARTS: tuple[Part, ...] = ("personality", "work", "words")

READABLE: Fact = ("readable",)
UNREADABLE: Fact = ("unreadable",)


class Facts(NamedTuple):
    """What an agent is like, what it does, and the words that it has for that."""

    personality: Sheet
    work: Sheet
    words: Sheet


def millionths(weight: float) -> int:
    return round(weight * ONE)


def facts_of(agent: Agent) -> Facts:
    stated, catalog = agent.descriptor, agent.catalog
    return Facts(_personality(agent), _work(stated, agent.slot, catalog), _words(stated, catalog))


def stored_facts(descriptor: Descriptor, catalog: Catalog) -> Facts:
    """Like `facts_of`, but an agent whose plugin is gone keeps the facts of its work."""
    try:
        return facts_of(resolve(descriptor, catalog=catalog))
    except HabitusError:
        work = _work(descriptor, None, catalog)
        return Facts({UNREADABLE: ONE}, work, _words(descriptor, catalog))


def _words(descriptor: Descriptor, catalog: Catalog) -> Sheet:
    return {("word", word): ONE for word in stems_of(topics_of(descriptor, catalog))}


def _personality(agent: Agent) -> Sheet:
    sheet = {READABLE: ONE}
    for axis, values in agent.axes.items():
        sheet["lead", axis, fold_word(values[0].value)] = ONE
        for value in values:
            sheet["axis", axis, fold_word(value.value)] = millionths(value.weight)
    for prefix in {share.term.prefix for share in agent.shares()}:
        for share in agent.terms(prefix):
            for name in _lineage(share.term, agent.catalog):
                total = sheet.get(("term", name), 0) + millionths(share.weight)
                sheet["term", name] = min(total, ONE)
    for prefix in {share.term.prefix for share in agent.inherited}:
        for share in agent.terms(prefix, inherited=True):
            sheet["term", fold_word(share.term.id)] = millionths(share.weight)
    for key, trait in agent.traits().items():
        sheet["trait", fold_key(key)] = sheet["trait", fold_key(key), fold_word(trait)] = ONE
    return sheet


def _work(descriptor: Descriptor, slot: Term | None, catalog: Catalog) -> Sheet:
    sheet: Sheet = {("goal", fold_word(goal.name)): ONE for goal in descriptor.goals}
    if descriptor.slot:
        lineage = _lineage(slot, catalog) if slot else []
        for name in (fold_word(descriptor.slot), *lineage):
            sheet["slot", name] = ONE
        for name in () if slot else _names(descriptor.slot, descriptor.slot_vocabulary, catalog):
            sheet["slot", name] = ONE
    for capability in descriptor.capabilities:
        for fact, weight in _capability(capability, descriptor.domain_vocabulary, catalog).items():
            sheet[fact] = max(weight, sheet.get(fact, 0))
    return sheet


def _capability(capability: Capability, domain_vocabulary: str | None, catalog: Catalog) -> Sheet:
    quality = 0.5 if capability.quality_hint is None else capability.quality_hint
    names = _names(capability.name, capability.capability_vocabulary, catalog)
    sheet: Sheet = {("tag", fold_word(tag)): ONE for tag in capability.tags}
    for name, exact in names.items():
        sheet["capability", name] = millionths((1 + quality) / 2 * (1 if exact else 0.8))
    excluded = {
        name
        for word in capability.excluded_domains
        for name, exact in _names(word, domain_vocabulary, catalog).items()
        if exact
    }
    sheet |= {("excluded", name): ONE for name in excluded}
    for word, confidence in capability.epistemic_domains.items():
        domains = _names(word, domain_vocabulary, catalog)
        for domain in domains if confidence and not excluded & domains.keys() else ():
            for fact in (("domain", domain), *(("domain", domain, name) for name in names)):
                sheet[fact] = max(millionths(confidence), sheet.get(fact, 1))
    return sheet


def _names(word: str, vocabulary: str | None, catalog: Catalog) -> dict[str, bool]:
    """Return the names that a word answers to: True for its own, False for what it specialises."""
    try:
        term = catalog.find(word, channel="concept", prefer=vocabulary)
    except HabitusError:  # Two concepts fit, so it stands as plain text.
        term = None
    lineage = _lineage(term, catalog) if term else []
    return {name: name == lineage[0] for name in lineage} | {fold_word(word): True}


def _lineage(term: Term, catalog: Catalog) -> list[str]:
    parents = catalog.ancestors(term) if term.specializes else ()
    return [fold_word(found.id) for found in (term, *parents)]
