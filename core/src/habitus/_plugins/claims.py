"""Who keeps the name of a command, a format or a reader that two plugins claim."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from habitus._plugins.offers import Offer, R
from habitus._plugins.records import Command, Reader


def collide(a: Any, b: Any) -> bool:
    """Say whether two records of one kind can't both be reached by name."""
    if not isinstance(a, Command):
        return bool(a.name == b.name)
    # Any plugin may add to a group, but a name can't be both a command and a group.
    return any(
        one.target and f"{other.name} ".startswith(f"{one.name} ")
        for one, other in ((a, b), (b, a))
    )


def settle(offers: Sequence[Offer[R]]) -> list[Offer[R]]:
    """Return the offers that keep their names, each with the `rivals` that it turned away."""
    if len({offer.plugin for offer in offers}) < 2:
        return list(offers)
    # Seniority is slow to find out, so it is asked for only where it can decide something.
    # Among readers it always can, since of two that take one ending, the first is asked first.
    if not (isinstance(offers[0].record, Reader) or _any_collision(offers)):
        return list(offers)
    kept: list[Offer[R]] = []
    for offer in sorted(offers, key=lambda offer: offer.plugin.seniority):
        owners = [
            place
            for place, other in enumerate(kept)
            if other.plugin is not offer.plugin and collide(other.record, offer.record)
        ]
        for index in owners:
            owner: Offer[R] = kept[index]
            kept[index] = Offer(owner.record, owner.plugin, (*owner.rivals, offer))
        kept += [] if owners else [offer]
    return kept


def _any_collision(offers: Sequence[Offer[R]]) -> bool:
    by_word: dict[str, list[Offer[R]]] = {}
    for offer in offers:
        others = by_word.setdefault(offer.record.name.partition(" ")[0], [])
        if any(o.plugin is not offer.plugin and collide(o.record, offer.record) for o in others):
            return True
        others.append(offer)
    return False
