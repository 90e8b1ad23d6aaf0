"""``habitus compat``."""

from __future__ import annotations

from typing import Any

import click

from habitus import HabitusError
from habitus._builtin.compatibility import tables
from habitus._builtin.compatibility.matrix import SAMPLE, compatibility, matrix_of
from habitus._builtin.compatibility.pairs import as_term, compare
from habitus._builtin.compatibility.probing import Prober, composable
from habitus._builtin.compatibility.ranking import extremes, partners
from habitus._kernel import complete_terms, lookup_of
from habitus.addon import CHANNELS
from habitus.cli import catalog, command, format_option


@command(example="habitus compat\nhabitus compat TERM --with VOCABULARY\nhabitus compat TERM TERM")
@click.argument("terms", nargs=-1, metavar="[TERM [TERM]]", shell_complete=complete_terms)
@click.option(
    "--with", "among", metavar="VOCABULARY", help="Rank one term's partners in this vocabulary."
)
@click.option(
    "--by",
    type=click.Choice(["plugin", "vocabulary"]),
    default="plugin",
    show_default=True,
    help="What a row stands for.",
)
@click.option("--exhaustive", is_flag=True, help=f"Render every pair, even beyond {SAMPLE:,}.")
@format_option("text", "markdown", "csv", "json")
def compat(
    terms: tuple[str, ...], among: str | None, by: Any, exhaustive: bool, format: str
) -> None:
    """Show which vocabularies combine, rank one term's partners, or explain two terms.

    A vocabulary may stand in place of a term. Two of them list their best and worst pairs. A
    word that names both is taken as the term, unless the other word is a vocabulary too.
    """
    if len(terms) > 2:
        raise click.UsageError("Give one term or two, or none for the whole matrix.")
    if among is not None and len(terms) != 1:
        raise click.UsageError("--with needs one term, as in: habitus compat TERM --with NAME")
    named = [word for word in terms if _names_only_a_vocabulary(word)]
    if not terms:
        tables.matrix(compatibility(by=by, exhaustive=exhaustive, catalog=catalog()), format)
    elif len(terms) == 2 and all(map(lookup_of(catalog()).listing, terms)):
        _two_vocabularies(terms[0], terms[1], exhaustive, format)
    elif len(terms) == 2 and not named:
        tables.pair(compare(terms[0], terms[1], catalog=catalog()), format)
    elif len(terms) == 2:
        _one_term(terms[terms[0] in named], named[0], format)
    elif not named:
        _one_term(terms[0], among, format)
    elif among is not None:
        _two_vocabularies(terms[0], among, exhaustive, format)
    else:
        _one_vocabulary(terms[0], exhaustive, format)


def _names_only_a_vocabulary(word: str) -> bool:
    try:
        as_term(word, catalog())
    except HabitusError:
        return lookup_of(catalog()).listing(word) is not None
    return False


def _one_term(word: str, among: str | None, format: str) -> None:
    ranking = partners(word, vocabulary=among, catalog=catalog())
    term = catalog().term(ranking.term)
    # Faceted terms are used several at a time, so their own vocabulary matters too.
    mixes = among is None and term.channel in CHANNELS and CHANNELS[term.channel].faceted
    siblings = partners(term, vocabulary=term.prefix, catalog=catalog()).partners if mixes else ()
    tables.ranking(ranking, format, whole=among is not None, siblings=siblings)


def _one_vocabulary(name: str, exhaustive: bool, format: str) -> None:
    own = catalog().vocabulary(name)
    composable(own)
    sides = {vocabulary.prefix: [vocabulary] for vocabulary in catalog().vocabularies}
    row = matrix_of(sides, Prober(catalog()), exhaustive=exhaustive, row=own.prefix)
    tables.matrix(row, format, grid=False)


def _two_vocabularies(a: str, b: str, exhaustive: bool, format: str) -> None:
    first, second = sorted(map(catalog().vocabulary, (a, b)), key=lambda found: found.prefix)
    if first.prefix == second.prefix:
        raise HabitusError(
            f"both sides are {first.prefix!r}. To rank its terms beside one of them, "
            f"run: habitus compat TERM --with {first.prefix}",
            code="bad-value",
        )
    prober = Prober(catalog())
    best, worst = extremes(composable(first), composable(second), prober)
    sides = {first.prefix: [first], second.prefix: [second]}
    tables.cell(matrix_of(sides, prober, exhaustive=exhaustive), best, worst, format)
