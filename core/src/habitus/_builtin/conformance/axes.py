"""Trying a plugin's ``habitus_axes`` on many profiles."""

from __future__ import annotations

import contextlib
import itertools
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from habitus import Catalog, HabitusError, Vocabulary
from habitus._kernel import (
    HOOK,
    Plugin,
    Projection,
    Share,
    implied_scores,
    lookup_of,
    projector_of,
    quote,
    score_mentions,
    table_of,
)
from habitus.addon import CHANNELS, suggest

_MOST_PAIRS = 300
_RANDOM_CASES = 200


class Case(NamedTuple):
    """One vocabulary's part of a profile, and how messages describe it."""

    prefix: str
    terms: Sequence[Share]
    scores: dict[str, float]
    shown: str


def cases_for(plugin: Plugin, catalog: Catalog) -> list[Case]:
    """Return profiles to try the hook on; the same ones in every process."""
    return [
        case
        for listing in lookup_of(catalog).listings
        if listing.plugin == plugin.name and HOOK in plugin.hooks
        for case in (*_weighted(listing.vocabulary), *_scored(listing.vocabulary))
    ]


def _weighted(vocabulary: Vocabulary) -> Iterator[Case]:
    """Yield each term alone; for a profile, also pairs, and several with uneven weights."""
    channel = CHANNELS.get(vocabulary.channel)
    if not (channel and channel.axes):
        return
    terms = [t for t in vocabulary.terms if not (t.axis or t.expands_to)]
    groups = [[(term, 1.0)] for term in terms]
    if channel.axes == "sets" and len(terms) > 1:
        pairs = itertools.islice(itertools.combinations(terms, 2), _MOST_PAIRS)
        groups += [[(a, 0.5), (b, 0.5)] for a, b in pairs]
        dice = random.Random(0)
        for _ in range(_RANDOM_CASES):
            some = dice.sample(terms, dice.randint(2, min(len(terms), 5)))
            groups.append([(term, dice.randint(1, 9) / 10) for term in some])
    for group in groups:
        shown = " ".join(t.id if len(group) == 1 else f"{t.id}={w}" for t, w in group)
        yield Case(vocabulary.prefix, group, implied_scores(group, vocabulary), shown)


def _scored(vocabulary: Vocabulary) -> Iterator[Case]:
    """Yield the ends and the middle of each facet alone and of all together, then random scores."""
    facets = list(vocabulary.facets)
    if not facets or "scores" not in vocabulary.shorthands.values():
        return
    chosen = (*([facet] for facet in facets), facets)
    sets = [dict.fromkeys(some, score) for some in chosen for score in (0.0, 0.5, 1.0)]
    dice = random.Random(0)
    for number in range(_RANDOM_CASES):
        some = dice.sample(facets, dice.randint(1, len(facets))) if number % 2 else facets
        sets.append({facet: dice.randint(0, 20) / 20 for facet in some})
    for scores in sets:
        terms = [(term, weight or 0.0) for term, weight in score_mentions(scores, vocabulary)]
        listed = ", ".join(f"{facet}: {score:g}" for facet, score in scores.items())
        yield Case(vocabulary.prefix, terms, scores, f"the scores {{{listed}}}")


def answer_to(case: Case, catalog: Catalog) -> Projection | HabitusError | None:
    """Return the hook's answer, or its failure."""
    with contextlib.suppress(HabitusError):  # The checks of the terms say why there is no table.
        table, _ = table_of(case.prefix, case.terms, case.scores, catalog)
        try:
            return projector_of(catalog).computed(case.prefix, case.terms, case.scores, table)
        except HabitusError as error:
            return error
    return None


def unknown_names(answer: Projection, catalog: Catalog) -> Iterator[str]:
    """Describe each axis and value in an answer that doesn't exist."""
    lookup = lookup_of(catalog)
    for axis, values in answer.items():
        if axis not in catalog.axes:
            hint = suggest(axis, catalog.axes) or " Declare it under 'axes'."
            yield f"unknown axis {quote(axis)}.{hint}"
        # If no value of the axis is installed, there is nothing to check these against.
        elif known := [term.value for term in lookup.scope(None, axis)]:
            for value in values:
                if value not in known:
                    yield f"{quote(value)} is no value of {axis}.{suggest(value, known)}"
