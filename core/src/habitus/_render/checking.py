"""Finding every problem in descriptor files, those that show only in rendering too."""

from __future__ import annotations

import os
from typing import Any

import attrs

from habitus._agent.derivation import resolve
from habitus._agent.descriptor import Descriptor
from habitus._agent.loading import Loader
from habitus._arguments import expect_many
from habitus._files.text import StrPath
from habitus._problems import HabitusError, Problem, in_order, moved
from habitus._render.prompts import advice, build_prompt, prompt_warnings
from habitus._vocabulary.catalog import Catalog, catalog_or_default


@attrs.frozen(kw_only=True)
class Report:
    """The descriptors that are sound, and the problems of all of them."""

    descriptors: tuple[Descriptor, ...]
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form that ``habitus check`` prints."""
        return {
            "errors": [problem.to_dict() for problem in self.errors],
            "warnings": [problem.to_dict() for problem in self.warnings],
        }


def check(
    *sources: StrPath,
    strict: bool = False,
    reader: str | None = None,
    catalog: Catalog | None = None,
) -> Report:
    """Like `load`, but return the problems beside the good descriptors, and raise nothing."""
    expect_many("sources", sources, (str, os.PathLike), "a path")
    catalog = catalog_or_default(catalog)
    loader = Loader(catalog, strict, reader)
    loaded = loader.load(sources, need_agents=False)
    errors, warnings = loader.findings.errors, loader.findings.warnings
    sound = []
    for descriptor in loaded:
        try:
            agent = resolve(descriptor, catalog=catalog)
            found = advice(agent)
            found += prompt_warnings(build_prompt(agent))
        except HabitusError as error:
            errors += [moved(problem, descriptor.problem("")) for problem in error.problems]
            continue
        (errors if strict else warnings).extend(found)
        if not (strict and found):
            sound.append(descriptor)
    return Report(
        descriptors=tuple(sound), errors=tuple(in_order(errors)), warnings=tuple(in_order(warnings))
    )
