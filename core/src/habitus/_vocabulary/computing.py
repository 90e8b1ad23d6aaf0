"""Asking a vocabulary's own plugin for its axes, through ``habitus_axes``."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from habitus._plugins.discovery import Plugin
from habitus._plugins.host import Host, hook_failure
from habitus._problems import HabitusError

HOOK = "habitus_axes"

Axes = dict[str, dict[str, float]]


class Question(NamedTuple):
    """The hook's arguments."""

    vocabulary: str
    weights: Mapping[str, float]
    scores: Mapping[str, float]
    table: Mapping[str, Mapping[str, float]]


def ask(question: Question, plugin: Plugin, host: Host) -> Axes | None:
    """Return a plugin's answer, or None if it leaves the axes to the table."""
    # The plugin gets copies, so that changing them harms no later agent.
    arguments = {
        "vocabulary": question.vocabulary,
        "weights": dict(question.weights),
        "scores": dict(question.scores),
        "table": {axis: dict(values) for axis, values in question.table.items()},
    }
    for _, reply in host.replies(HOOK, _checked, arguments, only=plugin):
        if isinstance(reply, BaseException):
            raise HabitusError(hook_failure(plugin, HOOK, reply)) from reply
        return reply
    return None


def _checked(result: Any) -> Axes:
    """Check what the hook gave, and return it without weights of zero."""
    shape = "expected {axis: {value: weight}}"
    if not isinstance(result, Mapping):
        raise TypeError(f"{shape}, got {type(result).__name__}")
    axes: Axes = {}
    for axis, values in result.items():
        if not (isinstance(axis, str) and isinstance(values, Mapping)):
            raise TypeError(f"{shape}, got {axis!r}: {values!r}")
        for value, weight in values.items():
            if not (isinstance(value, str) and value.strip() and hasattr(weight, "__float__")):
                raise TypeError(f"{shape}, got {axis!r}: {{{value!r}: {weight!r}}}")
            if not 0 <= float(weight) < math.inf:
                raise ValueError(
                    f"the weight of {value!r} on {axis} is {weight}; it must be 0 or more"
                )
        if kept := {
            value: float(values[value]) for value in sorted(values) if float(values[value])
        }:
            axes[axis] = kept
    return axes
