"""Which pairs of terms lose a sentence to each other, found without composing each pair.

Of two sentences that take different sides, one always yields. So the sides that two terms take
alone settle most pairs, and only the doubtful ones are composed. Tests hold the result equal to
composing every pair.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from habitus import Agent, Term
from habitus._kernel import FrozenMap, host_of, sides_of
from habitus.addon import Prompt


class Derived(NamedTuple):
    """A `value` that a term derives with this `weight`, and whether its sentence is `said`."""

    axis: str
    value: str
    weight: float
    said: bool


class Claim(NamedTuple):
    """A side on a topic. If it comes from a `derived` value, a blend may take it away."""

    topic: str
    side: str
    derived: Derived | None = None


class Speech(NamedTuple):
    """What a term's prompt says when the term is alone.

    Attributes:
        said: Its sentences.
        claims: The sides that it may take beside another term.
        weights: Its weighted values on each axis that it sets.
        plain: Whether it is sure to take them, which a hook, say, puts in doubt.
    """

    said: frozenset[str] = frozenset()
    claims: frozenset[Claim] = frozenset()
    weights: Mapping[str, Mapping[str, float]] = FrozenMap()
    plain: bool = False


def speech_of(term: Term, prompt: Prompt) -> Speech:
    """Read a term's speech from its prompt."""
    agent, catalog = prompt.agent, prompt.agent.catalog
    plugins = host_of(catalog).plugins
    # The lines of axes' weights are no sentences, and every blend rewrites them.
    passages = [p for s in prompt.sections if s.key != "how-you-operate" for p in s.passages]
    said = frozenset([p.text for p in passages] + [h.text for p in passages for h in p.habits])
    leads = {
        lead.term.id: (axis, lead, lead.term)
        for axis, (lead, *_) in agent.axes.items()
        if lead.term and axis not in agent.overrides
    }
    own = [p for p in passages if not (p.term and p.term.id in leads)]
    hooks = {h for name in agent.plugins & plugins.keys() for h in plugins[name].hooks}
    plain = not (term.axis or term.expands_to or hooks & {"habitus_sections", "habitus_axes"})
    # An inherited pole becomes a score, which the other term's pole may cancel.
    plain &= not any(agent.poles(s.term.prefix, inherited=True) for s in agent.inherited)
    plain &= all(item.source in leads for item in prompt.yielded)
    plain &= all(p.yields and not p.required for p in own if p.stance or p.habits)
    stances = [p.stance for p in own] + [habit.stance for p in own for habit in p.habits]
    stances += () if plain else _unsaid_stances(agent)
    claims = {Claim(key, side) for s in stances if s for key, side, _ in sides_of(s, catalog)}
    # A derived sentence that the term's own sentences silence stays silent in any company.
    silenced = {(item.source, item.text) for item in prompt.yielded if item.to not in leads}
    for name, (axis, lead, value) in leads.items():
        first = value.habits[0] if value.habits and lead.weight > 0.5 else None
        if first and not (plain and (name, first.text) in silenced):
            derived = Derived(axis, lead.value, lead.weight, first.text in said)
            claims.update(Claim(k, side, derived) for k, side, _ in sides_of(first.stance, catalog))
    weights = {axis: {v.value: v.weight for v in values} for axis, values in agent.axes.items()}
    return Speech(said, frozenset(claims), weights, plain)


def _unsaid_stances(agent: Agent) -> Iterator[Mapping[str, str]]:
    """Yield every stance that an agent could take, whether or not a sentence of it does."""
    terms = [s.term for s in (*agent.shares(stated=True), *agent.shares(), *agent.inherited)]
    for axis in agent.overrides:
        yield from (FrozenMap({axis: value.value}) for value in agent.axes[axis])
        terms += [value.term for value in agent.axes[axis] if value.term]
    yield from (habit.stance for term in terms for habit in term.habits)
    for share in agent.shares() if agent.inherited else ():  # An heir overrules its ancestors.
        for axis, values in agent.catalog.projection(share.term).items():
            yield from (FrozenMap({axis: value}) for value in values)


class Chorus:
    """The speeches of one side of a cell. A set of them is an integer with one bit for each."""

    def __init__(self, speeches: Sequence[Speech]) -> None:
        self._speeches = speeches
        self._plain = sum(1 << n for n, speech in enumerate(speeches) if speech.plain)
        self._claims: dict[str, dict[Claim, int]] = defaultdict(lambda: defaultdict(int))
        self._keeping: dict[Derived, int] = {}
        for number, speech in enumerate(speeches):
            for claim in speech.claims:
                self._claims[claim.topic][claim] |= 1 << number

    def against(self, speech: Speech) -> tuple[int, int]:
        """Return those that surely oppose a speech, and the others that may."""
        sure = possible = 0
        for topic, side, ours in speech.claims:
            among = self._that_keep(ours) if ours else -1
            for (_, other, theirs), bits in self._claims[topic].items():
                if other != side and (not theirs or _keeps(speech, theirs)):
                    possible |= bits & among
                    if (not ours or ours.said) and (not theirs or theirs.said):
                        sure |= bits & among
        sure &= self._plain if speech.plain else 0
        return sure, possible & ~sure

    def _that_keep(self, derived: Derived) -> int:
        if derived not in self._keeping:
            keeping = (n for n, speech in enumerate(self._speeches) if _keeps(speech, derived))
            self._keeping[derived] = sum(1 << n for n in keeping)
        return self._keeping[derived]


def _keeps(speech: Speech, derived: Derived) -> bool:
    """Say whether a derived value still has over half of its axis in an even blend with a term."""
    weights = speech.weights.get(derived.axis)
    return not weights or weights.get(derived.value, 0) + derived.weight > 1 + 1e-9
