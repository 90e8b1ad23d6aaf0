"""The core's own words: the English ones, and where the other languages' are."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

import attrs

from habitus._files.documents import read_documents
from habitus._problems import join_words
from habitus._vocabulary.catalog import Catalog

LANGUAGES = Path(__file__).with_name("languages")
ENGLISH_FILE = LANGUAGES / "en.translation.yaml"


@attrs.frozen(eq=False)
class Words:
    """The titles of the core's sections and its other texts, by key, in one language."""

    titles: Mapping[str, str]
    texts: Mapping[str, str]

    def say(self, key: str, /, **fields: str) -> str:
        """Return a text, with its placeholders filled."""
        return self.texts[key].format_map(fields)

    def join(self, items: Iterable[str]) -> str:
        """Join words as in a sentence."""
        return join_words(items, self.texts["and"])


def _english() -> Words:
    [node] = read_documents(ENGLISH_FILE)
    return Words(dict(node.data["sections"]), dict(node.data["texts"]))


ENGLISH = _english()


def words_of(catalog: Catalog) -> Words:
    """Return the core's words in a catalogue's language. Only a translated one has its own."""
    return getattr(catalog, "words", ENGLISH)
