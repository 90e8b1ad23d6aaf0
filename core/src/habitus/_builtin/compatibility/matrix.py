"""The verdict on every pair of plugins, and how far they agree.

A set of terms is an integer with one bit per term, so that one term meets a whole plugin in a
few operations. A property test holds the result equal to `compare`, pair by pair.

Where a plugin computes its axes, a term's leads are its answer for that term alone, so an
interaction of two of its own terms shows only in ``habitus explain``. `Cell.opposed` is never
sampled: only a hook that takes other stances in company can escape it, outside the sample.
"""

from __future__ import annotations

import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, get_args

import attrs

from habitus import Catalog, HabitusError, Problem, Term, Vocabulary
from habitus._builtin.compatibility.agreement import Tally, rounded, values_reached
from habitus._builtin.compatibility.opposition import Chorus
from habitus._builtin.compatibility.pairs import Verdict
from habitus._builtin.compatibility.probing import Prober
from habitus._kernel import ChoiceError, FrozenMap, projector_of
from habitus.addon import CHANNELS, catalog_or_default, fold_word, suggest

SAMPLE = 1000

_VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


@attrs.frozen(kw_only=True)
class Cell:
    """Two plugins, or two vocabularies.

    Attributes:
        a: The name that comes first alphabetically.
        b: The other.
        verdict: The verdict on the whole.
        counts: How many pairs of terms got each verdict that occurs.
        example: The ids of one pair with the cell's verdict.
        rendered: How many pairs were rendered.
        sampled: Whether those were only a sample of the pairs.
        fault: What is broken in the example, if anything.
        agreement: The mean agreement of the pairs of terms that share an axis; None if none do.
        chance_agreement: What random values on the same axes would give.
        tensions: In how many pairs a role or a conduct term leans away from the other's lead.
        opposed: In how many pairs a sentence that one term says alone yields.
        shared_words: The words that name a term on both sides, in lower case with hyphens.
    """

    a: str
    b: str
    verdict: Verdict
    counts: Mapping[Verdict, int]
    example: tuple[str, str]
    rendered: int
    sampled: bool
    fault: str | None
    agreement: float | None = None
    chance_agreement: float | None = None
    tensions: int = 0
    shared_words: tuple[str, ...] = ()
    opposed: int = 0

    @property
    def total(self) -> int:
        """The number of pairs of terms."""
        return sum(self.counts.values())

    @property
    def conflicting_share(self) -> float:
        """The share of those that conflict."""
        return self.counts.get("conflicting", 0) / self.total

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        data = {
            "a": self.a,
            "b": self.b,
            "verdict": self.verdict,
            "counts": dict(self.counts),
            "example": list(self.example),
            "conflictingShare": round(self.conflicting_share, 6),
            "rendered": self.rendered,
            "sampled": self.sampled,
            "agreement": rounded(self.agreement),
            "chanceAgreement": rounded(self.chance_agreement),
            "tensions": self.tensions,
            "opposed": self.opposed,
            "sharedWords": list(self.shared_words),
        }
        return data | {"fault": self.fault} if self.fault else data


@attrs.frozen(kw_only=True)
class Matrix:
    """The `names` of the plugins or vocabularies, and a cell for each of their `pairs`."""

    names: tuple[str, ...]
    pairs: tuple[Cell, ...]

    def cell(self, a: str, b: str) -> Cell:
        """Return the cell of two names, in either order."""
        for cell in self.pairs:
            if {cell.a, cell.b} == {a, b}:
                return cell
        unknown = next((name for name in (a, b) if name not in self.names), a)
        raise HabitusError(
            f"there is no cell for {a!r} and {b!r}.{suggest(unknown, self.names)}", code="not-found"
        )

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form that ``habitus compat`` prints."""
        return {"pairs": [cell.to_dict() for cell in self.pairs]}


def compatibility(
    *,
    by: Literal["plugin", "vocabulary"] = "plugin",
    exhaustive: bool = False,
    catalog: Catalog | None = None,
) -> Matrix:
    """Compose every term of each plugin with every term of each other one.

    Pairs are rendered where a side has a render hook, or where its file gives it a section and
    neither side is faceted, as styles are. Of over 1,000 pairs, a fixed sample is rendered, unless
    `exhaustive`.
    """
    if by not in ("plugin", "vocabulary"):
        raise ChoiceError(f"by must be 'plugin' or 'vocabulary', not {by!r}", code="bad-value")
    catalog = catalog_or_default(catalog)
    sides: dict[str, list[Vocabulary]] = defaultdict(list)
    for vocabulary in catalog.vocabularies:
        sides[vocabulary.plugin if by == "plugin" else vocabulary.prefix].append(vocabulary)
    return matrix_of(sides, Prober(catalog), exhaustive=exhaustive)


def matrix_of(
    sides: Mapping[str, Sequence[Vocabulary]],
    prober: Prober,
    *,
    exhaustive: bool,
    row: str | None = None,
) -> Matrix:
    """Return the matrix of these named sides; with `row`, only the cells of that one."""
    values = [t for found in prober.catalog.vocabularies for t in found.terms if t.axis]
    groups = [_Group(name, sides[name], prober, values) for name in sorted(sides)]
    groups = [group for group in groups if group.terms]
    cells = (
        _cell(a, b, prober, exhaustive)
        for a, b in itertools.combinations(groups, 2)
        if row in (None, a.name, b.name)
    )
    return Matrix(names=tuple(group.name for group in groups), pairs=tuple(cells))


class _Group:
    """One side of a cell, with its terms indexed as bits."""

    def __init__(
        self,
        name: str,
        vocabularies: Sequence[Vocabulary],
        prober: Prober,
        values: Sequence[Term],
    ) -> None:
        catalog = prober.catalog
        terms = [t for vocabulary in vocabularies for t in vocabulary.terms]
        terms = [term for term in terms if term.channel != "concept"]
        owners = {vocabulary.plugin for vocabulary in vocabularies}
        self.name, self.terms = name, terms
        self.has_section = any(vocabulary.section for vocabulary in vocabularies)
        self.faceted = all(t.channel in CHANNELS and CHANNELS[t.channel].faceted for t in terms)
        self.has_hook = any(
            plugin.name in owners and "habitus_sections" in plugin.hooks
            for plugin in catalog.plugins
        )
        self.words = {fold_word(word) for term in terms for word in term.words}
        self.ids = [term.id for term in terms]
        self.solos = [prober.solo(term) for term in terms]
        self.ancestors = [projector_of(catalog).ancestors(term) for term in terms]
        self.tally = Tally(
            [solo.leans for solo in self.solos], values_reached([*values, *terms], catalog)
        )
        self.chorus = Chorus([solo.speech for solo in self.solos])
        self.everyone = (1 << len(terms)) - 1
        self.bits = {key: 1 << index for index, key in enumerate(self.ids)}
        self.broken = 0
        self.on_axis: dict[str, int] = defaultdict(int)
        self.with_lead: dict[tuple[str, str], int] = defaultdict(int)
        self.under: dict[str, int] = defaultdict(int)
        for bit, solo, ancestors in zip(
            self.bits.values(), self.solos, self.ancestors, strict=True
        ):
            self.broken |= bit if solo.fault else 0
            for axis, lead in solo.leads.items():
                self.on_axis[axis] |= bit
                self.with_lead[axis, lead] |= bit
            for ancestor in ancestors:
                self.under[ancestor] |= bit

    def specialises(self, other: _Group) -> bool:
        return all(not ancestors.isdisjoint(other.bits) for ancestors in self.ancestors)


def _cell(a: _Group, b: _Group, prober: Prober, exhaustive: bool) -> Cell:
    total = len(a.terms) * len(b.terms)
    sections = (a.has_section or b.has_section) and not (a.faceted or b.faceted)
    chosen: Sequence[int] = range(total if sections or a.has_hook or b.has_hook else 0)
    sampled = len(chosen) > SAMPLE and not exhaustive
    if sampled:
        chosen = random.Random(0).sample(chosen, SAMPLE)
    opposed, faults = _compose(a, b, chosen, prober)

    counts = dict.fromkeys(_VERDICTS, 0)
    first: dict[Verdict, tuple[int, int]] = {}
    for row in range(len(a.terms)):
        for verdict, bits in _row(a, row, b, faults.get(row, {})):
            counts[verdict] += bits.bit_count()
            if verdict not in first:
                first[verdict] = (row, (bits & -bits).bit_length() - 1)
    whole = a.specialises(b) or b.specialises(a)
    order = [v for v in _VERDICTS if v != "hierarchical" or whole]
    verdict = next((v for v in order if counts[v]), _VERDICTS[1])
    row, column = first[verdict]
    fault = a.solos[row].fault or b.solos[column].fault or faults[row].get(column)
    agreement, chance = a.tally.means(b.tally)
    broken = [(row, column) for row, columns in faults.items() for column in columns]
    return Cell(
        a=a.name,
        b=b.name,
        verdict=verdict,
        counts=FrozenMap({key: count for key, count in counts.items() if count}),
        example=(a.ids[row], b.ids[column]),
        rendered=len(chosen),
        sampled=sampled,
        fault=fault.message if fault else None,
        agreement=agreement,
        chance_agreement=chance,
        tensions=_tensions(a, b, broken) + _tensions(b, a, [pair[::-1] for pair in broken]),
        opposed=opposed,
        shared_words=tuple(sorted(a.words & b.words)),
    )


def _compose(
    a: _Group, b: _Group, chosen: Sequence[int], prober: Prober
) -> tuple[int, dict[int, dict[int, Problem]]]:
    """Render the chosen pairs and the doubtful ones. Return how many oppose, and what broke."""
    wanted: dict[int, int] = defaultdict(int)
    for row, column in (divmod(number, len(b.terms)) for number in chosen):
        wanted[row] |= 1 << column
    opposed = 0
    faults: dict[int, dict[int, Problem]] = defaultdict(dict)
    for row, solo in enumerate(a.solos):
        if solo.fault:
            continue
        sure, doubtful = b.chorus.against(solo.speech)
        waiting = (wanted[row] | doubtful) & ~b.broken
        opposed += (sure & ~waiting & ~b.broken).bit_count()
        while waiting:
            column = waiting.bit_length() - 1
            waiting ^= 1 << column
            fault, yielded = prober.duet(a.terms[row], b.terms[column])
            opposed += bool(yielded)
            if fault:
                faults[row][column] = fault
    return opposed, faults


def _tensions(roles: _Group, others: _Group, broken: Sequence[tuple[int, ...]]) -> int:
    """Count the sound pairs in which a term of one side leans away from a lead of the other."""
    tense: dict[int, int] = defaultdict(int)
    for row, solo in enumerate(roles.solos):
        for axis, value in () if solo.fault else solo.pulls:
            tense[row] |= others.on_axis[axis] & ~others.with_lead[axis, value]
    for row, column in broken:
        tense[row] &= ~(1 << column)
    return sum((bits & ~others.broken).bit_count() for bits in tense.values())


def _row(
    a: _Group, row: int, b: _Group, faults: Mapping[int, Problem]
) -> Iterator[tuple[Verdict, int]]:
    """Yield the terms of `b` that get each verdict beside one term of `a`."""
    solo = a.solos[row]
    broken = b.everyone if solo.fault else b.broken | sum(1 << column for column in faults)
    related = b.under.get(a.ids[row], 0) | sum(b.bits.get(key, 0) for key in a.ancestors[row])
    shared = differing = 0
    for axis, lead in solo.leads.items():
        shared |= b.on_axis[axis]
        differing |= b.on_axis[axis] & ~b.with_lead[axis, lead]
    left = b.everyone
    for verdict, bits in zip(_VERDICTS, (broken, related, differing, shared, left), strict=True):
        if bits & left:
            yield verdict, bits & left
            left &= ~bits
