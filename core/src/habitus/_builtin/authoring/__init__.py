"""Help with starting descriptors: a starter file, a schema, and other tools' files as sources."""

from habitus import hookimpl
from habitus.addon import Command


@hookimpl
def habitus_commands() -> list[Command]:
    return [
        Command(
            name="import",
            help="Turn other tools' agent files into descriptors.",
            target=f"{__name__}.importing:import_",
        ),
        Command(
            name="init", help="Write a starter descriptor.", target=f"{__name__}.commands:init"
        ),
        Command(
            name="schema",
            help="Print a JSON Schema of descriptor files, for editors.",
            target=f"{__name__}.commands:schema",
        ),
    ]
