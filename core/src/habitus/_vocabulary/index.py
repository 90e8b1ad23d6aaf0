"""An index of vocabulary files, so that a command parses only the ones that it uses.

A summary is kept under a hash of the file's bytes and of the code that read them, so it can't go
stale. The index is only ever a saving: if it is missing, damaged or can't be written, the files are
parsed.
"""

from __future__ import annotations

import contextlib
import copy
import functools
import hashlib
import importlib.util
import json
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import attrs

from habitus._files.folding import fold_key, fold_word
from habitus._files.text import StrPath, cache_folder, read_bytes, replace_file
from habitus._files.tree import Node
from habitus._plugins.guard import guarded
from habitus._plugins.host import Host
from habitus._plugins.records import Reader
from habitus._problems import Findings, HabitusError
from habitus._vocabulary.reading import (
    own_words,
    parse_tree,
    readers_of,
    structure_vocabulary,
    targets_of,
)
from habitus._vocabulary.terms import Term, Vocabulary
from habitus._vocabulary.translations import Translation, holds_translation, structure_translation

# Every run reads the whole index, so summaries that it didn't use get only this many characters.
_SPARE_ROOM = 200_000


class Listing:
    """What look-ups need to know of a vocabulary before they need its terms."""

    def __init__(self, summary: dict[str, Any], read: Callable[[], Vocabulary]) -> None:
        self.uri: str = summary["uri"]
        self.prefix: str = summary["prefix"]
        self.own_prefix = self.prefix  # What its file says, even if it has had to give that up.
        self.channel: str = summary["channel"]
        self.gives_way: bool = summary["givesWay"]
        self.axes: dict[str, str] = summary["axes"]
        self.valued_axes: list[str] = summary["valuedAxes"]
        self.shorthands: dict[str, str] = summary["shorthands"]
        self.links: list[str] = summary["links"]
        self._words: str = summary["words"]
        self._read = read
        self.plugin: str = self.prefix
        self.path: Path | None = None

    @functools.cached_property
    def vocabulary(self) -> Vocabulary:
        return attrs.evolve(self._read(), prefix=self.prefix, plugin=self.plugin, path=self.path)

    @functools.cached_property
    def _terms(self) -> dict[str, list[Term]]:
        return own_words(self.vocabulary)

    def renamed(self, prefix: str) -> Listing:
        """Return the listing of the same vocabulary under another prefix."""
        other = copy.copy(self)
        other.prefix = prefix
        for cached in ("vocabulary", "_terms"):
            vars(other).pop(cached, None)
        return other

    def named(self, word: str) -> list[Term]:
        """Return the terms that a folded word names."""
        return self._terms.get(word, []) if self._has(word) else []

    def _has(self, word: str) -> bool:
        if "_terms" in vars(self):  # Once the terms are read, their dictionary is the quicker.
            return word in self._terms
        return f"\n{word}\n" in self._words

    def words_near(self, word: str) -> list[str]:
        """Return its folded words, unless none of them can be one edit from this one."""
        middle = len(word) // 2  # One edit leaves one end of a word whole.
        if f"\n{word[:middle]}" in self._words or f"{word[middle + 1 :]}\n" in self._words:
            return self._words.split("\n")
        return []

    def may_own(self, reference: str) -> bool:
        """Say whether a prefixed term or URI may be this vocabulary's, without reading it."""
        folded = fold_word(reference)
        starts = (f"{fold_word(self.prefix)}:", fold_word(self.uri))
        return folded.startswith(starts) or self._has(folded)


def listing_of(vocabulary: Vocabulary) -> Listing:
    listing = Listing(_summarise(vocabulary), lambda: vocabulary)
    listing.path = vocabulary.path
    return listing


def _summarise(vocabulary: Vocabulary) -> dict[str, Any]:
    edges = (target for term in vocabulary.all_terms for _, target in targets_of(term))
    return {
        "uri": vocabulary.uri,
        "prefix": vocabulary.prefix,
        "channel": vocabulary.channel,
        "givesWay": all(term.gives_way for term in vocabulary.terms),
        "axes": {axis.key: axis.label for axis in vocabulary.axes},
        "valuedAxes": sorted({fold_key(term.axis) for term in vocabulary.terms if term.axis}),
        "shorthands": dict(vocabulary.shorthands),
        "links": sorted({target for target in edges if ":" in target}),
        "words": "\n" + "\n".join(sorted(own_words(vocabulary))) + "\n",
    }


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=16).hexdigest()


def _code_stamp() -> bytes:
    """Return what changes whenever the code that reads vocabularies does."""
    package = Path(__file__).parent.parent
    return _stamp([package / "_files", package / "_vocabulary"])


def _reader_stamp(reader: Reader) -> bytes:
    """Return what changes whenever the package that holds a plugin's reader does."""
    spec, _, _ = guarded(importlib.util.find_spec, reader.target.partition(":")[0])
    return _stamp([Path(spec.origin).parent] if spec and spec.origin else [])


def _stamp(folders: Iterable[Path]) -> bytes:
    try:
        files = [file for folder in folders for file in os.scandir(folder)]
        facts = [(f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files if f.is_file()]
    except OSError:
        return os.urandom(16)  # Imported from an archive: trust no index.
    return repr((sys.version, sorted(facts))).encode()


class Index:
    """The index of this Python environment."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._path = cache_folder() / f"vocabularies-{_digest(os.fsencode(sys.prefix))}.index"
        self._summaries: dict[str, Any] = {}
        self._used: set[str] = set()
        self._changed = False
        self._stamp = _code_stamp()
        with contextlib.suppress(HabitusError, ValueError):
            checksum, _, body = read_bytes(self._path).partition(b"\n")
            if checksum.decode() == _digest(self._stamp + body):
                self._summaries = json.loads(body)

    def listing(self, path: StrPath) -> Listing | Translation:
        """List a vocabulary file, or read a translation; errors are raised, and warnings too."""
        file, data, findings = os.fspath(path), read_bytes(path), Findings()

        def parse() -> Node:
            return parse_tree(data, file, findings, self._host)

        def read(node: Node) -> Vocabulary:
            vocabulary = structure_vocabulary(node, findings)
            findings.raise_all()
            assert vocabulary is not None
            if not findings.warnings and key not in self._summaries:
                self._summaries[key] = _summarise(vocabulary)
                self._changed = True
            return vocabulary

        readers = b"".join(_reader_stamp(offer.record) for offer in readers_of(file, self._host))
        key = f"{_digest(readers + data)} {os.path.basename(file)}"  # The name chooses the parser.
        self._used.add(key)
        if key in self._summaries:
            listing = Listing(self._summaries[key], lambda: read(parse()))
        elif holds_translation(node := parse()):
            return structure_translation(node)
        else:
            listing = listing_of(read(node))
        listing.path = Path(file)
        return listing

    def save(self) -> None:
        if not self._changed:
            return
        kept, room = {}, _SPARE_ROOM
        for key, summary in reversed(self._summaries.items()):
            room -= 0 if key in self._used else len(json.dumps(summary))
            if key in self._used or room >= 0:
                kept[key] = summary
        body = json.dumps(dict(reversed(kept.items())))
        with contextlib.suppress(HabitusError):
            replace_file(self._path, f"{_digest(self._stamp + body.encode())}\n{body}")
