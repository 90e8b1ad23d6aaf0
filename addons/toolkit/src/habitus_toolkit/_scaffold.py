"""Writing a new vocabulary plugin: a package that installs and passes its tests as it is."""

from __future__ import annotations

import importlib.util
import json
import os
import re
import shutil
import string
from importlib import resources
from pathlib import Path

from habitus import Catalog, HabitusError, Problem
from habitus.addon import CHANNELS, camel_case, join_words, write_text
from habitus_toolkit._arguments import WrongValue, check_catalog, check_path, check_text

_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_LONGEST_NAME = 30  # Any longer, and the generated code has lines over 100 characters.
_URI = re.compile(r"[A-Za-z][\w+.-]*:[^\s<>\"{}|\\^`#]+#?")


def scaffold(
    name: str,
    out: str | os.PathLike[str] | None = None,
    *,
    channel: str = "profile",
    uri: str | None = None,
    data_only: bool = False,
    force: bool = False,
    catalog: Catalog | None = None,
) -> Path:
    """Write the plugin ``habitus-NAME``, with sample terms and tests; return its folder.

    Args:
        name: The vocabulary's prefix and the plugin's name.
        out: The folder, which must be new or empty; by default ``habitus-NAME``.
        channel: The field that the terms fill.
        uri: By default ``urn:example:vocab:NAME``.
        data_only: Leave out the render hook, so that the core renders the terms.
        force: Write into a folder that is not empty, and replace files of the same names.
        catalog: The plugins whose names and URIs are taken.
    """
    if not (isinstance(channel, str) and channel in CHANNELS):
        choices = join_words(map(repr, CHANNELS), "or")
        raise WrongValue(f"channel must be {choices}, not {channel!r:.40}.")
    check_text("name", name)
    uri = check_text("uri", uri) if uri else f"urn:example:vocab:{name}"
    module = f"habitus_{name.replace('-', '_')}"
    _refuse_bad_names(name, uri)
    folder = Path(f"habitus-{name}" if out is None else check_path("out", out))
    _refuse_used_folder(folder, force=force)
    _refuse_taken_names(name, module, uri, check_catalog(catalog))

    shorthand = camel_case(f"{name}_type".replace("-", "_"))
    values = {
        "name": name,
        "module": module,
        "title": name.replace("-", " ").title(),
        "uri": json.dumps(uri, ensure_ascii=False),
        "channel": channel,
        "shorthands": f"shorthands: {{{shorthand}: term}}\n" if channel == "profile" else "",
    }
    templates = {
        "pyproject.toml": "pyproject.toml",
        "README.md": "README.md",
        f"src/{module}/__init__.py": "data_only.py" if data_only else "hooks.py",
        f"src/{module}/vocabulary.yaml": terms_template(channel),
        f"tests/test_{module}.py": "tests.py",
    }
    files = {path: _fill(template, values) for path, template in templates.items()}
    _write_all(folder, files | {f"src/{module}/py.typed": ""}, force=force)
    return folder


def terms_template(channel: str) -> str:
    """Return the name of the sample terms that suit a channel."""
    if not CHANNELS[channel].faceted:
        return "vocabulary.yaml"
    return "conduct.yaml" if CHANNELS[channel].axes else "style.yaml"


def _refuse_used_folder(folder: Path, *, force: bool) -> None:
    try:
        if force and folder.is_dir():
            return
        if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
            return
        message = "this already exists, and is left as it is. Choose another folder with --out"
        message += ", or pass --force to write into it." if folder.is_dir() else "."
    except OSError as error:
        message = f"can't use this folder: {error.strerror}."
    raise HabitusError(Problem(file=str(folder), message=message))


def _refuse_bad_names(name: str, uri: str) -> None:
    if not _NAME.fullmatch(name) or len(name) > _LONGEST_NAME:
        tidy = "-".join(re.findall("[a-z0-9]+", name.lower()))[:_LONGEST_NAME]
        raise HabitusError(
            f"{name!r} can't be a plugin's name: use up to {_LONGEST_NAME} lower-case letters, "
            f"digits and hyphens, such as {tidy if _NAME.fullmatch(tidy) else 'my-terms'!r}."
        )
    if name.startswith("addon-"):
        raise HabitusError("names that start with 'addon-' are kept for add-ons. Choose another.")
    if not (_URI.fullmatch(uri) and uri.isprintable()):
        raise HabitusError(f"{uri!r} is not a vocabulary's URI. Try 'urn:example:vocab:{name}'.")


def _refuse_taken_names(name: str, module: str, uri: str, catalog: Catalog) -> None:
    for vocabulary in catalog.vocabularies:
        if name == vocabulary.prefix or uri.removesuffix("#") == vocabulary.uri.removesuffix("#"):
            taken = f"prefix {name!r}" if name == vocabulary.prefix else f"URI {uri!r}"
            raise HabitusError(f"the {taken} belongs to {vocabulary.plugin!r}. Choose another.")
    if name in {plugin.name for plugin in catalog.plugins} or importlib.util.find_spec(module):
        raise HabitusError(f"a plugin named {name!r} is already installed. Choose another name.")


def _fill(template: str, values: dict[str, str]) -> str:
    source = resources.files("habitus_toolkit") / "_scaffold_templates" / f"{template}.in"
    return string.Template(source.read_text("utf-8")).substitute(values)


def _write_all(folder: Path, files: dict[str, str], *, force: bool) -> None:
    """Write every file. On a failure, take away what was new to the folder, and nothing else."""
    new = [
        top for top in {folder / Path(path).parts[0] for path in files} if not os.path.lexists(top)
    ]
    try:
        for path, text in files.items():
            write_text(folder / path, text, force=force)
    except BaseException:
        for top in new:
            if os.path.isdir(top):
                shutil.rmtree(top, ignore_errors=True)
            elif os.path.exists(top):
                top.unlink()
        raise
