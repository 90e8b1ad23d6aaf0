"""The cattrs converter, with hooks that read values as people write them."""

from __future__ import annotations

import collections.abc
from collections.abc import Callable, Iterator
from typing import Any, Literal, get_args, get_origin

import attrs
import cattrs
from cattrs.errors import ClassValidationError, IterableValidationError

from habitus._files import values
from habitus._files.fields import fields_of
from habitus._files.tree import FieldPath
from habitus._files.values import BadValue, FreeForm, FreeValue, Verbatim, Weights
from habitus._frozen import FrozenMap


def faults_in(error: BaseException, path: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(error, (ClassValidationError, IterableValidationError)):
        noted, others = error.group_exceptions()
        for inner, note in noted:
            step = note.name if isinstance(error, ClassValidationError) else note.index  # type: ignore[union-attr]
            yield from faults_in(inner, (*path, step))  # type: ignore[arg-type]
        for inner in others:
            yield from faults_in(inner, path)
    elif isinstance(error, BadValue):
        yield (*path, *error.path), str(error)
    elif isinstance(error, ExceptionGroup):
        for inner in error.exceptions:
            yield from faults_in(inner, path)
    else:
        yield path, str(error.args[0] if error.args else error)


# These two look up their items' hook only when there is an item. cattrs compiles a hook for each
# class, and most files leave most lists out.


def _mapping_hook(hint: Any) -> Callable[[Any, Any], Any]:
    item_type = get_args(hint)[1]

    def hook(data: Any, _: Any) -> Any:
        found, faults = {}, []
        for key, item in values.as_mapping(data).items():
            try:
                if item is not None:
                    found[values.as_text(key)] = converter.structure(item, item_type)
            except (BadValue, ExceptionGroup) as error:
                faults += [BadValue(text, str(key), *path) for path, text in faults_in(error, ())]
        if faults:
            raise ExceptionGroup("bad values", faults)
        return FrozenMap(found)

    return hook


def _tuple_hook(hint: Any) -> Callable[[Any, Any], Any]:
    item_type = get_args(hint)[0]

    def hook(data: Any, _: Any) -> Any:
        found, faults = [], []
        for index, item in enumerate(data if isinstance(data, (list, tuple)) else [data]):
            try:
                if item is not None:
                    found.append(converter.structure(item, item_type))
            except (BadValue, ExceptionGroup) as error:
                faults += [BadValue(text, index, *path) for path, text in faults_in(error, ())]
        if faults:
            raise ExceptionGroup("bad items", faults)
        return tuple(found)

    return hook


def _class_hook(cls: type) -> Callable[[Any, Any], Any]:
    # No file can set an internal field. Its value comes from our own caller, and needs no reading.
    internal: dict[str, Any] = {
        field.name: cattrs.override(struct_hook=lambda value, _: value)
        for field in attrs.fields(cls)
        if field.metadata.get("internal")
    }
    return cattrs.gen.make_dict_structure_fn(cls, converter, **internal)


def _dump_hook(cls: type) -> Callable[[Any], Any]:
    plan = [(f, converter.get_unstructure_hook(f.type)) for f in fields_of(cls).values()]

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


converter = cattrs.Converter(
    unstruct_collection_overrides={tuple: list, collections.abc.Mapping: dict}
)
for _type, _read in (
    (str, values.as_text),
    (Verbatim, values.as_verbatim),
    (FreeForm, values.as_free_form),
    (FreeValue, values.as_free_value),
    (float, values.as_number),
    (int, values.as_integer),
    (bool, values.as_boolean),
):
    converter.register_structure_hook(_type, _reading(_read))
converter.register_structure_hook_func(
    _has_origin(Literal),
    lambda value, hint: values.as_choice(value, get_args(hint)),
)
converter.register_structure_hook_factory(attrs.has, _class_hook)
converter.register_structure_hook_factory(_has_origin(collections.abc.Mapping), _mapping_hook)
converter.register_structure_hook_factory(_is_many, _tuple_hook)
converter.register_structure_hook_func(lambda hint: hint == Weights, _reading(values.as_weights))
converter.register_unstructure_hook_factory(attrs.has, _dump_hook)
converter.register_unstructure_hook(FreeForm, values.dump_free_form)
converter.register_unstructure_hook(FreeValue, values.dump_free_form)
converter.register_unstructure_hook_func(lambda hint: hint == Weights, values.dump_weights)
