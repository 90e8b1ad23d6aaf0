"""A registry of agents for Habitus: queries, dispatch, health and evolution."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._address import default_url
    from ._cards import read_cards
    from ._database import Database
    from ._errors import StaleWriteError, StoreError, UnknownAgentError
    from ._evolution import Health, Reflection, Settings
    from ._export import export
    from ._records import Outcome, Record, Revision
    from ._registry import Registry
    from ._routing import Match, Routing, route

__all__ = [
    "Database",
    "Health",
    "Match",
    "Outcome",
    "Record",
    "Reflection",
    "Registry",
    "Revision",
    "Routing",
    "Settings",
    "StaleWriteError",
    "StoreError",
    "UnknownAgentError",
    "default_url",
    "export",
    "read_cards",
    "route",
]

_HOMES = {
    "_address": ("default_url",),
    "_cards": ("read_cards",),
    "_database": ("Database",),
    "_errors": ("StaleWriteError", "StoreError", "UnknownAgentError"),
    "_evolution": ("Health", "Reflection", "Settings"),
    "_export": ("export",),
    "_records": ("Outcome", "Record", "Revision"),
    "_registry": ("Registry",),
    "_routing": ("Match", "Routing", "route"),
}


def __getattr__(name: str) -> object:
    # `habitus render` imports this package for its hooks, and must not pay for SQLAlchemy.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
