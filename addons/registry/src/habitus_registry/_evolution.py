"""Recorded uses, an agent's health, and the reflections that plugins propose.

The arithmetic is exact: with binary floats, 0.23 + 4 * 0.06 falls short of 0.47.
"""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import attrs

from habitus import Agent, HabitusError, Term
from habitus.addon import join_words

from ._profiles import with_profile

Status = Literal["aligned", "drifted", "evolution-pending"]

# Temporary weights are kept to this many places, so that decay ends at zero.
_PLACES = 12


def exact(number: float) -> Fraction:
    """Return the decimal that a float was written as."""
    return Fraction(str(number))


@attrs.frozen(kw_only=True)
class Settings:
    """How fast a tenancy's agents evolve.

    Attributes:
        step: What one use adds to a term's temporary weight.
        decay: What declining a reflection multiplies the temporary weights by.
    """

    step: float = 0.06
    decay: float = 0.2

    def __attrs_post_init__(self) -> None:
        if not 1e-9 <= self.step <= 1:
            raise HabitusError(f"the step must be above 0 and at most 1, not {self.step:g}.")
        if not 0 <= self.decay < 1:
            raise HabitusError(f"the decay must be 0 or more and below 1, not {self.decay:g}.")

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return attrs.asdict(self)


class Signal(NamedTuple):
    """By term: its temporary weight, and its uses since the last reflection was decided."""

    weights: Mapping[str, Fraction]
    uses: Mapping[str, int]

    @classmethod
    def read(cls, text: str) -> Signal:
        data = json.loads(text)
        weights = {term: Fraction(weight) for term, weight in data.get("weights", {}).items()}
        return cls(weights, data.get("uses", {}))

    def write(self) -> str:
        weights = {term: str(weight) for term, weight in self.weights.items()}
        return json.dumps({"weights": weights, "uses": self.uses}, sort_keys=True)

    def after_use(self, term: str, times: int, step: float) -> Signal:
        weight = self.weights.get(term, 0) + times * exact(step)
        uses = self.uses.get(term, 0) + times
        return Signal({**self.weights, term: weight}, {**self.uses, term: uses})

    def scaled(self, prefix: str, factor: float) -> Signal:
        """Return the signal after a reflection on one vocabulary was decided."""
        own = {term for term in self.weights if term.startswith(f"{prefix}:")}
        weights = {
            term: round(weight * exact(factor), _PLACES) if term in own else weight
            for term, weight in self.weights.items()
        }
        uses = {term: count for term, count in self.uses.items() if term not in own}
        return Signal({term: weight for term, weight in weights.items() if weight}, uses)


@attrs.frozen(kw_only=True)
class Reflection:
    """A change of profile that use calls for. It never applies by itself.

    Attributes:
        vocabulary: The prefix of the vocabulary whose part of the profile it replaces.
        kind: The plugin's name for this kind of change.
        summary: The change in one sentence.
        profile: The new part, from term ids to weights that sum to 1.
    """

    vocabulary: str
    kind: str
    summary: str
    profile: Mapping[str, float]

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return attrs.asdict(self) | {"profile": _rounded(self.profile)}


@attrs.frozen(kw_only=True)
class Health:
    """How an agent's use compares with its profile. Each mapping goes by term id.

    Attributes:
        base: Its stated weights, which sum to 1 within each vocabulary.
        temporary: What uses have added.
        effective: Base plus temporary, normalised within each vocabulary.
        uses: The uses since a reflection was last applied or declined.
        reflection: The pending one, if any.
    """

    agent_id: str
    revision: int
    pinned: bool
    base: Mapping[str, float]
    temporary: Mapping[str, float]
    effective: Mapping[str, float]
    uses: Mapping[str, int]
    reflection: Reflection | None

    @property
    def status(self) -> Status:
        """``drifted`` is temporary weight with nothing pending."""
        if self.reflection:
            return "evolution-pending"
        return "drifted" if self.temporary else "aligned"

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return {
            "agentId": self.agent_id,
            "revision": self.revision,
            "status": self.status,
            "pinned": self.pinned,
            "base": _rounded(self.base),
            "temporary": _rounded(self.temporary),
            "effective": _rounded(self.effective),
            "uses": dict(self.uses),
            "reflection": self.reflection and self.reflection.to_dict(),
        }


def _rounded(weights: Mapping[str, float]) -> dict[str, float]:
    return {term: round(weight, 6) for term, weight in weights.items()}


def usable_term(agent: Agent, word: str) -> Term:
    """Return the term that a use names: a single one, of a vocabulary in the agent's profile."""
    prefixes = sorted({share.term.prefix for share in agent.profile})
    if not prefixes:
        raise HabitusError(f"{agent.id!r} has no dispositionProfile, so there is nothing to weigh.")
    found = (agent.catalog.find(word, channel="profile", prefer=prefix) for prefix in prefixes)
    term = next((term for term in found if term and term.prefix in prefixes), None)
    term = term or agent.catalog.term(word, channel="profile")
    if term.expands_to:
        leaf = agent.catalog.expansion(term)[0][0]
        raise HabitusError(f"{term.id} is a whole profile. Name one of its terms, as {leaf.id}.")
    if term.prefix not in prefixes:
        raise HabitusError(
            f"the profile of {agent.id!r} has terms of {join_words(prefixes)}, "
            f"and {term.id} is not one."
        )
    return term


def health_of(agent: Agent, signal: Signal, revision: int, pinned: bool) -> Health:
    base: dict[str, float] = {}
    effective: dict[str, float] = {}
    reflection = None
    for prefix in sorted({share.term.prefix for share in agent.profile}):
        stated = {share.term.id: exact(share.weight) for share in agent.terms(prefix)}
        terms = [term.id for term in agent.catalog.vocabulary(prefix).terms]
        added = {term: signal.weights[term] for term in terms if term in signal.weights}
        raw = {term: stated.get(term, 0) + added.get(term, 0) for term in stated | added}
        total = sum(raw.values())
        base |= {term: float(stated.get(term, 0)) for term in raw}
        effective |= {term: float(weight / total) for term, weight in raw.items()}
        if not (pinned or reflection) and (used := added.keys() & signal.uses.keys()):
            reflection = _reflect(agent, prefix, stated, added, used)
    return Health(
        agent_id=agent.id,
        revision=revision,
        pinned=pinned,
        base=base,
        temporary={term: float(signal.weights[term]) for term in base if term in signal.weights},
        effective=effective,
        uses={term: signal.uses[term] for term in base if term in signal.uses},
        reflection=reflection,
    )


def _reflect(
    agent: Agent,
    prefix: str,
    base: Mapping[str, Fraction],
    temporary: Mapping[str, Fraction],
    used: set[str],
) -> Reflection | None:
    def check(reply: Any) -> Reflection:
        if not (
            isinstance(reply, Mapping)
            and all(isinstance(reply.get(key), str) for key in ("kind", "summary"))
            and isinstance(reply.get("profile"), Mapping)
        ):
            raise TypeError("expected a mapping with a 'kind', a 'summary' and a 'profile'")
        weights = {
            agent.catalog.term(word, channel="profile", prefer=prefix).id: float(weight)
            for word, weight in reply["profile"].items()
        }
        total = math.fsum(weights.values())
        if not (0 < total < math.inf and min(weights.values()) >= 0):
            raise ValueError("a profile's weights must be finite, 0 or more, and not all 0")
        profile = {term: round(weight / total, _PLACES) for term, weight in weights.items()}
        with_profile(agent, prefix, profile)  # Raises if it can't be applied.
        summary = " ".join(reply["summary"].replace("\0", " ").split())
        return Reflection(vocabulary=prefix, kind=reply["kind"], summary=summary, profile=profile)

    def bare(term: str) -> str:
        return term.removeprefix(f"{prefix}:")

    replies = agent.catalog.call(
        "habitus_reflect",
        check=check,
        vocabulary=agent.catalog.vocabulary(prefix).uri,
        base={bare(term): weight for term, weight in base.items()},
        temporary={bare(term): weight for term, weight in temporary.items()},
        used=frozenset(map(bare, used)),
    )
    return replies[0][1] if replies else None
