"""``habitus apply``."""

import os
import shlex

import click

from habitus import HabitusError, Problem
from habitus.cli import (
    agent_argument,
    catalog,
    command,
    echo,
    echo_json,
    format_option,
    is_strict,
    report,
    split_agent,
)

from ._applying import Job


@command(
    example="""
    habitus apply .claude/agents/reviewer.md thorough forthright no-flattery
    habitus apply config/agents.yaml#researcher sceptical
    habitus apply . --check
    """
)
@agent_argument()
@click.option(
    "--emphasize", multiple=True, metavar="TERM", help="Say a term in full, last, with examples."
)
@click.option(
    "--detail",
    type=click.Choice(("brief", "standard"), case_sensitive=False),
    help="How much of the personality to say.  [default: brief]",
)
@click.option("--check", is_flag=True, help="Write nothing; fail if a block is stale.")
@click.option("--remove", is_flag=True, help="Take the block out, leaving the file as it was.")
@format_option()
def apply(
    agent: tuple[str, ...],
    emphasize: tuple[str, ...],
    detail: str | None,
    check: bool,
    remove: bool,
    format: str,
) -> None:
    """Give the agents in your own files a personality.

    A PATH is an agent's file, or a folder to search. FILE#ID picks one agent of a crew.
    Each file gains one marked block, which records the terms. New terms replace the recorded ones.
    With no terms, each block is brought up to date,
    and keeps each option that you don't give anew.
    """
    paths, terms = split_agent(agent)
    if not paths:
        raise click.UsageError("name an agent's file or a folder, as in: habitus apply FILE TERM")
    if remove and (terms or emphasize or detail):
        raise click.UsageError("--remove takes the whole block out, so it takes no terms.")
    changes, current = [], 0
    for result in Job(terms, emphasize, detail, check, remove, is_strict(), catalog()).run(paths):
        if isinstance(result, Problem):
            report(HabitusError(result))
            continue
        changes.append(result)
        if check and result.is_stale:
            as_asked = terms or emphasize or detail or remove
            fix = "Run again without --check."
            fix = fix if as_asked else f"Run: habitus apply {shlex.quote(result.file)}"
            report(HabitusError(Problem(message=f"{result.message}. {fix}", code="stale")))
        elif format == "text" and (result.is_stale or not any(map(os.path.isdir, paths))):
            echo(result.message)
        else:
            current += result.action == "unchanged"
    if format == "json":
        echo_json([change.to_dict() for change in changes])
    elif current:
        echo(f"{current} block{' is' if current == 1 else 's are'} up to date")
    elif not changes and not terms and all(map(os.path.isdir, paths)):
        echo("no block was found")


apply.params[0].metavar = "PATH... [TERM]..."
