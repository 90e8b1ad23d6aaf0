"""Language models for Habitus: local and remote back ends, a cache, and enrichment."""

from typing import TYPE_CHECKING

from habitus.addon import lazy_exports

if TYPE_CHECKING:
    from ._enrichment import cached_enrichment, enrich
    from ._errors import ModelError
    from ._model import Model
    from ._opening import DEFAULT_MODEL, open_model
    from ._request import Reply, Request
    from ._thoughts import split_thoughts

__all__ = [
    "DEFAULT_MODEL",
    "Model",
    "ModelError",
    "Reply",
    "Request",
    "cached_enrichment",
    "enrich",
    "open_model",
    "split_thoughts",
]

__getattr__ = lazy_exports(
    __name__,
    {
        "_enrichment": ("cached_enrichment", "enrich"),
        "_errors": ("ModelError",),
        "_model": ("Model",),
        "_opening": ("DEFAULT_MODEL", "open_model"),
        "_request": ("Reply", "Request"),
        "_thoughts": ("split_thoughts",),
    },
)
