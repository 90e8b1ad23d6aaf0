"""Terms, axes and vocabularies, as their files state them."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import attrs

from habitus._files.fields import ALONE, INTERNAL, LATE
from habitus._files.folding import fold_key
from habitus._files.structure import unstructure
from habitus._files.values import Weights
from habitus._frozen import EMPTY, freeze
from habitus._vocabulary.channels import ChannelName

Detail = Literal["standard", "brief"]

STANDARD_AXES = {
    "socialOrient": "Social orientation",
    "ruleFollowing": "Rule following",
    "riskAppetite": "Risk appetite",
    "autonomy": "Autonomy",
    "conflictMode": "Conflict mode",
}
_AXIS_SPELLINGS = {
    fold_key(spelling): key for key, label in STANDARD_AXES.items() for spelling in (key, label)
}


def standard_axis(key: str) -> str:
    """Return a standard axis's own spelling of `key`; any other key comes back as it is."""
    return _AXIS_SPELLINGS.get(fold_key(key), key)


def _label_of(value: str) -> str:
    words = value.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


@attrs.frozen(kw_only=True)
class Axis:
    """An axis that a vocabulary adds."""

    key: str = attrs.field(metadata=ALONE)
    label: str = attrs.field(default=attrs.Factory(lambda self: _label_of(self.key), True))


@attrs.frozen(kw_only=True)
class Habit:
    """One sentence for a prompt.

    Attributes:
        text: What it says.
        stance: The side that it takes on each topic. Of two sentences that take different sides,
            a prompt says at most one.
        detail: The least detail at which it is said.
    """

    text: str = attrs.field(metadata=ALONE)
    stance: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    detail: Detail = "brief"


@attrs.frozen(kw_only=True)
class Example:
    """A short exchange that shows a term: what a `user` says, and what the `assistant` replies."""

    user: str
    assistant: str


@attrs.frozen(kw_only=True)
class Heading:
    """The section of a prompt that holds a vocabulary's terms. Vocabularies may share one."""

    key: str = attrs.field(metadata=ALONE)
    title: str | None = None
    priority: int = 60


def implied_behavior(term: Term) -> str:
    """Return the `behavior` of a term that states none."""
    return " ".join([habit.text for habit in term.habits]) or term.description


@attrs.frozen(kw_only=True)
class Term:
    """One term of a vocabulary.

    Attributes:
        value: Its name within the vocabulary.
        label: Its name in prompts.
        short: A short form.
        description: What it is, for people.
        habits: What it means for an agent, as sentences that take stances.
        behavior: The same as one text. Prompts use it if there are no `habits`.
        aliases: Other words that name it.
        labels: Its label in other languages, by language tag. These name it too.
        keywords: Words and phrases that suggest it.
        examples: Exchanges that show it. A prompt has them if the term is emphasised.
        avoid: Words that the agent must not use.
        prefer: Other words that it must not use, each with the one to use in its place.
        gives_way: Whether its words name it only where they name no other term and no file.
        facets: The pole that it takes on each of the vocabulary's facets.
        axis: The axis that it is a value of.
        projects: The weighted values that it implies, per axis.
        specializes: The terms that it is a case of.
        expands_to: The weighted profile that it stands for.
        texts: Named text for its plugin's hooks.
        deprecated: Whether an agent that names it gets a warning.
        replaced_by: The term that its words now stand for. A replaced term is deprecated too.
        uri: ``<vocabulary URI>#<value>``, unless the file states another.
        prefix: Its vocabulary's prefix.
        channel: The field that it fills.
    """

    value: str = attrs.field(metadata=ALONE)
    label: str = attrs.field(default=attrs.Factory(lambda self: _label_of(self.value), True))
    short: str | None = None
    description: str = ""
    habits: tuple[Habit, ...] = ()
    behavior: str = attrs.field(default=attrs.Factory(implied_behavior, True))
    aliases: tuple[str, ...] = ()
    labels: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    keywords: tuple[str, ...] = ()
    examples: tuple[Example, ...] = attrs.field(default=(), metadata=LATE)
    avoid: tuple[str, ...] = attrs.field(default=(), metadata=LATE)
    prefer: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze, metadata=LATE)
    gives_way: bool = attrs.field(default=False, metadata=LATE)
    facets: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    axis: str | None = None
    projects: Mapping[str, Weights] = attrs.field(default=EMPTY, converter=freeze)
    specializes: Weights = attrs.field(default=(), metadata={"also": "specialises"})
    expands_to: Weights = ()
    texts: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    deprecated: bool = False
    replaced_by: str | None = None
    uri: str = ""
    prefix: str = attrs.field(default="", metadata=INTERNAL)
    channel: ChannelName = attrs.field(default="concept", metadata=INTERNAL)

    @functools.cached_property
    def id(self) -> str:
        """``prefix:value``."""
        return f"{self.prefix}:{self.value}"

    @property
    def words(self) -> tuple[str, ...]:
        """Every word that names it, the value first."""
        others = (self.label, self.short, *self.aliases, *self.labels.values())
        return (self.value, *filter(None, others))

    def __hash__(self) -> int:
        return hash(self.id)  # Hashing every field would cost more than most uses of a term.

    def __repr__(self) -> str:
        return f"<Term {self.id}>"


def sentences_of(term: Term) -> tuple[Habit, ...]:
    """Return what a prompt says for a term. A `behavior` counts as one habit with no stance."""
    return term.habits or ((Habit(text=term.behavior),) if term.behavior else ())


def _last_part(uri: str) -> str:
    return re.sub(r"[^\w.-]+", "-", re.split("[:/#]", uri.rstrip("/#"))[-1])


@attrs.frozen(kw_only=True)
class Vocabulary:
    """A set of terms under one URI.

    Attributes:
        uri: What identifies it everywhere.
        prefix: Its short name; by default the URI's last part.
        channel: The field that its terms fill.
        noun: What reports call one of its terms, if not what they call any of its channel.
        axes: The axes that it adds.
        facets: The poles of each distinction that it draws.
        shorthands: Keys that it adds to ``disposition``; each takes a ``term`` or ``scores``.
        scale: The lowest and the highest score; without it, 0 and 1.
        neutral: What a prompt says of each facet whose score is near the middle.
        section: Where its terms go in a prompt; without it, in a list under its name.
        questionnaires: Files for evaluation, relative to `path`.
        texts: Named text for its plugin's hooks.
        terms: Its terms, but for those that have been replaced. `all_terms` has those too.
        plugin: The plugin that brought it; for a loose file, its prefix.
        path: Its file.
    """

    uri: str
    prefix: str = attrs.field(default=attrs.Factory(lambda self: _last_part(self.uri), True))
    name: str = attrs.field(default=attrs.Factory(lambda self: _label_of(self.prefix), True))
    version: str = ""
    description: str = ""
    channel: ChannelName = "concept"
    noun: str = attrs.field(default="", metadata=LATE)
    axes: tuple[Axis, ...] = ()
    facets: Mapping[str, tuple[str, ...]] = attrs.field(default=EMPTY, converter=freeze)
    shorthands: Mapping[str, Literal["term", "scores"]] = attrs.field(
        default=EMPTY, converter=freeze
    )
    scale: tuple[float, ...] = ()
    neutral: Mapping[str, Habit] = attrs.field(
        default=EMPTY, converter=freeze, metadata={"each": Habit}
    )
    section: Heading | None = None
    questionnaires: tuple[str, ...] = ()
    texts: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    terms: tuple[Term, ...] = attrs.field(default=(), repr=False)
    plugin: str = attrs.field(default="", eq=False, metadata=INTERNAL)
    path: Path | None = attrs.field(default=None, eq=False, metadata=INTERNAL)
    # No agent can hold a replaced term, so these are kept apart, each with its place in the file.
    _replaced: tuple[tuple[int, Term], ...] = attrs.field(
        default=(), alias="_replaced", repr=False, metadata=INTERNAL
    )

    def __attrs_post_init__(self) -> None:
        terms = list(map(self._adopt, self.all_terms))
        replaced = tuple((index, term) for index, term in enumerate(terms) if term.replaced_by)
        object.__setattr__(self, "terms", tuple(term for term in terms if not term.replaced_by))
        object.__setattr__(self, "_replaced", replaced)

    @property
    def all_terms(self) -> tuple[Term, ...]:
        """Every term in the file's order, the replaced ones too."""
        terms = list(self.terms)
        for index, term in self._replaced:
            terms.insert(index, term)
        return tuple(terms)

    def _adopt(self, term: Term) -> Term:
        channel = "axis" if term.axis else self.channel
        if (term.prefix, term.channel) == (self.prefix, channel):
            return term
        return attrs.evolve(
            term,
            prefix=self.prefix,
            channel=channel,
            uri=term.uri or self._uri_of(term),
            axis=term.axis and standard_axis(term.axis),
            deprecated=term.deprecated or bool(term.replaced_by),
        )

    def _uri_of(self, term: Term) -> str:
        return f"{self.uri.removesuffix('#')}#{term.value}"

    def to_dict(self) -> dict[str, Any]:
        """Return the data of a vocabulary file that reads back the same."""
        data: dict[str, Any] = unstructure(self)
        if self._replaced:
            data["terms"] = [unstructure(term) for term in self.all_terms]
        for term, entry in zip(self.all_terms, data.get("terms", ()), strict=True):
            if term.uri == self._uri_of(term):
                del entry["uri"]
            if not term.habits and term.behavior == term.description:
                del entry["behavior"]
        return data
