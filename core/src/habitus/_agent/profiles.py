"""From stated terms and weights to one weighted profile."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from habitus._problems import join_words
from habitus._vocabulary.catalog import Catalog, projector_of
from habitus._vocabulary.terms import Term
from habitus._vocabulary.weights import PLACES, shares

Mention = tuple[Term, float | None]
"""A term that a descriptor names, with its weight if it states one."""
Share = tuple[Term, float]
"""A term with its share of the whole, from 0 to 1."""


def home_of(term: Term, catalog: Catalog) -> str:
    """Return the prefix of the vocabulary that a term's weight ends up in.

    That is its own, unless the term expands to those of another vocabulary.
    """
    if not term.expands_to:
        return term.prefix
    return max(projector_of(catalog).expansion(term), key=lambda leaf: leaf[1])[0].prefix


def by_home(mentions: Sequence[Mention], catalog: Catalog) -> list[list[Mention]]:
    """Group mentions by `home_of`."""
    groups: dict[str, list[Mention]] = {}
    for mention in mentions:
        groups.setdefault(home_of(mention[0], catalog), []).append(mention)
    return [groups[home] for home in sorted(groups)]


def blend_fault(mentions: Sequence[Mention], catalog: Catalog) -> str | None:
    """Return an error if a term that expands has no weight, and others share its vocabulary."""
    if all(weight is not None for _, weight in mentions):
        return None
    for group in by_home(mentions, catalog):
        if len(group) > 1 and any(term.expands_to and weight is None for term, weight in group):
            names = [term.id for term, _ in group]
            return (
                f"{join_words(names)} need weights to blend. Keep one, or write "
                f"{{{names[0]}: 0.7, {names[1]}: 0.3}}; on the command line, "
                f"{names[0]}=0.7 {names[1]}=0.3."
            )
    return None


def _total(group: Sequence[Mention]) -> float | None:
    stated = [weight for _, weight in group if weight is not None]
    return min(sum(stated), sys.float_info.max) if stated else None


def as_equal_share(
    scores: Sequence[Mention], beside: Sequence[Mention], catalog: Catalog
) -> list[Mention]:
    """Scale the weights that scores gave to the mean total of the vocabularies `beside` them.

    Scores say nothing of how much their vocabulary counts against another.
    """
    totals = [total for group in by_home(beside, catalog) if (total := _total(group))]
    scale = sum(total / len(totals) for total in totals) or 1.0
    return [(term, (weight or 0.0) * scale) for term, weight in scores]


def shared(mentions: Sequence[Mention]) -> list[Share]:
    """Give each term its share of their sum. One whose share is nothing is left out."""
    parts = shares([weight for _, weight in mentions])
    return [(term, part) for (term, _), part in zip(mentions, parts, strict=True) if part]


def weigh(mentions: Sequence[Mention], catalog: Catalog) -> list[Share]:
    """Give each term its share of the whole: first each vocabulary's, then its own within that.

    A vocabulary with no stated weight gets the remainder. It gets an equal share if nothing
    remains, or if another vocabulary has several weighted terms.
    """
    groups = by_home(mentions, catalog)
    if len(groups) == 1:
        return shared(mentions)
    totals = [_total(group) for group in groups]
    # The weight of a term that is alone in its vocabulary can only mean its share of the whole.
    # If all stated weights are such, a vocabulary with none gets the remainder.
    fill = all(len(g) == 1 for g, total in zip(groups, totals, strict=True) if total is not None)
    return [
        (term, part * share)
        for group, part in zip(groups, shares(totals, fill=fill), strict=True)
        if part
        for term, share in shared(group)
    ]


def expand(stated: Sequence[Share], catalog: Catalog) -> list[Share]:
    """Replace the terms that expand. The result is by vocabulary, then heaviest first."""
    leaves: dict[str, Share] = {}
    for term, share in stated:
        for leaf, weight in projector_of(catalog).expansion(term):
            key = leaf.id
            leaves[key] = (leaf, weight * share + (leaves[key][1] if key in leaves else 0.0))
    return sorted(leaves.values(), key=lambda leaf: (leaf[0].prefix, -round(leaf[1], PLACES)))


def leaders(mentions: Sequence[Mention], catalog: Catalog, count: int | None = None) -> list[str]:
    """Return a profile's `count` heaviest terms; by default, all that outweigh its lightest."""
    leaves = sorted(expand(weigh(mentions, catalog), catalog), key=lambda s: -round(s[1], PLACES))
    if count is None:
        count = sum(weight > leaves[-1][1] + 1e-9 for _, weight in leaves) or len(leaves)
    return [term.id for term, _ in leaves[:count]]
