"""The terms that some prose asks for, among a catalogue's."""

from __future__ import annotations

from habitus._arguments import expect
from habitus._vocabulary.catalog import Catalog, catalog_or_default, lookup_of
from habitus._vocabulary.phrasebook import TermMatch


def terms_in(text: str, catalog: Catalog | None = None) -> list[TermMatch]:
    """Return each place where English prose or Markdown asks for a term, in the text's order.

    A term may come several times, and beside its opposite.
    """
    expect("text", text, str, "text")
    return lookup_of(catalog_or_default(catalog)).phrasebook(None).read(text).matches
