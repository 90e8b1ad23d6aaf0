"""The terms that some prose asks for, among a catalogue's."""

from __future__ import annotations

import functools

from habitus._arguments import expect
from habitus._vocabulary.catalog import Catalog, catalog_or_default
from habitus._vocabulary.phrasebook import Phrasebook, TermMatch


def terms_in(text: str, catalog: Catalog | None = None) -> list[TermMatch]:
    """Return each place where English prose or Markdown asks for a term, in the text's order.

    A term may come several times, and beside its opposite.
    """
    expect("text", text, str, "text")
    return _phrasebook(catalog_or_default(catalog)).read(text).matches


# Cached, as it reads every keyword of every term.
@functools.lru_cache(maxsize=1)
def _phrasebook(catalog: Catalog) -> Phrasebook:
    return Phrasebook(catalog.vocabularies)
