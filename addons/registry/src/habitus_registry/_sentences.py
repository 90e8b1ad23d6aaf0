"""The sentences that one prompt has and another lacks."""

from __future__ import annotations

import re

from habitus import Catalog, Descriptor, resolve
from habitus.addon import build_prompt

_BETWEEN = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|\n+")


def changed_sentences(
    before: Descriptor, after: Descriptor, catalog: Catalog
) -> dict[str, list[str]]:
    """Return those `removed` and those `added`, each in the order of its prompt."""
    old, new = _sentences(before, catalog), _sentences(after, catalog)
    return {
        "removed": [sentence for sentence in old if sentence not in new],
        "added": [sentence for sentence in new if sentence not in old],
    }


def _sentences(descriptor: Descriptor, catalog: Catalog) -> dict[str, None]:
    """A passage's label counts as a sentence, so text that only moves to another isn't listed."""
    prompt = build_prompt(resolve(descriptor, catalog=catalog))
    return {
        sentence: None
        for section in prompt.sections
        for passage in section.passages
        for sentence in (passage.label, *_BETWEEN.split(passage.text))
        if sentence
    }
