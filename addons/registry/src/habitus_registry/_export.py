"""Writing agents back in the form that descriptor files hold."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from habitus import Catalog, Descriptor, HabitusError, Problem
from habitus.addon import dump_json, dump_yaml, file_stem, update_text, warn

from ._records import Revision
from ._write_back import History, ids_in, overwritten, written_back

if TYPE_CHECKING:
    from ._registry import Registry

Format = Literal["yaml", "json"]

_SUFFIXES: dict[str, Format] = {".yaml": "yaml", ".yml": "yaml", ".json": "json"}


def text_of(agents: Descriptor | Iterable[Descriptor], format: Format) -> str:
    data = agents.to_dict() if isinstance(agents, Descriptor) else [a.to_dict() for a in agents]
    return dump_json(data) if format == "json" else dump_yaml(data)


def export(
    agents: Descriptor | Iterable[Descriptor],
    out: str | os.PathLike[str],
    *,
    format: Format | None = None,
    force: bool = False,
    catalog: Catalog | None = None,
    registry: Registry | None = None,
) -> list[Path]:
    """Write a file that `habitus.load` reads back the same, and return the paths.

    If `out` doesn't end in ``.yaml``, ``.yml`` or ``.json``, it is a folder for one file per agent.
    In a file that exists, only these agents' entries change. A file that can't be changed so is
    refused, or with `force` replaced, unless it holds other agents.

    Given the `registry` that the agents came from, it keeps what was edited in their entries since
    they were added, and refuses if both changed one field. `force` discards those edits.
    """
    history = None if force or registry is None else functools.partial(_history, registry)
    catalog = catalog or (registry.catalog if registry else None)
    out = Path(out)
    if out.suffix.lower() == ".toml":
        raise HabitusError(Problem(file=str(out), message="agents are exported as YAML or JSON."))
    given = agents if isinstance(agents, Descriptor) else list(agents)
    if (own := _SUFFIXES.get(out.suffix.lower())) and not out.is_dir():
        if format not in (None, own):
            raise HabitusError(Problem(file=str(out), message=f"this name doesn't suit {format}."))
        _update(out, given, own, force, catalog, history)
        return [out]
    files = _homes(_listed(given), out, format or "yaml")
    problems: list[Problem] = []
    for path, held in files.items():
        try:
            _update(path, held if held[1:] else held[0], format or "yaml", force, catalog, history)
        except HabitusError as error:
            problems += error.problems
    if problems:
        raise HabitusError(*problems)
    return list(files)


def _listed(agents: Descriptor | list[Descriptor]) -> list[Descriptor]:
    return [agents] if isinstance(agents, Descriptor) else agents


def _update(
    path: Path,
    agents: Descriptor | list[Descriptor],
    format: Format,
    force: bool,
    catalog: Catalog | None,
    history: History | None,
) -> None:
    listed = _listed(agents)
    kept: list[Problem] = []

    def change(old: str | None) -> str:
        if old is None:  # There is no file, or `force` is about to replace it.
            _check_nobody_is_lost(path, listed)
        if not (old and old.strip()):
            return text_of(agents, format)
        try:
            new, kept[:] = written_back(old, path, listed, catalog, history)
        except HabitusError:
            if not force:
                raise
            new, _ = written_back(overwritten(old, path, listed), path, listed, catalog, None)
        return new

    update_text(path, change, force=force)
    for problem in kept:
        warn(problem)


def _check_nobody_is_lost(path: Path, agents: list[Descriptor]) -> None:
    given = {(tenancy, agent.id) for agent in agents for tenancy in (agent.tenancy_id, None)}
    if others := [key[1] for key in ids_in(path) if key not in given]:
        message = (
            f"this file can't be updated in place, and replacing it would lose {others[0]!r}. "
            "Make the change by hand, or choose another file."
        )
        raise HabitusError(Problem(file=str(path), message=message, code="would-overwrite"))


def _history(registry: Registry, agent: Descriptor) -> list[Revision]:
    return registry.in_tenancy(agent.tenancy_id).history(agent.id)


def _homes(agents: list[Descriptor], folder: Path, format: Format) -> dict[Path, list[Descriptor]]:
    """Give each agent the file of the folder that has it already, or else one named by its id."""
    present = sorted(p for p in folder.glob("[!.]*") if _SUFFIXES.get(p.suffix.lower()) == format)
    homes = {key: path for path in reversed(present) for key in ids_in(path)}
    taken = {path.stem.casefold() for path in homes.values()}
    taken.add("templates")  # A folder's templates.yaml is not read as descriptors.
    files: dict[Path, list[Descriptor]] = {}
    for agent in agents:
        path = homes.pop((agent.tenancy_id, agent.id), None) or homes.pop((None, agent.id), None)
        if path is None:
            stem = name = file_stem(agent.id.replace(".", " "))[:50]
            count = 1
            while name.casefold() in taken:
                count += 1
                name = f"{stem}-{count}"
            taken.add(name.casefold())
            path = folder / f"{name}.{format}"
        files.setdefault(path, []).append(agent)
    return files
