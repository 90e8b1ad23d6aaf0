"""Giving a personality one voice: of two sentences that oppose, at most one is said."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import attrs

from habitus._agent.resolved import Agent
from habitus._files.folding import fold_key, fold_word
from habitus._frozen import EMPTY
from habitus._render.sections import Passage, Section, Yielded, saying
from habitus._render.words import Words, words_of
from habitus._vocabulary.catalog import Catalog, lookup_of
from habitus._vocabulary.terms import Habit

Rank = tuple[int, float]

_OTHER, _DERIVED, _PROFILE, _ROLE, _STYLE, _STATED, _UNYIELDING = range(7)

# Sentences on this topic never oppose one another. They oppose only a descriptor's hard limits,
# unless their side is "firm".
_LIMITS = "limits"


class Side(NamedTuple):
    """A side on a topic. `key` and `side` are spelt so that equal ones compare equal."""

    key: str
    side: str
    topic: str


@attrs.define(eq=False)
class _Sentence:
    habit: Habit
    sides: tuple[Side, ...]
    rank: Rank
    source: str
    place: tuple[int, int]  # Its section and its passage.
    lost: Yielded | None = None
    lost_to: Rank | None = None
    repeats: bool = False

    def yield_to(self, winner: str, topic: str, rank: Rank | None = None) -> None:
        if not self.lost:
            self.lost = Yielded(text=self.habit.text, source=self.source, topic=topic, to=winner)
            self.lost_to = rank


def one_voice(
    agent: Agent, sections: Sequence[Section], *, limited: bool, brief: bool
) -> tuple[list[Section], tuple[Yielded, ...]]:
    """Return the personality's sections without what yields or repeats, and what yielded.

    `limited` says that the prompt has hard limits, and `brief` that it is at brief detail.
    """
    ranks = _ranks(agent)
    spoken: dict[tuple[int, int], list[_Sentence]] = {}
    for number, section in enumerate(sections):
        for index, passage in enumerate(section.passages):
            if passage.habits or passage.stance:
                rank, source = _standing(passage, section, ranks)
                spoken[number, index] = [
                    _Sentence(habit, sides, rank, source, (number, index))
                    for habit in _habits(passage, brief)
                    for sides in [sides_of(habit.stance, agent.catalog)]
                ]
    sentences = [sentence for group in spoken.values() for sentence in group]
    for sentence in sentences if limited else ():
        if loosens_limits(sentence.habit.stance, agent.catalog):
            sentence.yield_to("constraints", _LIMITS)
    _settle(sentences, _given(agent))
    settled, words = [], words_of(agent.catalog)
    for number, section in enumerate(sections):
        passages = (
            _what_is_left(passage, spoken[number, index], words)
            if (number, index) in spoken
            else passage
            for index, passage in enumerate(section.passages)
        )
        if kept := tuple(filter(None, passages)):
            changed = kept != section.passages
            settled.append(attrs.evolve(section, passages=kept) if changed else section)
    return settled, tuple([sentence.lost for sentence in sentences if sentence.lost])


@functools.lru_cache(maxsize=2048)
def sides_of(stance: Mapping[str, str], catalog: Catalog) -> tuple[Side, ...]:
    """Spell a stance one way. On an axis, any word for a value stands for that value."""
    sides = []
    for topic, side in stance.items():
        if fold_key(topic) == _LIMITS:
            continue
        axis = lookup_of(catalog).axis_key(topic)
        value = lookup_of(catalog).value_term(axis, side) if axis in catalog.axes else None
        sides.append(Side(fold_key(axis), fold_word(value.value if value else side), axis))
    return tuple(sides)


@functools.lru_cache(maxsize=2048)
def loosens_limits(stance: Mapping[str, str], catalog: Catalog) -> bool:
    """Say whether a stance opposes hard limits.

    If it names no side on them, the axis values that it sides with decide: it opposes limits if
    the first sentence of one of those values does.
    """
    values = (lookup_of(catalog).value_term(t, side) for _, side, t in sides_of(stance, catalog))
    theirs = [value.habits[0].stance for value in values if value and value.habits]
    return any(side != "firm" for side in _on_limits([stance]) or _on_limits(theirs))


def _on_limits(stances: Sequence[Mapping[str, str]]) -> list[str]:
    pairs = (pair for stance in stances for pair in stance.items())
    return [fold_word(side) for topic, side in pairs if fold_key(topic) == _LIMITS]


def _ranks(agent: Agent) -> dict[str, Rank]:
    """Return the rank of each of an agent's terms, by id."""
    ranks: dict[str, Rank] = {}
    for axis, values in agent.axes.items():
        if axis in agent.overrides:
            ranks |= {value.term.id: (_STATED, 0) for value in values if value.term}
        elif values[0].term:
            ranks[values[0].term.id] = (_DERIVED, 0)
    for tier, shares in (
        (_PROFILE, agent.stated_profile + agent.profile),
        (_ROLE, agent.stated_roles + agent.roles),
        (_STYLE, agent.stated_styles + agent.styles),
    ):
        ranks |= {share.term.id: (tier, share.weight) for share in shares}
    return ranks


def _standing(passage: Passage, section: Section, ranks: Mapping[str, Rank]) -> tuple[Rank, str]:
    """Return a passage's rank and whom it speaks for: its term, or else its section's highest."""
    source = passage.term.id if passage.term else section.key
    if section.covers and not passage.term:
        covered = [key for key in ranks if key.partition(":")[0] in section.covers]
        source = max(covered, key=ranks.__getitem__, default=source)
    if passage.required or not passage.yields:
        return (_UNYIELDING, 0), source
    return ranks.get(source, (_OTHER, 0)), source


def _habits(passage: Passage, brief: bool) -> Sequence[Habit]:
    if not passage.habits:
        return [Habit(text=passage.text, stance=passage.stance)]
    habits: Sequence[Habit] = passage.habits
    if passage.stance:
        habits = [attrs.evolve(h, stance={**passage.stance, **h.stance}) for h in habits]
    return ([h for h in habits if h.detail == "brief"] or habits[:1]) if brief else habits


def _given(agent: Agent) -> list[tuple[Rank, Side, str]]:
    """Return the sides that the descriptor itself takes, whether or not a sentence says them."""
    given: list[tuple[Rank, Side, str]] = []
    if (delegation := agent.descriptor.disposition.delegation) is not None:
        side = Side("delegation", "allowed" if delegation else "none", "delegation")
        given.append(((_STATED, 1), side, "delegation"))
    for axis in agent.overrides:
        values = agent.axes[axis]
        for value in values:
            if value.weight == values[0].weight:
                side = Side(fold_key(axis), fold_word(value.value), axis)
                given.append(((_STATED, 0), side, value.term.id if value.term else axis))
    return given


def _settle(sentences: Sequence[_Sentence], given: Sequence[tuple[Rank, Side, str]]) -> None:
    """Mark each sentence that yields or only repeats, from the highest rank down."""
    held: dict[str, dict[str, tuple[str, Rank]]] = {}  # For each topic, who holds each side.
    said: dict[tuple[str, str], tuple[int, int]] = {}

    def hold(side: Side, source: str, rank: Rank) -> None:
        held.setdefault(side.key, {}).setdefault(side.side, (source, rank))

    def lose(sentence: _Sentence) -> None:
        for key, own, topic in sentence.sides:
            for side, (holder, rank) in held.get(key, EMPTY).items():
                if side != own:
                    sentence.yield_to(holder, topic, rank)

    ordered = sorted(sentences, key=lambda sentence: sentence.rank, reverse=True)
    for rank, group in itertools.groupby(ordered, key=lambda sentence: sentence.rank):
        equals = list(group)
        yielding = equals if rank[0] != _UNYIELDING else []
        for own, side, source in given:
            if own >= rank:
                hold(side, source, own)
        for sentence in yielding:
            lose(sentence)
        # Equals that oppose both hold their sides, so that nothing lower settles their tie.
        for sentence in [sentence for sentence in equals if not sentence.lost]:
            for side in sentence.sides:
                hold(side, sentence.source, rank)
        for sentence in yielding:
            lose(sentence)
        for sentence in equals:
            if not sentence.lost:
                firsts = [said.setdefault(side[:2], sentence.place) for side in sentence.sides]
                sentence.repeats = bool(yielding and firsts) and sentence.place not in firsts


def _what_is_left(passage: Passage, sentences: Sequence[_Sentence], words: Words) -> Passage | None:
    standing = [sentence for sentence in sentences if not sentence.lost]
    kept = [sentence.habit for sentence in standing if not sentence.repeats]
    if len(kept) == (len(passage.habits) or 1):
        return passage
    rank, winners = sentences[0].rank, {sentence.lost_to for sentence in sentences}
    if passage.label and rank[0] > _DERIVED:
        if not (kept or standing):
            kept = [Habit(text=words.say("matched" if rank in winners else "outranked"))]
        else:
            kept = kept or [standing[0].habit]
            kept += [Habit(text=words.say("gives-way"))] if (_UNYIELDING, 0) in winners else []
    if not kept:
        return None
    return saying(attrs.evolve(passage, stance={}) if passage.stance else passage, kept)
