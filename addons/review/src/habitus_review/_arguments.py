"""Checks on what programs pass to the public functions. A name means one thing in all of them."""

import functools
import inspect
import os
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar

from habitus import HabitusError

from ._debate import Debate, Pipeline

P = ParamSpec("P")
T = TypeVar("T")


class WrongType(HabitusError, TypeError):
    """An argument of the wrong type."""


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Check each argument by its name. None passes where it is the default."""
    signature = inspect.signature(function)

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        bound = signature.bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            if name in _CHECKS and not (value is None is signature.parameters[name].default):
                bound.arguments[name] = _CHECKS[name](name, value)
        return function(*bound.args, **bound.kwargs)

    return call


def expect(name: str, value: T, sound: bool, wanted: str) -> T:
    if not sound:
        raise WrongType(f"{name} must be {wanted}, not {type(value).__name__}.")
    return value


Check = Callable[[str, Any], Any]


def _kind(wanted: str, *kinds: type) -> Check:
    return lambda name, value: expect(name, value, isinstance(value, kinds), wanted)


def _with(attribute: str, wanted: str) -> Check:
    """Go by an attribute, where importing the class would be slow or circular."""
    return lambda name, value: expect(name, value, hasattr(value, attribute), wanted)


def _path(name: str, value: Any) -> Any:
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    return expect(name, path, isinstance(path, str), "a path")


def _whole(least: int, most: int) -> Check:
    def check(name: str, value: Any) -> Any:
        expect(name, value, isinstance(value, int), "a whole number")
        if not least <= value <= most:
            raise HabitusError(f"{name} must be a whole number from {least} to {most:,}.")
        return int(value)

    return check


def _list(each: Check) -> Check:
    """One item alone counts as a list of one."""

    def check(name: str, value: Any) -> Any:
        items = [value] if isinstance(value, str | os.PathLike) else value
        expect(name, items, isinstance(items, Iterable), "a list")
        return [each(f"each of {name}", item) for item in items]

    return check


MAX_TOKENS = 10_000_000

_text = _kind("a string", str)
_TEXTS = (
    *("agent_id", "debate_id", "pipeline_id", "point_id", "agent_role", "entry_type", "priority"),
    *("scope", "content", "intent", "location", "note", "reason", "fail_on", "host", "token"),
)
_CHECKS: dict[str, Check] = dict.fromkeys(_TEXTS, _text) | {
    "agent_ids": _list(_text),
    "allowed_hosts": _list(_text),
    "documents": _list(_path),
    "root": _path,
    "spec_path": _path,
    "round": _kind("a whole number", int),
    "finished_stage": _kind("a whole number", int),
    "max_tokens": _whole(1, MAX_TOKENS),
    "port": _whole(0, 65535),
    "review": _kind("a Debate or a Pipeline", Debate, Pipeline),
    "reviews": _with("start_pipeline", "a habitus_review.Reviews"),
    "registry": _with("database", "a habitus_registry.Registry"),
    "model": _with("ask", "a habitus_models.Model"),
    "server": _with("streamable_http_app", "an MCP server, which create_server returns"),
    "progress": _with("__call__", "a function"),
}
