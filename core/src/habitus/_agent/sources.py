"""Reading files and folders into entries, as descriptors or through a plugin's reader."""

from __future__ import annotations

import os
from typing import NamedTuple

from habitus._agent.descriptor import Descriptor
from habitus._agent.entries import (
    Entry,
    Lineage,
    descriptor_nodes,
    files_in,
    is_foreign,
    is_vocabulary,
)
from habitus._agent.readers import Readers
from habitus._files.documents import SUFFIXES, parse_documents
from habitus._files.fields import fields_of
from habitus._files.structure import Findings
from habitus._files.text import read_text
from habitus._files.tree import Node, fold_key
from habitus._problems import HabitusError, Problem


class Contents(NamedTuple):
    """A file's entries, whether a reader made them, and whether the file is a list."""

    entries: list[Entry]
    imported: bool
    listed: bool


class AgentFiles:
    """The files of one run, each read once."""

    def __init__(self, readers: Readers) -> None:
        self._readers = readers
        self._read: dict[str, Contents] = {}

    def has_known_ending(self, path: str) -> bool:
        return path.lower().endswith(SUFFIXES) or path.lower().endswith(self._readers.suffixes)

    def read(self, file: str, *, named: bool = True) -> Contents:
        """Return what a file holds. A file that was not `named` may turn out to hold nothing."""
        key = os.path.abspath(file)
        if key not in self._read:
            contents = self._parse(file, read_text(file), named)
            if not contents.entries:
                return contents
            self._read[key] = contents
        return self._read[key]

    def _parse(self, file: str, text: str, named: bool) -> Contents:
        own = None
        if file.lower().endswith(SUFFIXES) and not self._readers.forced:
            own = descriptor_nodes(parse_documents(text, file))
        if own is None or (own[0] and _has_unknown_key(own[0][0])):
            nodes = self._readers.read(file, text, named=named)
            if nodes is not None:
                return Contents([Entry(node) for node in nodes], True, len(nodes) > 1)
        if own is None:
            own = descriptor_nodes(parse_documents(text, file) if named else [])
        return Contents([Entry(node) for node in own[0]], False, own[1])

    def in_folder(self, folder: str, findings: Findings) -> list[Entry]:
        """Return a folder's descriptors or, if it has none, the agents of other tools' files.

        Beside descriptors, such files are most likely what was rendered from them.
        """
        own: list[Entry] = []
        imported: dict[str, list[Entry]] = {}
        for file in files_in(folder):
            if (contents := self._found(file, findings)) is None:
                continue
            entries = contents.entries
            if contents.imported:
                imported[file] = entries
            elif len(entries) == 1 and is_vocabulary(entries[0].node):
                continue
            elif all(is_foreign(entry.node) for entry in entries):
                findings.warnings.append(_skipped(file, "there is no descriptor here"))
            else:
                own += entries
        if own:
            reason = "this is another tool's agent file, in a folder of descriptors"
            findings.warnings += [_skipped(file, reason) for file in imported]
            return own
        for name in os.listdir(folder):
            file = os.path.join(folder, name)
            if name.startswith(".") or name.lower().endswith(SUFFIXES) or not os.path.isfile(file):
                continue
            if self._readers.candidates(file, named=False):
                contents = self._found(file, findings)
                imported[file] = contents.entries if contents else []
        return [entry for file in sorted(imported) for entry in imported[file]]

    def _found(self, file: str, findings: Findings) -> Contents | None:
        try:
            return self.read(file, named=False)
        except HabitusError as error:
            findings.errors += error.problems
            return None


def _has_unknown_key(node: Node) -> bool:
    """Only such a file is offered to the readers, so a plain descriptor imports none of them."""
    known = fields_of(Descriptor).keys() | fields_of(Lineage).keys() | {"$schema"}
    return isinstance(node.data, dict) and any(fold_key(key) not in known for key in node.data)


def _skipped(file: str, reason: str) -> Problem:
    return Problem(file=file, line=1, message=f"{reason}; skipped.")
