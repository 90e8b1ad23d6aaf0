"""The comment that says Habitus wrote a prompt, with a checksum that shows a later edit.

It stands in the YAML or TOML around the prompt, so no model sees it.
"""

import hashlib
import re

from habitus.addon import Prompt

from ._adoption import Read

LINE = re.compile(
    r"(?<![^\r\n])[ \t]*# Written by `habitus render` \((?P<sum>\w{8})\)[^\r\n]*(?:\r\n|\r|\n|\Z)"
)


def comment(checksum: str) -> str:
    return f"# Written by `habitus render` ({checksum}). Edit the descriptor."


def checksum(text: str) -> str:
    return hashlib.sha256(_words(text).encode("utf-8", "replace")).hexdigest()[:8]


def author(marked: str, old: str, new: str, prompt: Prompt, read: Read) -> str:
    """Say who wrote `old`, which had the checksum `marked` and which `new` is to replace."""
    if checksum(old) == marked:
        return "habitus"
    if "<!-- habitus:begin" in old:  # It was given a block, as a person's file is.
        return "person"
    kept, said = f" {_words(new)} ", getattr(read, "said", lambda prompt, line: False)
    lost = (line for line in old.splitlines() if _words(line) and f" {_words(line)} " not in kept)
    # If they are all on record as rendered, lines were only deleted.
    return "habitus" if all(said(prompt, line) for line in lost) else "both"


def _words(text: str) -> str:
    """Leave out the spacing and the markup, which a formatter may change."""
    return " ".join(re.findall(r"[^\W_]+", text))
