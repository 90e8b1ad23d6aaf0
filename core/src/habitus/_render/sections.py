"""The parts that every format is written from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

import attrs

from habitus._agent.resolved import Agent
from habitus._problems import HabitusError, quote

Detail = Literal["standard", "brief"]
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
    """

    text: str
    label: str | None = None
    bullet: bool = False
    key: str | None = None
    required: bool = False

    def __attrs_post_init__(self) -> None:
        if not (
            isinstance(self.text, str)
            and isinstance(self.label or "", str)
            and isinstance(self.key or "", str)
        ):
            raise TypeError("a passage's text, label and key must be strings")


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
        raise HabitusError(f"unknown detail {quote(str(given))}. Choose standard or brief.")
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
class Prompt:
    """What a format is given: an agent, and its sections in order."""

    agent: Agent
    options: RenderOptions
    sections: tuple[Section, ...]
