"""Other tools' agent files: choosing among the readers that plugins offer, and running them."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import attrs

from habitus._agent.drafts import Draft
from habitus._files.text import StrPath, read_text, refusal
from habitus._files.tree import Node, assemble
from habitus._plugins.offers import Offer, PluginFailure, readers_for
from habitus._plugins.records import Reader, list_of
from habitus._problems import HabitusError, Problem, as_one, quote, warn
from habitus._vocabulary.catalog import Catalog, catalog_or_default, host_of

NEVER_SEARCHED = frozenset({".git", ".hg", ".venv", "venv", "node_modules", "__pycache__"})
_ABOUT_THE_FILE = ("$prompt", "$plain", "$vocabularies")


class Readers:
    """The readers of one catalogue, or only those with the name that the caller has `forced`."""

    def __init__(self, catalog: Catalog, forced: str | None = None) -> None:
        self._catalog = catalog
        self.forced = forced and forced.lower()
        if self.forced and not self._offers:
            names = dict.fromkeys(offer.record.name for offer in Readers(catalog)._offers)
            message = f"unknown reader {quote(forced)}. Choose from: {', '.join(names)}."
            raise HabitusError(message, code="unknown-format")

    @functools.cached_property
    def _offers(self) -> list[Offer[Reader]]:
        offers = host_of(self._catalog).offers("habitus_readers", Reader)
        return [offer for offer in offers if self.forced in (None, offer.record.name)]

    @functools.cached_property
    def suffixes(self) -> tuple[str, ...]:
        """Every ending that some reader takes."""
        return tuple(suffix for offer in self._offers for suffix in offer.record.suffixes)

    def candidates(self, file: str, *, named: bool) -> list[Offer[Reader]]:
        """Return the readers to ask about a file, which the user `named` or a folder held."""
        fitting = readers_for(file, self._offers, named=named)
        if not self.forced:
            return fitting
        # A forced reader takes a file in any folder, and a named file whatever its ending.
        others = [offer for offer in self._offers if offer not in fitting]
        return fitting + [o for o in others if named or file.lower().endswith(o.record.suffixes)]

    def read(self, file: str, text: str, *, named: bool) -> list[Draft] | None:
        """Return the descriptors from the first reader that takes the file, or else None."""
        for reader in self.candidates(file, named=named):
            if (drafts := self._ask(reader, file, text)) is not None:
                return drafts
        if self.forced and named:
            message = f"this is not an agent file in the format {quote(self.forced)}."
            raise refusal(file, message, code="no-descriptor")
        return None

    def search(self, folder: str) -> Iterator[str]:
        """Yield the files below a folder that a reader takes, or finds a fault in."""

        def unreadable(error: OSError) -> None:
            warn(
                Problem(
                    file=error.filename,
                    message=f"can't read the folder: {error.strerror}.",
                    code="unreadable",
                )
            )

        return filter(self._takes, files_below(folder, unreadable))

    def _takes(self, file: str) -> bool:
        if not self.candidates(file, named=False):
            return False
        try:
            return self.read(file, read_text(file), named=False) is not None
        except HabitusError:
            return True  # Loading it will say what is wrong.

    def _ask(self, reader: Offer[Reader], file: str, text: str) -> list[Draft] | None:
        """Run one reader. A broken one counts as declining, so that it hides no other."""
        warnings: list[Problem] = []
        try:
            nodes = reader.call(
                f"read this as {reader.record.name}",
                lambda result: _nodes(result, file),
                text,
                file,
                catalog=self._catalog,
                warn=warnings.append,
            )
        except PluginFailure as failure:
            problem = attrs.evolve(as_one(failure), file=file)
            if self.forced:
                raise HabitusError(problem) from None
            warn(problem)
            return None
        except HabitusError as error:
            raise HabitusError(*(_in_file(problem, file) for problem in error.problems)) from None
        if nodes is None:
            return None
        drafts = [_draft(node) for node in nodes]
        for draft in drafts:
            draft.findings.warnings += [_in_file(problem, file) for problem in warnings]
        return drafts


def files_below(folder: str, on_error: Callable[[OSError], None] | None = None) -> Iterator[str]:
    """Yield the files at any depth, by name, without hidden files and installed packages."""
    for root, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = sorted(set(folders) - NEVER_SEARCHED)
        paths = (os.path.join(root, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, paths)


def _nodes(result: Any, file: str) -> list[Node] | None:
    if result is None:
        return None
    found: list[Any] = [result] if isinstance(result, Mapping) else list_of(Node, dict)(result)
    return [assemble(item, file) for item in found]


def _draft(node: Node) -> Draft:
    """Set apart the keys in which a reader tells of the file, as `Reader` describes."""
    if not isinstance(node.data, Mapping) or node.data.keys().isdisjoint(_ABOUT_THE_FILE):
        return Draft(node)
    prompt, plain, vocabularies = map(node.data.get, _ABOUT_THE_FILE)
    stated = node.only(key for key in node.data if key not in _ABOUT_THE_FILE)
    return Draft(stated, prompt=prompt, plain=plain, vocabularies=tuple(vocabularies or ()))


def _in_file(problem: Problem, file: str) -> Problem:
    return problem if problem.file else attrs.evolve(problem, file=file, line=problem.line or 1)


def agent_files(
    folder: StrPath, *, reader: str | None = None, catalog: Catalog | None = None
) -> list[str]:
    """Return other tools' agent files in a folder, at any depth; with `reader`, only its files."""
    return list(Readers(catalog_or_default(catalog), reader).search(os.fspath(folder)))
