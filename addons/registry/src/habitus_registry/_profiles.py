"""Rewriting one vocabulary's part of a profile, as its author would have."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping

import attrs

from habitus import Agent, Descriptor, HabitusError, Weighted, resolve
from habitus.addon import fold_key, fold_word, home_of


def with_profile(agent: Agent, prefix: str, profile: Mapping[str, float]) -> Descriptor:
    """Return the descriptor with `profile` in place of its terms of one vocabulary.

    The other vocabularies keep their shares. They keep their spelling too, unless that would
    shift the shares: then every weight is written out.
    """
    catalog = agent.catalog
    for term in profile:
        if home_of(catalog.term(term), catalog) != prefix:
            raise HabitusError(f"{term} doesn't stand for terms of {prefix}")
    agent = _emphasis_moved(agent, prefix, profile)
    edited = _edited(agent, prefix, profile)
    before, after = _shares(agent), _shares(resolve(edited, catalog=catalog))
    if all(math.isclose(before[key], after.get(key, 0), abs_tol=1e-9) for key in before):
        return edited
    others = [s for s in agent.stated_profile if home_of(s.term, catalog) != prefix]
    entries = _weighted(profile, before[prefix])
    entries += [Weighted(term=share.term.id, weight=share.weight) for share in others]
    return _stating(agent, entries, _without(agent, _shorthands(agent)))


def _emphasis_moved(agent: Agent, prefix: str, profile: Mapping[str, float]) -> Agent:
    """Emphasis on a type that is about to go passes to the heaviest of the terms in its place."""
    catalog = agent.catalog
    leaving = {
        fold_word(word)
        for term in agent.emphasis
        if term.expands_to and home_of(term, catalog) == prefix
        for word in (term.id, term.uri, *term.words)
    }
    heir = max(profile, key=profile.__getitem__)
    words = [heir if fold_word(word) in leaving else word for word in agent.descriptor.emphasis]
    return attrs.evolve(agent, descriptor=attrs.evolve(agent.descriptor, emphasis=words))


def _edited(agent: Agent, prefix: str, profile: Mapping[str, float]) -> Descriptor:
    catalog, stated = agent.catalog, agent.descriptor.disposition
    prefer = agent.descriptor.disposition_vocabulary
    own, entries = [], []
    for entry in stated.profile:
        term = catalog.term(entry.term, channel="profile", prefer=prefer)
        if home_of(term, catalog) == prefix:
            own.append(entry)
        else:
            entries.append(entry)
    shorthands = {
        key: owner
        for key, owner in _shorthands(agent).items()
        if home_of(catalog.vocabulary(owner).terms[0], catalog) == prefix
    }
    values = _without(agent, shorthands)
    total = sum(entry.weight or 0 for entry in own)
    if len(profile) > 1 or (total and entries):
        return _stating(
            agent, [*_weighted(profile, total if total and entries else 1), *entries], values
        )
    term = catalog.term(next(iter(profile)))
    for key, owner in shorthands.items():
        if (
            not own
            and owner == term.prefix
            and catalog.find(stated.values[key][0].term, prefer=owner)
        ):
            return _stating(agent, entries, {**stated.values, key: (Weighted(term=term.label),)})
    return _stating(agent, [Weighted(term=term.id), *entries], values)


def _shares(agent: Agent) -> dict[str, float]:
    shares: dict[str, float] = {}
    for share in agent.profile:
        shares[share.term.prefix] = shares.get(share.term.prefix, 0) + share.weight
    return shares


def _shorthands(agent: Agent) -> dict[str, str]:
    """Return the shorthands that the descriptor uses, each with its vocabulary's prefix."""
    owners = {fold_key(k): v.prefix for v in agent.catalog.vocabularies for k in v.shorthands}
    stated = agent.descriptor.disposition.values
    return {key: owners[fold_key(key)] for key in stated if fold_key(key) in owners}


def _without(agent: Agent, keys: Iterable[str]) -> dict[str, tuple[Weighted, ...]]:
    return {k: v for k, v in agent.descriptor.disposition.values.items() if k not in keys}


def _weighted(profile: Mapping[str, float], total: float) -> list[Weighted]:
    return [Weighted(term=term, weight=round(w * total, 12)) for term, w in profile.items()]


def _stating(
    agent: Agent, profile: Iterable[Weighted], values: Mapping[str, tuple[Weighted, ...]]
) -> Descriptor:
    disposition = attrs.evolve(agent.descriptor.disposition, profile=tuple(profile), values=values)
    return attrs.evolve(agent.descriptor, disposition=disposition)
