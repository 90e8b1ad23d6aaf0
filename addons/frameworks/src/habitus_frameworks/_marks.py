"""The comment that says Habitus wrote a prompt, with a checksum that shows a later edit.

It stands in the YAML or TOML around the prompt, so no model sees it.
"""

import hashlib
import re

LINE = re.compile(
    r"(?<![^\r\n])[ \t]*# Written by `habitus render` \((?P<sum>\w{8})\)[^\r\n]*(?:\r\n|\r|\n|\Z)"
)


def comment(checksum: str) -> str:
    return f"# Written by `habitus render` ({checksum}). Edit the descriptor."


def checksum(text: str) -> str:
    return hashlib.sha256(_words(text).encode("utf-8", "replace")).hexdigest()[:8]


def author(marked: str, old: str, new: str) -> str:
    """Say who wrote `old`, which had the checksum `marked` and which `new` is to replace."""
    if checksum(old) == marked:
        return "habitus"
    if "<!-- habitus:begin" in old:  # It was given a block, as a person's file is.
        return "person"
    kept = f" {_words(new)} "
    edited = any(f" {words} " not in kept for words in map(_words, old.splitlines()) if words)
    return "both" if edited else "habitus"


def _words(text: str) -> str:
    """Leave out the spacing and the markup, which a formatter may change."""
    return " ".join(re.findall(r"[^\W_]+", text))
