"""The core's hooks. A plugin implements any of them, with any of their arguments."""
# mypy: disable-error-code="empty-body"

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, Protocol

import pluggy

from habitus._plugins.records import Command, Format, Reader, VocabularyFormat

hookspec = pluggy.HookspecMarker("habitus")
hookimpl = pluggy.HookimplMarker("habitus")


class Agent(Protocol):
    """A `habitus.Agent`, which has much more than this."""

    @property
    def id(self) -> str: ...


class RenderOptions(Protocol):
    """A `habitus.RenderOptions`: what the caller asked for."""

    @property
    def without(self) -> frozenset[str]: ...


class Section(Protocol):
    """A `habitus.Section`: a titled part of a prompt."""

    @property
    def key(self) -> str: ...


@hookspec
def habitus_vocabularies() -> Iterable[str | PathLike[str]] | None:
    """Return the paths of vocabulary files. Without this hook: the package's vocabulary.yaml."""


@hookspec
def habitus_axes(
    vocabulary: str,
    weights: Mapping[str, float],
    scores: Mapping[str, float],
    table: Mapping[str, Mapping[str, float]],
) -> Mapping[str, Mapping[str, float]] | None:
    """Return the weighted values per axis that one of this plugin's vocabularies gives an agent.

    `vocabulary` is its URI. `weights` are those of its terms by bare value, and sum to 1. `scores`
    go from 0 to 1 by facet. `table` is what the terms' ``projects`` give, which None accepts.

    The answer replaces the table, so ``{}`` sets no axis. Its weights must be 0 or more, and are
    normalised on each axis. Where a vocabulary's only shorthand takes scores, naming a high pole
    alone gives the score 1, and a low pole 0. `weights` is empty if every score is 0 on a facet
    with one pole. If the hook fails, each agent that uses the vocabulary gets an error.
    """


@hookspec
def habitus_sections(agent: Agent, options: RenderOptions) -> Iterable[Section] | None:
    """Return prompt sections for this agent."""


@hookspec
def habitus_card_params(agent: Agent) -> Mapping[str, Any] | None:
    """Return JSON fields for the extension of this agent's A2A card."""


@hookspec
def habitus_traits(agent: Agent) -> Mapping[str, str] | None:
    """Return facts to query this agent by."""


@hookspec
def habitus_warnings(agent: Agent) -> Iterable[str] | None:
    """Return what the author of this agent's profile should be told."""


@hookspec
def habitus_formats() -> Iterable[Format] | None:
    """Return records of output formats; their code is imported on first use."""


@hookspec
def habitus_readers() -> Iterable[Reader] | None:
    """Return records of readers for other tools' agent files; each is imported on first use."""


@hookspec
def habitus_vocabulary_readers() -> Iterable[Reader] | None:
    """Return records of readers for other kinds of vocabulary file; imported on first use."""


@hookspec
def habitus_vocabulary_formats() -> Iterable[VocabularyFormat] | None:
    """Return records of formats to export vocabularies in; their code is imported on first use."""


@hookspec
def habitus_commands() -> Iterable[Command] | None:
    """Return records of commands; their code is imported on first use."""
