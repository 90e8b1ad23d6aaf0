"""The options that name a registry, for any command that uses one."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from habitus.cli import catalog

from ._address import default_url
from ._errors import StoreError
from ._registry import Registry

__all__ = ["open_registry", "registry_options"]

F = TypeVar("F", bound=Callable[..., Any])


def _keep(context: click.Context, option: click.Parameter, value: str | None) -> None:
    context.meta[f"habitus.{option.name}"] = value


def registry_options(function: F) -> F:
    """Add ``--registry`` and ``--tenancy``, whose values go to `open_registry`."""
    for name, metavar, help in (
        ("tenancy", "ID", "The tenancy to work in; by default, 'default'."),
        (
            "registry",
            "URL",
            "A database URL or a SQLite file; by default, one in your data folder.",
        ),
    ):
        function = click.option(
            f"--{name}",
            metavar=metavar,
            envvar=f"HABITUS_{name.upper()}",
            show_envvar=True,
            expose_value=False,
            callback=_keep,
            help=help,
        )(function)
    return function


def open_registry() -> Registry:
    """Open the registry that the running command names. It is closed when the command ends."""
    context = click.get_current_context()
    url, tenancy = (context.meta.get(f"habitus.{name}") for name in ("registry", "tenancy"))
    registry = Registry(default_url() if url is None else url, tenancy=tenancy, catalog=catalog())
    context.with_resource(registry)
    context.call_on_close(lambda: _say_if_missing(registry))
    return registry


def _say_if_missing(registry: Registry) -> None:
    """A mistyped path reads as an empty registry, which shouldn't pass without a word."""
    with contextlib.suppress(StoreError):  # The command has met this too, and reports it.
        if registry.database._is_unused():
            print(f"There is no registry at {registry.database.name} yet.", file=sys.stderr)
