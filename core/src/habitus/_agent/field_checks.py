"""Checking the fields of a descriptor that hold no terms."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from habitus._agent.descriptor import Capability, Constraint, Descriptor, Goal
from habitus._agent.templates import MAX_FILLED, first_over_limit, template_faults
from habitus._files.fields import fields_of
from habitus._files.tree import FieldPath, fold_key
from habitus._files.values import given_twice
from habitus._problems import Problem, quote, suggest
from habitus._vocabulary.catalog import Catalog
from habitus._vocabulary.terms import standard_axis

MAX_BRIEFING = 200_000

Fault = tuple[FieldPath, str, bool]
"""Where, what, and whether it is an error rather than a warning."""


def field_faults(descriptor: Descriptor, catalog: Catalog) -> Iterator[Fault]:
    if descriptor.briefing and len(descriptor.briefing) > MAX_BRIEFING:
        message = f"the briefing is over the limit of {MAX_BRIEFING:,} characters. Shorten it."
        yield ("briefing",), message, True
    for field in ("capabilities", "goals", "constraints"):
        names: set[str] = set()
        for index, item in enumerate(getattr(descriptor, field)):
            if item.name in names:
                yield (field, index), f"{quote(item.name)} is given twice. Keep one.", True
            names.add(item.name)
    for index, capability in enumerate(descriptor.capabilities):
        yield from _number_faults(capability, ("capabilities", index))
    if (over := first_over_limit(descriptor.templates)) is not None:
        message = (
            f"with their arguments, the templates pass the limit of {MAX_FILLED:,} characters."
        )
        yield ("templates", over), message, True
    for index, use in enumerate(descriptor.templates[:over]):
        for message, fatal in template_faults(use):
            yield ("templates", index), message, fatal
    yield from _vocabulary_faults(descriptor, catalog)


def privacy_doubts(descriptor: Descriptor) -> Iterator[Problem]:
    """Yield each unknown key of a goal or constraint, which may have been meant to hide it."""
    origin = descriptor._origin
    for node in dict.fromkeys([origin.node, *origin.inherited.values()]) if origin else ():
        for field, cls in (("goals", Goal), ("constraints", Constraint)):
            listed = node.get(field)
            known = [one.key for one in fields_of(cls).values()]
            for item in listed.items() if listed else ():
                for key in item.data if isinstance(item.data, dict) else ():
                    if fold_key(key) not in fields_of(cls):
                        message = (
                            f"no card is made while one of the {field} has the unknown key "
                            f"{quote(key)}, since it may be meant to be private."
                            f"{suggest(key, known)}"
                        )
                        yield attrs.evolve(item.problem(message, (key,)), path=field)


def _number_faults(capability: Capability, here: FieldPath) -> Iterator[Fault]:
    shares: dict[FieldPath, float | None] = {("qualityHint",): capability.quality_hint}
    for domain, confidence in capability.epistemic_domains.items():
        shares["epistemicDomains", domain] = confidence
    for path, number in shares.items():
        if number is not None and not 0 <= number <= 1:
            yield (*here, *path), f"{number:g} is not between 0 and 1. Write 0.8 or 80%.", True
    if (capability.latency_hint_p50_ms or 0) < 0:
        yield (*here, "latencyHintP50Ms"), "a time can't be negative.", True


def _vocabulary_faults(descriptor: Descriptor, catalog: Catalog) -> Iterator[Fault]:
    named: dict[FieldPath, str | None] = {
        ("slotVocabulary",): descriptor.slot_vocabulary,
        ("dispositionVocabulary",): descriptor.disposition_vocabulary,
        ("styleVocabulary",): descriptor.style_vocabulary,
    }
    for index, capability in enumerate(descriptor.capabilities):
        named["capabilities", index, "capabilityVocabulary"] = capability.capability_vocabulary
        if capability.epistemic_domains or capability.excluded_domains:
            named["domainVocabulary",] = descriptor.domain_vocabulary
    spellings: dict[str, str] = {}
    for key, vocabulary in descriptor.axis_vocabularies.items():
        here = ("axisVocabularies", key)
        named[here] = vocabulary
        if (first := spellings.setdefault(fold_key(standard_axis(key)), key)) != key:
            yield here, given_twice(first, key), True
        if catalog._projector.axis_key(key) not in catalog.axes:
            yield here, f"unknown axis {quote(key)}.{suggest(key, catalog.axes)}", False
    for path, name in named.items():
        if name and catalog._lookup.listing(name) is None:
            yield path, catalog._lookup.no_vocabulary(name), False
