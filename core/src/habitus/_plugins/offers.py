"""Using a format, reader or command that a plugin offers as a record."""

from __future__ import annotations

import functools
import importlib
import inspect
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Generic, TypeVar

import attrs

from habitus._plugins.discovery import Plugin
from habitus._plugins.guard import describe_error, guarded
from habitus._plugins.records import Command, Format, Reader, VocabularyFormat, missing_extra
from habitus._problems import HabitusError, HabitusWarning, Problem, quote, warn

R = TypeVar("R", Command, Format, Reader, VocabularyFormat)


@attrs.frozen
class Offer(Generic[R]):
    """A record with the plugin that offers it.

    `rivals` are the offers of other plugins that claimed its name, and were turned away.
    """

    record: R
    plugin: Plugin
    rivals: tuple[Offer[Any], ...] = ()

    @property
    def owner(self) -> str:
        """The plugin as messages name it."""
        return "habitus" if self.plugin.built_in else str(self.plugin)

    @property
    def is_installed(self) -> bool:
        """Whether it comes from outside the core."""
        return not self.plugin.built_in

    def load(self, target: str | None = None) -> Any:
        """Import the record's own target, or another ``module:name`` of the same plugin."""
        for rival in self.rivals:
            message = f"{rival.owner}: {name_taken(rival.record, self.owner)}"
            warn(Problem(message=message, code="name-taken"))
        return self._import(target) if target else self._target

    @functools.cached_property
    def _target(self) -> Any:
        return self._import(self.record.target)

    def _import(self, target: str) -> Any:
        module, _, name = target.partition(":")
        value, error, _ = guarded(lambda: getattr(importlib.import_module(module), name))
        if error is None:
            return value
        if isinstance(error, ModuleNotFoundError) and (extra := getattr(self.record, "extra", "")):
            raise missing_extra(error.name, extra) from error
        raise self._failure(f"can't load {target}", error) from error

    def call(
        self,
        task: str,
        check: Callable[[Any], Any],
        *arguments: Any,
        target: str | None = None,
        **optional: Any,
    ) -> Any:
        """Call a target, and return its checked result. It gets the `optional` arguments it names.

        What it says of its input, as a `HabitusError`, is raised as it is. Any other exception is
        the plugin's own fault, and is raised as `PluginFailure`, saying that it failed at `task`.
        """
        function = self.load(target)

        def run() -> Any:
            names = inspect.signature(function).parameters if optional else ()
            wanted = {name: value for name, value in optional.items() if name in names}
            return check(function(*arguments, **wanted))

        value, error, _ = guarded(run)
        if isinstance(error, HabitusError | HabitusWarning):
            raise error
        if error is not None:
            raise self._failure(f"failed to {task}", error) from error
        return value

    def _failure(self, what: str, error: BaseException) -> PluginFailure:
        message = f"{self.owner} {what}: {describe_error(error)}"
        data = {"plugin": self.plugin.name}
        return PluginFailure(Problem(message=message, code="plugin-failed", data=data))


def name_taken(record: R, owner: str) -> str:
    """Say that a plugin's record is left out, since its name is another's."""
    kind = "format" if isinstance(record, VocabularyFormat) else type(record).__name__.lower()
    return f"its {kind} {quote(record.name)} is left out, since the name belongs to {owner}."


class PluginFailure(HabitusError):
    """A plugin's code could not be imported, or broke. The user's input may well be sound."""


class UnknownFormat(HabitusError):
    """No plugin offers the format; on the command line that is wrong usage."""


def format_named(name: str, offers: Iterable[Offer[R]]) -> Offer[R]:
    """Return the first offer with this name. Those after it are never asked for."""
    own: list[str] = []
    installed: list[str] = []
    for offer in offers:
        if offer.record.name == name:
            return offer
        (installed if offer.is_installed else own).append(offer.record.name)
    known = ", ".join(dict.fromkeys([*own, *sorted(installed)]))
    raise UnknownFormat(
        f"unknown format {quote(name)}. Choose from: {known}.", code="unknown-format"
    )


def readers_for(file: str, offers: Iterable[Offer[Reader]], *, named: bool) -> list[Offer[Reader]]:
    """Return the readers that fit a file, in the order to ask them.

    `named` says that the user named the file, rather than a folder that holds it.
    """
    path = Path(os.path.abspath(file)).as_posix().lower()

    def ending(reader: Reader) -> int:
        return max((len(end) for end in reader.suffixes if path.endswith(end)), default=0)

    def fits(reader: Reader) -> bool:
        inside = not reader.folders or any(f"/{name}/" in path for name in reader.folders)
        return bool(ending(reader)) and inside and (named or not reader.fallback)

    return sorted(
        (offer for offer in offers if fits(offer.record)),
        key=lambda offer: (offer.record.fallback, -ending(offer.record), not offer.record.folders),
    )
