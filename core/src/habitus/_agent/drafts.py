"""Finding the descriptors in files and folders, before their terms are looked up."""

from __future__ import annotations

import os
from typing import Any

import attrs

from habitus._agent.descriptor import Descriptor, Origin
from habitus._agent.templates import TEMPLATE_FILES
from habitus._files.documents import SUFFIXES
from habitus._files.fields import fields_of
from habitus._files.folding import fold_key
from habitus._files.structure import structure_partly
from habitus._files.text import refusal
from habitus._files.tree import Node
from habitus._files.values import BadValue, as_mapping, given_twice
from habitus._problems import Findings


@attrs.frozen(kw_only=True)
class Lineage:
    """The keys that place a descriptor among others, and are not part of it."""

    extends: tuple[str, ...] = ()
    abstract: bool = False


_LINEAGE_KEYS = frozenset({*fields_of(Lineage), "$schema"})
_KEYS = _LINEAGE_KEYS | fields_of(Descriptor).keys()
_WRAPPERS = frozenset({"descriptors", "descriptor"})
_ALONE = Lineage()


class Draft:
    """A descriptor on its way out of a file, with what was found wrong with it.

    It is `complete` once it has its templates and all that it inherits. `known` is what else a
    reader knows of its `Origin`.
    """

    def __init__(self, node: Node, **known: Any) -> None:
        self.node = node
        self.findings = Findings()
        self.lineage = _ALONE
        stated = node
        if extra := _keys_among(node, _LINEAGE_KEYS):
            lineage = node.only(key for key in extra if key != "$schema")
            self.lineage = structure_partly(lineage, Lineage, self.findings) or self.lineage
            stated = node.only(key for key in node.data if key not in extra)
        origin = Origin(node=node, **known)
        found = structure_partly(stated, Descriptor, self.findings, origin=origin)
        if found is not None and not (found.agent_id or found.name or self.lineage.abstract):
            self.findings.errors.append(
                node.problem("a descriptor needs an 'agentId' or a 'name'.", code="missing-key")
            )
        self.descriptor = found
        self.complete = False


def _keys_among(node: Node, folded: frozenset[str]) -> list[str]:
    keys = node.data if isinstance(node.data, dict) else ()
    return (
        [] if folded.isdisjoint(map(fold_key, keys)) else [k for k in keys if fold_key(k) in folded]
    )


def wrappers_of(document: Node) -> list[str]:
    """Return the keys of a document that hold its descriptors, if it has such."""
    return _keys_among(document, _WRAPPERS)


def descriptor_nodes(documents: list[Node]) -> tuple[list[Node], bool]:
    """Return the descriptors among a file's documents, and whether the file is a list."""
    nodes: list[Node] = []
    listed = len(documents) > 1
    for document in documents:
        if wrappers := wrappers_of(document):
            try:
                as_mapping(document.only(wrappers).data)
                if len(wrappers) > 1:
                    raise BadValue(given_twice(wrappers[0], wrappers[1]), wrappers[1])
            except BadValue as error:
                raise refusal(
                    document.file or "",
                    str(error),
                    document.problem("", error.path).line,
                    code="given-twice",
                ) from None
            document = document.get(wrappers[0]) or document
            listed |= fold_key(wrappers[0]) == "descriptors"
        listed |= isinstance(document.data, list)
        nodes += document.items()
    return nodes, listed


def vocabulary_kind(node: Node) -> str | None:
    """Say what a file is, if it is one that ``--vocabulary`` takes."""
    if node.get("uri") and node.get("terms"):
        return "a vocabulary"
    return "a translation" if node.get("translates") and node.get("language") else None


def is_foreign(node: Node) -> bool:
    """Say whether a mapping shares no key with a descriptor."""
    return isinstance(node.data, dict) and not _keys_among(node, _KEYS - {"$schema"})


def has_unknown_key(node: Node) -> bool:
    return isinstance(node.data, dict) and not _KEYS.issuperset(map(fold_key, node.data))


def files_in(folder: str) -> list[str]:
    """Return a folder's descriptor files, by name. Its subfolders are not searched."""
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        raise refusal(
            folder, f"can't read the folder: {error.strerror}.", None, code="unreadable"
        ) from None
    paths = [
        os.path.join(folder, name)
        for name in names
        if name.lower().endswith(SUFFIXES)
        and not name.startswith(".")
        and not name.endswith(".schema.json")
        and name not in TEMPLATE_FILES
    ]
    return [path for path in paths if not os.path.isdir(path)]
