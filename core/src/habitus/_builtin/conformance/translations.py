"""Checking translation files against what they translate."""

from __future__ import annotations

import warnings
from pathlib import Path

from habitus import Catalog, HabitusError, HabitusWarning
from habitus._kernel import (
    Findings,
    StrPath,
    check_translation,
    contents_of,
    host_of,
    read_translation,
    target_of,
)


def is_translation(file: str, catalog: Catalog) -> bool:
    """Say whether the catalogue loaded this file as a translation."""
    return any(one.source.file == file for one in contents_of(catalog).translations.named)


def check_file(
    path: StrPath, catalog: Catalog, findings: Findings, *, shipped: bool = False
) -> None:
    """Check one file. A plugin's may translate a vocabulary that isn't installed."""
    with warnings.catch_warnings(record=True, action="always", category=HabitusWarning) as caught:
        try:
            translation = read_translation(Path(path), host_of(catalog))
        except HabitusError as error:
            findings.errors += error.problems
            return
    findings.warnings += [
        one.message.problem for one in caught if isinstance(one.message, HabitusWarning)
    ]
    target = target_of(translation, catalog)
    if shipped and not isinstance(target, str):
        findings.warnings.append(target)
    else:
        check_translation(translation, catalog, findings)


def check_shipped(plugin: str, catalog: Catalog, findings: Findings) -> None:
    """Check every translation that a plugin brings."""
    for path in contents_of(catalog).translations.brought.get(plugin, ()):
        check_file(path, catalog, findings, shipped=True)
