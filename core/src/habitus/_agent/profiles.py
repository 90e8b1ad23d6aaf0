"""From stated terms and weights to one weighted profile."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from habitus._problems import join_words
from habitus._vocabulary.catalog import Catalog
from habitus._vocabulary.terms import Term
from habitus._vocabulary.weights import PLACES, shares

Entry = tuple[Term, float | None]
Share = tuple[Term, float]


def home_of(term: Term, catalog: Catalog) -> str:
    """Return the prefix of the vocabulary that a term's weight ends up in."""
    if not term.expands_to:
        return term.prefix
    return max(catalog._projector.expansion(term), key=lambda leaf: leaf[1])[0].prefix


def by_home(entries: Sequence[Entry], catalog: Catalog) -> list[list[Entry]]:
    """Group entries by `home_of`."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(home_of(entry[0], catalog), []).append(entry)
    return [groups[home] for home in sorted(groups)]


def blend_fault(entries: Sequence[Entry], catalog: Catalog) -> str | None:
    """Object if a term that stands for a whole profile shares it, with no weight to say how."""
    for group in by_home(entries, catalog) if len(entries) > 1 else ():
        if len(group) > 1 and any(term.expands_to and weight is None for term, weight in group):
            names = [term.id for term, _ in group]
            return (
                f"{join_words(names)} need weights to blend. Keep one, or write "
                f"{{{names[0]}: 0.7, {names[1]}: 0.3}}; on the command line, {names[0]}=0.7."
            )
    return None


def _total(group: Sequence[Entry]) -> float | None:
    stated = [weight for _, weight in group if weight is not None]
    return min(sum(stated), sys.float_info.max) if stated else None


def as_equal_share(
    scores: Sequence[Entry], beside: Sequence[Entry], catalog: Catalog
) -> list[Entry]:
    """Scale the weights that scores gave, since scores state no share between vocabularies."""
    totals = [total for group in by_home(beside, catalog) if (total := _total(group))]
    scale = sum(total / len(totals) for total in totals) or 1.0
    return [(term, (weight or 0.0) * scale) for term, weight in scores]


def weigh(entries: Sequence[Entry], catalog: Catalog) -> list[Share]:
    """Give each term its share of the whole: first each vocabulary's, then its own within that."""
    groups = by_home(entries, catalog)
    totals = [_total(group) for group in groups]
    # The weight of a term that is alone in its vocabulary can only mean its share of the whole.
    fill = all(len(g) == 1 for g, total in zip(groups, totals, strict=True) if total is not None)
    return [
        (term, part * share)
        for group, part in zip(groups, shares(totals, fill=fill), strict=True)
        if part
        for (term, _), share in zip(group, shares([w for _, w in group]), strict=True)
        if share
    ]


def expand(stated: Sequence[Share], catalog: Catalog) -> list[Share]:
    """Replace the terms that expand. The result is by vocabulary, then heaviest first."""
    leaves: dict[str, Share] = {}
    for term, share in stated:
        for leaf, weight in catalog._projector.expansion(term):
            key = leaf.id
            leaves[key] = (leaf, weight * share + (leaves[key][1] if key in leaves else 0.0))
    return sorted(leaves.values(), key=lambda leaf: (leaf[0].prefix, -round(leaf[1], PLACES)))


def leaders(entries: Sequence[Entry], catalog: Catalog, count: int | None = None) -> list[str]:
    """Return a profile's `count` heaviest terms; by default, all that outweigh its lightest."""
    leaves = sorted(expand(weigh(entries, catalog), catalog), key=lambda s: -round(s[1], PLACES))
    if count is None:
        count = sum(weight > leaves[-1][1] + 1e-9 for _, weight in leaves) or len(leaves)
    return [term.id for term, _ in leaves[:count]]
