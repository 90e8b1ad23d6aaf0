"""What a plugin's commands are made of, so that they behave like the built-in ones."""

from habitus._cli.commands import command, format_option, render_options
from habitus._cli.output import echo, echo_json, echo_table
from habitus._cli.selection import Selection, agent_argument, select, split_agent
from habitus._cli.session import catalog, is_strict, report

__all__ = [
    "Selection",
    "agent_argument",
    "catalog",
    "command",
    "echo",
    "echo_json",
    "echo_table",
    "format_option",
    "is_strict",
    "render_options",
    "report",
    "select",
    "split_agent",
]
