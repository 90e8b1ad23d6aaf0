"""Measures whether a Habitus personality takes on a live model."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._evaluation import ablate, additive_pairs, evaluate
    from ._html import to_html
    from ._key import check_key
    from ._report import Report, Result
    from ._summary import summarize

__all__ = [
    "Report",
    "Result",
    "ablate",
    "additive_pairs",
    "check_key",
    "evaluate",
    "summarize",
    "to_html",
]

_EXPORTS = {
    "_evaluation": ("ablate", "additive_pairs", "evaluate"),
    "_html": ("to_html",),
    "_key": ("check_key",),
    "_report": ("Report", "Result"),
    "_summary": ("summarize",),
}


def __getattr__(name: str) -> object:
    # Every run of habitus imports this package for its commands, so the rest loads on first use.
    for module, names in _EXPORTS.items():
        if name in names:
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
