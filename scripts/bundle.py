"""Rewrite the bundle's lists in pyproject.toml from the members'. Run it after changing one."""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
START = "# From here to the next such line, scripts/bundle.py writes the members' lists.\n"
END = "# End of the members' lists.\n"

# Too large to be part of `all`.
HEAVY = {"local"}
# The add-ons that work without an extra, as the core and every vocabulary plugin do.
LIGHT = {"frameworks", "runtime", "toolkit"}


def members() -> dict[Path, dict[str, Any]]:
    """Return each member's folder and its pyproject.toml."""
    patterns = ("core/pyproject.toml", "plugins/*/pyproject.toml", "addons/*/pyproject.toml")
    files = [file for pattern in patterns for file in sorted(ROOT.glob(pattern))]
    return {f.parent.relative_to(ROOT): tomllib.loads(f.read_text("utf-8")) for f in files}


def lists() -> str:
    """Return the TOML between the two marks."""
    found = members()
    projects = {data["project"]["name"]: data["project"] for data in found.values()}

    def libraries(requirements: Iterable[str]) -> set[str]:
        """Replace each requirement on a member with the libraries that it stands for."""
        needed = set()
        for requirement in requirements:
            name, extras = re.findall(r"^([\w.-]+)(?:\[(.*?)\])?", requirement)[0]
            if name not in projects:
                needed.add(requirement)
            elif name != "habitus":
                needed |= libraries(projects[name]["dependencies"])
                for extra in re.findall(r"[\w-]+", extras):
                    needed |= libraries(projects[name]["optional-dependencies"][extra])
        return needed

    always = {
        library
        for folder, data in found.items()
        if folder.parts[0] != "addons" or folder.name in LIGHT
        for library in libraries(data["project"]["dependencies"])
    }
    # The bundle holds every member's code, so an extra adds only libraries, and may be empty.
    extras: dict[str, set[str]] = {}
    for folder, data in found.items():
        project = data["project"]
        if project["name"] != "habitus":
            own = libraries(project["dependencies"]) - always
            extras[folder.name] = own
            for extra, more in project.get("optional-dependencies", {}).items():
                extras[extra] = extras.get(extra, set()) | own | libraries(more)
    extras["all"] = {item for name in extras.keys() - HEAVY for item in extras[name]}
    points = [p.get("entry-points", {}).get("habitus", {}) for p in projects.values()]
    packages = [
        (folder / package).as_posix()
        for folder, data in found.items()
        for package in data["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    ]
    return "".join(
        [
            _array("dependencies", sorted(always)),
            "\n[project.optional-dependencies]\n",
            *(_array(name, sorted(needed)) for name, needed in extras.items()),
            "\n[project.entry-points.habitus]\n",
            *(f'{name} = "{target}"\n' for group in points for name, target in group.items()),
            "\n[tool.hatch.build.targets.wheel]\n",
            _array("packages", packages),
        ]
    )


def _array(key: str, items: Iterable[str]) -> str:
    lines = "".join(f"    {json.dumps(item)},\n" for item in items)
    return f"{key} = [\n{lines}]\n" if lines else f"{key} = []\n"


if __name__ == "__main__":
    file = ROOT / "pyproject.toml"
    before, _, rest = file.read_text("utf-8").partition(START)
    file.write_text(before + START + lists() + END + rest.partition(END)[2], "utf-8")
