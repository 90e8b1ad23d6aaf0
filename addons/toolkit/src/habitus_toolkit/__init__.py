"""Translation, loss, team analysis, the atlas and the scaffold, for Habitus."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from habitus_toolkit._atlas import atlas
    from habitus_toolkit._diff import diff
    from habitus_toolkit._loss import loss
    from habitus_toolkit._scaffold import scaffold
    from habitus_toolkit._team import team
    from habitus_toolkit._translate import translate

__all__ = ["atlas", "diff", "loss", "scaffold", "team", "translate"]


def __getattr__(name: str) -> object:
    # Every run of habitus imports this package for its hooks, so the rest waits until it is used.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}._{name}"), name)


def __dir__() -> list[str]:
    return __all__
