"""The options and the help that every command shares."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click

from habitus._cli.session import catalog, session
from habitus._plugins.offers import UnknownFormat
from habitus._problems import HabitusError
from habitus._render.formats import Writer
from habitus._render.sections import DETAILS, RenderOptions

F = TypeVar("F", bound=Callable[..., Any])


def _add_vocabularies(context: click.Context, _: click.Parameter, files: tuple[str, ...]) -> None:
    session().vocabularies += files


def _be_strict(context: click.Context, _: click.Parameter, strict: bool) -> None:
    session().strict |= strict


def shared_options() -> list[click.Parameter]:
    return [
        click.Option(
            ["--vocabulary"],
            type=click.Path(),
            metavar="FILE",
            multiple=True,
            expose_value=False,
            is_eager=True,
            callback=_add_vocabularies,
            help="Load this vocabulary or translation file too.",
        ),
        click.Option(
            ["--strict"],
            is_flag=True,
            expose_value=False,
            is_eager=True,
            callback=_be_strict,
            help="Treat warnings as errors.",
        ),
    ]


def examples(text: str) -> str:
    """Return an epilogue that click leaves unwrapped."""
    lines = text.strip().splitlines()
    return f"\b\nExample{'s' * (len(lines) > 1)}:\n" + "\n".join(f"  {x.strip()}" for x in lines)


def command(
    name: str | None = None, *, example: str
) -> Callable[[Callable[..., Any]], click.Command]:
    """Make a click command with ``--vocabulary``, ``--strict``, and `example` in its help.

    A `HabitusError` that it raises is shown without a traceback, with exit status 1, and each
    `HabitusWarning` is shown once.
    """

    def decorate(function: Callable[..., Any]) -> click.Command:
        made = click.command(name, epilog=examples(example))(function)
        made.params += shared_options()
        return made

    return decorate


def format_option(*formats: str) -> Callable[[F], F]:
    """Add ``--format``; the first is the default. With none given: ``text`` and ``json``."""
    formats = formats or ("text", "json")
    return click.option(
        "--format",
        type=click.Choice(formats, case_sensitive=False),
        default=formats[0],
        show_default=True,
        help="How to write the result.",
    )


def _known_format(context: click.Context, _: click.Parameter, name: str) -> str:
    try:
        return name if context.resilient_parsing else Writer(name.lower(), catalog()).format.name
    except UnknownFormat as error:
        raise click.BadParameter(str(error)) from None


def _language_tag(context: click.Context, _: click.Parameter, given: str | None) -> str | None:
    try:
        return RenderOptions(language=given).language
    except HabitusError as error:
        raise click.BadParameter(str(error)) from None


_RENDER_OPTIONS = (
    click.option(
        "--format",
        default="markdown",
        show_default=True,
        metavar="FORMAT",
        callback=_known_format,
        help="markdown, prose, a2a, or one that `habitus plugins` lists.",
    ),
    click.option(
        "--detail",
        type=click.Choice(DETAILS, case_sensitive=False),
        help="How much of the personality to say.  [default: standard]",
    ),
    click.option(
        "--language",
        metavar="TAG",
        callback=_language_tag,
        help="The prompt's language, such as de.  [default: the descriptor's, or English]",
    ),
    click.option("--goal", help="The task at hand."),
    click.option(
        "--resource", "resources", multiple=True, help="Something to draw on; repeatable."
    ),
    click.option("--context", help="What else the agent should know."),
    click.option(
        "--without", multiple=True, metavar="KEY", help="Leave out a section; repeatable."
    ),
    click.option("--url", help="Where the agent is served, for its card."),
    click.option("--max-words", type=click.IntRange(1), metavar="N", help="Shorten by priority."),
)


def render_options(function: F) -> F:
    """Add the options that are `habitus.render`'s arguments, under the same names."""
    for option in reversed(_RENDER_OPTIONS):
        function = option(function)
    return function
