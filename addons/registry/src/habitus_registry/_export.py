"""Writing agents back in the form that descriptor files hold."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from habitus import Descriptor, HabitusError, Problem
from habitus.addon import dump_json, dump_yaml, write_text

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
) -> list[Path]:
    """Write a file that `habitus.load` reads back the same, and return the paths.

    If `out` doesn't end in ``.yaml``, ``.yml`` or ``.json``, it is a folder for one file per agent.
    """
    out = Path(out)
    if out.suffix.lower() == ".toml":
        raise HabitusError(Problem(file=str(out), message="agents are exported as YAML or JSON."))
    if (own := _SUFFIXES.get(out.suffix.lower())) and not out.is_dir():
        if format not in (None, own):
            raise HabitusError(Problem(file=str(out), message=f"this name doesn't suit {format}."))
        write_text(out, text_of(agents, own))
        return [out]
    format = format or "yaml"
    files: dict[Path, Descriptor] = {}
    taken = {"templates"}  # A folder's templates.yaml is not read as descriptors.
    for agent in [agents] if isinstance(agents, Descriptor) else agents:
        stem = name = re.sub(r"[^\w-]+", "-", agent.id).strip("-")[:50] or "agent"
        count = 1
        while name.casefold() in taken:
            count += 1
            name = f"{stem}-{count}"
        taken.add(name.casefold())
        files[out / f"{name}.{format}"] = agent
    for path, agent in files.items():
        write_text(path, text_of(agent, format))
    return list(files)
