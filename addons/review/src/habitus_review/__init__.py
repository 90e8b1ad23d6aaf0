"""Habitus personalities as document reviewers: an MCP server, debates and pipelines."""

from typing import TYPE_CHECKING

from habitus.addon import lazy_exports

if TYPE_CHECKING:
    from ._debate import Debate, Pipeline
    from ._driver import run_pipeline
    from ._gate import failures
    from ._http import serve_http
    from ._points import Entry, Point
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
    "failures",
    "report",
    "run_pipeline",
    "serve_http",
]

__getattr__ = lazy_exports(
    __name__,
    {
        "_debate": ("Debate", "Pipeline"),
        "_points": ("Entry", "Point"),
        "_gate": ("failures",),
        "_http": ("serve_http",),
        "_report": ("report",),
        "_reviews": ("Reviews",),
        "_driver": ("run_pipeline",),
        "_server": ("create_server",),
    },
)
