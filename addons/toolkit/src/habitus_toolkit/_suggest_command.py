"""``habitus suggest``."""

from __future__ import annotations

import os
import re
import shlex
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from habitus import HabitusError
from habitus.addon import join_words
from habitus.cli import catalog, command, echo, echo_json, format_option, report
from habitus_toolkit._spelling import spellings, vocabulary_options
from habitus_toolkit._suggest import MATCHERS, Matcher, Suggestion, is_data, suggest

_SHOWN = 3
_PATH = re.compile(r"\S*\.(md|mdc|txt|ya?ml|json|toml)(#\S*)?|[.~]*/\S*|\S*/", re.IGNORECASE)


@command(
    "suggest",
    example='habitus suggest "careful, blunt, doesn\'t flatter"\n'
    "habitus suggest .claude/agents/reviewer.md\n"
    'habitus suggest "full of ideas" --in VOCABULARY',
)
@click.argument("texts", metavar="TEXT_OR_FILE...", nargs=-1, required=True)
@click.option(
    "--match",
    type=click.Choice(MATCHERS),
    default="words",
    show_default=True,
    help="Go by the terms' words, or place more by meaning, with a small model.",
)
@click.option("--in", "within", metavar="VOCABULARY", help="Take terms only from this vocabulary.")
@format_option()
def suggest_command(texts: Sequence[str], match: Matcher, within: str | None, format: str) -> None:
    """Find the terms for a description in your own words, or for an agent file's prose."""
    if within is not None:
        catalog().vocabulary(within)  # One error for a misspelt name, and not one per text.
    results = []
    for text in texts:
        is_file = os.path.isfile(text) or bool(_PATH.fullmatch(text))
        try:
            source = Path(text) if is_file else text
            result = suggest(source, match=match, within=within, catalog=catalog())
        except HabitusError as error:
            report(error)
            continue
        results.append(result.to_dict())
        if format != "json":
            if texts[1:]:
                echo("\n" * (len(results) > 1) + f"{result.text}:")
            _show(result, is_file=is_file, could_mean=match == "words")
    if format == "json":
        echo_json(results)


def _show(result: Suggestion, *, is_file: bool, could_mean: bool) -> None:
    spelt = spellings(catalog())
    width = max((len(spelt[found.term]) for found in result.terms), default=0)
    for found in result.terms:
        echo(f"{spelt[found.term]:{width}}  {found.term.description}".rstrip())
        echo(f"{'':{width}}  from {_quoted(found.words)}")
    notes = [
        f"Left out: {spelt[found.term]}, from {_quoted(found.words)}, as it opposes {rival}."
        for found in result.left_out
        if (rival := found.opposes and spelt[found.opposes])
    ]
    if weaker := [spelt[found.term] for found in result.left_out if not found.opposes]:
        notes.append(f"Left out, with less support: {join_words(weaker)}.")
    if result.unmatched and is_file:
        count = f"{len(result.unmatched)} other clause{'s' * (len(result.unmatched) > 1)}"
        notes.append(f"No term for {count}, which --format json lists.")
    elif result.unmatched:
        notes.append(f"No term for {_quoted(result.unmatched, len(result.unmatched))}.")
    if not result.terms:
        other = "--match meaning, or " if could_mean else ""
        notes.append(f"No trait was found. Try {other}other words. See: habitus vocab list")
        return echo("\n".join(notes))
    words = [spelt[found.term] for found in result.terms]
    words += vocabulary_options(catalog(), [found.term for found in result.terms])
    if notes:
        echo("\n".join(["", *notes]))
    echo()
    if is_file and is_data(result.text):
        echo("To see the agent's prompt with these terms:")
        return echo(f"  habitus render {shlex.join([result.text, *words])} --detail brief")
    if is_file:
        echo("To give the file these terms:")
        return echo(f"  habitus apply {shlex.join([result.text, *words])}")
    echo("`habitus apply FILE TERM...` gives terms to an agent's file. To see their prompt:")
    echo(f"  habitus render {shlex.join(words)} --detail brief")


def _quoted(texts: Iterable[str], most: int = _SHOWN) -> str:
    quoted = [f'"{text if len(text) < 70 else textwrap.shorten(text, 70)}"' for text in texts]
    more = [f"{len(quoted) - most} more"] if quoted[most:] else []
    return join_words([*quoted[:most], *more])
