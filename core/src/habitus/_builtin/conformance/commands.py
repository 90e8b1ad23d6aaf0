"""``habitus vocab check`` and ``vocab diff``."""

from __future__ import annotations

import click

from habitus._builtin.conformance.checking import Conformance, check_among
from habitus._builtin.conformance.versions import diff_vocabularies
from habitus._kernel import session
from habitus.cli import catalog, command, echo, echo_json, format_option


@command("check", example="habitus vocab check PLUGIN\nhabitus vocab check terms.yaml --strict")
@click.argument("target", metavar="NAME|FILE")
@format_option()
def vocab_check(target: str, format: str) -> None:
    """Test a vocabulary and its plugin: names, edges, weights, hooks, and composition.

    NAME is an installed plugin, or the prefix or URI of one of its vocabularies. FILE is a
    vocabulary or a translation. The exit status is 1 if there is an error.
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
    tally = f"{_count(len(result.errors), 'error')}, {_count(len(result.warnings), 'warning')}"
    echo(f"{result.name} {'conforms' if result.ok else 'does not conform'}: {tally}.")


@command("diff", example="habitus vocab diff old.yaml new.yaml\nhabitus vocab diff PREFIX new.yaml")
@click.argument("old")
@click.argument("new")
@format_option()
def vocab_diff(old: str, new: str, format: str) -> None:
    """List what changed between two versions of a vocabulary.

    OLD and NEW are each a file, or the prefix or URI of an installed vocabulary. The exit status
    is 1 if a descriptor that was written for OLD could break.
    """
    changes = diff_vocabularies(old, new, catalog=catalog())
    breaks = sum(change.breaks for change in changes)
    session().errors += breaks
    if format == "json":
        return echo_json({"breaks": bool(breaks), "changes": [c.to_dict() for c in changes]})
    for change in changes:
        echo(f"{'BREAKS' if change.breaks else change.kind:<11}{change.subject}: {change.message}")
    outcome = f"{breaks} of which can break" if breaks else "none of which breaks"
    echo(f"{_count(len(changes), 'change')}, {outcome} a descriptor." if changes else "No changes.")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
