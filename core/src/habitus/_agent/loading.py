"""Loading descriptor files, so that one bad agent or file never hides the others."""

from __future__ import annotations

import os
from collections import ChainMap
from collections.abc import Iterable, Mapping

import attrs

from habitus._agent.binding import bind, disposition_keys
from habitus._agent.descriptor import Descriptor
from habitus._agent.entries import Entry, is_vocabulary
from habitus._agent.inheritance import overlay
from habitus._agent.readers import Readers
from habitus._agent.sources import AgentFiles
from habitus._agent.templates import TEMPLATE_FILES, Template, attach, read_templates
from habitus._files.documents import SUFFIXES
from habitus._files.structure import Findings
from habitus._files.text import StrPath, refusal
from habitus._files.tree import MAX_DEPTH, fold_key
from habitus._files.values import Verbatim
from habitus._problems import HabitusError, Problem, in_order, nearest, quote, suggest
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


def split_source(source: str) -> tuple[str, str | None]:
    """Split ``FILE#ID``. A file's own name, and an id, may hold a ``#`` too."""
    if "#" in source and not os.path.exists(source):
        for index in (index for index, mark in enumerate(source) if mark == "#"):
            if os.path.exists(source[:index]) or source[:index].lower().endswith(SUFFIXES):
                return source[:index], source[index + 1 :]
    return source, None


class Loader:
    """One run over some sources. `findings` gathers the problems of the agents that it handles."""

    def __init__(self, catalog: Catalog, strict: bool, reader: str | None = None) -> None:
        self.findings = Findings()
        self.is_list = False
        self._catalog = catalog
        self._strict = strict
        self._files = AgentFiles(Readers(catalog, reader))
        self._names: dict[tuple[str, str], dict[str, Entry]] = {}
        self._templates: dict[str, dict[str, Template] | HabitusError] = {}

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
        for entry in entries:
            descriptor, found = self._complete(entry, ()), entry.findings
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
        for problems in (self.findings.errors, self.findings.warnings):
            problems[:] = in_order(problems) if problems else ()
        return descriptors

    def _check_templates(self, source: str) -> bool:
        """Read the templates that `source` is or holds, used or not; True if it is that file."""
        named = os.path.basename(source) in TEMPLATE_FILES and os.path.exists(source)
        if named or os.path.isdir(source):
            templates = self._templates_in(os.path.dirname(source) if named else source)
            self.findings.errors += (
                templates.problems if isinstance(templates, HabitusError) else ()
            )
        return named

    def _templates_in(self, folder: str) -> dict[str, Template] | HabitusError:
        if folder not in self._templates:
            try:
                self._templates[folder] = read_templates(folder)
            except HabitusError as error:
                self._templates[folder] = error
        return self._templates[folder]

    def _placed(self, problem: Problem) -> Problem:
        """Reword the warning for an unknown key that only the loader can make sense of."""
        key = problem.path or ""
        if fold_key(standard_axis(key)) in map(fold_key, disposition_keys(self._catalog)):
            message = f"{key!r} is ignored here. Indent it under 'disposition'."
        elif close := nearest(key, ("extends", "abstract"), 0.75):
            message = f"unknown key {key!r} is ignored. Did you mean {close!r}?"
        else:
            return problem
        return attrs.evolve(problem, message=message)

    def _select(self, source: str) -> list[Entry]:
        path, wanted = split_source(source)
        if os.path.isdir(path):
            found = Findings()
            entries, listed = self._files.in_folder(path, found), True
            self.findings.errors += found.errors
            (self.findings.errors if self._strict else self.findings.warnings).extend(
                found.warnings
            )
        else:
            entries, _, listed = self._files.read(path)
            if entries and entries[0].findings.warnings and is_vocabulary(entries[0].node):
                raise refusal(path, "this is a vocabulary. Pass it with --vocabulary.")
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

    def _complete(self, entry: Entry, below: tuple[Entry, ...]) -> Descriptor | None:
        """Give an entry its templates and its bases. `below` is the chain that led here."""
        if entry.descriptor is None or entry.complete:
            return entry.descriptor
        descriptor = self._with_templates(entry, entry.descriptor)
        for index, reference in reversed(list(enumerate(entry.lineage.extends))):
            try:
                base = self._base(entry, reference, (*below, entry))
                descriptor = overlay(base, descriptor, self._catalog)
            except HabitusError as error:
                entry.findings.errors += [
                    found if found.line else entry.node.problem(str(found), ("extends", index))
                    for found in error.problems
                ]
        entry.descriptor, entry.complete = descriptor, True
        return descriptor

    def _base(self, entry: Entry, reference: str, chain: tuple[Entry, ...]) -> Descriptor:
        file = entry.node.file or ""
        base = self._named(file, entry).get(reference)
        if base is None:
            folder = os.path.dirname(file)
            path, wanted = split_source(os.path.join(folder, reference.replace("\\", "/")))
            path = os.path.normpath(path)
            if wanted is None and not self._files.has_known_ending(path):
                path, wanted = file, reference
            entries = self._files.read(path).entries
            base = entries[0] if wanted is None and len(entries) == 1 else None
            if base is None and (base := self._named(path, entry).get(wanted or "")) is None:
                hint = suggest(wanted or "", self._named(path, entry))
                raise HabitusError(
                    f"{quote(reference)} names no one base.{hint} Write ID, FILE or FILE#ID."
                )
        if base in chain:
            loop = [_title(link) for link in (*chain[chain.index(base) :], base)]
            raise HabitusError(f"these descriptors extend one another: {' -> '.join(loop)}.")
        if len(chain) >= MAX_DEPTH:
            raise HabitusError(f"bases are nested over the limit of {MAX_DEPTH} levels.")
        descriptor = self._complete(base, chain)
        entry.findings.warnings += base.findings.warnings
        if descriptor is None or base.findings.errors:
            raise HabitusError(
                *base.findings.errors[:10], f"the base {quote(reference)} has errors."
            )
        return descriptor

    def _named(self, file: str, child: Entry) -> Mapping[str, Entry]:
        """Return a file's descriptors by id. Of two with one id, the child's tenancy's wins."""
        tenancy = child.descriptor.tenancy_id if child.descriptor else ""
        key = (os.path.abspath(file), "")
        if key not in self._names:
            self._names[key] = {}
            for entry in self._files.read(file).entries:
                if (found := entry.descriptor) is not None:
                    self._names[key].setdefault(found.id, entry)
                    self._names.setdefault((key[0], found.tenancy_id), {}).setdefault(
                        found.id, entry
                    )
        return ChainMap(self._names.get((key[0], tenancy), {}), self._names[key])

    def _with_templates(self, entry: Entry, descriptor: Descriptor) -> Descriptor:
        if all(use.content is not None for use in descriptor.templates):
            return descriptor
        templates = self._templates_in(os.path.dirname(entry.node.file or ""))
        if isinstance(templates, HabitusError):
            entry.findings.errors += templates.problems
            return attrs.evolve(descriptor, templates=())
        uses = []
        for index, use in enumerate(descriptor.templates):
            try:
                uses.append(use if use.content is not None else attach(use, templates))
            except HabitusError as error:
                entry.findings.errors.append(descriptor.problem(str(error), ("templates", index)))
                uses.append(attrs.evolve(use, content=Verbatim(""), args={}))
        return attrs.evolve(descriptor, templates=uses)


def _title(entry: Entry) -> str:
    named = entry.descriptor and (entry.descriptor.agent_id or entry.descriptor.name)
    return named or str(entry.node.file)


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
