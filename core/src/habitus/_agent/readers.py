"""Other tools' agent files: choosing among the readers that plugins offer, and running them."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import attrs

from habitus._files.text import StrPath, read_text, refusal
from habitus._files.tree import Node, assemble
from habitus._plugins.quiet import QuietStdout
from habitus._plugins.records import Reader, describe_error, import_target, list_of
from habitus._problems import HabitusError, HabitusWarning, Problem, quote, warn
from habitus._vocabulary.catalog import Catalog, catalog_or_default

NEVER_SEARCHED = frozenset({".git", ".hg", ".venv", "venv", "node_modules", "__pycache__"})


class Readers:
    """The readers of one catalogue, or only those with the name that the caller has `forced`."""

    def __init__(self, catalog: Catalog, forced: str | None = None) -> None:
        self._catalog = catalog
        self.forced = forced and forced.lower()
        if self.forced and not self._offered:
            names = dict.fromkeys(reader.name for reader in Readers(catalog)._offered)
            choices = f"Choose from: {', '.join(names)}." if names else "None is installed."
            raise HabitusError(f"unknown reader {quote(forced)}. {choices}")

    @functools.cached_property
    def _offered(self) -> dict[Reader, str]:
        return {
            reader: plugin
            for plugin, readers in self._catalog.call("habitus_readers", check=list_of(Reader))
            for reader in readers
            if self.forced in (None, reader.name)
        }

    @functools.cached_property
    def suffixes(self) -> tuple[str, ...]:
        """Every ending that some reader takes."""
        return tuple(suffix for reader in self._offered for suffix in reader.suffixes)

    def candidates(self, file: str, *, named: bool) -> list[Reader]:
        """Return the readers to ask about a file, which the user `named` or a folder held."""
        path = Path(os.path.abspath(file)).as_posix().lower()

        def ending(reader: Reader) -> int:
            return max((len(end) for end in reader.suffixes if path.endswith(end)), default=0)

        def fits(reader: Reader) -> bool:
            if self.forced:
                return named or bool(ending(reader))
            inside = not reader.folders or any(f"/{name}/" in path for name in reader.folders)
            return bool(ending(reader)) and inside and (named or not reader.fallback)

        return sorted(
            filter(fits, self._offered),
            key=lambda reader: (reader.fallback, -ending(reader), not reader.folders),
        )

    def read(self, file: str, text: str, *, named: bool) -> list[Node] | None:
        """Return the descriptors from the first reader that takes the file, or else None."""
        for reader in self.candidates(file, named=named):
            if (nodes := self._ask(reader, file, text)) is not None:
                return nodes
        if self.forced and named:
            raise refusal(file, f"this is not an agent file in the format {quote(self.forced)}.")
        return None

    def search(self, folder: str) -> Iterator[str]:
        """Yield the files below a folder that a reader takes, or finds a fault in."""

        def unreadable(error: OSError) -> None:
            warn(Problem(file=error.filename, message=f"can't read the folder: {error.strerror}."))

        return filter(self._takes, files_below(folder, unreadable))

    def _takes(self, file: str) -> bool:
        if not self.candidates(file, named=False):
            return False
        try:
            return self.read(file, read_text(file), named=False) is not None
        except HabitusError:
            return True  # Loading it will say what is wrong.

    def _ask(self, reader: Reader, file: str, text: str) -> list[Node] | None:
        """Run one reader. A broken one counts as declining, so that it hides no other."""
        owner = str(next(p for p in self._catalog.plugins if p.name == self._offered[reader]))
        function = None
        try:
            function = import_target(reader.target, owner)
            with QuietStdout():
                result = function(text, file)
                found: list[Any] | None = None if result is None else _descriptors(result)
            return None if found is None else [assemble(item, file) for item in found]
        except HabitusWarning:
            raise
        except HabitusError as error:
            if function is not None:
                raise HabitusError(*(_in_file(p, file) for p in error.problems)) from None
            failure = str(error)
        except (Exception, SystemExit) as error:
            failure = f"{owner} failed to read this as {reader.name}: {describe_error(error)}"
        if self.forced:
            raise refusal(file, failure, None)
        warn(Problem(file=file, message=failure))
        return None


def files_below(folder: str, on_error: Callable[[OSError], None] | None = None) -> Iterator[str]:
    """Yield the files at any depth, by name, without hidden files and installed packages."""
    for root, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = sorted(set(folders) - NEVER_SEARCHED)
        paths = (os.path.join(root, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, paths)


def _descriptors(result: Any) -> list[Any]:
    return [result] if isinstance(result, Mapping) else list_of(Node, dict)(result)


def _in_file(problem: Problem, file: str) -> Problem:
    return problem if problem.file else attrs.evolve(problem, file=file, line=problem.line or 1)


def agent_files(
    folder: StrPath, *, reader: str | None = None, catalog: Catalog | None = None
) -> list[str]:
    """Return other tools' agent files in a folder, at any depth; with `reader`, only its files."""
    return list(Readers(catalog_or_default(catalog), reader).search(os.fspath(folder)))
