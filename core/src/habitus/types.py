"""The classes of results and of their parts, for annotations."""

from habitus._agent.descriptor import TemplateUse
from habitus._agent.resolved import AxisValue, Conflict, Tension, WeightedTerm
from habitus._builtin.compatibility.matrix import Cell, Matrix
from habitus._builtin.compatibility.pairs import Comparison, Leads
from habitus._builtin.compatibility.ranking import Ranking
from habitus._render.checking import Report
from habitus._render.sections import Yielded
from habitus._vocabulary.terms import Axis, Example

__all__ = [
    "Axis",
    "AxisValue",
    "Cell",
    "Comparison",
    "Conflict",
    "Example",
    "Leads",
    "Matrix",
    "Ranking",
    "Report",
    "TemplateUse",
    "Tension",
    "WeightedTerm",
    "Yielded",
]
