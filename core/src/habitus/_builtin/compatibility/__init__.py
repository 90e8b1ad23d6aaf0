"""Which terms and vocabularies can be combined."""

from habitus import hookimpl
from habitus.addon import Command


@hookimpl
def habitus_commands() -> list[Command]:
    return [
        Command(
            name="compat",
            help="Show which vocabularies and terms can be combined.",
            target=f"{__name__}.commands:compat",
        )
    ]
