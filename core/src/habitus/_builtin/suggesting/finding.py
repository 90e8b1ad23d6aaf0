"""The terms that some prose asks for, among a catalogue's."""

from __future__ import annotations

from habitus import Catalog
from habitus._builtin.suggesting.phrasebook import TermMatch
from habitus._kernel import expect, lookup_of
from habitus.addon import catalog_or_default


def terms_in(text: str, catalog: Catalog | None = None) -> list[TermMatch]:
    """Return each place where English prose or Markdown asks for a term, in the text's order.

    A term may come several times, and beside its opposite.
    """
    expect("text", text, str, "text")
    return lookup_of(catalog_or_default(catalog)).phrasebook(None).read(text).matches
