"""The parts that every format is written from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from habitus._agent.resolved import Agent
from habitus._arguments import ArgumentError, expect, expect_many, wrong_argument
from habitus._frozen import EMPTY, freeze
from habitus._problems import HabitusError, quote, suggest
from habitus._render.concepts import capability_label
from habitus._render.words import words_of
from habitus._vocabulary.terms import Detail, Habit, Term, sentences_of
from habitus._vocabulary.translations import language_tag

DETAILS = ("standard", "brief")


def _habits(given: Iterable[Habit]) -> tuple[Habit, ...]:
    return tuple(given)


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
    habits: tuple[Habit, ...] = attrs.field(default=(), converter=_habits)
    yields: bool = True

    def __hash__(self) -> int:
        return hash(self.text)  # That tells nearly all apart, and a text keeps its hash.

    @classmethod
    def of(cls, term: Term, *, label: str | None = None, bullet: bool = False) -> Passage:
        """Return a term's habits, or else its behaviour, as a passage."""
        text = " ".join([habit.text for habit in sentences_of(term)])
        return cls(text=text, label=label, bullet=bullet, term=term, habits=term.habits)

    def __attrs_post_init__(self) -> None:
        if not (
            isinstance(self.text, str)
            and isinstance(self.label or "", str)
            and isinstance(self.key or "", str)
        ):
            raise ArgumentError("a passage's text, label and key must be strings", code="bad-value")
        if self.stance and not all(
            isinstance(x, str) for pair in self.stance.items() for x in pair
        ):
            raise ArgumentError("a passage's stance must map strings to strings", code="bad-value")


def saying(passage: Passage, habits: Iterable[Habit]) -> Passage:
    """Return the passage with just these sentences."""
    kept = tuple(habits)
    return attrs.evolve(passage, text=" ".join([habit.text for habit in kept]), habits=kept)


def _passages(items: str | Iterable[str | Passage]) -> tuple[Passage, ...]:
    try:
        listed = [items] if isinstance(items, str) else iter(items)
    except TypeError:
        raise wrong_argument("passages", items, "a list of passages or texts") from None
    return tuple([item if isinstance(item, Passage) else Passage(text=item) for item in listed])


def _texts(name: str, items: str | Iterable[str]) -> tuple[str, ...]:
    """Return the texts of an argument. An empty item, such as None, stands for none."""
    return () if items == () else expect_many(name, items, str, "text", skip_empty=True)


def _covers(items: str | Iterable[str]) -> tuple[str, ...]:
    return _texts("covers", items)


def _resources(items: str | Iterable[str]) -> tuple[str, ...]:
    return _texts("resources", items)


def _keys(items: str | Iterable[str]) -> frozenset[str]:
    return frozenset(_texts("without", items))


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
    covers: tuple[str, ...] = attrs.field(default=(), converter=_covers)

    def __attrs_post_init__(self) -> None:
        named = isinstance(self.key, str) and isinstance(self.title, str)
        if not (named and isinstance(self.priority, int)):
            message = "a section's key and title must be strings, and its priority an int"
            raise ArgumentError(message, code="bad-value")


def _detail(given: str | None) -> Any:
    if given is not None and given not in DETAILS:
        raise HabitusError(
            f"unknown detail {quote(str(given))}. Choose standard or brief.", code="bad-value"
        )
    return given


def _language(given: str | None) -> str | None:
    if given is None:
        return None
    expect("language", given, str, "a language tag, such as 'de'")
    if not language_tag(given):
        message = f"{quote(given)} is not a language tag, such as 'de' or 'pt-BR'."
        raise HabitusError(message, code="bad-value")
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
        language: The prompt's language, such as ``de``, in place of its descriptor's ``language``.
    """

    goal: str | None = None
    resources: tuple[str, ...] = attrs.field(default=(), converter=_resources)
    context: str | None = None
    without: frozenset[str] = attrs.field(default=frozenset(), converter=_keys)
    url: str | None = None
    detail: Detail | None = attrs.field(default=None, converter=_detail)
    language: str | None = attrs.field(default=None, converter=_language)

    def __attrs_post_init__(self) -> None:
        if self.goal:
            expect("goal", self.goal, str, "text")
        if self.context:
            expect("context", self.context, str, "text, such as json.dumps(data) gives")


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

    @property
    def capabilities(self) -> tuple[str, ...]:
        """The names of the agent's capabilities as prompts show them: a concept by its label."""
        agent = self.agent
        return tuple(capability_label(c, agent.catalog) for c in agent.descriptor.capabilities)

    def phrase(self, key: str, /, **fields: str | Iterable[str]) -> str:
        """Return one of the core's `texts` in this prompt's language, with its placeholders filled.

        A field that is a list is joined as in a sentence. The keys are in en.translation.yaml.
        """
        words = words_of(self.agent.catalog)
        if key not in words.texts:
            message = f"the core has no text {quote(key)}.{suggest(str(key), words.texts)}"
            raise HabitusError(message, code="not-found")
        filled = {k: v if isinstance(v, str) else words.join(v) for k, v in fields.items()}
        try:
            return words.say(key, **filled)
        except KeyError as error:
            raise ArgumentError(f"the text {key!r} needs {error}.", code="bad-value") from None
