"""Trees to attrs classes and back, through cattrs, with every fault traced to its line.

A field's metadata may hold:

- ``key``: its name in files, where that isn't the camelCase of its name in Python;
- ``also``: another key that means the same, in lower case;
- ``alone``: a bare string in place of the whole mapping fills this field;
- ``rest``: the keys that no other field takes are gathered in this mapping;
- ``internal``: files never hold it.
"""

from __future__ import annotations

import collections.abc
import functools
import re
import types
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.errors import ClassValidationError, IterableValidationError

from habitus._files import values
from habitus._files.tree import FieldPath, Items, Node, Table, fold_key
from habitus._files.values import BadValue, Verbatim, Weighted, Weights
from habitus._frozen import FrozenMap
from habitus._problems import HabitusError, Problem, nearest, quote, suggest, warn

T = TypeVar("T")

ALONE = {"alone": True}
REST = {"rest": True}
INTERNAL = {"internal": True}

_WORD_LIST = re.compile(r"[^\s,;]++(?:[,;] ?[^\s,;]++)+")


class Field(NamedTuple):
    name: str
    key: str
    type: Any
    default: Any
    metadata: Mapping[str, Any]
    nested: type | None
    many: bool


class Findings:
    """The errors and warnings of one piece of work."""

    def __init__(self) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def raise_all(self) -> None:
        """Raise the warnings, then the errors as one exception."""
        for problem in self.warnings:
            warn(problem)
        if self.errors:
            raise HabitusError(*self.errors)


def structure(node: Node, cls: type[T]) -> T:
    """Build the attrs class `cls` from a node, accepting every spelling of its keys.

    Unknown keys are warnings. All other faults are raised together, as one `HabitusError`.
    """
    findings = Findings()
    value = structure_partly(node, cls, findings)
    findings.raise_all()
    assert value is not None
    return value


def structure_partly(node: Node, cls: type[T], findings: Findings) -> T | None:
    """Build what can be built, without the faulty fields, so that later checks can still run."""
    data = _tidy(node.data, cls, (), node, findings)
    reported = False
    while data is not None:
        try:
            return _converter.structure(data, cls)
        except ClassValidationError as group:
            faults = list(_faults(group, ()))
            if not reported:
                findings.errors += [
                    node.problem(message, _as_keys(cls, path))
                    for path, message in faults
                    if message
                ]
            reported = True
            if not [path for path, _ in faults if _discard(data, path)]:
                break
    return None


def unstructure(value: Any) -> Any:
    """Return a value as plain data with camelCase keys, leaving out the defaults."""
    return _converter.unstructure(value)


def key_of(name: str) -> str:
    """Return the camelCase of a field's name."""
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


@functools.cache
def fields_of(cls: type) -> dict[str, Field]:
    """Return the fields that files may hold, by folded key."""
    hints = typing.get_type_hints(cls)
    found = {}
    for field in attrs.fields(attrs.resolve_types(cls)):
        if not field.metadata.get("internal"):
            key = field.metadata.get("key", key_of(field.name))
            hint = without_none(hints[field.name])
            many = get_origin(hint) is tuple
            inner = get_args(hint)[0] if many else hint
            nested = inner if attrs.has(inner) and inner is not Weighted else None
            default = field.default
            if isinstance(default, attrs.Factory):  # type: ignore[arg-type]
                default = None if default.takes_self else default.factory()
            found[fold_key(key)] = Field(
                field.name, key, hint, default, field.metadata, nested, many
            )
    return found


def without_none(hint: Any) -> Any:
    """Return ``X`` for ``X | None``."""
    if get_origin(hint) in (typing.Union, types.UnionType):
        rest = [option for option in get_args(hint) if option is not type(None)]
        return rest[0] if len(rest) == 1 else hint
    return hint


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
            findings.errors.append(root.problem(message, path))
            return None
    for key, line in data.repeated if isinstance(data, Table) else ():
        problem = root.problem(values.given_twice(key, key), (*path, key))
        findings.errors.append(attrs.evolve(problem, line=line))
    if type(data) is Table and data.cut:
        _warn_of_cuts(data.cut, path, root, findings)
    tidy: dict[str, Any] = {}
    spellings: dict[str, str] = {}
    for given, value in data.items():
        key = str(given)
        folded = fold_key(key)
        field = fields.get(folded)
        if type(value) is Items and value.cut:
            _warn_of_cuts(value.cut, (*path, key), root, findings)
        if (first := spellings.setdefault(field.name if field else folded, key)) is not key:
            message = values.given_twice(first, key)
            findings.errors.append(root.problem(message, (*path, key)))
        elif field is None:
            if rest:
                tidy.setdefault(rest.name, {})[key.strip()] = value
            else:
                findings.warnings.append(root.problem(_unknown(key, value, fields), (*path, key)))
        elif value is None or (type(value) is str and not value.strip()):
            continue
        elif field.many and type(value) is str and _WORD_LIST.fullmatch(value):
            message = f"{quote(value)} is not a list. Write [a, b]"
            message += "." if field.type == Weights else ', or ["a, b"] for one item.'
            findings.errors.append(root.problem(message, (*path, key)))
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
        findings.errors += [root.problem(f"{field.key!r} is missing.", path) for field in missing]
        return None
    return tidy


def _warn_of_cuts(lines: Iterable[int], path: FieldPath, root: Node, findings: Findings) -> None:
    message = "the text ends at its '#', where a comment starts. If that is text, quote the value."
    findings.warnings += [attrs.evolve(root.problem(message, path), line=line) for line in lines]


def _unknown(key: str, value: object, fields: Mapping[str, Field]) -> str:
    known = [field.key for field in fields.values()]
    hint = suggest(key, known)
    if (value is None or " " in key.strip()) and not nearest(key, known, 0.5):
        mark = "a comma inside { }" if value is None else "a colon"
        hint = f" If this is text with {mark}, quote the whole value."
    return f"unknown key {quote(key)} is ignored.{hint}"


def _faults(error: BaseException, path: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(error, (ClassValidationError, IterableValidationError)):
        noted, others = error.group_exceptions()
        for inner, note in noted:
            step = note.name if isinstance(error, ClassValidationError) else note.index  # type: ignore[union-attr]
            yield from _faults(inner, (*path, step))  # type: ignore[arg-type]
        for inner in others:
            yield from _faults(inner, path)
    elif isinstance(error, BadValue):
        yield (*path, *error.path), str(error)
    elif isinstance(error, ExceptionGroup):
        for inner in error.exceptions:
            yield from _faults(inner, path)
    else:
        yield path, str(error.args[0] if error.args else error)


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
    """Remove the deepest of our own dictionaries' entries that `path` passes through."""
    owner = None
    for step in path:
        if type(data) is not dict or step not in data:
            break
        owner, data = (data, step), data[step]
    if owner is not None:
        del owner[0][owner[1]]
    return owner is not None


def _mapping_hook(hint: Any) -> Callable[[Any, Any], Any]:
    item_type = get_args(hint)[1]
    convert = _converter.get_structure_hook(item_type)

    def hook(data: Any, _: Any) -> Any:
        found, faults = {}, []
        for key, item in values.as_mapping(data).items():
            try:
                if item is not None:
                    found[values.as_text(key)] = convert(item, item_type)
            except (BadValue, ExceptionGroup) as error:
                faults += [BadValue(text, str(key), *path) for path, text in _faults(error, ())]
        if faults:
            raise ExceptionGroup("bad values", faults)
        return FrozenMap(found)

    return hook


def _tuple_hook(hint: Any) -> Callable[[Any, Any], Any]:
    item_type = get_args(hint)[0]
    convert = _converter.get_structure_hook(item_type)

    def hook(data: Any, _: Any) -> Any:
        found, faults = [], []
        for index, item in enumerate(data if isinstance(data, (list, tuple)) else [data]):
            try:
                if item is not None:
                    found.append(convert(item, item_type))
            except (BadValue, ExceptionGroup) as error:
                faults += [BadValue(text, index, *path) for path, text in _faults(error, ())]
        if faults:
            raise ExceptionGroup("bad items", faults)
        return tuple(found)

    return hook


def _class_hook(cls: type) -> Callable[[Any, Any], Any]:
    hidden: dict[str, Any] = {
        field.name: cattrs.override(omit=True)
        for field in attrs.fields(cls)
        if field.metadata.get("internal")
    }
    return cattrs.gen.make_dict_structure_fn(cls, _converter, **hidden)


def _dump_hook(cls: type) -> Callable[[Any], Any]:
    plan = [(f, _converter.get_unstructure_hook(f.type)) for f in fields_of(cls).values()]

    def hook(value: Any) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for field, dump in plan:
            item = getattr(value, field.name)
            if item is not None and item != field.default:
                data.update(dump(item) if field.metadata.get("rest") else {field.key: dump(item)})
        return data

    return hook


def _has_origin(origin: object) -> Callable[[Any], bool]:
    return lambda hint: get_origin(hint) is origin


def _is_many(hint: Any) -> bool:
    return get_origin(hint) is tuple and get_args(hint)[1:] == (...,)


def _reading(read: Callable[[Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda value, _: read(value)


_converter = cattrs.Converter(
    unstruct_collection_overrides={tuple: list, collections.abc.Mapping: dict}
)
for _type, _read in (
    (str, values.as_text),
    (Verbatim, values.as_verbatim),
    (float, values.as_number),
    (int, values.as_integer),
    (bool, values.as_boolean),
):
    _converter.register_structure_hook(_type, _reading(_read))
_converter.register_structure_hook_func(
    _has_origin(Literal),
    lambda value, hint: values.as_choice(value, get_args(hint)),
)
_converter.register_structure_hook_factory(attrs.has, _class_hook)
_converter.register_structure_hook_factory(_has_origin(collections.abc.Mapping), _mapping_hook)
_converter.register_structure_hook_factory(_is_many, _tuple_hook)
_converter.register_structure_hook_func(lambda hint: hint == Weights, _reading(values.as_weights))
_converter.register_unstructure_hook_factory(attrs.has, _dump_hook)
_converter.register_unstructure_hook_func(lambda hint: hint == Weights, values.dump_weights)
