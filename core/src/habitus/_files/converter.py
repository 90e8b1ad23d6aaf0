"""The cattrs converter: it writes values as data, and reads the types that we have no reader for.

It is slow to import, and a plain render needs neither.
"""

from __future__ import annotations

import collections.abc
from collections.abc import Callable
from typing import Any

import attrs
import cattrs

from habitus._files import values
from habitus._files.fields import fields_of
from habitus._files.values import FreeForm, FreeValue, Weights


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


converter = cattrs.Converter(
    unstruct_collection_overrides={tuple: list, collections.abc.Mapping: dict}
)
converter.register_structure_hook_func(
    lambda hint: values.own_reader(hint) is not None,
    lambda value, hint: values.reader_of(hint)(value),
)
for _type in (str, int, float, bool):  # cattrs looks for a class's own hook first.
    converter.register_structure_hook(_type, lambda value, hint: values.reader_of(hint)(value))
converter.register_unstructure_hook_factory(attrs.has, _dump_hook)
converter.register_unstructure_hook(FreeForm, values.dump_free_form)
converter.register_unstructure_hook(FreeValue, values.dump_free_form)
converter.register_unstructure_hook_func(lambda hint: hint == Weights, values.dump_weights)
