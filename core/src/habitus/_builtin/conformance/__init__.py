"""Testing a vocabulary and its plugin before they are published."""

from habitus import hookimpl
from habitus.addon import Command


@hookimpl
def habitus_commands() -> list[Command]:
    return [
        Command(
            name="vocab check",
            help="Test a vocabulary and its plugin.",
            target=f"{__name__}.commands:vocab_check",
        ),
        Command(
            name="vocab diff",
            help="List what changed between two versions of a vocabulary.",
            target=f"{__name__}.commands:vocab_diff",
        ),
    ]
