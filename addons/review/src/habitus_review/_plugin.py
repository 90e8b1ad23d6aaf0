"""The add-on's entry point."""

from habitus import hookimpl
from habitus.addon import Command

_COMMANDS = {
    "mcp": ("_mcp", "Serve reviewers and the registry to MCP clients."),
    "review": ("_review", "Have a model review a document, as each reviewer in turn."),
    "debates list": ("_debates", "List the debates."),
    "debates show": ("_debates", "Show a debate, or a pipeline's merged report."),
}


@hookimpl
def habitus_commands() -> list[Command]:
    group = Command(name="debates", help="List and show the records of reviews.", target="")
    return [group] + [
        Command(
            name=name,
            help=help,
            target=f"habitus_review._commands.{module}:{name.replace(' ', '_')}",
            extra="review",
        )
        for name, (module, help) in _COMMANDS.items()
    ]
