"""Habitus personalities as document reviewers: an MCP server, debates and pipelines."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._debate import Debate, Entry, Pipeline, Point
    from ._driver import run_pipeline
    from ._http import serve_http
    from ._report import report
    from ._reviews import Reviews
    from ._server import create_server

__all__ = [
    "Debate",
    "Entry",
    "Pipeline",
    "Point",
    "Reviews",
    "create_server",
    "report",
    "run_pipeline",
    "serve_http",
]

_HOMES = {
    "_debate": ("Debate", "Entry", "Pipeline", "Point"),
    "_driver": ("run_pipeline",),
    "_http": ("serve_http",),
    "_report": ("report",),
    "_reviews": ("Reviews",),
    "_server": ("create_server",),
}


def __getattr__(name: str) -> object:
    # Each run of habitus imports this package to find its commands; the MCP SDK can wait.
    home = next((module for module, names in _HOMES.items() if name in names), None)
    if home is None:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{home}", __name__), name)
