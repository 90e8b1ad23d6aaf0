"""Choosing a format, and writing an agent in it."""

from __future__ import annotations

import numbers
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence

from habitus._agent.derivation import resolve
from habitus._agent.descriptor import Descriptor
from habitus._agent.resolved import Agent
from habitus._arguments import expect
from habitus._plugins.offers import format_named
from habitus._plugins.records import Format, instance_of
from habitus._problems import HabitusError, HabitusWarning, warn
from habitus._render.prompts import advice, as_written, build_prompt, prompt_warnings
from habitus._render.sections import Prompt, RenderOptions
from habitus._vocabulary.catalog import Catalog, catalog_or_default, host_of
from habitus._vocabulary.terms import Detail


def render(
    agent: Descriptor | Agent,
    format: str = "markdown",
    *,
    goal: str | None = None,
    resources: Iterable[str] = (),
    context: str | None = None,
    without: Iterable[str] = (),
    url: str | None = None,
    max_words: int | None = None,
    detail: Detail | None = None,
    language: str | None = None,
    catalog: Catalog | None = None,
) -> str:
    """Return an agent's prompt or card. The same input gives the same text.

    `format` is ``markdown``, ``prose``, ``a2a`` or a plugin's. `max_words` shortens the prompt by
    priority. `RenderOptions` describes the other arguments. An `Agent` is rendered as it is,
    unless another `catalog` is given to look its terms up in.
    """
    wanted = "a Descriptor from habitus.compose(...), one item of habitus.load(...), or an Agent"
    expect("agent", agent, (Descriptor, Agent), wanted)
    expect("format", format, str, "a format's name")
    if max_words is not None:
        expect("max_words", max_words, numbers.Number, "a number")
    if isinstance(agent, Agent):
        catalog = catalog or agent.catalog
    options = RenderOptions(
        goal=goal,
        resources=resources,
        context=context,
        without=without,
        url=url,
        detail=detail,
        language=language,
    )
    writer = Writer(format.lower(), catalog_or_default(catalog))
    return writer.write(writer.prepare(agent, options, max_words))


class Writer:
    """One format, ready to write the agents of one catalogue."""

    def __init__(self, name: str, catalog: Catalog) -> None:
        self._offer = format_named(name, host_of(catalog).offers("habitus_formats", Format))
        self._catalog = catalog
        self.format = self._offer.record
        self._offer.load()  # If it can't be imported, that is one error for all agents.

    @property
    def can_stream(self) -> bool:
        """Whether several agents' texts simply follow one another, with an empty line between."""
        return not self.format.files and self.format.suffix not in (".json", ".xml")

    def prepare(
        self, agent: Descriptor | Agent, options: RenderOptions, max_words: int | None
    ) -> Prompt:
        """Resolve an agent if need be, raise its warnings, and return its sections."""
        if isinstance(agent, Agent) and agent.catalog is not self._catalog:
            agent = agent.descriptor
        if not isinstance(agent, Agent):
            agent = resolve(agent, catalog=self._catalog)
        for problem in advice(agent):
            warn(problem)
        if self.format.card:
            prompt = as_written(agent, options)
        else:
            prompt = build_prompt(agent, options)
            for problem in prompt_warnings(prompt):
                warn(problem)
        if max_words is None:
            return prompt
        if self.format.card:
            message = "a card is no prompt, so it can't be cut to a number of words."
            raise HabitusError(message, code="unsupported")
        from habitus._render.shortening import shorten

        return shorten(prompt, max_words, self._try_out)

    def _try_out(self, prompt: Prompt) -> str:
        """Write a prompt only to count its words, without the warnings that a plugin may give."""
        if not self._offer.is_installed:  # Changing the filters is not safe among threads.
            return self.write(prompt)
        with warnings.catch_warnings(action="ignore", category=HabitusWarning):
            return self.write(prompt)

    def write(self, prompt: Prompt) -> str:
        """Return one agent's text."""
        text: str = self._offer.call(f"write {self.format.name}", instance_of(str), prompt)
        return text

    def lay_out(
        self, prompts: Sequence[Prompt], read: Callable[[str], str | None]
    ) -> dict[str, str]:
        """Return the files of a format that lays out its own."""
        assert self.format.files is not None
        task, check = f"write {self.format.name}", instance_of(Mapping)
        return dict(self._offer.call(task, check, prompts, read, target=self.format.files))
