"""The verdict on two terms."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

import attrs

from habitus import Catalog, HabitusError, Term
from habitus._builtin.compatibility.agreement import Overlap, overlap, rounded
from habitus._builtin.compatibility.probing import Duet, Prober, agent_of
from habitus._kernel import Tension, Yielded, expect, find_part, misplaced, projector_of
from habitus.addon import catalog_or_default

Verdict = Literal["broken", "hierarchical", "conflicting", "redundant", "additive"]


class Leads(NamedTuple):
    """An axis that two terms set, with the lead of each."""

    axis: str
    a: str
    b: str


@attrs.frozen(kw_only=True)
class Comparison:
    """Two terms, composed.

    Attributes:
        a: The first term's id.
        b: The second's.
        verdict: The first that holds of broken, hierarchical, conflicting, redundant and additive.
        shared: Each axis that both set, with `a`'s lead and `b`'s.
        tensions: Where a role or a conduct term among them pulls away from the other's lead.
        yielded: The sentences that one of them says alone, and that yield when they are together.
        fault: What is broken, if anything.
    """

    a: str
    b: str
    verdict: Verdict
    shared: tuple[Leads, ...]
    tensions: tuple[Tension, ...]
    fault: str | None
    yielded: tuple[Yielded, ...] = ()
    _overlap: Overlap = attrs.field(default=Overlap(0, 0), alias="_overlap", repr=False)

    @property
    def agreement(self) -> float | None:
        """The share of the axes that both reach on which their leads are equal; None if none.

        A role or a conduct term counts where it leans.
        """
        return self._overlap.agreement

    @property
    def conflicts(self) -> tuple[Leads, ...]:
        """The shared axes on which the leads differ."""
        return tuple(leads for leads in self.shared if leads.a != leads.b)

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form that ``habitus compat TERM TERM`` prints."""
        data = {
            "verdict": self.verdict,
            "agreement": rounded(self.agreement),
            "conflicts": [{"axis": axis, "a": a, "b": b} for axis, a, b in self.conflicts],
            "tensions": [tension.to_dict() for tension in self.tensions],
            "yielded": [item.to_dict() for item in self.yielded],
        }
        return data | {"fault": self.fault} if self.fault else data


def overlap_of(comparison: Comparison) -> Overlap:
    """Return the counts behind a comparison's agreement."""
    return comparison._overlap


def compare(a: str | Term, b: str | Term, *, catalog: Catalog | None = None) -> Comparison:
    """Compose two terms, render them, and say how they get on."""
    catalog = catalog_or_default(catalog)
    return judge(as_term(a, catalog), as_term(b, catalog), Prober(catalog))


def as_term(word: str | Term, catalog: Catalog) -> Term:
    """Return the term that a word names, which must be one of personality."""
    expect("a term", word, (str, Term), "a Term, or a word for one")
    term = word if isinstance(word, Term) else find_part(word, catalog)[0]
    if term.channel == "concept":
        raise HabitusError(misplaced(term.id, term))
    return term


def judge(first: Term, second: Term, prober: Prober) -> Comparison:
    catalog = prober.catalog
    left, right = prober.solo(first), prober.solo(second)
    alone = left.fault or right.fault
    fault, yielded = Duet(alone) if alone else prober.duet(first, second)
    shared = [
        Leads(axis, lead, right.leads[axis])
        for axis, lead in left.leads.items()
        if axis in right.leads
    ]
    ancestors = projector_of(catalog).ancestors
    verdict: Verdict
    if fault:
        verdict = "broken"
    elif second.id in ancestors(first) or first.id in ancestors(second):
        verdict = "hierarchical"
    elif any(one != other for _, one, other in shared):
        verdict = "conflicting"
    else:
        verdict = "redundant" if shared else "additive"
    return Comparison(
        a=first.id,
        b=second.id,
        verdict=verdict,
        shared=tuple(shared),
        tensions=() if fault else agent_of((first, second), catalog).tensions,
        fault=fault.message if fault else None,
        yielded=yielded,
        _overlap=overlap(left.leans, right.leans),
    )
