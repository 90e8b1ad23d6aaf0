"""What an agent says of its work, as the matchers read it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from habitus import Capability, Catalog, Descriptor, HabitusError

from ._words import content_words, stem


class Topic(NamedTuple):
    """One capability, or the agent's own name and description.

    `title` names it in reasons, and `summary` says in one text what it is. `synonyms` are the
    words that a concept vocabulary has for it, and for what it is a case of.
    """

    title: str
    summary: str
    examples: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()

    def words(self) -> list[str]:
        texts = (self.summary, *self.examples, *self.synonyms)
        return [word for text in texts for word in content_words(text)]


class Ability(NamedTuple):
    """How well an agent's work answers a request, and why."""

    score: float
    why: str


def topics_of(descriptor: Descriptor, catalog: Catalog) -> list[Topic]:
    """The briefing is left out: it says how to behave, and as often what not to do."""
    names = _distinct((descriptor.name, descriptor.id, descriptor.slot))
    goals = _distinct(goal.name for goal in descriptor.goals)
    own = Topic(
        "its description" if descriptor.description else "its name",
        _summary(", ".join(names), descriptor.description, goals),
        synonyms=tuple(_synonyms(descriptor.slot, descriptor.slot_vocabulary, catalog)),
    )
    # A card's skill comes as two capabilities, one by its name and one by its id.
    found: dict[object, Topic] = {}
    for capability in descriptor.capabilities:
        topic = _capability(capability, descriptor, catalog)
        told = (capability.description, capability.examples, capability.tags)
        key = told if any(told[:2]) else topic
        if twin := found.get(key):
            topic = twin._replace(synonyms=(*twin.synonyms, topic.summary.partition(":")[0]))
        found[key] = topic
    return [own, *found.values()]


def stems_of(topics: Iterable[Topic]) -> frozenset[str]:
    return frozenset(stem(word) for topic in topics for word in topic.words())


def _capability(capability: Capability, descriptor: Descriptor, catalog: Catalog) -> Topic:
    domains = [name for name, confidence in capability.epistemic_domains.items() if confidence]
    synonyms = list(_synonyms(capability.name, capability.capability_vocabulary, catalog))
    for domain in domains:
        synonyms += _synonyms(domain, descriptor.domain_vocabulary, catalog)
    name = _spaced(capability.name)
    return Topic(
        f"its capability {capability.name}",
        _summary(name, capability.description, _distinct((*capability.tags, *domains))),
        capability.examples,
        tuple(word for word in _distinct(synonyms) if word.casefold() != name.casefold()),
    )


def _synonyms(word: str | None, vocabulary: str | None, catalog: Catalog) -> Iterator[str]:
    try:
        term = catalog.find(word, channel="concept", prefer=vocabulary) if word else None
    except HabitusError:  # Two concepts fit, so it stands as plain text.
        return
    for found in (term, *catalog.ancestors(term)) if term else ():
        yield from (*found.words, *found.keywords)


def _summary(name: str, description: str | None, labels: list[str]) -> str:
    text = f"{name}: {description}" if description else name
    return f"{text} ({', '.join(labels)})" if labels else text


def _distinct(names: Iterable[str | None]) -> list[str]:
    return list({_spaced(name).casefold(): _spaced(name) for name in names if name}.values())


def _spaced(name: str) -> str:
    """Write ``code-review``, ``code_review`` and ``skills:codeReview`` as words."""
    return re.sub(r"[-_:]+|(?<=[a-z]{3})(?=[A-Z][a-z]{3})", " ", name).strip()
