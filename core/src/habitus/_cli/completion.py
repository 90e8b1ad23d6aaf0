"""``habitus completion``."""

from __future__ import annotations

import click

from habitus._cli.commands import command
from habitus._cli.output import echo


@command(example='eval "$(habitus completion bash)"')
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that completes commands, options and terms in a shell."""
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    root = click.get_current_context().find_root().command
    echo(completer(root, {}, "habitus", "_HABITUS_COMPLETE").source())
