"""The conformance kit: ``habitus vocab check`` and ``vocab diff``, for tests and programs."""

from __future__ import annotations

import os

from habitus._builtin.conformance.checking import Conformance, check_vocabulary
from habitus._builtin.conformance.versions import VocabularyChange, diff_vocabularies
from habitus._problems import warn
from habitus._vocabulary.catalog import Catalog

__all__ = [
    "Conformance",
    "VocabularyChange",
    "assert_conforms",
    "check_vocabulary",
    "diff_vocabularies",
]


def assert_conforms(target: str | os.PathLike[str], *, catalog: Catalog | None = None) -> None:
    """Fail a test with every error that `check_vocabulary` finds; its warnings are warnings."""
    __tracebackhide__ = True  # pytest shows the caller's line, not this one.
    result = check_vocabulary(target, catalog=catalog)
    if not result.ok:
        lines = [f"{result.name} does not conform:", *(f"  {error}" for error in result.errors)]
        raise AssertionError("\n".join(lines))
    for problem in result.warnings:
        warn(problem)
