"""The sentences and titles that Habitus itself writes, in every language that it has."""

from __future__ import annotations

import functools
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from habitus._render.translating import TranslatedCatalog, catalog_in, translations_in
from habitus._render.words import ENGLISH, words_of
from habitus._vocabulary.catalog import Catalog
from habitus._vocabulary.translations import language_tag

_RELEASED = Path(__file__).with_name("released.txt")
_PLACEHOLDER = re.compile(r"\{\w*\}")
# The core's texts that stand around terms' labels, and never around a user's words.
_AROUND_LABELS = ("and", "equally", "primarily", "score", "weight", "between", "moderate")
_LONGEST_LABEL = 3
_SHORTEST_PROOF = 5


def bare(text: str) -> str:
    """Return a text's words alone, which are the same in every format."""
    return " ".join(re.findall(r"\w+", text))


def clauses(text: str) -> list[str]:
    """Split text after each sentence and each label."""
    return [words for part in re.split(r"[.!?:]\**(?:\s|$)", text) if (words := bare(part))]


def checksum(words: str) -> str:
    return f"{zlib.crc32(words.encode('utf-8', 'replace')):08x}"


class Lexicon:
    """What the prompts of one catalogue can say, whatever a descriptor states.

    Attributes:
        languages: The core's words in each language, English first.
    """

    def __init__(self, catalog: Catalog) -> None:
        original = catalog.language.original if isinstance(catalog, TranslatedCatalog) else catalog
        tags = sorted({str(language_tag(file.language)) for file in translations_in(original)})
        translated = [catalog_in(original, tag) for tag in tags]
        self.languages = [ENGLISH, *(each.words for each in translated)]
        self._labels: set[str] = set()
        self._titles = {title for each in translated for title in each.language.titles.values()}
        self._clauses: set[str] = set()
        self._frames: list[set[str]] = []
        for each in (original, *translated):
            self._learn(each)
        self._released = set(re.findall(r"^[0-9a-f]{8}$", _RELEASED.read_text("ascii"), re.M))

    def _learn(self, catalog: Catalog) -> None:
        texts = words_of(catalog).texts
        labels = [*catalog.axes.values(), *(texts[key] for key in _AROUND_LABELS)]
        self._titles.add(texts["narrative-title"])
        self._clauses.update(c for t in texts.values() if "{" not in t for c in clauses(t))
        for vocabulary in catalog.vocabularies:
            heading = vocabulary.section
            self._titles.update([vocabulary.name, (heading and heading.title) or vocabulary.name])
            labels += [word for t in vocabulary.all_terms for word in (t.label, t.short or "")]
            labels += [t for t in vocabulary.texts.values() if len(t.split()) <= _LONGEST_LABEL]
        for text in (texts["reminder-leads"], *_texts_of(catalog)):
            if _PLACEHOLDER.search(text):
                self._frames += [set(c.split()) for c in clauses(_PLACEHOLDER.sub("", text))]
            else:
                self._clauses.update(clauses(text))
        self._labels.update(bare(_PLACEHOLDER.sub("", " ".join(labels))).lower().split())

    def is_title(self, title: str) -> bool:
        """Say whether a vocabulary's section has this title."""
        return title in self._titles or checksum(f"## {title}") in self._released

    def only_labels(self, text: str) -> bool:
        """Say whether text has only the labels of terms and axes, and their weights."""
        return all(word.isdigit() or word.lower() in self._labels for word in bare(text).split())

    def knows(self, clause: str) -> bool:
        """Say whether Habitus writes this clause, or wrote it in an earlier release."""
        if self._has(clause) or self.only_labels(clause):
            return True
        words = set(clause.split())
        return any(f <= words and self.only_labels(" ".join(words - f)) for f in self._frames)

    def is_proof(self, clause: str) -> bool:
        """Say whether a clause is Habitus's, and too long for a person to hit on by chance."""
        return len(clause.split()) >= _SHORTEST_PROOF and self.knows(clause)

    def _has(self, clause: str) -> bool:
        return clause in self._clauses or checksum(clause) in self._released


def _texts_of(catalog: Catalog) -> Iterator[str]:
    for vocabulary in catalog.vocabularies:
        yield from vocabulary.texts.values()
        yield from (habit.text for habit in vocabulary.neutral.values())
        for term in vocabulary.all_terms:
            yield from (term.behavior, *term.texts.values(), *(h.text for h in term.habits))


lexicon_of = functools.lru_cache(maxsize=8)(Lexicon)
