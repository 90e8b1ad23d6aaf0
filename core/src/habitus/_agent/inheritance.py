"""``extends``: laying a descriptor over its bases."""

from __future__ import annotations

import contextlib
import itertools
import operator
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from habitus._agent.descriptor import (
    NAMED_LISTS,
    SCALARS,
    Descriptor,
    Disposition,
    Origin,
    origin_of,
    sources_of,
)
from habitus._agent.profiles import home_of
from habitus._files.fields import camel_case
from habitus._files.folding import fold_key
from habitus._files.structure import unstructure
from habitus._files.tree import Node
from habitus._files.values import Weights
from habitus._frozen import EMPTY
from habitus._problems import HabitusError
from habitus._vocabulary.catalog import Catalog, lookup_of
from habitus._vocabulary.channels import CHANNELS

_OVERRIDING = {
    name: camel_case(name)
    for name in (*SCALARS, "roles")
    if name not in ("agent_id", "name", "frameworks", "metadata")
}
_BLANK = Descriptor()


class Layer(NamedTuple):
    """A descriptor, complete with what it inherits, and the fields that it `stated` itself."""

    descriptor: Descriptor
    stated: Mapping[str, Node]

    @classmethod
    def of(cls, descriptor: Descriptor) -> Layer:
        """Return the layer of a descriptor that has no base."""
        return cls(descriptor, sources_of(descriptor))

    @property
    def inherited(self) -> Mapping[str, Node]:
        origin = origin_of(self.descriptor)
        return origin.inherited if origin else {}

    def source(self, field: str) -> Node:
        """Return the descriptor, itself or one of its bases, that gave it a field."""
        return self.stated.get(field) or self.inherited[field]

    @property
    def size(self) -> int:
        """How many fields and list entries a child takes from it."""
        own = self.descriptor
        weights = (channel.written(own) for channel in CHANNELS.values())
        lists = (*weights, *own.disposition.values.values(), own.templates)
        return (
            len(self.stated)
            + len(self.inherited)
            + sum(map(len, lists))
            + sum(len(one.epistemic_domains) for one in own.capabilities)
            + _count_values((own.frameworks, own.metadata))
        )


def _count_values(data: object) -> int:
    items = data.values() if isinstance(data, dict) else data if isinstance(data, tuple) else None
    return 1 if items is None else sum(map(_count_values, items))


def overlay(bases: Sequence[Layer], own: Descriptor, catalog: Catalog) -> Layer:
    """Return `own` with all that it doesn't state taken from its bases, but for its identity.

    A later base wins over an earlier one. They are merged in one pass, however many there are.
    """
    own_origin = origin_of(own)
    assert own_origin is not None
    layers = [*bases, Layer.of(own)]
    descriptors = [layer.descriptor for layer in layers]
    inherited: dict[str, Node] = {}
    for base in bases:
        inherited |= base.inherited
        inherited |= base.stated
    changes: dict[str, Any] = {}
    for base, (name, key) in itertools.product(bases, _OVERRIDING.items()):
        value = getattr(base.descriptor, name)
        if value != getattr(_BLANK, name) and key not in layers[-1].stated:
            changes[name], inherited[key] = value, base.source(key)
    for name, key in NAMED_LISTS.items():
        changes[name] = _merge_by_name([getattr(one, name) for one in descriptors], key)
    for name in ("axis_vocabularies", "metadata"):
        merged = {key: value for one in descriptors for key, value in getattr(one, name).items()}
        changes[name] = merged or EMPTY
    changes["frameworks"] = _merge_frameworks(descriptors) or EMPTY
    disposition, vocabulary = own.disposition, own.disposition_vocabulary
    for base in reversed(bases):
        vocabulary = vocabulary or base.descriptor.disposition_vocabulary
        if base.descriptor.disposition != _BLANK.disposition:
            before = unstructure(disposition).keys()
            disposition = _overlay_disposition(base.descriptor, disposition, vocabulary, catalog)
            for key in unstructure(disposition).keys() - before:
                inherited[f"disposition.{key}"] = base.source(f"disposition.{key}")
    for field in layers[-1].stated:
        inherited.pop(field, None)
    origin = Origin(node=own_origin.node, inherited=inherited)
    complete = attrs.evolve(own, **changes, disposition=disposition, origin=origin)
    return Layer(complete, layers[-1].stated)


def _merge_by_name(lists: Sequence[tuple[Any, ...]], key: str) -> tuple[Any, ...]:
    """Join lists. Of items with one name, the last list's stand, where that name first stood."""
    lists = [items for items in lists if items]
    if len(lists) < 2:
        return lists[0] if lists else ()
    name_of = operator.attrgetter(key)
    winners = {name_of(item): index for index, items in enumerate(lists) for item in items}
    places: list[list[Any]] = []
    replaced: dict[str, list[Any]] = {}
    for index, items in enumerate(lists):
        for item in items:
            name = name_of(item)
            if winners[name] != index:
                if name not in replaced:
                    places.append(replaced.setdefault(name, []))
            elif name in replaced:
                replaced[name].append(item)
            else:
                places.append([item])
    return tuple(itertools.chain.from_iterable(places))


def _merge_frameworks(descriptors: Sequence[Descriptor]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for descriptor in descriptors:
        for name, settings in descriptor.frameworks.items():
            if isinstance(settings, dict) and isinstance(merged.get(name), dict):
                merged[name] |= settings
            else:
                merged[name] = dict(settings) if isinstance(settings, dict) else settings
    return merged


def _overlay_disposition(
    base: Descriptor, ours: Disposition, vocabulary: str | None, catalog: Catalog
) -> Disposition:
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
        shorthand = lookup_of(catalog).shorthands.get(fold_key(key))
        if shorthand is None:
            return set()
        prefix = shorthand.listing.prefix
        return homes(weights, prefix) | {prefix}

    theirs = base.disposition
    taken = homes(ours.profile, vocabulary).union(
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
    inherited = attrs.evolve(theirs, profile=profile)
    unstated = {
        name: getattr(inherited, name)
        for name in attrs.fields_dict(Disposition)
        if getattr(ours, name) in (None, ())
    }
    return attrs.evolve(ours, **unstated, values={**values, **ours.values})
