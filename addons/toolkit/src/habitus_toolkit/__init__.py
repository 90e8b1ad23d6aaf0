"""Suggestions, translation, loss, team analysis, the atlas and the scaffold, for Habitus."""

from typing import TYPE_CHECKING

from habitus.addon import lazy_exports

if TYPE_CHECKING:
    from habitus_toolkit._atlas import atlas
    from habitus_toolkit._diff import diff
    from habitus_toolkit._loss import loss
    from habitus_toolkit._scaffold import scaffold
    from habitus_toolkit._suggest import suggest
    from habitus_toolkit._team import team
    from habitus_toolkit._translate import translate

__all__ = ["atlas", "diff", "loss", "scaffold", "suggest", "team", "translate"]

__getattr__ = lazy_exports(__name__, {f"_{name}": (name,) for name in __all__})


def __dir__() -> list[str]:
    return __all__
