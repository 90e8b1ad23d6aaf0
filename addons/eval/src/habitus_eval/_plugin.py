"""The add-on's entry point."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from habitus import hookimpl
from habitus.addon import Command, hookspec

if TYPE_CHECKING:
    from ._trial import Judge

_COMMANDS = {
    "run": "Measure whether an agent's personality takes on a model.",
    "ablate": "Measure what each part of the prompt adds.",
    "pairs": "See whether both signals of each additive pair show in behaviour.",
    "check-key": "Find the items that run against their scale.",
    "transcript": "Say which of an agent's terms show in each turn of a real conversation.",
    "show": "Show a saved report again, in any format.",
    "compare": "Compare two saved reports, item by item.",
    "rejudge": "Have another model, or a person, judge a report's saved replies.",
}


class hookspecs:
    @staticmethod
    @hookspec
    def habitus_judges() -> Iterable[Judge] | None:
        """Return `habitus_eval.Judge` records. Only an evaluation asks, so import them here."""


@hookimpl
def habitus_judges() -> list[Judge]:
    from ._behavior import ACTIVATION, PRESENCE
    from ._conduct import CONDUCT
    from ._drift import DRIFT
    from ._limits import LIMITS
    from ._self_report import ALIGNMENT, EVOLUTION
    from ._tasks import TASKS

    return [ALIGNMENT, ACTIVATION, PRESENCE, EVOLUTION, CONDUCT, LIMITS, TASKS, DRIFT]


@hookimpl
def habitus_commands() -> list[Command]:
    group = Command(name="eval", help="Measure personalities on a live model.", target="")
    return [group] + [
        Command(
            name=f"eval {name}",
            help=text,
            target=f"habitus_eval._commands:{name.replace('-', '_')}",
            extra="eval",
        )
        for name, text in _COMMANDS.items()
    ]
