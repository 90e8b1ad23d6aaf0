"""Loading descriptor files, so that one bad agent or file never hides the others."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable

import attrs

from habitus._agent.binding import bind, disposition_keys
from habitus._agent.descriptor import Descriptor
from habitus._agent.entries import Entry, is_vocabulary
from habitus._agent.lineage import Completer, InheritsTooMuch
from habitus._agent.readers import Readers
from habitus._agent.sources import AgentFiles, other_kind
from habitus._agent.sources import split_source as split_source
from habitus._agent.subfolders import passed_over
from habitus._agent.templates import TEMPLATE_FILES
from habitus._files.structure import Findings
from habitus._files.text import StrPath, refusal
from habitus._files.tree import fold_key
from habitus._problems import HabitusError, Problem, in_order, likely, quote, suggest
from habitus._vocabulary.catalog import Catalog, catalog_or_default
from habitus._vocabulary.terms import standard_axis


def load(
    *sources: StrPath,
    strict: bool = False,
    reader: str | None = None,
    catalog: Catalog | None = None,
) -> list[Descriptor]:
    """Return the descriptors in files, in folders, or picked as ``FILE#ID``.

    Other tools' agent files are read too; `reader` names their format where it can't be told.
    Raises one `HabitusError` with every error; with `strict`, warnings are errors too.
    """
    loader = Loader(catalog_or_default(catalog), strict, reader)
    descriptors = loader.load(sources)
    loader.findings.raise_all()
    return descriptors


class Loader:
    """One run over some sources. `findings` gathers the problems of the agents that it handles."""

    def __init__(self, catalog: Catalog, strict: bool, reader: str | None = None) -> None:
        self.findings = Findings()
        self.is_list = False
        self._catalog = catalog
        self._strict = strict
        self._readers = Readers(catalog, reader)
        self._files = AgentFiles(self._readers)
        self._completer = Completer(self._files, catalog)
        self._folders: dict[str, bool] = {}  # Whether each has descriptors of its own.

    def load(self, sources: Iterable[StrPath], *, need_agents: bool = True) -> list[Descriptor]:
        """Return the descriptors that have no errors."""
        entries: dict[Entry, None] = {}
        for count, source in enumerate(sources):
            self.is_list |= count > 0
            try:
                if need_agents or not self._check_templates(os.fspath(source)):
                    entries |= dict.fromkeys(self._select(os.fspath(source)))
            except HabitusError as error:
                self.findings.errors += error.problems
        if need_agents and entries and all(entry.lineage.abstract for entry in entries):
            message = (
                "this is an abstract base, which never renders. Name an agent that extends it."
            )
            self.findings.errors.append(next(iter(entries)).node.problem(message))
        first: dict[tuple[str, str], Entry] = {}
        descriptors = []
        for entry in self._complete(entries):
            descriptor, found = entry.descriptor, entry.findings
            if descriptor is not None:
                bind(descriptor, self._catalog, found)
                if descriptor.agent_id or descriptor.name:
                    twin = first.setdefault((descriptor.tenancy_id, descriptor.id), entry)
                    if twin is not entry:
                        found.errors.append(_repeated_id(descriptor, twin))
            found.warnings = [self._placed(problem) for problem in found.warnings]
            if self._strict:
                found.errors, found.warnings = found.errors + found.warnings, []
            self.findings.errors += found.errors
            self.findings.warnings += found.warnings
            if descriptor is not None and not found.errors and not entry.lineage.abstract:
                descriptors.append(noting(descriptor, found.warnings))
        for folder, has_descriptors in self._folders.items():
            readers = None if has_descriptors else self._readers
            self.findings.warnings += passed_over(folder, self._files, readers)
        for problems in (self.findings.errors, self.findings.warnings):
            problems[:] = in_order(problems) if problems else ()
        return descriptors

    def _complete(self, entries: Collection[Entry]) -> list[Entry]:
        """Return the entries with their templates and bases, and report on the other bases."""
        try:
            for entry in entries:
                self._completer.complete(entry)
        except InheritsTooMuch as error:
            self.findings.errors += error.problems
            return self._complete({entry: None for entry in entries if not entry.lineage.extends})
        for base in self._completer.bases:
            if base not in entries:
                self._warn(map(self._placed, base.findings.warnings))
        return list(entries)

    def _warn(self, problems: Iterable[Problem]) -> None:
        (self.findings.errors if self._strict else self.findings.warnings).extend(problems)

    def _check_templates(self, source: str) -> bool:
        """Read the templates that `source` is or holds, used or not; True if it is that file."""
        named = os.path.basename(source) in TEMPLATE_FILES and os.path.exists(source)
        if named or os.path.isdir(source):
            folder = os.path.dirname(source) if named else source
            self.findings.errors += self._completer.template_errors(folder)
        return named

    def _placed(self, problem: Problem) -> Problem:
        """Reword the warning for an unknown key that only the loader can make sense of."""
        key = problem.path or ""
        if "." in key or "[" in key:
            return problem  # It is about something further in.
        if fold_key(standard_axis(key)) in map(fold_key, disposition_keys(self._catalog)):
            message = f"{key!r} is ignored here. Indent it under 'disposition'."
        elif (close := likely(key, ("extends", "abstract"))) and close != fold_key(key):
            message = f"unknown key {key!r} is ignored. Did you mean {close!r}?"
        else:
            return problem
        return attrs.evolve(problem, message=message)

    def _select(self, source: str) -> list[Entry]:
        path, wanted = split_source(source)
        if os.path.isdir(path):
            found = Findings()
            entries, imported, listed = self._files.in_folder(path, found)
            self.findings.errors += found.errors
            self._warn(found.warnings)
            if wanted is None:
                self._folders[path] = not imported
        else:
            entries, _, listed = self._files.read(path)
            if entries and entries[0].findings.warnings:
                if is_vocabulary(entries[0].node):
                    raise refusal(path, "this is a vocabulary. Pass it with --vocabulary.")
                if kind := other_kind(entries[0].node):
                    raise refusal(path, f"this is {kind}, not a descriptor. Try: habitus init")
        if wanted is None:
            if not entries and not (os.path.isdir(path) and self.findings.errors):
                raise refusal(path, "there is no descriptor here. Try: habitus init")
            self.is_list |= listed
            return entries
        ids = {entry: entry.descriptor.id for entry in entries if entry.descriptor}
        chosen = [entry for entry in ids if ids[entry] == wanted]
        if not chosen:
            raise refusal(path, f"no agent {quote(wanted)} here.{suggest(wanted, ids.values())}")
        self.is_list |= len(chosen) > 1
        return chosen


def _repeated_id(descriptor: Descriptor, first: Entry) -> Problem:
    message = (
        f"the agent id {quote(descriptor.id)} is given twice in the tenancy "
        f"{quote(descriptor.tenancy_id)}; first at {first.node.file}:{first.node.line}."
    )
    return descriptor.problem(message, ("agentId",))


def noting(descriptor: Descriptor, warnings: list[Problem]) -> Descriptor:
    """Mark these warnings as given."""
    if not warnings:
        return descriptor
    return attrs.evolve(descriptor, reported=frozenset(problem.message for problem in warnings))
