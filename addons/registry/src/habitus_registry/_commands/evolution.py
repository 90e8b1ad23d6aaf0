"""``habitus agents``: uses, health and reflections."""

from __future__ import annotations

import json
import sys

import click

from habitus import HabitusError, Problem
from habitus.addon import read_text
from habitus.cli import command, echo, echo_json, echo_table, format_option

from .._evolution import Health
from .._records import Record
from .._sentences import changed_sentences
from .._uses import parse_uses
from ..cli import open_registry, registry_options
from .options import id_argument, revision_option

_MAX_INPUT = 32 << 20
_WHY = " (the agent can't evolve by their terms)"


@command(
    example="""
    habitus agents observe reviewer ne
    habitus agents observe reviewer --from uses.json
    """
)
@id_argument
@click.argument("term", required=False)
@click.option("--times", type=click.IntRange(1), metavar="N", help="Record N uses of TERM.")
@click.option(
    "--from",
    "source",
    type=click.Path(allow_dash=True),
    metavar="FILE",
    help="Record the uses in the JSON of `habitus eval transcript`; - is standard input.",
)
@registry_options
@format_option()
def observe(
    agent_id: str, term: str | None, times: int | None, source: str | None, format: str
) -> None:
    """Record that an agent used a term of its profile's vocabulary. No prompt changes.

    With --from, each use counts once, even after an evolution or a revert, and a term is passed
    over unless the agent can evolve by it. JSON has the counts: recorded, repeated and passedOver.
    """
    if term is not None and source is None:
        found = open_registry().observe(agent_id, term, times=times or 1)
        data, text = found.to_dict(), _status(found)
    elif source is not None and term is None and times is None:
        uses = parse_uses(*_read(source), agent_id)
        seen = open_registry().observe_all(agent_id, uses)
        data = seen.to_dict()
        text = (
            f"{_status(seen.health)}\nUses: {seen.recorded} recorded, {seen.repeated} recorded "
            f"before, {seen.passed_over} passed over{_WHY * bool(seen.passed_over)}."
        )
    else:
        raise click.UsageError("give either a TERM, with --times if you like, or --from FILE.")
    if format == "json":
        echo_json(data)
    else:
        echo(text)


def _read(source: str) -> tuple[str, str]:
    """Return the text, and its name for messages."""
    if source != "-":
        return read_text(source), source
    data = sys.stdin.buffer.read(_MAX_INPUT + 1) if sys.stdin else b""
    if len(data) > _MAX_INPUT:
        message = f"it is over the limit of {_MAX_INPUT >> 20} MiB. Split the log."
        raise HabitusError(Problem(file="standard input", message=message))
    return data.decode(json.detect_encoding(data), "replace"), "standard input"


@command(example="habitus agents health reviewer")
@id_argument
@registry_options
@format_option()
def health(agent_id: str, format: str) -> None:
    """Show base and effective weights, and a status: aligned, drifted or evolution-pending.

    Effective weights are base plus temporary, normalised. An agent has drifted if it has temporary
    weight and no reflection is pending.
    """
    found = open_registry().health(agent_id)
    if format == "json":
        echo_json(found.to_dict())
        return
    echo(_status(found))
    columns = (found.base, found.temporary, found.effective)
    if rows := [
        (term, *(f"{c[term]:.3f}" if term in c else None for c in columns), found.uses.get(term))
        for term in found.base
    ]:
        echo()
        echo_table(("term", "base", "temporary", "effective", "uses"), rows)


@command(example="habitus agents evolve reviewer\nhabitus agents evolve reviewer --apply")
@id_argument
@click.option("--apply", is_flag=True, help="Take the reflection, as a new revision.")
@click.option("--decline", is_flag=True, help="Keep the profile, and decay the temporary weights.")
@revision_option
@registry_options
@format_option()
def evolve(agent_id: str, apply: bool, decline: bool, revision: int | None, format: str) -> None:
    """Show the pending reflection, and the sentences of the prompt that it would change.

    A reflection never applies by itself. Applying clears that vocabulary's temporary weights, and
    moves emphasis from the old type to the new. After --decline, none is pending until another use.
    """
    if apply and decline:
        raise click.UsageError("choose one of --apply and --decline.")
    registry = open_registry()
    decision = "applied" if apply else "declined" if decline else None
    decide = registry.apply if apply else registry.decline
    with registry.database.transaction(write=bool(decision)):
        before = registry.get(agent_id).descriptor
        decided = decide(agent_id, revision=revision) if decision else None
        found, after = registry.health(agent_id), None
        if apply:
            after = registry.get(agent_id).descriptor
        elif found.reflection and not decline:
            after = registry.preview(agent_id)
    sentences = changed_sentences(before, after, registry.catalog) if after else None
    if format == "json":
        extra = {"reflection": decided.to_dict()} if decided else {}
        echo_json(found.to_dict() | extra | {"decision": decision, "sentences": sentences})
    elif decided:
        echo(f"{agent_id}: {decision} (revision {found.revision}). {decided.summary}")
        _show_sentences(sentences, "changed")
    elif found.reflection:
        echo(_status(found))
        echo_table(
            ("term", "weight"), ((t, f"{w:.3f}") for t, w in found.reflection.profile.items())
        )
        _show_sentences(sentences, "would change")
        echo("\nTake it with --apply, or turn it down with --decline.")
    else:
        echo(f"{_status(found)}. No reflection is pending.")


def _show_sentences(sentences: dict[str, list[str]] | None, verb: str) -> None:
    if sentences is None:
        return
    lines = [f"- {text}" for text in sentences["removed"]]
    lines += [f"+ {text}" for text in sentences["added"]]
    echo(f"\nThese sentences of its prompt {verb}:" if lines else f"\nNo sentence {verb}.")
    for line in lines:
        echo(line)


def _status(found: Health) -> str:
    line = f"{found.agent_id}: {found.status}{', pinned' * found.pinned}"
    return f"{line}. {found.reflection.summary}" if found.reflection else line


@command(example="habitus agents pin operator")
@id_argument
@revision_option
@registry_options
@format_option()
def pin(agent_id: str, revision: int | None, format: str) -> None:
    """Keep an agent from evolving. Its uses are still recorded."""
    _show_pin(open_registry().pin(agent_id, revision=revision), format)


@command(example="habitus agents unpin operator")
@id_argument
@revision_option
@registry_options
@format_option()
def unpin(agent_id: str, revision: int | None, format: str) -> None:
    """Let a pinned agent evolve again."""
    _show_pin(open_registry().pin(agent_id, False, revision=revision), format)


def _show_pin(record: Record, format: str) -> None:
    if format == "json":
        echo_json(record.to_dict())
    else:
        state = "pinned" if record.pinned else "unpinned"
        echo(f"{state} {record.agent_id} (revision {record.revision})")


@command(example="habitus agents settings --step 0.01")
@click.option("--step", type=float, help="What one use adds to a temporary weight; at first 0.06.")
@click.option("--decay", type=float, help="What declining multiplies them by; at first 0.2.")
@registry_options
@format_option()
def settings(step: float | None, decay: float | None, format: str) -> None:
    """Show or set the tenancy's step and decay. They are stored, and hold for every process."""
    registry = open_registry()
    asking = step is None and decay is None
    found = registry.settings() if asking else registry.configure(step=step, decay=decay)
    if format == "json":
        echo_json(found.to_dict())
    else:
        echo(f"step: {found.step:g}\ndecay: {found.decay:g}")
