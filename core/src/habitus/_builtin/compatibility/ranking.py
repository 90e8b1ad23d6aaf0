"""A term's partners, and two vocabularies' pairs, from best to worst."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from habitus import Catalog, Term
from habitus._builtin.compatibility.agreement import overlap, rounded
from habitus._builtin.compatibility.pairs import Comparison, as_term, judge, overlap_of
from habitus._builtin.compatibility.probing import Prober, composable
from habitus.addon import catalog_or_default

_EXTREMES = 5


@attrs.frozen(kw_only=True)
class Ranking:
    """One term beside others.

    Attributes:
        term: Its id.
        partners: Its comparison with each, in which it is `a`. The highest agreement comes first;
            then come the terms that share no axis with it, and last the broken pairs. Of
            equals, the pair that loses fewer sentences is first.
    """

    term: str
    partners: tuple[Comparison, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form that ``habitus compat TERM`` prints."""
        partners = [
            {"term": pair.b, "verdict": pair.verdict, "agreement": rounded(pair.agreement)}
            | ({"yielded": [item.to_dict() for item in pair.yielded]} if pair.yielded else {})
            for pair in self.partners
        ]
        return {"term": self.term, "partners": partners}


def partners(
    term: str | Term, *, vocabulary: str | None = None, catalog: Catalog | None = None
) -> Ranking:
    """Rank the other plugins' terms, or those of one `vocabulary`, by agreement with a term."""
    catalog = catalog_or_default(catalog)
    subject = as_term(term, catalog)
    if vocabulary is None:
        own = catalog.vocabulary(subject.prefix).plugin
        others = [t for v in catalog.vocabularies if v.plugin != own for t in v.terms]
    else:
        others = composable(catalog.vocabulary(vocabulary))
    prober = Prober(catalog)
    pairs = [
        judge(subject, other, prober)
        for other in others
        if other.channel != "concept" and other.id != subject.id
    ]
    pairs.sort(
        key=lambda pair: (pair.verdict == "broken", overlap_of(pair).rank, len(pair.yielded))
    )
    return Ranking(term=subject.id, partners=tuple(pairs))


def extremes(
    a: Sequence[Term], b: Sequence[Term], prober: Prober
) -> tuple[list[Comparison], list[Comparison]]:
    """Return the best pairs and the worst, each list starting from its extreme.

    Pairs that are broken, or share no axis, are in neither; no pair is in both.
    """

    def alike(terms: Sequence[Term]) -> list[tuple[dict[str, str], list[Term]]]:
        groups = defaultdict(list)
        for term in terms:
            if not (solo := prober.solo(term)).fault:
                groups[frozenset(solo.leans.items())].append(term)
        return [(dict(leans), group) for leans, group in groups.items()]

    # Terms that lean alike are ranked once, and only the pairs that are listed get rendered.
    ranks: dict[tuple[float, int], list[tuple[list[Term], list[Term]]]] = defaultdict(list)
    for (left, rows), (right, columns) in itertools.product(alike(a), alike(b)):
        if (found := overlap(left, right)).shared:
            ranks[found.rank].append((rows, columns))

    def ranked(*, worst_first: bool) -> Iterator[Comparison]:
        for rank in sorted(ranks, reverse=worst_first):
            for sides in ranks[rank]:
                pairs = (judge(one, other, prober) for one, other in itertools.product(*sides))
                yield from (pair for pair in pairs if not pair.fault)

    first = list(itertools.islice(ranked(worst_first=False), 2 * _EXTREMES))
    best = first[: (len(first) + 1) // 2]
    rest = (pair for pair in ranked(worst_first=True) if pair not in best)
    return best, list(itertools.islice(rest, _EXTREMES))
