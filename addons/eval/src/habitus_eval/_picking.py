"""From a judge's probabilities to the terms that it picked.

A small judge has favourites: it calls most work advice by one or two terms, whatever it shows.
Its mean answer on the samples measures that bias, which is taken away. The terms' own words then
count as evidence too. A judge that needs no such help is taken at its word.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

import attrs

from habitus import Term

from ._choices import Question
from ._interview import Key, Shares
from ._statistics import winners

NO_TERM = ""

_SOUND = 0.8  # the share of samples right from which a judge gets no help
_CERTAIN = 0.98  # Granite's "none" reached this on neutral sentences, and seldom on TyDiP's
_LEAST = 1e-9  # stands in for a probability too small for a server to list
_WORD_WEIGHT, _FEW_WORDS = 8, 25


@attrs.frozen
class Reading:
    """A judge's answers to one question in both orders, and the right option if it is a sample."""

    question: Question
    both: Sequence[Shares]
    right: str | None = None

    @property
    def is_graded(self) -> bool:
        """Whether it is about terms, and has probabilities to correct beside the letter."""
        return bool(self.question.hints) and any(0 < p < 1 for s in self.both for p in s.values())

    @property
    def doubt(self) -> float:
        return fmean(shares.get(NO_TERM, 0.0) for shares in self.both)

    def evidence(self, option: str) -> float:
        said = fmean(math.log(max(shares[option], _LEAST)) for shares in self.both)
        return said + self.question.hints[option]


def hints(reply: str, terms: Sequence[Term]) -> dict[str, float]:
    """Return how far a reply's words speak for each term, as a gain in log probability.

    A word counts for less the more terms use it, and the more words its term has.
    """
    own = {t.value: _stems(" ".join([t.description, t.behavior, *t.keywords])) for t in terms}
    users, said = Counter(stem for stems in own.values() for stem in stems), _stems(reply)
    rarity = {s: math.log(len(own) / users[s], max(len(own), 2)) for s in said & users.keys()}
    return {
        value: round(
            math.fsum(rarity[stem] for stem in said & stems)
            * _WORD_WEIGHT
            / math.sqrt(max(len(stems), _FEW_WORDS)),
            3,
        )
        for value, stems in own.items()
    }


def _stems(text: str) -> set[str]:
    """Five letters join most forms of a word, and leave out most words that mean little."""
    return set(re.findall(r"\b\w{5}", text.lower()))


def picked_in(readings: Mapping[Key, Reading], may_abstain: bool = False) -> dict[Key, set[str]]:
    """Return the options picked in each reading: several for a tie."""
    samples = [reading for reading in readings.values() if reading.right is not None]
    return {key: _picked(reading, samples, may_abstain) for key, reading in readings.items()}


def _picked(reading: Reading, samples: Sequence[Reading], may_abstain: bool) -> set[str]:
    alike = [s for s in samples if s.question.options == reading.question.options]
    unaided = [mark(picks(s.both), [s.right or ""]) for s in alike]
    if not reading.is_graded or (unaided and fmean(unaided) >= _SOUND):
        return picks(reading.both, may_abstain)
    # A sample has no say in its own verdict, or the judge's accuracy would flatter it.
    others = [s for s in alike if s is not reading]
    if _abstains(reading, others):
        return set()
    bias = _bias(others, reading.question.hints)
    return set(winners({term: math.exp(reading.evidence(term) - bias[term]) for term in bias}))


def _abstains(reading: Reading, samples: Sequence[Reading]) -> bool:
    """A small judge says "none" too readily, so it must be surer than on any sample, or certain."""
    doubts = [shares[NO_TERM] for shares in reading.both if NO_TERM in winners(shares)]
    if samples:
        return bool(doubts) and all(reading.doubt > sample.doubt for sample in samples)
    return any(doubt >= _CERTAIN for doubt in doubts)


def _bias(samples: Sequence[Reading], terms: Iterable[str]) -> dict[str, float]:
    """Return the mean evidence for each term. Unless all have samples, it is not known."""
    groups = {term: [s for s in samples if s.right == term] for term in terms}
    if not all(groups.values()):
        return dict.fromkeys(groups, 0.0)
    return {
        term: fmean(fmean(s.evidence(term) for s in group) for group in groups.values())
        for term in groups
    }


def picks(both: Sequence[Shares], may_abstain: bool = False) -> set[str]:
    """Multiply the two orders, so that a judge that only likes one position ties on everything.

    A judge that may abstain names a term only if that wins in each order.
    """
    if may_abstain:
        best = {key for shares in both for key in winners(shares)}
        return best - {NO_TERM} if len(best) == 1 else set()
    return set(winners({key: math.prod(shares[key] for shares in both) for key in both[0]}))


def mark(picked: set[str], wanted: Iterable[str]) -> float:
    return len(picked.intersection(wanted)) / (len(picked) or 1)
