"""Trees to attrs classes and back, through cattrs, with every fault traced to its line."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import attrs
from cattrs.errors import ClassValidationError

from habitus._files import values
from habitus._files.converter import converter, faults_in
from habitus._files.fields import Field, fields_of
from habitus._files.folding import fold_key
from habitus._files.tree import FieldPath, Items, Node, Table
from habitus._files.values import FreeForm, Weights
from habitus._problems import Findings, quote, suggest

T = TypeVar("T")

_WORD_LIST = re.compile(r"[^\s,;]++(?:[,;] ?[^\s,;]++)+")


def structure(node: Node, cls: type[T]) -> T:
    """Build the attrs class `cls` from a node, accepting every spelling of its keys.

    Unknown keys are warnings. All other faults are raised together, as one `HabitusError`.
    """
    findings = Findings()
    value = structure_partly(node, cls, findings)
    findings.raise_all()
    assert value is not None
    return value


def structure_partly(node: Node, cls: type[T], findings: Findings, **internal: Any) -> T | None:
    """Build what can be built, without the faulty fields, so that later checks can still run.

    `internal` gives the values of fields that files never hold.
    """
    data = _tidy(node.data, cls, (), node, findings)
    reported = False
    while data is not None:
        try:
            return converter.structure(data | internal, cls)
        except ClassValidationError as group:
            faults = list(faults_in(group, ()))
            if not reported:
                findings.errors += [
                    node.problem(message, _as_keys(cls, path), code="bad-value")
                    for path, message in faults
                    if message
                ]
            reported = True
            if not [path for path, _ in faults if _discard(data, path)]:
                break
    return None


def unstructure(value: Any) -> Any:
    """Return a value as plain data with camelCase keys, leaving out the defaults."""
    return converter.unstructure(value)


@functools.cache
def _shape(cls: type) -> tuple[dict[str, Field], Field | None, Field | None, list[Field]]:
    fields = fields_of(cls)
    aliases = {
        field.metadata["also"]: field for field in fields.values() if "also" in field.metadata
    }
    return (
        {key: field for key, field in fields.items() if not field.metadata.get("rest")} | aliases,
        next((field for field in fields.values() if field.metadata.get("alone")), None),
        next((field for field in fields.values() if field.metadata.get("rest")), None),
        [field for field in fields.values() if field.default is attrs.NOTHING],
    )


def _tidy(data: Any, cls: type, path: FieldPath, root: Node, findings: Findings) -> Any:
    """Rename keys to field names and drop nulls; None if this can't be a `cls`."""
    fields, alone, rest, required = _shape(cls)
    if isinstance(data, cls):
        data = unstructure(data)
    if not isinstance(data, (dict, Mapping)):
        if alone and isinstance(data, (str, int, float)) and str(data).strip():
            data = {alone.key: data}
        else:
            example = ", ".join(field.key for field in list(fields.values())[:3])
            message = f"expected keys such as {example}, not {values.describe(data)}."
            findings.errors.append(root.problem(message, path, code="bad-value"))
            return None
    for key, line in data.repeated if isinstance(data, Table) else ():
        problem = root.problem(values.given_twice(key, key), (*path, key), code="given-twice")
        findings.errors.append(attrs.evolve(problem, line=line))
    if type(data) is Table and data.cut:
        _warn_of_cuts(data.cut, path, root, findings)
    tidy: dict[str, Any] = {}
    spellings: dict[str, str] = {}
    given_keys: set[str] = set()
    for given, value in data.items():
        key = str(given)
        folded = fold_key(key)
        field = fields.get(folded)
        if type(value) is Items and value.cut:
            _warn_of_cuts(value.cut, (*path, key), root, findings)
        if (first := spellings.setdefault(field.name if field else folded, key)) is not key:
            message = values.given_twice(first, key)
            findings.errors.append(root.problem(message, (*path, key), code="given-twice"))
        elif field is None:
            if rest:
                tidy.setdefault(rest.name, {})[key.strip()] = value
            else:
                message = _unknown(key, value, fields)
                given_keys = given_keys or {fold_key(str(other)) for other in data}
                for name, doubted in fields.items():
                    if "in doubt" in doubted.metadata and name not in given_keys:
                        tidy[doubted.name] = cautious = doubted.metadata["in doubt"]
                        message += f" Until it is mended, the {doubted.key} is {cautious}."
                findings.warnings.append(root.problem(message, (*path, key), code="unknown-key"))
        elif value is None or (type(value) is str and not value.strip()):
            continue
        elif field.type is FreeForm and not isinstance(value, Mapping):
            message = f"this is ignored: expected a mapping, not {values.describe(value)}."
            findings.warnings.append(root.problem(message, (*path, key), code="bad-value"))
        elif field.many and type(value) is str and _WORD_LIST.fullmatch(value):
            message = f"{quote(value)} is not a list. Write [a, b]"
            message += "." if field.type == Weights else ', or ["a, b"] for one item.'
            findings.errors.append(root.problem(message, (*path, key), code="bad-value"))
        elif field.nested is None:
            listed = not field.many or field.type == Weights or isinstance(value, (list, tuple))
            tidy[field.name] = value if listed else [value]
        elif field.many:
            here = (*path, key)
            items = value if isinstance(value, (list, tuple)) else None
            tidy[field.name] = [
                _tidy(item, field.nested, (*here, index) if items else here, root, findings)
                for index, item in enumerate([value] if items is None else items)
            ]
        elif (inner := _tidy(value, field.nested, (*path, key), root, findings)) is not None:
            tidy[field.name] = inner
    if missing := [field for field in required if field.name not in tidy]:
        findings.errors += [
            root.problem(f"{field.key!r} is missing.", path, code="missing-key")
            for field in missing
        ]
        return None
    return tidy


def _warn_of_cuts(lines: Iterable[int], path: FieldPath, root: Node, findings: Findings) -> None:
    message = "YAML drops all after ' #', and a leading '&word'. If that is text, quote the value."
    findings.warnings += [
        attrs.evolve(root.problem(message, path, code="needs-quotes"), line=line) for line in lines
    ]


def _unknown(key: str, value: object, fields: Mapping[str, Field]) -> str:
    known = [field.key for field in fields.values()]
    hint = suggest(key, known)
    if (value is None or " " in key.strip()) and not hint:
        mark = "a comma inside { }" if value is None else "a colon"
        hint = f" If this is text with {mark}, quote the whole value."
    return f"unknown key {quote(key)} is ignored.{hint}"


def _as_keys(cls: type | None, path: FieldPath) -> FieldPath:
    keys: list[str | int] = []
    for step in path:
        field = next((f for f in fields_of(cls).values() if f.name == step), None) if cls else None
        if field is not None:
            cls = field.nested
        if field is None or not field.metadata.get("rest"):
            keys.append(field.key if field else step)
    return tuple(keys)


def _discard(data: Any, path: FieldPath) -> bool:
    """Remove the innermost field that holds the fault at `path`, and say whether there was one."""
    owner = None
    for step in path:
        if type(data) is not dict or step not in data:
            break
        owner, data = (data, step), data[step]
    if owner is not None:
        del owner[0][owner[1]]
    return owner is not None
