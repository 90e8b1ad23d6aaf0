"""Trees to attrs classes and back, with every fault traced to its line."""

from __future__ import annotations

import functools
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

import attrs

from habitus._files import values
from habitus._files.fields import Field, fields_of
from habitus._files.folding import fold_key
from habitus._files.tree import CUT, FieldPath, Items, Node, Table
from habitus._files.values import FreeForm, Weights, faults_in
from habitus._frozen import FrozenMap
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
    builder = _Builder(node, findings)
    value: T | None = builder.build(node.data, cls, (), internal)
    findings.errors += [node.problem(text, path, code="bad-value") for path, text in builder.faults]
    return value


def unstructure(value: Any) -> Any:
    """Return a value as plain data with camelCase keys, leaving out the defaults."""
    from habitus._files.converter import converter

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
        [field for field in fields.values() if field.default is attrs.NOTHING and field.argument],
    )


class _Builder:
    """Builds the classes of one tree. `faults` gathers the values that their fields can't take."""

    def __init__(self, root: Node, findings: Findings) -> None:
        self.faults: list[tuple[FieldPath, str]] = []
        self._root, self._errors, self._warnings = root, findings.errors, findings.warnings

    def build(self, data: Any, cls: type, path: FieldPath, given: dict[str, Any]) -> Any:
        """Return a `cls` with the `given` arguments and the data's; None if it can't be one."""
        fields, _, rest, required = _shape(cls)
        if (data := self._mapping(data, cls, path)) is None:
            return None
        others: dict[str, Any] = {}
        spellings: dict[str, str] = {}
        unknown, faulty = [], []
        for written, value in data.items():
            key = str(written)
            field = fields.get(folded := fold_key(key))
            if type(value) is Items and value.cut:
                self._warn_of_cuts(value.cut, (*path, key))
            if (first := spellings.setdefault(field.name if field else folded, key)) is not key:
                self._error(values.given_twice(first, key), (*path, key), "given-twice")
            elif field is None and rest:
                others |= self._read(rest, {key.strip(): value}, path) or {}
            elif field is None:
                unknown.append((key, value))
            elif field.argument and value is not None and (type(value) is not str or value.strip()):
                before = len(self.faults)
                read = self._late_field if "late" in field.metadata else self._field
                if (found := read(field, value, (*path, key))) is not None:
                    given[field.argument] = found
                elif len(self.faults) > before:
                    faulty.append(field)
        if others and rest:
            given[rest.argument] = FrozenMap(others)
        if unknown:
            given |= self._warn_of_unknown(unknown, spellings, fields, path)
        missing = [field for field in required if field.argument not in given]
        for field in missing:
            if field not in faulty:
                self._error(f"{field.key!r} is missing.", path, "missing-key")
        try:
            return None if missing else cls(**given)
        except Exception as error:
            self.faults += faults_in(error, path)
            return None

    def _mapping(self, data: Any, cls: type, path: FieldPath) -> Mapping[Any, Any] | None:
        fields, alone, _, _ = _shape(cls)
        if isinstance(data, Table):
            for key, line in data.repeated:
                message = values.given_twice(key, key)
                problem = self._root.problem(message, (*path, key), code="given-twice")
                self._errors.append(attrs.evolve(problem, line=line))
            if data.cut:
                self._warn_of_cuts(data.cut, path)
            return data
        if isinstance(data, cls):
            data = unstructure(data)
        if isinstance(data, Mapping):
            return data
        if alone and isinstance(data, (str, int, float)) and str(data).strip():
            return {alone.key: data}
        example = ", ".join(field.key for field in list(fields.values())[:3])
        self._error(f"expected keys such as {example}, not {values.describe(data)}.", path)
        return None

    def _field(self, field: Field, value: Any, path: FieldPath) -> Any:
        """Return a field's value, or None if it can't be used."""
        if field.many and type(value) is str and _WORD_LIST.fullmatch(value):
            advice = "." if field.type == Weights else ', or ["a, b"] for one item.'
            return self._error(f"{quote(value)} is not a list. Write [a, b]{advice}", path)
        if field.type is FreeForm and not isinstance(value, Mapping):
            message = f"this is ignored: expected a mapping, not {values.describe(value)}."
            return self._warnings.append(self._root.problem(message, path, code="bad-value"))
        if (each := field.metadata.get("each")) and isinstance(value, Mapping):
            built = {k: self.build(v, each, (*path, k), {}) for k, v in value.items() if v}
            return {key: item for key, item in built.items() if item is not None}
        listed = isinstance(value, (list, tuple))
        if field.nested is None:
            alone = field.many and not listed and field.type != Weights
            return self._read(field, [value] if alone else value, path)
        if not field.many:
            return self.build(value, field.nested, path, {})
        before = len(self.faults)
        items = [
            self.build(item, field.nested, (*path, index) if listed else path, {})
            for index, item in enumerate(value if listed else [value])
        ]
        # Later checks would find imaginary faults in an item that has lost a value.
        return tuple([i for i in items if i is not None]) if len(self.faults) == before else None

    def _late_field(self, field: Field, value: Any, path: FieldPath) -> Any:
        errors, faults = len(self._errors), len(self.faults)
        found = self._field(field, value, path)
        problems = self._errors[errors:]
        problems += [
            self._root.problem(text, at, code="bad-value") for at, text in self.faults[faults:]
        ]
        del self._errors[errors:], self.faults[faults:]
        self._warnings += [
            attrs.evolve(p, message=f"this is ignored: {p.message}") for p in problems
        ]
        return found

    def _read(self, field: Field, value: Any, path: FieldPath) -> Any:
        try:
            return field.read(value)
        except Exception as error:
            self.faults += faults_in(error, path)
            return None

    def _error(self, message: str, path: FieldPath, code: str = "bad-value") -> None:
        self._errors.append(self._root.problem(message, path, code=code))

    def _warn_of_unknown(
        self,
        unknown: Iterable[tuple[str, Any]],
        present: Collection[str],
        fields: Mapping[str, Field],
        path: FieldPath,
    ) -> dict[str, Any]:
        """Return the cautious value of each absent field that one of these keys may have meant."""
        doubted = [f for f in fields.values() if "in doubt" in f.metadata and f.name not in present]
        note = "".join(
            f" Until it is mended, the {field.key} is {field.metadata['in doubt']}."
            for field in doubted
        )
        self._warnings += [
            self._root.problem(
                _unknown(key, value, fields) + note, (*path, key), code="unknown-key"
            )
            for key, value in unknown
        ]
        return {field.argument: field.metadata["in doubt"] for field in doubted}

    def _warn_of_cuts(self, lines: Iterable[int], path: FieldPath) -> None:
        for line in lines:
            problem = self._root.problem(CUT, path, code="needs-quotes")
            self._warnings.append(attrs.evolve(problem, line=line))


def _unknown(key: str, value: object, fields: Mapping[str, Field]) -> str:
    known = [field.key for field in fields.values()]
    hint = suggest(key, known)
    if (value is None or " " in key.strip()) and not hint:
        mark = "a comma inside { }" if value is None else "a colon"
        hint = f" If this is text with {mark}, quote the whole value."
    return f"unknown key {quote(key)} is ignored.{hint}"
