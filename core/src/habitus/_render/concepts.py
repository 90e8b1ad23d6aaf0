"""The labels of the concepts that an agent's capabilities and domains name."""

from __future__ import annotations

from collections.abc import Iterator

from habitus._agent.descriptor import Capability
from habitus._agent.resolved import Agent
from habitus._problems import HabitusError
from habitus._vocabulary.catalog import Catalog, lookup_of
from habitus._vocabulary.terms import Term


def concept_named(word: str, vocabulary: str | None, catalog: Catalog) -> Term | None:
    """Return the concept that a word names. A word that fits none, or two, is plain text."""
    if not lookup_of(catalog).has_concepts:
        return None
    try:
        return catalog.find(word, channel="concept", prefer=vocabulary)
    except HabitusError:
        return None


def capability_label(capability: Capability, catalog: Catalog) -> str:
    """Return a capability's name as people should read it."""
    term = concept_named(capability.name, capability.capability_vocabulary, catalog)
    return term.label if term else capability.name


def domain_label(domain: str, agent: Agent) -> str:
    """Return a domain as people should read it."""
    term = concept_named(domain, agent.descriptor.domain_vocabulary, agent.catalog)
    return term.label if term else domain


def concepts_of(agent: Agent) -> Iterator[Term]:
    """Yield every concept that an agent's capabilities name."""
    stated = agent.descriptor
    for item in stated.capabilities:
        domains = (*item.epistemic_domains, *item.excluded_domains)
        words = [(item.name, item.capability_vocabulary)]
        words += [(domain, stated.domain_vocabulary) for domain in domains]
        yield from filter(None, (concept_named(*pair, agent.catalog) for pair in words))
