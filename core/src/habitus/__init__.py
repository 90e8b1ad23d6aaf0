"""An LLM agent's personality as structured data."""

from typing import TYPE_CHECKING

from habitus._agent.composition import compose
from habitus._agent.derivation import resolve
from habitus._agent.descriptor import Capability, Constraint, Descriptor, Disposition, Goal
from habitus._agent.loading import load
from habitus._agent.resolved import Agent
from habitus._files.values import Weighted
from habitus._plugins.hooks import hookimpl
from habitus._plugins.records import lazy_exports as _lazy_exports
from habitus._problems import HabitusError, HabitusWarning, Problem
from habitus._render.formats import render
from habitus._render.sections import Passage, RenderOptions, Section
from habitus._vocabulary.catalog import Catalog
from habitus._vocabulary.terms import Habit, Term, Vocabulary

if TYPE_CHECKING:
    from habitus._builtin.compatibility.matrix import compatibility
    from habitus._builtin.compatibility.pairs import compare
    from habitus._builtin.compatibility.ranking import partners
    from habitus._render.checking import check
else:
    # Rendering needs none of these, and every run would pay for their import.
    __getattr__ = _lazy_exports(
        __name__,
        {
            "_builtin.compatibility.matrix": ("compatibility",),
            "_builtin.compatibility.pairs": ("compare",),
            "_builtin.compatibility.ranking": ("partners",),
            "_render.checking": ("check",),
        },
    )

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.3.0"

__all__ = [
    "Agent",
    "Capability",
    "Catalog",
    "Constraint",
    "Descriptor",
    "Disposition",
    "Goal",
    "Habit",
    "HabitusError",
    "HabitusWarning",
    "Passage",
    "Problem",
    "RenderOptions",
    "Section",
    "Term",
    "Vocabulary",
    "Weighted",
    "check",
    "compare",
    "compatibility",
    "compose",
    "hookimpl",
    "load",
    "partners",
    "render",
    "resolve",
]
