"""``extends``: laying a descriptor over its bases."""

from __future__ import annotations

import contextlib
from typing import Any

import attrs

from habitus._agent.descriptor import NAMED_LISTS, SCALARS, Descriptor, Disposition, Origin
from habitus._agent.profiles import home_of
from habitus._files.fields import key_of
from habitus._files.tree import fold_key
from habitus._files.values import Weights
from habitus._problems import HabitusError
from habitus._vocabulary.catalog import Catalog

_IDENTITY = ("agent_id", "name")


def overlay(base: Descriptor, own: Descriptor, catalog: Catalog) -> Descriptor:
    """Return `own` with all that it doesn't state taken from `base`, but for its identity."""
    assert own._origin is not None
    theirs, ours = base._sources(), own._sources()
    changes: dict[str, Any] = {
        name: getattr(base, name)
        for name in (*SCALARS, "roles")
        if name not in _IDENTITY and key_of(name) not in ours
    }
    for name, key in NAMED_LISTS.items():
        mine: dict[str, list[Any]] = {}
        for item in getattr(own, name):
            mine.setdefault(getattr(item, key), []).append(item)
        replaced, items = set(mine), []
        for item in getattr(base, name):
            label = getattr(item, key)
            items += mine.pop(label, []) if label in replaced else [item]
        changes[name] = (
            *items,
            *(item for item in getattr(own, name) if getattr(item, key) in mine),
        )
    changes["axis_vocabularies"] = {**base.axis_vocabularies, **own.axis_vocabularies}
    changes["metadata"] = {**base.metadata, **own.metadata}
    changes["frameworks"] = {**base.frameworks, **own.frameworks} | {
        name: {**base.frameworks[name], **settings}
        for name, settings in own.frameworks.items()
        if isinstance(settings, dict) and isinstance(base.frameworks.get(name), dict)
    }
    changes["disposition"] = _overlay_disposition(base, own, catalog)
    merged = attrs.evolve(own, **changes)
    inherited = {
        field: node for field, node in (theirs | ours).items() if node is not own._origin.node
    }
    return attrs.evolve(merged, origin=Origin(node=own._origin.node, inherited=inherited))


def _overlay_disposition(base: Descriptor, own: Descriptor, catalog: Catalog) -> Disposition:
    """Override key by key. A profile and a shorthand of one vocabulary count as one key."""

    def homes(weights: Weights, prefer: str | None) -> set[str]:
        found = set()
        for entry in weights:
            with contextlib.suppress(HabitusError):  # Binding reports it.
                found.add(
                    home_of(catalog.term(entry.term, channel="profile", prefer=prefer), catalog)
                )
        return found

    def shorthand_homes(key: str, weights: Weights) -> set[str]:
        if fold_key(key) not in catalog._shorthands:
            return set()
        prefix = catalog._shorthands[fold_key(key)][1].prefix
        return homes(weights, prefix) | {prefix}

    theirs, ours = base.disposition, own.disposition
    taken = homes(ours.profile, own.disposition_vocabulary or base.disposition_vocabulary).union(
        *(shorthand_homes(key, weights) for key, weights in ours.values.items())
    )
    overridden = {fold_key(key) for key in ours.values}
    values = {
        key: weights
        for key, weights in theirs.values.items()
        if fold_key(key) not in overridden and not shorthand_homes(key, weights) & taken
    }
    profile = tuple(
        entry
        for entry in theirs.profile
        if not homes((entry,), base.disposition_vocabulary) & taken
    )
    return Disposition(
        profile=ours.profile or profile,
        style=ours.style or theirs.style,
        delegation=theirs.delegation if ours.delegation is None else ours.delegation,
        values={**values, **ours.values},
    )
