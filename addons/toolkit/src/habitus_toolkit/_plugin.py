"""The entry point. Every run imports this, so it holds records and no code."""

from habitus import hookimpl
from habitus.addon import Command

_COMMANDS = {
    "vocab new": ("_scaffold_command:vocab_new", "Write a new vocabulary plugin, with tests."),
}


@hookimpl
def habitus_commands() -> list[Command]:
    return [
        Command(name=name, help=summary, target=f"habitus_toolkit.{target}")
        for name, (target, summary) in _COMMANDS.items()
    ]
