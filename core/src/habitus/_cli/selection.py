"""The AGENT argument: terms, files and folders."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import attrs
import click

from habitus._agent.composition import compose
from habitus._agent.derivation import resolve
from habitus._agent.descriptor import Descriptor, origin_of, vocabularies_of
from habitus._agent.loading import Loader
from habitus._agent.readers import Readers
from habitus._agent.sources import split_source
from habitus._cli.output import echo_json
from habitus._cli.session import session
from habitus._files.documents import SUFFIXES
from habitus._problems import HabitusError, Problem
from habitus._render.prompts import advice
from habitus._vocabulary.catalog import Catalog, catalog_with, lookup_of

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


@attrs.frozen(kw_only=True)
class Selection:
    """The agents that a command was given.

    Attributes:
        descriptors: The sound ones.
        is_list: Whether the source is a list, even of one.
        complete: False if some were left out for errors, which have been shown.
    """

    descriptors: tuple[Descriptor, ...]
    is_list: bool
    complete: bool

    @property
    def errors(self) -> tuple[Problem, ...]:
        """Every error that the command has shown so far, `each`'s too."""
        return tuple(session().problems["error"])

    def each(self, function: Callable[[Descriptor], T]) -> Iterator[T]:
        """Apply `function` to every agent. One that fails is reported and skipped."""
        state = session()
        for descriptor in self.descriptors:
            before = state.errors
            try:
                result = function(descriptor)
            except HabitusError as error:
                for problem in error.problems:
                    located = problem.file or not origin_of(descriptor)
                    state.error(
                        problem if located else descriptor.problem(str(problem), code=problem.code)
                    )
            else:
                if state.errors == before:
                    yield result

    def echo_json(self, results: Sequence[Any]) -> None:
        """Print one result per agent: as a list if the source is one, else alone."""
        if results or self.is_list:
            echo_json(list(results) if self.is_list else results[0])


def agent_argument(*, required: bool = True) -> Callable[[F], F]:
    """Add the argument ``agent``, whose words go to `select`."""
    return click.argument("agent", nargs=-1, required=required, shell_complete=complete_agent)


def select(words: Sequence[str], **fields: Any) -> Selection:
    """Load the files among `words`, and compose each agent with the terms and `fields`."""
    state = session()
    catalog = state.catalog
    if "-" in words and not os.path.exists("-"):
        message = "'-' is no term or file. Agents are read from files, not from standard input."
        raise HabitusError(message, code="unknown-term")
    sources, terms = split_agent(words)
    fields = {key: value for key, value in fields.items() if value is not None}
    added = compose(*terms, catalog=catalog, **fields) if terms or fields else None
    before = state.errors
    if sources:
        found = _load(sources, added, catalog)
    else:
        found = Selection(descriptors=(added,) if added else (), is_list=False, complete=True)
    if state.strict:
        found = attrs.evolve(found, descriptors=tuple(found.each(_advised)))
    return attrs.evolve(found, complete=state.errors == before)


def split_agent(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return those of an AGENT argument's words that are files or folders, and the terms."""
    catalog = session().catalog
    words = [part for word in words for part in _split(word, catalog)]
    sources = dict.fromkeys(word for word in words if _is_source(word, catalog))
    return [w for w in words if w in sources], [w for w in words if w not in sources]


def _advised(descriptor: Descriptor) -> Descriptor:
    """Give the warnings that ``check`` would, also to a command that never renders the agent."""
    for problem in advice(resolve(descriptor, catalog=session().catalog)):
        session().warning(problem)
    return descriptor


def _load(sources: Sequence[str], added: Descriptor | None, catalog: Catalog) -> Selection:
    state = session()
    loader = Loader(catalog, state.strict)
    found = Selection(
        descriptors=tuple(loader.load(sources)), is_list=loader.is_list, complete=True
    )
    state.catalog = catalog_with(catalog, vocabularies_of(*found.descriptors))
    for problem in loader.findings.warnings:
        state.warning(problem)
    for problem in loader.findings.errors:
        state.error(problem)
    if added is not None:
        composed = found.each(lambda descriptor: compose(descriptor, added, catalog=catalog))
        found = attrs.evolve(found, descriptors=tuple(composed))
    return found


def _split(word: str, catalog: Catalog) -> list[str]:
    """Commas may stand for spaces, but not in a name, and not in a weight such as ``=0,7``."""
    if (
        "," not in word
        or os.path.exists(split_source(word)[0])
        or lookup_of(catalog).everywhere(word)
    ):
        return [word]
    parts = re.findall(r"[^,=]+(?:=\d+,\d+%?(?=,|$)|=[^,]*)?", word)
    return [part.strip() for part in parts if part.strip()] or [word]


def _is_source(word: str, catalog: Catalog) -> bool:
    """A term wins over a folder of its name, which is then ``./name``, unless it gives way."""
    terms = lookup_of(catalog).everywhere(word.partition("=")[0])
    if any(t.channel != "concept" and not (t.gives_way and os.path.exists(word)) for t in terms):
        return False
    path, _ = split_source(word)
    looks_like_path = path.lower().endswith(SUFFIXES) or (os.sep in path and "://" not in path)
    return (
        looks_like_path or os.path.exists(path) or path.lower().endswith(Readers(catalog).suffixes)
    )


def complete_terms(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    terms = (term for vocabulary in Catalog().vocabularies for term in vocabulary.terms)
    values = {term.value for term in terms if term.channel != "concept"}
    return sorted(value for value in values if value.lower().startswith(typed.lower()))


def complete_agent(
    context: click.Context, parameter: click.Parameter, typed: str
) -> list[str] | list[CompletionItem]:
    from click.shell_completion import CompletionItem

    on_disk = not typed or any(name.startswith(typed) for name in os.listdir())
    terms = [] if on_disk else complete_terms(context, parameter, typed)
    return terms or [CompletionItem(typed, type="file")]
