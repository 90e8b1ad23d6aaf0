"""Reading files and folders into drafts, as descriptors or through a plugin's reader."""

from __future__ import annotations

import os
from typing import NamedTuple

from habitus._agent.drafts import (
    Draft,
    descriptor_nodes,
    files_in,
    has_unknown_key,
    is_foreign,
    vocabulary_kind,
)
from habitus._agent.readers import Readers
from habitus._agent.wrappers import drafts_of
from habitus._files.documents import SUFFIXES, parse_documents
from habitus._files.text import read_text
from habitus._files.tree import Node
from habitus._problems import Findings, HabitusError, Problem


def split_source(source: str) -> tuple[str, str | None]:
    """Split ``FILE#ID``. A file's own name, and an id, may hold a ``#`` too."""
    if "#" in source and not os.path.exists(source):
        for index in (index for index, mark in enumerate(source) if mark == "#"):
            if os.path.exists(source[:index]) or source[:index].lower().endswith(SUFFIXES):
                return source[:index], source[index + 1 :]
    return source, None


def other_kind(node: Node) -> str | None:
    """Say what a file is, if it is of a kind that people mistake for a descriptor."""
    if node.get("name") or node.get("agentId"):
        return None
    if (spec := node.get("spec")) and str(spec.data).startswith("chara_card"):
        return "a character card for role-play"
    if (organization := node.get("organization")) and isinstance(organization.data, dict):
        return "an Eidos organisation file, which describes units and their relationships"
    return None


class FileDrafts(NamedTuple):
    """A file's drafts, whether a reader made them, and whether the file is a list."""

    drafts: list[Draft]
    imported: bool
    listed: bool


class AgentFiles:
    """The files of one run, each read once."""

    def __init__(self, readers: Readers) -> None:
        self._readers = readers
        self._read: dict[str, FileDrafts] = {}

    def has_known_ending(self, path: str) -> bool:
        return path.lower().endswith(SUFFIXES) or path.lower().endswith(self._readers.suffixes)

    def has_read(self, file: str) -> bool:
        return os.path.abspath(file) in self._read

    def read(self, file: str, *, named: bool = True) -> FileDrafts:
        """Return what a file holds. A file that was not `named` may turn out to hold nothing."""
        key = os.path.abspath(file)
        if key not in self._read:
            held = self._parse(file, read_text(file), named)
            if not held.drafts:
                return held
            self._read[key] = held
        return self._read[key]

    def _parse(self, file: str, text: str, named: bool) -> FileDrafts:
        own_syntax = file.lower().endswith(SUFFIXES) and not self._readers.forced
        documents = parse_documents(text, file) if own_syntax else []
        nodes, listed = descriptor_nodes(documents)
        # A plain descriptor is never offered to the readers, so that it imports none of them.
        if not own_syntax or (nodes and has_unknown_key(nodes[0])):
            found = self._readers.read(file, text, named=named)
            if found is not None:
                return FileDrafts(found, True, len(found) > 1)
        if named and not own_syntax:
            documents = parse_documents(text, file)
            _, listed = descriptor_nodes(documents)
        has_references = "${" in text
        drafts = [d for one in documents for d in drafts_of(one, has_references=has_references)]
        return FileDrafts(drafts, False, listed)

    def in_folder(self, folder: str, findings: Findings) -> FileDrafts:
        """Return a folder's descriptors or, if it has none, the agents of other tools' files.

        Beside descriptors, such files are most likely what was rendered from them.
        """
        own: list[Draft] = []
        imported: dict[str, list[Draft]] = {}
        for file in files_in(folder):
            if (held := self._found(file, findings)) is None:
                continue
            drafts = held.drafts
            if held.imported:
                imported[file] = drafts
            elif len(drafts) == 1 and vocabulary_kind(drafts[0].node):
                continue
            elif all(is_foreign(draft.node) for draft in drafts):
                kind = other_kind(drafts[0].node) if drafts else None
                reason = f"this is {kind}" if kind else "there is no descriptor here"
                findings.warnings.append(_skipped(file, reason))
            else:
                own += drafts
        if own:
            reason = "this is another tool's agent file, in a folder of descriptors"
            findings.warnings += [_skipped(file, reason) for file in imported]
            return FileDrafts(own, False, True)
        for name in os.listdir(folder):
            file = os.path.join(folder, name)
            if name.startswith(".") or name.lower().endswith(SUFFIXES) or not os.path.isfile(file):
                continue
            if self._readers.candidates(file, named=False):
                held = self._found(file, findings)
                imported[file] = held.drafts if held else []
        return FileDrafts([d for file in sorted(imported) for d in imported[file]], True, True)

    def _found(self, file: str, findings: Findings) -> FileDrafts | None:
        try:
            return self.read(file, named=False)
        except HabitusError as error:
            findings.errors += error.problems
            return None


def _skipped(file: str, reason: str) -> Problem:
    return Problem(file=file, line=1, message=f"{reason}; skipped.", code="skipped")
