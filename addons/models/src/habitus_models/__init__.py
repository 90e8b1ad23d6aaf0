"""Language models for Habitus: local and remote back ends, a cache, and enrichment."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._enrichment import cached_enrichment, enrich
    from ._errors import ModelError
    from ._model import Model
    from ._opening import DEFAULT_MODEL, open_model
    from ._request import Reply, Request

__all__ = [
    "DEFAULT_MODEL",
    "Model",
    "ModelError",
    "Reply",
    "Request",
    "cached_enrichment",
    "enrich",
    "open_model",
]

_HOMES = {
    "DEFAULT_MODEL": "_opening",
    "Model": "_model",
    "ModelError": "_errors",
    "Reply": "_request",
    "Request": "_request",
    "cached_enrichment": "_enrichment",
    "enrich": "_enrichment",
    "open_model": "_opening",
}


def __getattr__(name: str) -> object:
    # Every run of habitus imports this package for its hooks, so the rest waits until it is used.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)
