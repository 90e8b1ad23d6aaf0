"""The one way in which a plugin's code is run."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from habitus._plugins.stdout import QuietStdout
from habitus._problems import HabitusError


class Outcome(NamedTuple):
    """What a call returned or else raised, and whether it printed to standard output."""

    value: Any
    error: BaseException | None
    printed: bool


def guarded(function: Callable[..., Any], *arguments: Any) -> Outcome:
    """Call a plugin's code, so that it can neither end the program nor print among its results."""
    with QuietStdout() as guard:
        try:
            return Outcome(function(*arguments), None, guard.printed)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return Outcome(None, error, guard.printed)


def describe_error(error: BaseException) -> str:
    """Return an exception as one line."""
    if isinstance(error, HabitusError):
        return " ".join(str(error).split())
    try:
        text = " ".join(str(error).split())
    except Exception:
        text = ""
    text = text if len(text) <= 400 else f"{text[:397]}..."
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
