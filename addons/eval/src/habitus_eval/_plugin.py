"""The add-on's entry point."""

from habitus import hookimpl
from habitus.addon import Command

_COMMANDS = {
    "run": "Measure whether an agent's personality takes on a model.",
    "ablate": "Measure what each part of the prompt adds.",
    "pairs": "See whether both signals of each additive pair show in behaviour.",
    "check-key": "Find the items that run against their scale.",
    "transcript": "Say which of an agent's terms show in each turn of a real conversation.",
    "show": "Show a saved report again, in any format.",
}


@hookimpl
def habitus_commands() -> list[Command]:
    group = Command(name="eval", help="Measure personalities on a live model.", target="")
    return [group] + [
        Command(
            name=f"eval {name}",
            help=text,
            target=f"habitus_eval._commands:{name.replace('-', '_')}",
            extra="eval",
        )
        for name, text in _COMMANDS.items()
    ]
