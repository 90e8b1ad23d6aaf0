"""What a vocabulary loses on its way to the axes."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import attrs

from habitus import Catalog
from habitus_toolkit._arguments import check_catalog, check_text
from habitus_toolkit._json import Result
from habitus_toolkit._space import FACETED, TONES, in_order, leads, term_position


@attrs.frozen(kw_only=True)
class FacetLoss:
    """How well one axis tells a facet's poles apart.

    Attributes:
        facet: Its name.
        best_axis: The axis that does best, the first of equals; None if its terms reach no axis.
        correct: How many terms get their pole, when each lead stands for its commonest pole.
        of: How many terms take a pole of this facet.
        baseline: How many get it with no axis, by always guessing the commonest pole.
    """

    facet: str
    best_axis: str | None
    correct: int
    of: int
    baseline: int


@attrs.frozen(kw_only=True)
class Loss(Result):
    """The distinctions of one vocabulary that the axes' leads don't carry.

    Attributes:
        vocabulary: Its prefix.
        terms: How many terms it has.
        groups: How many different sets of leads they have. Each of `as_written` counts as one.
        indistinguishable: Each group of two or more terms with the same leads.
        unprojected: The terms that reach no axis, but for those.
        as_written: The terms of style or conduct. They go into the prompt without the axes.
        tones: The same, if they are styles.
        facets: Each facet on which a term takes a pole, in the vocabulary's order.
    """

    vocabulary: str
    terms: int
    groups: int
    indistinguishable: tuple[tuple[str, ...], ...]
    unprojected: tuple[str, ...]
    tones: tuple[str, ...]
    facets: tuple[FacetLoss, ...]
    as_written: tuple[str, ...] = ()


def loss(vocabulary: str, *, catalog: Catalog | None = None) -> Loss:
    """Find the terms that the axes can't tell apart, and how well they carry each facet."""
    catalog = check_catalog(catalog)
    found = catalog.vocabulary(check_text("vocabulary", vocabulary))
    direct = tuple(sorted(term.id for term in found.terms if term.channel in FACETED))
    terms = [term for term in found.terms if term.channel not in FACETED]
    led = {term.id: leads(term_position(term, catalog)) for term in terms}
    groups: dict[tuple[tuple[str, str], ...], list[str]] = defaultdict(list)
    for key, values in led.items():
        groups[tuple(values.items())].append(key)
    poles = {
        facet: [(led[term.id], term.facets[facet]) for term in terms if facet in term.facets]
        for facet in found.facets
    }
    return Loss(
        vocabulary=found.prefix,
        terms=len(found.terms),
        groups=len(groups) + len(direct),
        indistinguishable=tuple(sorted(tuple(sorted(g)) for g in groups.values() if len(g) > 1)),
        unprojected=tuple(sorted(groups.get((), ()))),
        as_written=direct,
        tones=direct if found.channel == TONES else (),
        facets=tuple(_facet(facet, cases, catalog) for facet, cases in poles.items() if cases),
    )


def _facet(
    facet: str, cases: Sequence[tuple[Mapping[str, str], str]], catalog: Catalog
) -> FacetLoss:
    def correct(axis: str | None) -> int:
        by_lead: dict[str | None, Counter[str]] = defaultdict(Counter)
        for led, pole in cases:
            by_lead[led.get(axis) if axis else None][pole] += 1
        return sum(max(poles.values()) for poles in by_lead.values())

    axes = in_order((axis for led, _ in cases for axis in led), catalog)
    best = max(axes, key=correct, default=None)
    return FacetLoss(
        facet=facet, best_axis=best, correct=correct(best), of=len(cases), baseline=correct(None)
    )
