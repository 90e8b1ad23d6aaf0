"""Pairing the texts of a translation file with those of its original."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from habitus._files.folding import fold_key, fold_word
from habitus._files.tree import FieldPath
from habitus._problems import Problem, join_words, quote, suggest
from habitus._render.words import ENGLISH
from habitus._vocabulary.terms import STANDARD_AXES, Vocabulary
from habitus._vocabulary.translations import Sentence, Translation

PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")


class Place(NamedTuple):
    """Where a text stands in a vocabulary, or among the core's words.

    Attributes:
        field: The field that holds it, such as ``label`` or ``texts``.
        key: Its key in that field. A habit's key is its own text, so that a translation which
            was written for another sentence can never take its stance.
        term: The folded value of its term, if it belongs to one.
    """

    field: str
    key: str = ""
    term: str = ""


def habit_place(text: str, term: str = "") -> Place:
    """Return the place of a term's habit, or with no term, of a neutral sentence."""
    return Place("habits" if term else "neutral", " ".join(text.split()), term)


def example_place(text: str, term: str) -> Place:
    """Return the place of what one side says in a term's example."""
    return habit_place(text, term)._replace(field="examples")


def texts_of(vocabulary: Vocabulary | None) -> dict[Place, str]:
    """Return each text that a prompt may take from a vocabulary; for None, from the core."""
    if vocabulary is None:
        tables = {"sections": ENGLISH.titles, "axes": STANDARD_AXES, "texts": ENGLISH.texts}
        return {Place(f, key): text for f, table in tables.items() for key, text in table.items()}
    found = {Place("name"): vocabulary.name}
    if (heading := vocabulary.section) and heading.title:
        found[Place("sections", heading.key)] = heading.title
    found |= {Place("axes", axis.key): axis.label for axis in vocabulary.axes}
    found |= {habit_place(habit.text): habit.text for habit in vocabulary.neutral.values()}
    found |= {Place("texts", key): text for key, text in vocabulary.texts.items()}
    for term in vocabulary.terms:
        value = fold_word(term.value)
        found[Place("label", term=value)] = term.label
        if term.short:
            found[Place("short", term=value)] = term.short
        if term.behavior and not term.habits:
            found[Place("behavior", term=value)] = term.behavior
        found |= {habit_place(habit.text, value): habit.text for habit in term.habits}
        said = (text for example in term.examples for text in (example.user, example.assistant))
        found |= {example_place(text, value): text for text in said}
        found |= {Place("texts", key, value): text for key, text in term.texts.items()}
    return found


def lacking(
    vocabulary: Vocabulary | None, translated: Mapping[Place, str], titles: Mapping[str, str]
) -> dict[Place, str]:
    """Return the texts that still need a translation. Abbreviations and repeats need none."""
    titled = vocabulary is not None and (
        section_of(vocabulary) in titles or bool(vocabulary.section and vocabulary.section.title)
    )
    originals = texts_of(vocabulary)
    return {
        place: text
        for place, text in originals.items()
        if not (place in translated or place.field == "short" or text.isupper())
        and not (place.field == "texts" and habit_place(text, place.term) in originals)
        and not (place.field == "name" and titled)
        and not (vocabulary and place.field == "sections" and place.key in titles)
    }


def section_of(vocabulary: Vocabulary) -> str:
    """Return the key that a vocabulary gives its own section."""
    return vocabulary.section.key if vocabulary.section else vocabulary.prefix


def match(
    translation: Translation, vocabulary: Vocabulary | None
) -> tuple[dict[Place, str], list[Problem]]:
    """Return the texts that fit the original, and a problem for each that is left out."""
    originals = texts_of(vocabulary)
    spelt = {_folded(place): place for place in originals}
    found: dict[Place, str] = {}
    problems: list[Problem] = []
    for given, text, path in _entries(translation):
        place = spelt.get(_folded(given), given)
        if place in found:
            message = "this is translated twice. Keep one."
        elif place in originals:
            message = _placeholder_fault(place, text, originals[place])
        elif place.field == "sections" and vocabulary:
            message = ""  # It may be a section that the vocabulary's plugin writes.
        else:
            message = _no_original(place, originals)
            path = path[:2] if place.term and Place("label", term=place.term) not in spelt else path
        if message:
            problems.append(translation.source.problem(message, path, code="bad-translation"))
        else:
            found[place] = text
    return found, list(dict.fromkeys(problems))


def _folded(place: Place) -> Place:
    return Place("axes", fold_key(place.key)) if place.field == "axes" else place


def _entries(translation: Translation) -> Iterator[tuple[Place, str, FieldPath]]:
    """Yield each text of a file, with the place that it claims and its own field."""

    def sentences(
        listed: tuple[Sentence, ...], term: str, *path: str | int
    ) -> Iterator[tuple[Place, str, FieldPath]]:
        for index, sentence in enumerate(listed):
            yield habit_place(sentence.original or "", term), sentence.text, (*path, index)

    if translation.name:
        yield Place("name"), translation.name, ("name",)
    for field in ("sections", "axes", "texts"):
        for key, text in getattr(translation, field).items():
            if text:
                yield Place(field, key), text, (field, key)
    yield from sentences(translation.neutral, "", "neutral")
    for index, term in enumerate(translation.terms):
        value = fold_word(term.value)
        for field in ("label", "short", "behavior"):
            if text := getattr(term, field):
                yield Place(field, term=value), text, ("terms", index, field)
        yield from sentences(term.habits, value, "terms", index, "habits")
        for place, said, path in sentences(term.examples, value, "terms", index, "examples"):
            yield place._replace(field="examples"), said, path
        for key, text in term.texts.items():
            if text:
                yield Place("texts", key, value), text, ("terms", index, "texts", key)


def _placeholder_fault(place: Place, text: str, original: str) -> str:
    wanted = sorted(set(PLACEHOLDER.findall(original)))
    if place.field != "texts" or sorted(set(PLACEHOLDER.findall(text))) == wanted:
        return ""
    if not wanted:
        return "the original has no placeholder, so this can't have braces."
    return f"this must have the original's placeholders, and no others: {join_words(wanted)}."


def _no_original(place: Place, originals: Mapping[Place, str]) -> str:
    """Say why a text has nothing to translate, and what the original has there."""
    if place.term and Place("label", term=place.term) not in originals:
        values = {other.term for other in originals if other.term}
        return f"the original has no term {quote(place.term)}.{suggest(place.term, values)}"
    keys = [other.key for other in originals if Place(other.field, place.key, other.term) == place]
    if place.field in ("habits", "neutral", "examples") and keys:
        listed = join_words(map(repr, keys), "or")
        if not place.key:
            return f"give this as 'text', beside the 'original' that it translates: {listed}."
        return f"the original no longer says {quote(place.key)}. It now says {listed}."
    if place.field == "habits" and Place("behavior", term=place.term) in originals:
        return "the original has no habits. Translate its 'behavior'."
    if place.field == "behavior" and any(p.field == "habits" for p in _of(place.term, originals)):
        return "the original has habits, each with its own stance. Translate them under 'habits'."
    if place.field in ("sections", "axes", "texts"):
        return f"the original has no {quote(place.key)} here.{suggest(place.key, keys)}"
    return f"the original has no {place.field!r} to translate."


def _of(term: str, originals: Mapping[Place, str]) -> Iterator[Place]:
    return (place for place in originals if place.term == term)
