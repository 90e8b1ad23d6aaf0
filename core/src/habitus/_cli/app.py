"""The tree of commands. A command's module is imported only when it runs."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import Any

import click

import habitus
from habitus._cli.commands import examples, shared_options
from habitus._cli.session import Session
from habitus._plugins.discovery import find_plugins
from habitus._plugins.extras import absent_extra
from habitus._plugins.host import Host, core_offers
from habitus._plugins.offers import Offer
from habitus._plugins.records import Command
from habitus._plugins.stdout import StdoutError
from habitus._problems import HabitusError, Problem, suggest


def _offers(context: click.Context) -> Iterator[Offer[Command]]:
    """Yield the kernel's commands, the built-in plugins', and then the installed plugins'.

    A search that ends early never loads the later ones.
    """
    yield from core_offers("habitus_commands", Command)
    if "habitus.commands" not in context.meta:
        host = Host(find_plugins(None, {}))
        context.meta["habitus.commands"] = host.own_offers("habitus_commands", Command)
    yield from context.meta["habitus.commands"]


class _Group(click.Group):
    """The commands whose names start with `prefix`. Of two with one name, the first counts."""

    def __init__(self, prefix: str, **settings: Any) -> None:
        super().__init__(**settings)
        self._prefix = prefix

    def _members(self, context: click.Context) -> Iterator[tuple[str, Offer[Command]]]:
        """Yield each next word with its command. A group is a command that has no target."""
        for offer in _offers(context):
            if offer.record.name.startswith(self._prefix):
                word, deeper, _ = offer.record.name.removeprefix(self._prefix).partition(" ")
                group = Command(name=word, help="", target="")
                yield word, Offer(group, offer.plugin) if deeper else offer

    def _help_lines(self, context: click.Context) -> dict[str, str]:
        lines: dict[str, str] = {}
        for word, offer in self._members(context):
            lines[word] = lines.get(word) or offer.record.help
        return lines

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._help_lines(ctx))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        offer = next((offer for word, offer in self._members(ctx) if word == cmd_name), None)
        if offer is None:
            return None
        if not offer.record.target:
            return _Group(
                f"{self._prefix}{cmd_name} ",
                name=cmd_name,
                help=offer.record.help or self._help_lines(ctx)[cmd_name],
                params=shared_options(),
            )
        command = offer.load()
        if not isinstance(command, click.Command):
            message = f"{offer.owner}: {offer.record.target} is not a click command."
            raise HabitusError(message, code="plugin-failed")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and args[0][:1] != "-" and not self.get_command(ctx, args[0]):
            extra = absent_extra("commands", self._prefix + args[0], Host(find_plugins(None, {})))
            hint = f" {extra}" if extra else suggest(args[0], self.list_commands(ctx))
            ctx.fail(f"No such command {args[0]!r}.{hint}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(sorted(self._help_lines(ctx).items()))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.epilog is None:
            first = next(iter(self._help_lines(ctx)), "COMMAND")
            self.epilog = examples(f"habitus {self._prefix}{first} --help")
        super().format_epilog(ctx, formatter)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        return [
            CompletionItem(name, help=line)
            for name, line in sorted(self._help_lines(ctx).items())
            if name.startswith(incomplete)
        ] + click.Command.shell_complete(self, ctx, incomplete)


class _Root(_Group):
    def main(self, *args: Any, **settings: Any) -> Any:
        """Run a command, show its problems without a traceback, and exit with its status."""
        state, status = Session(), 0
        with state.showing_warnings():
            try:
                super().main(*args, obj=state, **settings)
            except SystemExit as done:
                status = done.code if isinstance(done.code, int) else int(bool(done.code))
            except HabitusError as error:
                for problem in error.problems:
                    state.error(problem)
            except StdoutError:
                raise  # The process reports it, as it may also show only when the stream closes.
            except OSError as error:
                file = None if error.filename is None else str(error.filename)
                state.error(
                    Problem(file=file, message=error.strerror or str(error), code="unwritable")
                )
        sys.exit(status or int(state.errors > 0))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(130)
        except BrokenPipeError:
            sys.exit(141)


app = click.version_option(habitus.__version__, prog_name="habitus")(
    _Root(
        "",
        name="habitus",
        help="An LLM agent's personality as structured data.\n\n"
        "An AGENT is terms, or descriptor files or folders, or both. FILE#ID picks one agent.",
        epilog=examples("habitus vocab list\nhabitus init agent.yaml\nhabitus render agent.yaml"),
        params=shared_options(),
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
)
