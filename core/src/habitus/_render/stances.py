"""Giving a personality one voice: of two sentences that oppose, at most one is said."""

from __future__ import annotations

import bisect
import functools
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import attrs

from habitus._agent.resolved import Agent
from habitus._files.folding import fold_key, fold_word
from habitus._frozen import EMPTY, freeze
from habitus._render.sections import Passage, Section, Yielded, saying
from habitus._render.words import Words, words_of
from habitus._vocabulary.catalog import Catalog, lookup_of
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.terms import Habit, Term

Rank = tuple[int, int]
"""A tier, and a place within it. The higher wins."""

# The channels' ranks lie between a derived value's and an emphasised term's.
_OTHER, _DERIVED = -1, 0
_EMPHASISED = 1 + max(channel.rank for channel in CHANNELS.values())
_STATED = 1 + _EMPHASISED
_UNYIELDING = 1 + _STATED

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


class _Sections(tuple[Section, ...]):
    """Sections as a cache's key. A plugin's subclass of theirs may hold what can't be hashed."""

    __slots__ = ()

    def __hash__(self) -> int:
        return hash(tuple([passage.text for section in self for passage in section.passages]))


class Settled(NamedTuple):
    """A personality in which nothing opposes.

    Attributes:
        sections: Its sections, without what yields or repeats.
        yielded: The sentences that yielded.
        opposed: Each value on the agent's axes that a sentence of a term which its author chose
            speaks against, by id, with the topic and that term.
    """

    sections: tuple[Section, ...]
    yielded: tuple[Yielded, ...]
    opposed: Mapping[str, tuple[str, str]]


def one_voice(agent: Agent, sections: Sequence[Section], *, limited: bool, brief: bool) -> Settled:
    """Settle a personality. `limited` says that the prompt has hard limits."""
    ranks = _ranks(agent)
    standings = [
        ((number, index), *_standing(passage, section, ranks))
        for number, section in enumerate(sections)
        for index, passage in enumerate(section.passages)
        if passage.habits or passage.stance
    ]
    chosen = frozenset([share.term.id for share in agent.shares(stated=True)])
    values = frozenset([v.term.id for values in agent.axes.values() for v in values if v.term])
    given, catalog = _given(agent), agent.catalog
    return _settled(
        _Sections(sections), tuple(standings), given, chosen, values, limited, brief, catalog
    )


@functools.lru_cache(maxsize=1024)  # Agents whose weights differ mostly rank their terms alike.
def _settled(
    sections: tuple[Section, ...],
    standings: tuple[tuple[tuple[int, int], Rank, str], ...],
    given: tuple[tuple[Rank, Side, str], ...],
    chosen: frozenset[str],
    values: frozenset[str],
    limited: bool,
    brief: bool,
    catalog: Catalog,
) -> Settled:
    spoken = {
        place: [
            _Sentence(habit, sides_of(habit.stance, catalog), rank, source, place)
            for habit in _habits(sections[place[0]].passages[place[1]], brief)
        ]
        for place, rank, source in standings
    }
    sentences = [sentence for group in spoken.values() for sentence in group]
    for sentence in sentences if limited else ():
        if _loosens_limits(sentence.habit.stance, catalog):
            sentence.yield_to("constraints", _LIMITS)
    _settle(sentences, given)
    settled, words = [], words_of(catalog)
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
    said = [sentence for sentence in sentences if sentence.source in chosen and not sentence.lost]
    return Settled(
        sections=tuple(settled),
        yielded=tuple([sentence.lost for sentence in sentences if sentence.lost]),
        opposed=dict(_opposed(map(catalog.term, values), said, catalog)),
    )


def _opposed(
    values: Iterable[Term], said: Sequence[_Sentence], catalog: Catalog
) -> Iterator[tuple[str, tuple[str, str]]]:
    """A value takes its own side on its axis, and the sides of its first sentence."""
    held = {side.key: (side.side, sentence.source) for sentence in said for side in sentence.sides}
    for value in values:
        stance = {value.axis or "": value.value, **(value.habits[0].stance if value.habits else {})}
        for key, side, topic in reversed(sides_of(freeze(stance), catalog)):
            if key in held and held[key][0] != side:
                yield value.id, (topic, held[key][1])


@functools.lru_cache(maxsize=2048)  # A stance's spelling depends only on the catalogue.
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


def _loosens_limits(stance: Mapping[str, str], catalog: Catalog) -> bool:
    """Say whether a stance opposes hard limits.

    If it names no side on them, the axis values that it sides with decide: it opposes limits if
    the first sentence of one of those values does.
    """
    if sides := _on_limits(stance):
        return sides != {"firm"}
    values = (lookup_of(catalog).value_term(t, side) for _, side, t in sides_of(stance, catalog))
    return any(value and value_loosens_limits(value) for value in values)


@functools.lru_cache(maxsize=256)  # Every axis of every agent with a hard limit asks.
def value_loosens_limits(value: Term) -> bool:
    """Say whether a value of an axis opposes hard limits, which its first sentence decides."""
    return bool(value.habits and _on_limits(value.habits[0].stance) - {"firm"})


def _on_limits(stance: Mapping[str, str]) -> set[str]:
    return {fold_word(side) for topic, side in stance.items() if fold_key(topic) == _LIMITS}


def _ranks(agent: Agent) -> dict[str, Rank]:
    """Return the rank of each of an agent's terms, by id."""
    ranks: dict[str, Rank] = {}
    for axis, values in agent.axes.items():
        if axis in agent.overrides:
            ranks |= {value.term.id: (_STATED, 0) for value in values if value.term}
        elif values[0].term:
            ranks[values[0].term.id] = (_DERIVED, 0)
    shares = agent.shares(stated=True) + agent.shares()
    weights = sorted({share.weight for share in shares})
    for share in shares:
        place = bisect.bisect(weights, share.weight)
        ranks[share.term.id] = (CHANNELS[share.term.channel].rank, place)
    for term in agent.emphasis:
        ranks[term.id] = max((_EMPHASISED, 0), ranks.get(term.id, (_OTHER, 0)))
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


def _given(agent: Agent) -> tuple[tuple[Rank, Side, str], ...]:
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
    return tuple(given)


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
