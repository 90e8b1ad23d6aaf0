"""``habitus vocab check``."""

from __future__ import annotations

import click

from habitus._builtin.conformance.checking import Conformance, check_among
from habitus._cli.commands import command, format_option
from habitus._cli.output import echo, echo_json
from habitus._cli.session import session


@command("check", example="habitus vocab check PLUGIN\nhabitus vocab check terms.yaml --strict")
@click.argument("target", metavar="NAME|FILE")
@format_option()
def vocab_check(target: str, format: str) -> None:
    """Test a vocabulary and its plugin: names, edges, weights, hooks, and composition.

    NAME is an installed plugin, or the prefix or URI of one of its vocabularies.
    """
    state = session()
    result = check_among(target, None, state.vocabularies, {})
    if state.strict:
        result = Conformance(name=result.name, errors=result.errors + result.warnings)
    if format == "json":
        state.errors += len(result.errors)
        return echo_json(result.to_dict())
    for problem in result.warnings:
        state.warning(problem)
    for problem in result.errors:
        state.error(problem)
    counts = ((len(result.errors), "error"), (len(result.warnings), "warning"))
    tally = ", ".join(f"{count} {word}{'s' * (count != 1)}" for count, word in counts)
    echo(f"{result.name} {'conforms' if result.ok else 'does not conform'}: {tally}.")
