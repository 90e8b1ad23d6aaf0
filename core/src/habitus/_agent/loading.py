"""Loading descriptor files, so that one bad agent or file never hides the others."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable

import attrs

from habitus._agent.binding import bind, disposition_keys
from habitus._agent.descriptor import Descriptor, having_had, vocabularies_of
from habitus._agent.drafts import Draft, vocabulary_kind
from habitus._agent.lineage import Completer, InheritsTooMuch
from habitus._agent.readers import Readers
from habitus._agent.sources import AgentFiles, other_kind, split_source
from habitus._agent.subfolders import passed_over
from habitus._agent.templates import TEMPLATE_FILES
from habitus._arguments import expect, expect_many
from habitus._files.folding import fold_key
from habitus._files.text import StrPath, refusal
from habitus._problems import (
    Findings,
    HabitusError,
    Note,
    Problem,
    in_order,
    likely,
    quote,
    suggest,
)
from habitus._vocabulary.catalog import Catalog, catalog_or_default, catalog_with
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
    expect_many("sources", sources, (str, os.PathLike), "a path")
    loader = Loader(catalog_or_default(catalog), strict, reader)
    descriptors = loader.load(sources)
    loader.findings.raise_all()
    return descriptors


class Loader:
    """One run over some sources. `findings` gathers the problems of the agents that it handles."""

    def __init__(self, catalog: Catalog, strict: bool, reader: str | None = None) -> None:
        expect("reader", reader or "", str, "a format's name")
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
        drafts: dict[Draft, None] = {}
        for count, source in enumerate(sources):
            self.is_list |= count > 0
            try:
                if need_agents or not self._check_templates(os.fspath(source)):
                    drafts |= dict.fromkeys(self._select(os.fspath(source)))
            except HabitusError as error:
                self.findings.errors += error.problems
        if need_agents and drafts and all(draft.lineage.abstract for draft in drafts):
            message = (
                "this is an abstract base, which never renders. Name an agent that extends it."
            )
            self.findings.errors.append(
                next(iter(drafts)).node.problem(message, code="no-descriptor")
            )
        first: dict[tuple[str, str], Draft] = {}
        descriptors = []
        for draft in self._complete(drafts):
            descriptor, found = draft.descriptor, draft.findings
            if descriptor is not None:
                binding = bind(descriptor, catalog_with(self._catalog, vocabularies_of(descriptor)))
                descriptor = having_had(descriptor, binding.warnings)
                found.errors += binding.errors
                found.warnings += binding.warnings
                if descriptor.agent_id or descriptor.name:
                    twin = first.setdefault((descriptor.tenancy_id, descriptor.id), draft)
                    if twin is not draft:
                        found.errors.append(_repeated_id(descriptor, twin))
            found.warnings = [self._with_hint(problem) for problem in found.warnings]
            if self._strict:
                found.errors += [p for p in found.warnings if not isinstance(p, Note)]
                found.warnings = [p for p in found.warnings if isinstance(p, Note)]
            self.findings.errors += found.errors
            self.findings.warnings += found.warnings
            if descriptor is not None and not found.errors and not draft.lineage.abstract:
                descriptors.append(descriptor)
        for folder, has_descriptors in self._folders.items():
            readers = None if has_descriptors else self._readers
            self.findings.warnings += passed_over(folder, self._files, readers)
        for problems in (self.findings.errors, self.findings.warnings):
            problems[:] = in_order(problems) if problems else ()
        return descriptors

    def _complete(self, drafts: Collection[Draft]) -> list[Draft]:
        """Return the drafts with their templates and bases, and report on the other bases."""
        try:
            for draft in drafts:
                self._completer.complete(draft)
        except InheritsTooMuch as error:
            self.findings.errors += error.problems
            return self._complete({draft: None for draft in drafts if not draft.lineage.extends})
        for base in self._completer.bases:
            if base not in drafts:
                self._warn(map(self._with_hint, base.findings.warnings))
        return list(drafts)

    def _warn(self, problems: Iterable[Problem]) -> None:
        (self.findings.errors if self._strict else self.findings.warnings).extend(problems)

    def _check_templates(self, source: str) -> bool:
        """Report the errors in a folder's templates, even in those that no agent uses.

        Return whether `source` is the file of templates itself.
        """
        named = os.path.basename(source) in TEMPLATE_FILES and os.path.exists(source)
        if named or os.path.isdir(source):
            folder = os.path.dirname(source) if named else source
            self.findings.errors += self._completer.template_errors(folder)
        return named

    def _with_hint(self, problem: Problem) -> Problem:
        """Give a better hint for an unknown key at a descriptor's top level, if there is one."""
        key = problem.path or ""
        if problem.code != "unknown-key" or "." in key or "[" in key:
            return problem
        if fold_key(standard_axis(key)) in map(fold_key, disposition_keys(self._catalog)):
            message = f"{key!r} is ignored here. Indent it under 'disposition'."
        elif (close := likely(key, ("extends", "abstract"))) and close != fold_key(key):
            message = f"unknown key {key!r} is ignored. Did you mean {close!r}?"
        else:
            return problem
        return attrs.evolve(problem, message=message)

    def _select(self, source: str) -> list[Draft]:
        path, wanted = split_source(source)
        if os.path.isdir(path):
            found = Findings()
            drafts, imported, listed = self._files.in_folder(path, found)
            self.findings.errors += found.errors
            self._warn(found.warnings)
            if wanted is None:
                self._folders[path] = not imported
        else:
            drafts, _, listed = self._files.read(path)
            if drafts and drafts[0].findings.warnings:
                if kind := vocabulary_kind(drafts[0].node):
                    raise refusal(
                        path,
                        f"this is {kind}. Pass it with --vocabulary.",
                        code="no-descriptor",
                    )
                if kind := other_kind(drafts[0].node):
                    raise refusal(
                        path,
                        f"this is {kind}, not a descriptor. Try: habitus init",
                        code="no-descriptor",
                    )
        if wanted is None:
            if not drafts and not (os.path.isdir(path) and self.findings.errors):
                raise refusal(
                    path, "there is no descriptor here. Try: habitus init", code="no-descriptor"
                )
            self.is_list |= listed
            return drafts
        ids = {draft: draft.descriptor.id for draft in drafts if draft.descriptor}
        chosen = [draft for draft in ids if ids[draft] == wanted]
        if not chosen:
            raise refusal(
                path,
                f"no agent {quote(wanted)} here.{suggest(wanted, ids.values())}",
                code="no-descriptor",
            )
        self.is_list |= len(chosen) > 1
        return chosen


def _repeated_id(descriptor: Descriptor, first: Draft) -> Problem:
    message = (
        f"the agent id {quote(descriptor.id)} is given twice in the tenancy "
        f"{quote(descriptor.tenancy_id)}; first at {first.node.file}:{first.node.line}."
    )
    return descriptor.problem(message, ("agentId",), code="given-twice")
