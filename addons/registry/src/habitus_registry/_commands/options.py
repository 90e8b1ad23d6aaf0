"""The options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

_FILTERS = (
    ("slot", "WORD", "Only agents in this slot."),
    ("capability", "WORD", "Only agents with this capability, or a special case of it."),
    ("tag", "WORD", "Only agents with a capability tagged so."),
    ("domain", "WORD", "Only agents that know this domain."),
    ("goal", "NAME", "Only agents with this goal."),
    ("where", "CONDITION", "AXIS=VALUE, AXIS.VALUE>=0.3, TERM>=0.3 or TRAIT=VALUE; repeatable."),
)

id_argument = click.argument("agent_id", metavar="ID")
revision_option = click.option(
    "--revision", type=click.IntRange(1), metavar="N", help="Refuse unless it is at revision N."
)


def filter_options(function: F) -> F:
    """Add the filters of `Registry.find`, and ``--limit``."""
    limit = click.option("--limit", type=click.IntRange(1), metavar="N", help="At most N agents.")
    function = limit(function)
    for name, metavar, help in reversed(_FILTERS):
        function = click.option(f"--{name}", metavar=metavar, multiple=True, help=help)(function)
    return function
