"""``habitus route``."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import click

from habitus import Descriptor, HabitusError, Problem
from habitus.addon import join_words, read_documents, show_weight, warn
from habitus.cli import catalog, command, echo, echo_json, format_option, report, select

from .. import _routing
from .._cards import TIMEOUT, from_card, is_card, is_url, read_cards
from ..cli import open_registry, registry_options
from .options import filter_options

_NEVER_CARDS = (".yaml", ".yml", ".toml")


@command(
    example="""
    habitus route "an adversarial review"
    habitus route --capability code-review --prefer ti
    habitus route "a stakeholder debrief" --from cards/ --from https://agent.example.com
    """
)
@click.argument("words", nargs=-1)
@click.option("--prefer", multiple=True, metavar="TERM", help="A term or condition; repeatable.")
@filter_options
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
    words: tuple[str, ...], sources: tuple[str, ...], timeout: float, format: str, **asked: Any
) -> None:
    """Rank agents for a need, and say why. Exit status 1 if none matches.

    WORDS are matched with the vocabularies' labels, aliases and keywords, and with the agents' own
    capabilities. Filters rule agents out; WORDS and --prefer decide the order.
    """
    if not (words or any(value for key, value in asked.items() if key != "limit")):
        raise click.UsageError("say what is needed: in WORDS, with --prefer, or with a filter.")
    if sources:
        agents = _one_tenancy(list(_gather(sources, timeout)))
        routing = _routing.route(agents, " ".join(words), catalog=catalog(), **asked)
    else:
        routing = open_registry().route(" ".join(words), **asked)
    if format == "json":
        echo_json([match.to_dict() for match in routing.matches])
    else:
        for rank, match in enumerate(routing.matches, 1):
            url = f"  {match.descriptor.url}" if match.descriptor.url else ""
            echo(f"{rank}. {match.agent_id}  {show_weight(match.score)}{url}")
            echo("\n".join(f"     {reason}" for reason in match.reasons))
    if not routing.matches:
        raise HabitusError(f"nothing matches: {routing.message}")
    if routing.message:
        warn(routing.message)
    elif routing.ignored and format == "text":
        print(f"Not understood: {', '.join(routing.ignored)}.", file=sys.stderr)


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
                cards.append(from_card(node, catalog()))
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
    kept = stated if chosen is None and len(stated) == 1 else {"default", chosen}
    return [agent for agent in agents if agent.tenancy_id in kept]
