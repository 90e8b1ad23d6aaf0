"""What stands beside ``descriptors:`` in a file: variables, and keys meant for an agent.

An unknown variable is an error, and so is one whose value uses another. Without ``variables``,
a reference stays as it is, with a warning if the file has a wrapper.
"""

from __future__ import annotations

import copy
import re
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from habitus._agent.descriptor import Descriptor
from habitus._agent.drafts import Draft, descriptor_nodes, wrappers_of
from habitus._files.fields import fields_of
from habitus._files.folding import fold_key
from habitus._files.structure import structure
from habitus._files.tree import FieldPath, Node
from habitus._files.values import Verbatim
from habitus._frozen import EMPTY
from habitus._problems import Findings, HabitusError, Problem, quote, suggest

MAX_FILLED = 10_000_000

_REFERENCE = re.compile(r"\$(\$?)\{(var|config)\.([^\s{}]+)\}")
_ABOUT_THE_FILE = frozenset({"name", "description", "version", "url", "metadata"})
_UNSUPPORTED = {
    "foreach": "'forEach' is not supported. Write out each agent, and share text with 'extends'.",
    "when": "'when' is not supported. Remove the condition, or the agent.",
}


@attrs.frozen(kw_only=True)
class _Declared:
    variables: Mapping[str, Verbatim] = EMPTY


def drafts_of(document: Node, *, has_references: bool) -> list[Draft]:
    """Return a document's descriptors. `has_references` is False if the file has no ``${``."""
    if not wrappers_of(document):
        return [Draft(node) for node in document.items()]
    nodes, _ = descriptor_nodes([document])
    variables = _Variables(document) if has_references else None
    strays = list(_strays(document, nodes))
    drafts = []
    for node in nodes:
        found = Findings()
        node = _without_directives(node, found)
        if variables and not found.errors:
            node = attrs.evolve(node, data=variables.fill(node.data, (), node, found))
        draft = Draft(node)
        # After 'forEach' or an unknown variable, other errors are most likely just its effects.
        draft.findings.errors = found.errors or draft.findings.errors
        draft.findings.warnings += [*found.warnings, *strays]
        drafts.append(draft)
    return drafts


def _without_directives(node: Node, findings: Findings) -> Node:
    keys = node.data if isinstance(node.data, dict) else ()
    given = [key for key in keys if fold_key(key) in _UNSUPPORTED]
    findings.errors += [
        node.problem(_UNSUPPORTED[fold_key(key)], (key,), code="unsupported") for key in given
    ]
    return node.only(key for key in keys if key not in given) if given else node


def _strays(document: Node, nodes: list[Node]) -> Iterator[Problem]:
    """Warn of a descriptor's key beside the wrapper, unless the agents use it through an alias."""
    known = (fields_of(Descriptor).keys() | {"extends"}) - _ABOUT_THE_FILE
    keys = {fold_key(key): key for key in document.data if fold_key(key) in known}
    used = {id(part) for node in nodes for part in _parts(node.data)} if keys else set()
    for key in keys.values():
        value = document.data[key]
        if value and used.isdisjoint(id(part) for part in _parts(value) if part):
            message = "this key is beside the descriptors, so no agent gets it. Move it into one."
            yield document.problem(message, (key,), code="unknown-key")


def _parts(data: Any) -> Iterator[Any]:
    yield data
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _parts(item)


class _Variables:
    """Fills each ``${var.NAME}`` of one document."""

    def __init__(self, document: Node) -> None:
        self._values: Mapping[str, str] | None = None
        self._filled = 0
        if keys := [key for key in document.data if fold_key(key) == "variables"]:
            self._values = structure(document.only(keys), _Declared).variables

    def fill(self, data: Any, path: FieldPath, root: Node, findings: Findings) -> Any:
        """Return a copy of `data`, which an alias may share, with the values in place."""
        if isinstance(data, str):
            return _REFERENCE.sub(lambda found: self._value(found, path, root, findings), data)
        if not isinstance(data, dict | list):
            return data
        filled: Any = copy.copy(data)
        for key in data if isinstance(data, dict) else range(len(data)):
            filled[key] = self.fill(data[key], (*path, key), root, findings)
        return filled

    def _value(self, found: re.Match[str], path: FieldPath, root: Node, findings: Findings) -> str:
        escaped, source, name = found.groups()
        # A template's content is filled again later, and that step removes the escape.
        in_template = path[-1:] == ("content",)
        if self._values is None:
            if not (escaped or in_template):
                message = f"{found[0]} is kept as text, since the file has no 'variables'."
                findings.warnings.append(root.problem(message, path, code="bad-variable"))
            return found[0]
        if escaped:
            return found[0] if in_template else found[0][1:]
        value = self._values.get(name) if source == "var" else None
        if value is not None:
            self._filled += len(value)
            if self._filled > MAX_FILLED:
                message = f"variables expand past the limit of {MAX_FILLED:,} characters."
                raise HabitusError(root.problem(message, path, code="over-limit"))
            if not _REFERENCE.search(value):
                return value
            message = f"the variable {quote(name)} refers to another. Write its value out."
        elif source == "var":
            hint = "" if findings.errors else suggest(name, self._values)
            message = (
                f"unknown variable {quote(name)}.{hint} To keep it as text, write ${found[0]}."
            )
        else:
            message = f"{found[0]} is not supported. Give the value under 'variables'."
        findings.errors.append(root.problem(message, path, code="bad-variable"))
        return found[0]
