"""``habitus route``."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import click

from habitus import Descriptor, HabitusError, Problem
from habitus.addon import is_card, join_words, read_card, read_documents, show_weight, warn
from habitus.cli import catalog, command, echo, echo_json, echo_table, format_option, report, select

from .. import _cases, _routing
from .._cards import TIMEOUT, is_url, read_cards
from .._conditions import Filters, conditions_of
from .._intake import DEFAULT_TENANCY, belongs_in
from .._interfaces import transport_of
from .._pools import Listed
from ..cli import open_registry, registry_options
from .options import filter_options

_NEVER_CARDS = (".yaml", ".yml", ".toml")
_FILTERS = tuple(Filters.__annotations__)


@command(
    example="""
    habitus route "I have not received my refund" --min-score 1 --fallback support
    habitus route --cases requests.tsv --match meaning
    habitus route --capability code-review --prefer ti
    habitus route "a stakeholder debrief" --from cards/ --from https://agent.example.com
    """
)
@click.argument("words", nargs=-1)
@click.option("--prefer", multiple=True, metavar="TERM", help="A term or condition; repeatable.")
@filter_options
@click.option(
    "--match",
    type=click.Choice(_routing.MATCHERS, case_sensitive=False),
    default="words",
    show_default=True,
    help="Compare with the agents' work by shared words, or by meaning, with a small model.",
)
@click.option(
    "--min-score",
    type=click.FloatRange(0),
    metavar="SCORE",
    help="Leave out agents that score less. For agents with examples, try 1 by words, and "
    "0.36 by meaning.",
)
@click.option("--fallback", metavar="ID", help="The agent that gets what nobody else fits.")
@click.option(
    "--cases",
    type=click.Path(),
    metavar="FILE",
    help="In place of WORDS: score a CSV or TSV file with the columns request and expected.",
)
@click.option(
    "--from",
    "sources",
    multiple=True,
    type=click.Path(),
    metavar="SOURCE",
    help="In place of the registry: descriptors or A2A cards in a file or folder, or an agent's "
    "URL; repeatable.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help="How long one URL may take.",
)
@registry_options
@format_option()
def route(
    words: tuple[str, ...],
    sources: tuple[str, ...],
    cases: str | None,
    timeout: float,
    format: str,
    **asked: Any,
) -> None:
    """Rank agents for a need, and say why. Exit status 1 if none matches.

    WORDS are matched with the agents' descriptions, capabilities, tags and examples. Personality
    words and --prefer then order those who can do the work. Filters rule agents out.
    """
    if math.isnan(timeout):
        raise click.BadParameter("nan is not a number of seconds.", param_hint="--timeout")
    if cases is not None and (words or asked["limit"]):
        raise click.UsageError("--cases gives the requests, so leave out WORDS and --limit.")
    if cases is None and not (words or any(asked[key] for key in ("prefer", *_FILTERS))):
        raise click.UsageError("say what is needed: in WORDS, with --prefer, or with a filter.")
    agents = _one_tenancy(list(_gather(sources, timeout))) if sources else None
    if cases is not None:
        agents = [r.descriptor for r in open_registry().find()] if agents is None else agents
        _show_cases(_score(cases, agents, **asked), format)
    elif agents is None:
        _show(open_registry().route(" ".join(words), **asked), format)
    else:
        _show(_routing.route(agents, " ".join(words), catalog=catalog(), **asked), format)


def _show(routing: _routing.Routing, format: str) -> None:
    if format == "json":
        echo_json([match.to_dict() for match in routing.matches])
    else:
        for rank, match in enumerate(routing.matches, 1):
            url, transport = match.descriptor.url, transport_of(match.descriptor)
            place = f"  {url}{'' if transport == 'JSONRPC' else f' ({transport})'}" if url else ""
            echo(f"{rank}. {match.agent_id}  {show_weight(match.score)}{place}")
            echo("\n".join(f"     {reason}" for reason in match.reasons))
    if not routing.matches:
        raise HabitusError(f"nothing matches: {routing.message}")
    if routing.message and not routing.declined:
        warn(routing.message)
    elif routing.ignored and format == "text" and not routing.declined:
        print(f"These words matched nothing: {', '.join(routing.ignored)}.", file=sys.stderr)


def _score(file: str, agents: list[Descriptor], limit: None, **asked: Any) -> list[_cases.Result]:
    filters: Any = {key: asked.pop(key) for key in _FILTERS}
    if not agents:
        raise HabitusError("there are no agents. Add some with `habitus agents add`, or --from.")
    cases = _cases.read_cases(file, {agent.id for agent in agents})
    pool = Listed(agents, conditions_of(filters, catalog()), catalog())
    return list(_cases.run_cases(_routing.Router(pool, **asked), cases))


def _show_cases(results: Sequence[_cases.Result], format: str) -> None:
    if format == "json":
        echo_json(_cases.summary(results))
        return
    if misses := [result for result in results if not result.is_right]:
        rows = (
            (
                miss.case.line,
                miss.case.expected or "(nobody)",
                miss.got or "(nobody)",
                miss.score and show_weight(miss.score),
                miss.case.request,
            )
            for miss in misses
        )
        echo_table(("line", "expected", "got", "score", "request"), rows)
        echo()
    for title, stray in (("Right agent", False), ("Stray requests declined", True)):
        if marks := [r.is_right for r in results if (r.case.expected is None) == stray]:
            echo(f"{title}: {sum(marks)} of {len(marks)} ({sum(marks) / len(marks):.2f})")


def _gather(sources: Sequence[str], timeout: float) -> Iterator[Descriptor]:
    """Yield the agents of every source. A bad one is reported, and the others still count."""
    descriptor_files = []
    for source in dict.fromkeys(sources):
        try:
            if is_url(source):
                yield from read_cards(source, catalog=catalog(), timeout=timeout)
            elif "://" in source:
                raise HabitusError("--from takes a file, a folder, or an http or https URL.")
            elif not os.path.exists(source) and "#" not in source:
                raise HabitusError(Problem(file=source, message="there is no such file or folder."))
            else:
                cards, others = _sort(source)
                yield from cards
                descriptor_files += others
        except HabitusError as error:
            report(error)
    if descriptor_files:
        # A bare name could be taken for a term.
        paths = [p if os.sep in p or "." in p else os.path.join(".", p) for p in descriptor_files]
        yield from select(paths).descriptors


def _sort(source: str) -> tuple[list[Descriptor], list[str]]:
    """Return the agents of the cards in a file or folder, and what is left to load."""
    files = [source]
    if os.path.isdir(source):
        names = [n for n in sorted(os.listdir(source)) if not n.startswith((".", "templates."))]
        suffixes = (".json", *_NEVER_CARDS)
        files = [os.path.join(source, n) for n in names if n.lower().endswith(suffixes)]
    cards, others, has_cards = [], [], False
    for file in files:
        try:
            maybe = os.path.isfile(file) and not file.lower().endswith(_NEVER_CARDS)
            documents = read_documents(file) if maybe else []
        except HabitusError:
            documents = []  # Loading it as descriptors will say what is wrong.
        nodes = [node for document in documents for node in document.items()]
        if not any(map(is_card, nodes)):
            others.append(file)
            continue
        has_cards = True
        for node in nodes:
            try:
                cards.append(read_card(node, catalog()))
            except HabitusError as error:
                report(error)
    return cards, others if has_cards else [source]


def _one_tenancy(agents: Sequence[Descriptor]) -> list[Descriptor]:
    """Keep the agents that `agents add` would put into the tenancy; no routing crosses two."""
    stated = {agent.tenancy_id for agent in agents}
    chosen = click.get_current_context().meta.get("habitus.tenancy")
    if chosen is None and len(stated) > 1:
        names = join_words(map(repr, sorted(stated)))
        if "default" not in stated:
            raise HabitusError(f"these agents are of the tenancies {names}. Choose with --tenancy.")
        warn(f"of the tenancies {names}, only 'default' is ranked. Choose with --tenancy.")
    if chosen is None and len(stated) == 1:
        return list(agents)
    return [agent for agent in agents if belongs_in(agent, chosen or DEFAULT_TENANCY)]
