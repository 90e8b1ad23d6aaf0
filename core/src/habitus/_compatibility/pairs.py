"""The verdict on two terms."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

import attrs

from habitus._agent.composition import find_part
from habitus._agent.resolved import Tension
from habitus._compatibility.signals import Prober, agent_of
from habitus._problems import HabitusError
from habitus._vocabulary.catalog import Catalog, catalog_or_default
from habitus._vocabulary.lookup import misplaced
from habitus._vocabulary.terms import Term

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
        tensions: Where a role among them pulls away from the other's lead.
        fault: What is broken, if anything.
    """

    a: str
    b: str
    verdict: Verdict
    shared: tuple[Leads, ...]
    tensions: tuple[Tension, ...]
    fault: str | None

    @property
    def conflicts(self) -> tuple[Leads, ...]:
        """The shared axes on which the leads differ."""
        return tuple(leads for leads in self.shared if leads.a != leads.b)

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form that ``habitus compat TERM TERM`` prints."""
        data = {
            "verdict": self.verdict,
            "conflicts": [{"axis": axis, "a": a, "b": b} for axis, a, b in self.conflicts],
            "tensions": [tension.to_dict() for tension in self.tensions],
        }
        return data | {"fault": self.fault} if self.fault else data


def compare(a: str | Term, b: str | Term, *, catalog: Catalog | None = None) -> Comparison:
    """Compose two terms, render them, and say how they get on."""
    catalog = catalog_or_default(catalog)
    first, second = (t if isinstance(t, Term) else find_part(t, catalog)[0] for t in (a, b))
    for term in (first, second):
        if term.channel == "concept":
            raise HabitusError(misplaced(term.id, term))
    prober = Prober(catalog)
    left, right = prober.solo(first), prober.solo(second)
    fault = left.fault or right.fault or prober.pair_fault(first, second)
    shared = [
        Leads(axis, lead, right.leads[axis])
        for axis, lead in left.leads.items()
        if axis in right.leads
    ]
    ancestors = catalog._projector.ancestors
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
        fault=fault,
    )
