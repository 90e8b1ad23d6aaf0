"""``habitus translate``, ``loss``, ``team``, ``diff`` and ``atlas``."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

import attrs
import click

import habitus_toolkit as toolkit
from habitus import Catalog, Descriptor, HabitusError, Problem, render
from habitus.addon import dump_json, write_text
from habitus.cli import (
    Selection,
    agent_argument,
    catalog,
    command,
    echo,
    echo_json,
    format_option,
    select,
)
from habitus_toolkit import _reports
from habitus_toolkit._json import Result
from habitus_toolkit._team import analyse
from habitus_toolkit._team_json import team_json

R = TypeVar("R", bound=Result)


@command(
    example="habitus translate ENTJ --to disc\nhabitus translate team.yaml --to belbin --limit 1"
)
@agent_argument()
@click.option("--to", required=True, metavar="VOCABULARY", help="The target's prefix or URI.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="List only the nearest N terms.")
@format_option()
def translate(agent: tuple[str, ...], to: str, limit: int | None, format: str) -> None:
    """Rank another vocabulary's terms by how near they are to a term or an agent.

    The distance runs from 0, for the same weights on the same axes, to 1. It is the share of
    weight that must move on each axis, averaged; an axis that only one side has counts as 1.
    """
    catalog().vocabulary(to)  # One error for a misspelt target, and not one per agent.
    selection = select(agent)
    found = selection.each(lambda source: toolkit.translate(source, to, catalog=catalog()))
    results = [attrs.evolve(result, candidates=result.candidates[:limit]) for result in found]
    _show(results, _reports.show_translation, format, is_list=selection.is_list)


@command(example="habitus loss mbti")
@click.argument("name", metavar="VOCABULARY")
@format_option()
def loss(name: str, format: str) -> None:
    """List the terms that the axes can't tell apart, and how well they carry each facet.

    A facet that the axes predict little better than guessing reaches a prompt only through its
    terms' own sentences, or a render hook.
    """
    _show([toolkit.loss(name, catalog=catalog())], _reports.show_loss, format)


@command(example="habitus team team.yaml\nhabitus team ENTJ,shaper INFP,plant")
@agent_argument()
@format_option()
def team(agent: tuple[str, ...], format: str) -> None:
    """Show a team's gaps, spread, near-duplicates and friction, and what would add most.

    Each word is a file, a folder or one more member. Commas join the terms of one member.
    """
    selections = [select([word]) for word in agent]
    members = [descriptor for found in selections for descriptor in found.descriptors]
    if members or all(found.complete for found in selections):
        result, frictions = analyse(members, catalog())
        if format != "json":
            return _reports.show_team(result, frictions, catalog())
        for piece in team_json(result, frictions):
            echo(piece)


@command(example="habitus diff ENTJ ESTJ,shaper\nhabitus diff old/team.yaml team.yaml --check")
@click.argument("a")
@click.argument("b")
@click.option("--check", is_flag=True, help="Exit with status 1 if anything differs.")
@format_option()
def diff(a: str, b: str, check: bool, format: str) -> None:
    """Compare two agents' stated fields, axes, styles, conduct and prompts.

    A and B are each a term, terms joined by commas, a file or FILE#ID. The agents of two teams are
    matched by tenancy and id.
    """
    old, new = select([a]), select([b])
    if not (old.complete and new.complete):
        return  # An agent that failed to load would look removed.
    results = [toolkit.diff(*pair, catalog=catalog()) for pair in _pairs(old, new, (a, b))]
    _show(results, _reports.show_diff, format, is_list=old.is_list and new.is_list)
    if check and not all(result.same for result in results):
        raise SystemExit(1)


@command(example="habitus atlas -o atlas.html\nhabitus atlas team.yaml -o atlas.html")
@agent_argument(required=False)
@click.option(
    "--out",
    "-o",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="The file, or - for standard output.  [default: atlas.html; for json, -]",
)
@click.option("--force", is_flag=True, help="Replace --out even if it is no earlier atlas.")
@format_option("html", "json")
def atlas(agent: tuple[str, ...], out: str | None, force: bool, format: str) -> None:
    """Write one offline page: the matrix, the projection graph, the terms and the agents.

    The page holds the agents' whole prompts, including private goals and constraints.
    """
    from habitus_toolkit._atlas.page import is_atlas  # The other commands need no graph library.

    out = out or ("atlas.html" if format == "html" else "-")
    sources = filter(os.path.exists, (word.partition("#")[0] for word in agent))
    is_source = out.lower().endswith((".yaml", ".yml", ".toml")) or (
        os.path.exists(out) and any(os.path.samefile(out, source) for source in sources)
    )
    if is_source and not force:
        raise click.UsageError(f"{out} names a source file. Write the atlas elsewhere.")
    selection = select(agent)
    if selection.descriptors or selection.complete:
        agents = list(selection.each(_renderable))
        made = toolkit.atlas(agents, catalog=catalog(), errors=selection.errors)
        text = made.to_html() if format == "html" else dump_json(made.to_dict())
        if out == "-":
            return echo(text)
        write_text(out, text, force=force, replaces=is_atlas, sources=sources)
        echo(f"Wrote {out}")


def _show(
    results: Sequence[R],
    as_text: Callable[[R, Catalog], None],
    format: str,
    *,
    is_list: bool = False,
) -> None:
    if format == "json" and is_list:
        return echo_json([result.to_dict() for result in results])
    for index, result in enumerate(results):
        if index:
            echo()
        echo_json(result.to_dict()) if format == "json" else as_text(result, catalog())


def _renderable(descriptor: Descriptor) -> Descriptor:
    """Raise for an agent whose prompt fails, so that the others still get their page."""
    render(descriptor, catalog=catalog())
    return descriptor


def _pairs(
    old: Selection, new: Selection, words: Sequence[str]
) -> list[tuple[Descriptor | None, Descriptor | None]]:
    if len(old.descriptors) == len(new.descriptors) == 1:
        return [(old.descriptors[0], new.descriptors[0])]
    if old.is_list and new.is_list:
        a, b = ({(d.tenancy_id, d.id): d for d in side.descriptors} for side in (old, new))
        return [(a.get(key), b.get(key)) for key in a | b]
    word, side = (words[0], old) if len(old.descriptors) != 1 else (words[1], new)
    hint = f" Pick one, as in {word}#{side.descriptors[0].id}." if side.descriptors else ""
    message = f"this holds {len(side.descriptors)} agents, and the other side is one.{hint}"
    raise HabitusError(Problem(file=word, message=message))
