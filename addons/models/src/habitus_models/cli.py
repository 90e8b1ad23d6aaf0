"""The options of every command that calls a model, for add-ons to share."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, get_args

import click

from habitus.cli import catalog

from ._opening import DEFAULT_MODEL, Precision, open_model
from ._progress import Display

__all__ = ["model_options"]

_OPTIONS = (
    click.option(
        "--model",
        default=DEFAULT_MODEL,
        envvar="HABITUS_MODEL",
        metavar="MODEL",
        show_default=True,
        help="hf:NAME_OR_FOLDER, openai:MODEL or anthropic:MODEL.",
    ),
    click.option("--base-url", metavar="URL", help="A server that speaks the back end's API."),
    click.option(
        "--precision",
        type=click.Choice(get_args(Precision)),
        default="auto",
        help="For hf: models. On an x86 CPU, auto is int8; float32 is more exact, and slower.",
    ),
    click.option(
        "--concurrency",
        type=click.IntRange(min=1),
        default=4,
        show_default=True,
        help="The most calls under way at once.",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(min=0, min_open=True),
        default=120,
        metavar="SECONDS",
        show_default=True,
        help="How long one attempt at a remote call may take.",
    ),
    click.option(
        "--retries",
        type=click.IntRange(min=0),
        default=5,
        show_default=True,
        help="How often a remote call is tried again.",
    ),
    click.option("--no-cache", is_flag=True, help="Neither read nor store replies."),
)

_MAX_TOKENS = click.option(
    "--max-tokens",
    type=click.IntRange(min=1),
    help="The limit of every reply, thoughts included. By default, a thinking model gets room.",
)


def model_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add ``--model`` and its companions to a command.

    The command gets one argument for them all, ``open_model``: `habitus_models.open_model` with
    the user's choices and a progress bar filled in. Calling it with no arguments gives the model.
    A command that has a parameter ``max_tokens`` declares ``--max-tokens`` itself.
    """
    names = ["base_url", "precision", "concurrency", "timeout", "retries"]
    options = list(_OPTIONS)
    if "max_tokens" not in inspect.signature(function).parameters:
        names.append("max_tokens")
        options.append(_MAX_TOKENS)

    @functools.wraps(function)
    def wrapper(*args: Any, model: str, no_cache: bool, **kwargs: Any) -> Any:
        display = Display()
        click.get_current_context().call_on_close(display.close)
        opener = functools.partial(
            open_model,
            spec=model,
            cache=not no_cache,
            progress=display,
            catalog=catalog(),
            **{name: kwargs.pop(name) for name in names},
        )
        return function(*args, open_model=opener, **kwargs)

    for option in reversed(options):
        option(wrapper)
    return wrapper
