"""Checks on what programs pass to the public functions."""

from __future__ import annotations

import os
from collections.abc import Iterable

from habitus import Catalog, HabitusError
from habitus.addon import catalog_or_default
from habitus_toolkit._space import Subject

_AGENT = "a term, such as 'ENTJ', or a descriptor, which habitus.load reads from a file"


class WrongType(HabitusError, TypeError):
    """An argument of the wrong type."""


class WrongValue(HabitusError, ValueError):
    """An argument of the right type that can't be used."""


def check_catalog(catalog: object) -> Catalog:
    if not isinstance(catalog, Catalog | None):
        raise _wrong_type("catalog", "a habitus.Catalog", catalog)
    return catalog_or_default(catalog)


def check_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _wrong_type(name, "a string", value)
    return value


def check_path(name: str, value: object) -> str:
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(path, str):
        raise _wrong_type(name, "a path", path)
    if not path or "\0" in path:
        raise WrongValue(f"{name} must name a folder, not {path!r:.80}.")
    return path


def check_agent(name: str, value: object) -> Subject:
    if not isinstance(value, Subject):
        raise _wrong_type(name, _AGENT, value)
    return value


def check_agents(agents: object) -> list[Subject]:
    """One agent alone counts as a list of one."""
    if isinstance(agents, Subject):
        return [agents]
    if isinstance(agents, bytes) or not isinstance(agents, Iterable):
        raise _wrong_type("agents", f"a list, in which each is {_AGENT}", agents)
    return [check_agent("each of agents", agent) for agent in agents]


def _wrong_type(name: str, wanted: str, value: object) -> WrongType:
    return WrongType(f"{name} must be {wanted}, not {type(value).__name__}.")
