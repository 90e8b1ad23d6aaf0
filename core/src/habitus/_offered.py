"""The commands and formats that the kernel itself offers. No plugin can take their names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from habitus._plugins.hooks import hookimpl
from habitus._plugins.records import Command, Format, lazy_exports

if TYPE_CHECKING:
    from habitus._builtin.writing.destination import Destination as Destination
else:
    # What `render --out` hands its prompts to. Printing them must not pay for its import.
    __getattr__ = lazy_exports("habitus", {"_builtin.writing.destination": ("Destination",)})


def _command(name: str, module: str, help: str) -> Command:
    function = name.replace(" ", "_")
    return Command(name=name, help=help, target=f"habitus._cli.{module}:{function}")


@hookimpl
def habitus_commands() -> list[Command]:
    return [
        _command("render", "render", "Write an agent's system prompt or A2A card."),
        _command("explain", "explain", "Show where an agent's axes come from."),
        _command("check", "check", "Report every problem in descriptor files."),
        _command(
            "completion", "completion", "Print the script that completes commands in a shell."
        ),
        _command("plugins", "plugins", "List the plugins, what they add, and their state."),
        Command(name="vocab", help="List, show, export and check vocabularies.", target=""),
        _command("vocab list", "vocab", "List the vocabularies."),
        _command("vocab show", "vocab", "Show a vocabulary's terms, or one term."),
    ]


@hookimpl
def habitus_formats() -> list[Format]:
    return [
        Format(name="markdown", suffix=".md", target="habitus._render.text:markdown"),
        Format(name="prose", suffix=".txt", target="habitus._render.text:prose"),
    ]
