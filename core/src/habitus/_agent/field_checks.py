"""Checking the fields of a descriptor that hold no terms."""

from __future__ import annotations

from collections.abc import Iterator

from habitus._agent.descriptor import Capability, Descriptor
from habitus._agent.templates import MAX_FILLED, first_over_limit, template_faults
from habitus._files.fields import camel_case
from habitus._files.folding import fold_key
from habitus._files.tree import FieldPath
from habitus._files.values import given_twice
from habitus._problems import Findings, moved, quote, suggest
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.lookup import Lookup
from habitus._vocabulary.terms import standard_axis

MAX_BRIEFING = 200_000


def check_fields(descriptor: Descriptor, lookup: Lookup, findings: Findings) -> None:
    """Add what is wrong with these fields to `findings`."""
    for path, message, code in _errors(descriptor):
        findings.errors.append(descriptor.problem(message, path, code=code))
    _check_templates(descriptor, findings)
    _check_vocabularies(descriptor, lookup, findings)


def _errors(descriptor: Descriptor) -> Iterator[tuple[FieldPath, str, str]]:
    """Yield the field, message and code of each error in the briefing and the lists."""
    if descriptor.briefing and len(descriptor.briefing) > MAX_BRIEFING:
        message = f"the briefing is over the limit of {MAX_BRIEFING:,} characters. Shorten it."
        yield ("briefing",), message, "over-limit"
    for field in ("capabilities", "goals", "constraints"):
        names: set[str] = set()
        for index, item in enumerate(getattr(descriptor, field)):
            if item.name in names:
                yield (field, index), f"{quote(item.name)} is given twice. Keep one.", "given-twice"
            names.add(item.name)
    for index, capability in enumerate(descriptor.capabilities):
        for path, message in _bad_numbers(capability):
            yield ("capabilities", index, *path), message, "bad-value"


def _bad_numbers(capability: Capability) -> Iterator[tuple[FieldPath, str]]:
    shares: dict[FieldPath, float | None] = {("qualityHint",): capability.quality_hint}
    for domain, confidence in capability.epistemic_domains.items():
        shares["epistemicDomains", domain] = confidence
    for path, number in shares.items():
        if number is not None and not 0 <= number <= 1:
            yield path, f"{number:g} is not between 0 and 1. Write 0.8 or 80%."
    if (capability.latency_hint_p50_ms or 0) < 0:
        yield ("latencyHintP50Ms",), "a time can't be negative."


def _check_templates(descriptor: Descriptor, findings: Findings) -> None:
    if (over := first_over_limit(descriptor.templates)) is not None:
        message = (
            f"with their arguments, the templates pass the limit of {MAX_FILLED:,} characters."
        )
        findings.errors.append(descriptor.problem(message, ("templates", over), code="over-limit"))
    for index, use in enumerate(descriptor.templates[:over]):
        for message, fatal in template_faults(use):
            problem = descriptor.problem(message, ("templates", index), code="bad-template")
            (findings.errors if fatal else findings.warnings).append(problem)


def _check_vocabularies(descriptor: Descriptor, lookup: Lookup, findings: Findings) -> None:
    named: dict[FieldPath, str | None] = {
        (camel_case(channel.vocabulary_field or ""),): name
        for channel in CHANNELS.values()
        if (name := channel.preferred(descriptor))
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
            message = given_twice(first, key)
            findings.errors.append(descriptor.problem(message, here, code="given-twice"))
        if lookup.axis_key(key) not in lookup.axes:
            message = f"unknown axis {quote(key)}.{suggest(key, lookup.axes)}"
            findings.warnings.append(descriptor.problem(message, here, code="unknown-axis"))
    for path, name in named.items():
        if name and lookup.listing(name) is None:
            unknown = lookup.no_vocabulary(name)
            findings.warnings.append(moved(unknown, descriptor.problem("", path)))
