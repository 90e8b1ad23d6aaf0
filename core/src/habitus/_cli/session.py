"""The state of one run of the command line: its catalogue, and the problems it has shown."""

from __future__ import annotations

import contextlib
import functools
import sys
import warnings
from collections.abc import Iterator
from typing import Any

import attrs
import click

from habitus._problems import HabitusError, HabitusWarning, Note, Problem
from habitus._vocabulary.catalog import Catalog
from habitus._vocabulary.loading import vocabularies_in_environment


class Session:
    def __init__(self) -> None:
        self.strict = False
        self.vocabularies = vocabularies_in_environment()
        self.errors = 0
        self.problems: dict[str, dict[Problem, None]] = {"error": {}, "warning": {}}

    @functools.cached_property
    def catalog(self) -> Catalog:
        return Catalog(vocabularies=self.vocabularies)

    def error(self, problem: Problem, *, quiet: bool = False) -> None:
        self.errors += 1
        self._show("error", problem, str(problem) if problem.file else f"error: {problem}", quiet)

    def warning(self, problem: Problem, *, quiet: bool = False) -> None:
        """Show a warning. ``--strict`` makes it an error, unless it is only a note."""
        if isinstance(problem, Note):
            return self._show("warning", problem, str(attrs.evolve(problem, path="note")), quiet)
        if self.strict:
            return self.error(problem, quiet=quiet)
        marked = attrs.evolve(problem, path=": ".join(filter(None, ("warning", problem.path))))
        self._show("warning", problem, str(marked), quiet)

    def _show(self, kind: str, problem: Problem, line: str, quiet: bool) -> None:
        if problem not in self.problems[kind] and not quiet:
            with contextlib.suppress(OSError):
                sys.stdout.flush()  # So that results and messages keep their order in one log.
            print(line, file=sys.stderr, flush=True)
        self.problems[kind][problem] = None

    @contextlib.contextmanager
    def showing_warnings(self) -> Iterator[None]:
        with warnings.catch_warnings():
            fallback = warnings.showwarning

            def show(message: Warning | str, *args: Any, **kwargs: Any) -> None:
                if isinstance(message, HabitusWarning):
                    self.warning(message.problem)
                else:
                    fallback(message, *args, **kwargs)

            warnings.simplefilter("always", HabitusWarning)
            warnings.showwarning = show
            yield


def session() -> Session:
    return click.get_current_context().find_root().ensure_object(Session)


def catalog() -> Catalog:
    """Return the catalogue of the running command, with its ``--vocabulary`` files."""
    return session().catalog


def is_strict() -> bool:
    """Say whether the running command was given ``--strict``."""
    return session().strict


def report(error: HabitusError) -> None:
    """Show an error and carry on; the command will end with status 1."""
    for problem in error.problems:
        session().error(problem)
