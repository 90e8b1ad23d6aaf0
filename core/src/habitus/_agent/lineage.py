"""Finding each draft's templates and bases, and completing it with them."""

from __future__ import annotations

import os
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence

import attrs

from habitus._agent.descriptor import Descriptor
from habitus._agent.drafts import Draft
from habitus._agent.inheritance import Layer, overlay
from habitus._agent.sources import AgentFiles, split_source
from habitus._agent.templates import Template, attach, read_templates
from habitus._files.values import Verbatim
from habitus._problems import HabitusError, Problem, quote, suggest
from habitus._vocabulary.catalog import Catalog

# Descriptors may inherit this many fields and list entries, and more for each that has a base.
_ALLOWANCE = 500_000
_ALLOWANCE_EACH = 100
_MOST_PASSED_ON = 10  # Problems of a base that a child repeats.
_MOST_HINTS = 20  # Only so many errors get a suggestion, as each searches all the ids.


class InheritsTooMuch(HabitusError):
    """The descriptors of one run are past the limit on what they may inherit."""


class Completer:
    """Completes the drafts of one run, each once. `bases` holds those that others extend."""

    def __init__(self, files: AgentFiles, catalog: Catalog) -> None:
        self.bases: dict[Draft, None] = {}
        self._files = files
        self._catalog = catalog
        self._layers: dict[Draft, Layer] = {}
        self._names: dict[tuple[str, str], dict[str, Draft]] = {}
        self._templates: dict[str, dict[str, Template] | HabitusError] = {}
        self._limit = _ALLOWANCE
        self._inherited = self._misses = 0

    def complete(self, start: Draft) -> None:
        """Give a draft its templates and its bases, however long the chain of bases is."""
        if start.complete:
            return
        if not start.lineage.extends:
            return self._finish(start, {})
        # A stack from `start` to the draft in hand. Each has its bases, by their places in
        # 'extends', and an iterator over those that it has not visited yet.
        chain: list[tuple[Draft, dict[int, Draft], Iterator[tuple[int, Draft]]]] = []
        depths: dict[Draft, int] = {}

        def enter(draft: Draft) -> None:
            bases = self._find_bases(draft)
            depths[draft] = len(chain)
            chain.append((draft, bases, iter(list(bases.items()))))

        enter(start)
        while chain:
            draft, bases, waiting = chain[-1]
            index, base = next(waiting, (0, None))
            if base is None:
                self._finish(draft, bases)
                chain.pop()
            elif base.complete:
                continue
            elif base in depths:
                del bases[index]
                loop = [_title(link) for link, _, _ in chain[depths[base] : depths[base] + 20]]
                loop += ["..."] * (len(chain) - depths[base] > 20) + [_title(base)]
                message = f"these descriptors extend one another: {' -> '.join(loop)}."
                draft.findings.errors.append(
                    draft.node.problem(message, ("extends", index), code="bad-base")
                )
            else:
                enter(base)

    def _find_bases(self, draft: Draft) -> dict[int, Draft]:
        bases = {}
        for index, reference in enumerate(draft.lineage.extends if draft.descriptor else ()):
            try:
                bases[index] = self._base(draft, reference)
            except HabitusError as error:
                draft.findings.errors += [
                    found
                    if found.line
                    else draft.node.problem(str(found), ("extends", index), code="bad-base")
                    for found in error.problems
                ]
        self.bases |= dict.fromkeys(bases.values())
        return bases

    def _finish(self, draft: Draft, bases: Mapping[int, Draft]) -> None:
        if draft.descriptor is not None:
            draft.descriptor = self._with_templates(draft, draft.descriptor)
            if layers := list(self._sound_bases(draft, bases)):
                self._count(draft, layers)
                self._layers[draft] = overlay(layers, draft.descriptor, self._catalog)
                draft.descriptor = self._layers[draft].descriptor
        draft.complete = True

    def _sound_bases(self, draft: Draft, bases: Mapping[int, Draft]) -> Iterator[Layer]:
        found = draft.findings
        for index, base in bases.items():
            found.warnings += base.findings.warnings[:_MOST_PASSED_ON]
            if base.descriptor is None or base.findings.errors:
                message = f"the base {quote(draft.lineage.extends[index])} has errors."
                found.errors += base.findings.errors[:_MOST_PASSED_ON]
                found.errors.append(
                    draft.node.problem(message, ("extends", index), code="bad-base")
                )
                continue
            if base not in self._layers:
                self._layers[base] = Layer.of(base.descriptor)
            yield self._layers[base]

    def _count(self, draft: Draft, layers: Sequence[Layer]) -> None:
        self._limit += _ALLOWANCE_EACH
        self._inherited += sum(layer.size for layer in layers)
        if self._inherited > self._limit:
            message = (
                f"these descriptors inherit past the limit of {self._limit:,} fields and list "
                "entries. Make their bases smaller, or load fewer agents at a time."
            )
            raise InheritsTooMuch(draft.node.problem(message, ("extends",), code="over-limit"))

    def _base(self, draft: Draft, reference: str) -> Draft:
        file = draft.node.file or ""
        if base := self._named(file, draft).get(reference):
            return base
        folder = os.path.dirname(file)
        path, wanted = split_source(os.path.join(folder, reference.replace("\\", "/")))
        path = os.path.normpath(path)
        if wanted is None and not self._files.has_known_ending(path):
            path, wanted = file, reference
        drafts = self._files.read(path).drafts
        if wanted is None and len(drafts) == 1:
            return drafts[0]
        if base := self._named(path, draft).get(wanted or ""):
            return base
        self._misses += 1
        hint = suggest(wanted or "", self._named(path, draft) if self._misses < _MOST_HINTS else ())
        raise HabitusError(
            f"{quote(reference)} names no one base.{hint} Write ID, FILE or FILE#ID.",
            code="bad-base",
        )

    def _named(self, file: str, child: Draft) -> Mapping[str, Draft]:
        """Return a file's descriptors by id. Of two with one id, the child's tenancy's wins."""
        tenancy = child.descriptor.tenancy_id if child.descriptor else ""
        path = os.path.abspath(file)
        if (path, "") not in self._names:
            self._names[path, ""] = {}
            for draft in self._files.read(file).drafts:
                if (found := draft.descriptor) is not None:
                    for scope in ("", found.tenancy_id):
                        self._names.setdefault((path, scope), {}).setdefault(found.id, draft)
        return ChainMap(self._names.get((path, tenancy), {}), self._names[path, ""])

    def template_errors(self, folder: str) -> Sequence[Problem]:
        """Return what is wrong with a folder's file of templates."""
        templates = self._templates_in(folder)
        return templates.problems if isinstance(templates, HabitusError) else ()

    def _templates_in(self, folder: str) -> dict[str, Template] | HabitusError:
        if folder not in self._templates:
            try:
                self._templates[folder] = read_templates(folder)
            except HabitusError as error:
                self._templates[folder] = error
        return self._templates[folder]

    def _with_templates(self, draft: Draft, descriptor: Descriptor) -> Descriptor:
        if all(use.content is not None for use in descriptor.templates):
            return descriptor
        templates = self._templates_in(os.path.dirname(draft.node.file or ""))
        if isinstance(templates, HabitusError):
            draft.findings.errors += templates.problems
            return attrs.evolve(descriptor, templates=())
        uses = []
        for index, use in enumerate(descriptor.templates):
            try:
                uses.append(use if use.content is not None else attach(use, templates))
            except HabitusError as error:
                draft.findings.errors.append(
                    descriptor.problem(str(error), ("templates", index), code="bad-template")
                )
                uses.append(attrs.evolve(use, content=Verbatim(""), args={}))
        return attrs.evolve(descriptor, templates=uses)


def _title(draft: Draft) -> str:
    named = draft.descriptor and (draft.descriptor.agent_id or draft.descriptor.name)
    return named or str(draft.node.file)
