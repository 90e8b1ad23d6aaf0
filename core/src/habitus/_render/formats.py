"""Choosing a format, and writing an agent in it."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from habitus._agent.derivation import resolve
from habitus._agent.descriptor import Descriptor
from habitus._agent.resolved import Agent
from habitus._plugins.quiet import QuietStdout
from habitus._plugins.records import Format, describe_error, import_target, list_of
from habitus._problems import HabitusError, HabitusWarning, quote, warn
from habitus._render.prompts import advice, build_prompt
from habitus._render.sections import Prompt, RenderOptions
from habitus._vocabulary.catalog import Catalog, catalog_or_default
from habitus._vocabulary.terms import Detail

_BUILT_IN = {
    record.name: record
    for record in (
        Format(name="markdown", suffix=".md", target="habitus._render.text:markdown"),
        Format(name="prose", suffix=".txt", target="habitus._render.text:prose"),
        Format(name="a2a", suffix=".json", target="habitus._render.card:a2a"),
    )
}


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
    catalog: Catalog | None = None,
) -> str:
    """Return an agent's prompt or card. The same input gives the same text.

    `format` is ``markdown``, ``prose``, ``a2a`` or a plugin's. `max_words` shortens the prompt by
    priority. `RenderOptions` describes the other arguments.
    """
    if isinstance(agent, Agent):
        catalog = catalog or agent.catalog
        agent = agent.descriptor
    options = RenderOptions(
        goal=goal, resources=resources, context=context, without=without, url=url, detail=detail
    )
    writer = Writer(format.lower(), catalog_or_default(catalog))
    return writer.write(writer.prepare(agent, options, max_words))


class UnknownFormat(HabitusError):
    """No plugin offers the format; on the command line that is wrong usage."""


class Writer:
    """One format, with its code imported."""

    def __init__(self, name: str, catalog: Catalog) -> None:
        self._catalog = catalog
        self._owner, record = "habitus", _BUILT_IN.get(name)
        if record is None:
            offered = {
                item.name: (plugin, item)
                for plugin, items in reversed(
                    catalog.call("habitus_formats", check=list_of(Format))
                )
                for item in items
            }
            if name not in offered:
                known = ", ".join([*_BUILT_IN, *sorted(offered)])
                raise UnknownFormat(f"unknown format {quote(name)}. Choose from: {known}.")
            plugin, record = offered[name]
            self._owner = str(catalog._host.plugins[plugin])
        self.format = record
        self._write = import_target(record.target, self._owner)

    def prepare(
        self, descriptor: Descriptor, options: RenderOptions, max_words: int | None
    ) -> Prompt:
        """Resolve an agent, raise its warnings, and return its sections."""
        agent = resolve(descriptor, catalog=self._catalog)
        for problem in advice(agent):
            warn(problem)
        prompt = build_prompt(agent, options)
        if max_words is None:
            return prompt
        if self.format.name == "a2a":
            raise HabitusError("a card is no prompt, so it can't be cut to a number of words.")
        from habitus._render.shortening import shorten

        return shorten(prompt, max_words, self._measure)

    def _measure(self, prompt: Prompt) -> str:
        if self.format.name in _BUILT_IN:
            return self.write(prompt)
        with warnings.catch_warnings(action="ignore", category=HabitusWarning):
            return self.write(prompt)

    def write(self, prompt: Prompt) -> str:
        """Return one agent's text."""
        text: str = self._run(self._write, str, prompt)
        return text

    def lay_out(
        self, prompts: Sequence[Prompt], read: Callable[[str], str | None]
    ) -> dict[str, str]:
        """Return the files of a format that lays out its own."""
        assert self.format.files is not None
        return dict(
            self._run(import_target(self.format.files, self._owner), Mapping, prompts, read)
        )

    def _run(self, function: Callable[..., Any], kind: Any, *arguments: Any) -> Any:
        if self.format.name in _BUILT_IN:
            return function(*arguments)
        try:
            with QuietStdout():
                result = function(*arguments)
            if not isinstance(result, kind):
                raise TypeError(f"expected {kind.__name__}, got {type(result).__name__}")
        except (HabitusError, HabitusWarning):
            raise
        except (Exception, SystemExit) as error:
            message = f"{self._owner} failed to write {self.format.name}: {describe_error(error)}"
            raise HabitusError(message) from error
        return result
