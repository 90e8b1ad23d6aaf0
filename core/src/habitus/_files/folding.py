"""The one spelling under which a word or a key is compared, however it was typed."""

from __future__ import annotations

import functools
import re
import unicodedata

# White space, underscores, and every kind of dash.
_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")


@functools.lru_cache(maxsize=4096)
def fold_word(word: str) -> str:
    """Return the form that ``Two Words``, ``two-words`` and ``TWO_WORDS`` share."""
    return _SEPARATORS.sub("-", unicodedata.normalize("NFKC", word).strip().casefold())


@functools.lru_cache(maxsize=4096)
def fold_key(key: str) -> str:
    """Like `fold_word`, but with nothing between the words, so that ``camelCase`` matches too."""
    return fold_word(key).replace("-", "")
