"""``habitus agents``: storing, finding and rendering."""

from __future__ import annotations

import sys
from collections import Counter
from typing import Any

import click

import habitus
from habitus import HabitusError, Problem
from habitus.addon import CHANNELS, dump_yaml, warn
from habitus.cli import (
    agent_argument,
    command,
    echo,
    echo_json,
    echo_table,
    format_option,
    render_options,
    select,
)

from .._records import Outcome, Record
from ..cli import open_registry, registry_options
from .options import filter_options, id_argument, revision_option

_LISTED = 50


@command(example="habitus agents add team/\nhabitus agents add ENTJ shaper --name Architect")
@agent_argument()
@click.option("--name", help="The name of an agent that is made of terms.")
@click.option("--replace", is_flag=True, help="Overwrite agents that have evolved or been edited.")
@click.option("--seed", is_flag=True, help="Leave alone those edited, evolved, pinned or removed.")
@revision_option
@registry_options
@format_option()
def add(
    agent: tuple[str, ...],
    name: str | None,
    replace: bool,
    seed: bool,
    revision: int | None,
    format: str,
) -> None:
    """Add or update agents, all or none. AGENT is a term, a file or a folder.

    An agent that has evolved is refused, unless its disposition is the stored one, as in an edited
    export. --seed is for the agents that a program ships with and adds at each start.
    """
    if replace + seed + (revision is not None) > 1:
        raise click.UsageError("choose one of --replace, --seed and --revision.")
    selection = select(agent, name=name)
    if not selection.complete:
        raise HabitusError("nothing was added, since some agents have errors.")
    registry, descriptors = open_registry(), selection.descriptors
    if revision is None:
        outcomes = (
            registry.seed(descriptors) if seed else registry.add(descriptors, replace=replace)
        )
    elif len(descriptors) == 1:
        outcomes = [registry.update(descriptors[0], revision=revision)]
    else:
        raise click.UsageError("--revision is for one agent. Pick it with FILE#ID.")
    if format == "json":
        echo_json([outcome.to_dict() for outcome in outcomes])
    elif len(outcomes) > _LISTED:
        echo(", ".join(f"{n:,} {word}" for word, n in Counter(o.result for o in outcomes).items()))
    else:
        for outcome in outcomes:
            echo(_told(outcome, registry.tenancy))


def _told(outcome: Outcome, tenancy: str) -> str:
    elsewhere = "" if outcome.tenancy_id == tenancy else f", tenancy {outcome.tenancy_id}"
    return f"{outcome.result} {outcome.agent_id} (revision {outcome.revision}{elsewhere})"


@command(
    "list",
    example="""
    habitus agents list --capability code-review --where dominant=ti
    habitus agents list --where "riskAppetite.bold>=0.3" --format json
    """,
)
@filter_options
@registry_options
@format_option()
def list_(format: str, **filters: Any) -> None:
    """List the agents that pass every filter, in order of id."""
    registry = open_registry()
    rows = [_reported(record) for record in registry.find(**filters)]
    if format == "json":
        echo_json(rows)
    elif rows:
        echo_table(("agent", "revision", "slot", "personality", "capabilities"), map(_cells, rows))
    else:
        which = "matching agents" if any(filters.values()) else "agents"
        print(f"No {which} in the tenancy {registry.tenancy!r}.", file=sys.stderr)


def _reported(record: Record) -> dict[str, Any]:
    data = record.to_dict()
    for problem in data["problems"]:
        warn(Problem(path=record.agent_id, message=problem))
    return data


def _cells(row: dict[str, Any]) -> list[object]:
    terms: list[str] = []
    for channel in sorted(CHANNELS.values(), key=lambda channel: channel.rank):
        own = row[channel.plural]
        terms += [*own[:3], "..."] if channel.axes == "sets" and own[3:] else own
    personality = ", ".join(terms or row["leads"].values()) or "(unreadable)" * bool(
        row["problems"]
    )
    revision = f"{row['revision']}{', pinned' * row['pinned']}"
    return [row["agentId"], revision, row["slot"], personality, ", ".join(row["capabilities"])]


@command(example="habitus agents show reviewer")
@id_argument
@registry_options
@format_option()
def show(agent_id: str, format: str) -> None:
    """Show an agent's descriptor, with the leads and traits that follow from it."""
    record = open_registry().get(agent_id)
    data, stated = _reported(record), record.descriptor.to_dict()
    if format == "json":
        echo_json(data | {"descriptor": stated})
        return
    echo(f"{agent_id}, revision {record.revision}{', pinned' * record.pinned}")
    for key in ("traits", "leads"):
        if data[key]:
            echo(f"  {key + ':':<8}{', '.join(f'{k}={v}' for k, v in data[key].items())}")
    echo(f"\n{dump_yaml(stated)}")


@command(example="habitus agents render reviewer --format prose")
@id_argument
@render_options
@registry_options
def render(agent_id: str, **options: Any) -> None:
    """Write a registered agent's system prompt or A2A card, as the agent is now."""
    format = options["format"]
    if format == "a2a" and options["max_words"]:
        raise click.UsageError("a card is no prompt, so --max-words doesn't apply.")
    if format == "a2a" and any(options[key] for key in ("goal", "resources", "context", "detail")):
        warn("a card is no prompt, so it leaves out --goal, --resource, --context and --detail.")
    elif format in ("markdown", "prose") and options["url"]:
        warn(f"{format} leaves out --url, which is for a card. Add --format a2a.")
    registry = open_registry()
    record = registry.get(agent_id)
    try:
        echo(habitus.render(record.descriptor, catalog=registry.catalog, **options))
    except HabitusError as error:
        known = set(map(str, error.problems))
        causes = [text for text in record.to_dict()["problems"] if text not in known]
        raise HabitusError(*causes, *error.problems) from None


@command(example="habitus agents remove scout")
@click.argument("agent_ids", metavar="ID...", nargs=-1, required=True)
@revision_option
@registry_options
@format_option()
def remove(agent_ids: tuple[str, ...], revision: int | None, format: str) -> None:
    """Remove agents, all or none. Their history stays, and `revert` brings one back."""
    open_registry().remove(*agent_ids, revision=revision)
    if format == "json":
        echo_json([{"agentId": name, "result": "removed"} for name in dict.fromkeys(agent_ids)])
    else:
        echo("\n".join(f"removed {name}" for name in dict.fromkeys(agent_ids)))


@command(example="habitus agents history reviewer")
@id_argument
@registry_options
@format_option()
def history(agent_id: str, format: str) -> None:
    """List an agent's revisions, oldest first. JSON has each one's descriptor too."""
    revisions = open_registry().history(agent_id)
    if format == "json":
        echo_json([revision.to_dict() for revision in revisions])
    else:
        rows = ((r.revision, f"{r.time:%Y-%m-%d %H:%M:%S}", r.action, r.note) for r in revisions)
        echo_table(("revision", "time (UTC)", "action", "note"), rows)


@command(example="habitus agents revert reviewer\nhabitus agents revert reviewer --to 1")
@id_argument
@click.option("--to", type=click.IntRange(1), metavar="N", help="Go back to revision N.")
@revision_option
@registry_options
@format_option()
def revert(agent_id: str, to: int | None, revision: int | None, format: str) -> None:
    """Undo an agent's last evolution, edit or removal. That is a new revision too."""
    record = open_registry().revert(agent_id, to=to, revision=revision)
    data = _reported(record)
    if format == "json":
        echo_json(data)
    else:
        echo(f"reverted {agent_id} (revision {record.revision}): {_cells(data)[3] or 'done'}")
