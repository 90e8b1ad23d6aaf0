"""The parts that every format is written from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from habitus._agent.resolved import Agent
from habitus._frozen import EMPTY, freeze
from habitus._problems import HabitusError, quote
from habitus._vocabulary.terms import Detail, Habit, Term

DETAILS = ("standard", "brief")


@attrs.frozen(kw_only=True)
class Passage:
    """A paragraph or a list item, as plain text.

    Attributes:
        text: What it says.
        label: A few words that lead it in; bold in Markdown.
        bullet: Whether it is a list item.
        key: A name for ``--without``.
        required: Whether shortening must keep it.
        stance: The side that the whole passage takes on each topic.
        term: The term that it speaks for, which ranks it against the sentences that oppose it.
        habits: The sentences that `text` is made of, if each is to stand or yield alone.
        yields: False if it is said whatever opposes it.
    """

    text: str
    label: str | None = None
    bullet: bool = False
    key: str | None = None
    required: bool = False
    stance: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    term: Term | None = None
    habits: tuple[Habit, ...] = ()
    yields: bool = True

    @classmethod
    def of(cls, term: Term, *, label: str | None = None, bullet: bool = False) -> Passage:
        """Return a term's habits, or else its behaviour, as a passage."""
        text = " ".join([habit.text for habit in term.habits]) or term.behavior
        return cls(text=text, label=label, bullet=bullet, term=term, habits=term.habits)

    def __attrs_post_init__(self) -> None:
        if not (
            isinstance(self.text, str)
            and isinstance(self.label or "", str)
            and isinstance(self.key or "", str)
        ):
            raise TypeError("a passage's text, label and key must be strings")
        if self.stance and not all(
            isinstance(x, str) for pair in self.stance.items() for x in pair
        ):
            raise TypeError("a passage's stance must map strings to strings")


def saying(passage: Passage, habits: Iterable[Habit]) -> Passage:
    """Return the passage with just these sentences."""
    kept = tuple(habits)
    return attrs.evolve(passage, text=" ".join([habit.text for habit in kept]), habits=kept)


def _passages(items: str | Iterable[str | Passage]) -> tuple[Passage, ...]:
    listed = [items] if isinstance(items, str) else items
    return tuple([item if isinstance(item, Passage) else Passage(text=item) for item in listed])


def _strings(items: str | Iterable[str]) -> tuple[str, ...]:
    return (items,) if isinstance(items, str) else tuple(items)


def _keys(items: str | Iterable[str]) -> frozenset[str]:
    return frozenset(_strings(items))


@attrs.frozen(kw_only=True)
class Section:
    """A titled part of a prompt.

    Attributes:
        key: Its stable name, for ``--without``.
        title: Its heading.
        passages: Its content. A string stands for a plain paragraph.
        priority: From 0 to 100; shortening cuts the lowest first.
        covers: Prefixes of the vocabularies that it renders, in place of the core's plain section.
    """

    key: str
    title: str
    passages: tuple[Passage, ...] = attrs.field(converter=_passages)
    priority: int = 60
    covers: tuple[str, ...] = attrs.field(default=(), converter=_strings)

    def __attrs_post_init__(self) -> None:
        named = isinstance(self.key, str) and isinstance(self.title, str)
        if not (named and isinstance(self.priority, int)):
            raise TypeError("a section's key and title must be strings, and its priority an int")


def _detail(given: str | None) -> Any:
    if given is not None and given not in DETAILS:
        raise HabitusError(
            f"unknown detail {quote(str(given))}. Choose standard or brief.", code="bad-value"
        )
    return given


@attrs.frozen(kw_only=True)
class RenderOptions:
    """What the caller asked for.

    Attributes:
        goal: The task at hand.
        resources: What the agent may draw on.
        context: What else it should know.
        without: Keys of the sections and passages to leave out.
        url: Where the agent is served, in place of its descriptor's ``url``.
        detail: How much of the personality to say. None, if the caller didn't choose, gives
            ``standard``.
    """

    goal: str | None = None
    resources: tuple[str, ...] = attrs.field(default=(), converter=_strings)
    context: str | None = None
    without: frozenset[str] = attrs.field(default=frozenset(), converter=_keys)
    url: str | None = None
    detail: Detail | None = attrs.field(default=None, converter=_detail)


@attrs.frozen(kw_only=True)
class Yielded:
    """A sentence of `source` that is not said, because `to` takes another side on `topic`."""

    text: str
    source: str
    topic: str
    to: str

    def __str__(self) -> str:
        return f'{self.source} yields to {self.to} on {self.topic}: "{self.text}"'

    def to_dict(self) -> dict[str, str]:
        """Return the JSON form."""
        return {"text": self.text, "from": self.source, "topic": self.topic, "to": self.to}


@attrs.frozen(kw_only=True)
class Prompt:
    """What a format is given: an agent, its sections in order, and the sentences that yielded."""

    agent: Agent
    options: RenderOptions
    sections: tuple[Section, ...]
    yielded: tuple[Yielded, ...] = ()
