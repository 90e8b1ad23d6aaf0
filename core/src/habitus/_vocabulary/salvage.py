"""What can still be learnt of a plugin that failed to load."""

from __future__ import annotations

import contextlib
import re

from habitus._files.folding import fold_word
from habitus._files.text import read_bytes, read_text
from habitus._plugins.discovery import Plugin
from habitus._plugins.host import Host
from habitus._problems import Findings, HabitusError
from habitus._vocabulary.reading import own_words, parse_vocabulary

_NAMING_LINE = re.compile(
    r"\b(?:uri|prefix|value|label|short|aliases|key|shorthands)[\"']?:[ \t]*"
    r"(\[[^\]\n]*|\{[^}\n]*|[^\n,}]+)"
)


def lost_words(plugin: Plugin, host: Host) -> set[str]:
    """Return the folded words that a failed plugin's files seem to define.

    This lets a descriptor that names such a word fail, where it would otherwise pass as free text
    and give a thinner prompt. A file that doesn't parse is read line by line.
    """
    paths = set(plugin.files)
    if not paths and (folder := plugin.folder):
        paths = {*folder.rglob("*.y*ml"), *folder.glob("*.ttl"), *folder.glob("*.json*")}
    words: set[str] = set()
    for path in paths:
        with contextlib.suppress(HabitusError, ValueError):
            for found in _NAMING_LINE.findall(read_text(path)):
                parts = re.split("[][{,:]", found) if found[0] in "[{" else [found.split(" #")[0]]
                words.update(part.strip("\"' ") for part in parts)
            if vocabulary := parse_vocabulary(read_bytes(path), str(path), Findings(), host):
                words.update(own_words(vocabulary), vocabulary.shorthands)
                words.update([vocabulary.prefix, vocabulary.uri], (a.key for a in vocabulary.axes))
    return {fold_word(word) for word in words} - {""}
