"""Checking that the terms which a vocabulary's questionnaires name still exist."""

from __future__ import annotations

from collections.abc import Iterator

from habitus import Catalog, HabitusError, Problem, Vocabulary
from habitus._kernel import SUFFIXES, quote
from habitus.addon import items_at, read_documents, suggest, text_in

_NAMING = {"samples": "shows", "scenarios": "calls", "tasks": "term"}


def questionnaire_faults(vocabulary: Vocabulary, catalog: Catalog) -> Iterator[Problem]:
    """Yield a problem for each entry that names no term, and for each file that can't be read."""
    folder = vocabulary.path and vocabulary.path.parent
    for path in [folder / name for name in vocabulary.questionnaires] if folder else ():
        if not (path.is_file() and path.suffix.lower() in SUFFIXES):
            continue
        try:
            roots = read_documents(path)
        except HabitusError as error:
            yield from error.problems
            continue
        for root in roots:
            for kind, key in _NAMING.items():
                for entry in items_at(root, kind):
                    word = text_in(entry.get(key))
                    if word and (fault := _fault(word, vocabulary, catalog)):
                        yield entry.problem(fault, (key,), code="nonconforming")


def _fault(word: str, vocabulary: Vocabulary, catalog: Catalog) -> str | None:
    try:
        term = catalog.find(word, prefer=vocabulary.prefix)
    except HabitusError as error:
        return error.problems[0].message
    # A bare word that has left this plugin may well name a stranger's term by now.
    if term and (":" in word or catalog.vocabulary(term.prefix).plugin == vocabulary.plugin):
        return None
    hint = suggest(word, (own.value for own in vocabulary.terms))
    return f"{quote(word)} is no term of {vocabulary.prefix}.{hint or ' Name one, or remove this.'}"
