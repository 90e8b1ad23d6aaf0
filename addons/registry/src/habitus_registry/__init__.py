"""A registry of agents for Habitus: queries, dispatch, health and evolution."""

from typing import TYPE_CHECKING

from habitus.addon import lazy_exports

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
    from ._uses import Observation
    from ._vectors import embed

__all__ = [
    "Database",
    "Health",
    "Match",
    "Observation",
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
    "embed",
    "export",
    "read_cards",
    "route",
]

__getattr__ = lazy_exports(
    __name__,
    {
        "_address": ("default_url",),
        "_cards": ("read_cards",),
        "_database": ("Database",),
        "_errors": ("StaleWriteError", "StoreError", "UnknownAgentError"),
        "_evolution": ("Health", "Reflection", "Settings"),
        "_export": ("export",),
        "_records": ("Outcome", "Record", "Revision"),
        "_registry": ("Registry",),
        "_routing": ("Match", "Routing", "route"),
        "_uses": ("Observation",),
        "_vectors": ("embed",),
    },
)
