"""``habitus vocab list`` and ``vocab show``."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import click

from habitus._cli.commands import command, format_option
from habitus._cli.output import echo, echo_json, echo_table
from habitus._cli.session import catalog
from habitus._files.structure import unstructure
from habitus._problems import HabitusError, suggest, warn
from habitus._vocabulary.catalog import lookup_of
from habitus._vocabulary.terms import Habit, Term, Vocabulary, implied_behavior

_INDENT = 16


@command("list", example="habitus vocab list --format json")
@format_option()
def vocab_list(format: str) -> None:
    """List the vocabularies."""
    for problem in lookup_of(catalog()).shared_axes.values():
        warn(problem)
    rows = [_summary(vocabulary) for vocabulary in catalog().vocabularies]
    if format == "json":
        echo_json(rows)
    elif rows:
        echo_table(list(rows[0]), [list(row.values()) for row in rows])
    else:
        echo("No vocabulary is installed. Install a plugin, or pass --vocabulary FILE.")


@command("show", example="habitus vocab show PREFIX\nhabitus vocab show PREFIX:VALUE")
@click.argument("name")
@format_option()
def vocab_show(name: str, format: str) -> None:
    """Show a vocabulary's terms, or one term. NAME is a prefix, a URI or a term."""
    lookup = lookup_of(catalog())
    if lookup.listing(name) is not None:
        _show_vocabulary(catalog().vocabulary(name), format)
    elif ":" in name or catalog().find(name):
        term = catalog().term(name)
        for problem in lookup.remarks(name, None, None, None):
            warn(problem)
        _show_term(term, format)
    else:
        prefixes = [listing.prefix for listing in lookup.listings]
        unknown = lookup.no_vocabulary(name)
        hint = suggest(name, prefixes) or "".join(
            f" Did you mean the term {match.term.id!r}?"
            for match in lookup.phrasebook(None).read(name).matches[:1]
        )
        raise HabitusError(f"{unknown}{hint}", code=unknown.code)


def _summary(vocabulary: Vocabulary) -> dict[str, Any]:
    keys = ("prefix", "uri", "plugin", "version", "channel")
    return {key: getattr(vocabulary, key) for key in keys} | {"terms": len(vocabulary.terms)}


def _details(term: Term) -> dict[str, Any]:
    derived = {
        axis: {value: round(weight, 6) for value, weight in values.items()}
        for axis, values in catalog().projection(term).items()
    }
    return {"id": term.id, "channel": term.channel, **unstructure(term), "projection": derived}


def _status(term: Term) -> str:
    if term.replaced_by:
        return f"Replaced by {term.replaced_by}."
    return "Deprecated." if term.deprecated else ""


def _show_vocabulary(vocabulary: Vocabulary, format: str) -> None:
    if format == "json":
        terms = [_details(term) for term in vocabulary.all_terms]
        return echo_json(vocabulary.to_dict() | _summary(vocabulary) | {"terms": terms})
    echo(f"{vocabulary.name} {vocabulary.version}".rstrip())
    echo(f"{vocabulary.uri} (prefix {vocabulary.prefix}, channel {vocabulary.channel})")
    echo(f"{vocabulary.description}\n\n" if vocabulary.description else "")
    rows = [
        (
            term.value,
            f"{term.label} ({term.short})" if term.short else term.label,
            term.axis or ", ".join(next(iter(v)) for v in catalog().projection(term).values() if v),
            " ".join(filter(None, (_status(term), term.description))),
        )
        for term in vocabulary.all_terms
    ]
    third = "axis" if vocabulary.channel == "axis" else "leads"
    echo_table(("term", "label", third, "description"), rows)


def _show_term(term: Term, format: str) -> None:
    details = _details(term)
    if format == "json":
        return echo_json(details)
    details.pop("projects", None)
    if term.behavior == implied_behavior(term):
        details.pop("behavior", None)
    texts, projection = details.pop("texts", {}), details.pop("projection")
    blocks = {
        "habits": [line for habit in term.habits for line in _habit_lines(habit)],
        "examples": [
            line.replace("\n", "\n    ")
            for example in term.examples
            for line in (f"- user: {example.user}", f"  assistant: {example.assistant}")
        ],
        "prefer": [f"{better}, in place of {word}" for word, better in term.prefer.items()],
    }
    details |= {key: "\n".join(lines) for key, lines in blocks.items() if lines}
    for key, value in (*details.items(), *texts.items(), *projection.items()):
        echo(f"{key + ': ':<{_INDENT}}" + _inline(value).replace("\n", "\n" + " " * _INDENT))


def _habit_lines(habit: Habit) -> Iterator[str]:
    yield f"- {habit.text}"
    notes = [f"{topic}: {side}" for topic, side in habit.stance.items()]
    if notes := notes + ["not in brief prompts"] * (habit.detail != "brief"):
        yield f"  ({', '.join(notes)})"


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {_inline(item)}" for name, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_inline, value))
    return "yes" if value is True else str(value)
