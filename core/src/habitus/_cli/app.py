"""The tree of commands. A command's module is imported only when it runs."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from typing import Any

import click

import habitus
from habitus._cli.commands import examples, shared_options
from habitus._cli.session import Session
from habitus._plugins.host import Host
from habitus._plugins.records import Command, import_target, list_of
from habitus._problems import HabitusError, Problem, suggest


def _own(name: str, module: str, help: str) -> Command:
    function = name.replace(" ", "_")
    return Command(name=name, help=help, target=f"habitus._cli.{module}:{function}")


_BUILT_IN = (
    _own("render", "render", "Write an agent's system prompt or A2A card."),
    _own("explain", "explain", "Show where an agent's axes come from."),
    _own("check", "authoring", "Report every problem in descriptor files."),
    _own("init", "authoring", "Write a starter descriptor."),
    _own("schema", "authoring", "Print a JSON Schema of descriptor files, for editors."),
    _own("completion", "authoring", "Print the script that completes commands in a shell."),
    _own("compat", "compat", "Show which vocabularies and terms can be combined."),
    _own("plugins", "plugins", "List the plugins, what they add, and their state."),
    Command(name="vocab", help="List, show, export, check and start vocabularies.", target=""),
    _own("vocab list", "vocab", "List the vocabularies."),
    _own("vocab show", "vocab", "Show a vocabulary's terms, or one term."),
    _own("vocab export", "vocab_export", "Write a vocabulary as a SKOS concept scheme."),
    _own("vocab check", "vocab_check", "Test a vocabulary and its plugin."),
)


class _Group(click.Group):
    """The commands whose names start with `prefix`; plugins are asked only if need be."""

    def __init__(self, prefix: str, **settings: Any) -> None:
        super().__init__(**settings)
        self._prefix = prefix

    def _below(self, records: Mapping[Command, str]) -> dict[str, tuple[Command, str]]:
        found: dict[str, tuple[Command, str]] = {}
        for record, owner in records.items():
            if record.name.startswith(self._prefix):
                word, deeper, _ = record.name.removeprefix(self._prefix).partition(" ")
                group = Command(name=word, help="", target="")
                found.setdefault(word, (group if deeper else record, owner))
        return found

    def _everything(self, context: click.Context) -> dict[str, tuple[Command, str]]:
        if "habitus.commands" not in context.meta:
            host = Host(None, {})
            records = dict.fromkeys(_BUILT_IN, "habitus")
            for name, offered in host.call("habitus_commands", list_of(Command), {}):
                records |= dict.fromkeys(
                    offered, f"plugin {name!r} ({host.plugins[name].distribution})"
                )
            context.meta["habitus.commands"] = records
        return self._below(context.meta["habitus.commands"])

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._everything(ctx))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        found = self._below(dict.fromkeys(_BUILT_IN, "habitus")).get(cmd_name)
        if not (found := found or self._everything(ctx).get(cmd_name)):
            return None
        record, owner = found
        if not record.target:
            return _Group(
                f"{self._prefix}{cmd_name} ",
                name=cmd_name,
                help=record.help,
                params=shared_options(),
            )
        command = import_target(record.target, owner, record.extra)
        if not isinstance(command, click.Command):
            raise HabitusError(f"{owner}: {record.target} is not a click command.")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and args[0][:1] != "-" and not self.get_command(ctx, args[0]):
            ctx.fail(f"No such command {args[0]!r}.{suggest(args[0], self.list_commands(ctx))}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = [(name, record.help) for name, (record, _) in sorted(self._everything(ctx).items())]
        with formatter.section("Commands"):
            formatter.write_dl(rows)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.epilog is None:
            first = next(iter(self._everything(ctx)), "COMMAND")
            self.epilog = examples(f"habitus {self._prefix}{first} --help")
        super().format_epilog(ctx, formatter)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        return [
            CompletionItem(name, help=record.help)
            for name, (record, _) in sorted(self._everything(ctx).items())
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
            except OSError as error:
                file = None if error.filename is None else str(error.filename)
                state.error(Problem(file=file, message=error.strerror or str(error)))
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
        "An AGENT is any mix of terms and descriptor files or folders. FILE#ID picks one agent.",
        epilog=examples("habitus vocab list\nhabitus init agent.yaml\nhabitus render agent.yaml"),
        params=shared_options(),
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
)
