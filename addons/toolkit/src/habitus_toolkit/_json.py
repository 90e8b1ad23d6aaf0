"""The JSON form of results."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any

import attrs
import cattrs
from cattrs.gen import make_dict_unstructure_fn, override

from habitus.addon import camel_case
from habitus_toolkit._space import PLACES, Distribution


class Result:
    """A value that a command prints."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        data: dict[str, Any] = _converter().unstructure(self)
        return data


def weighted(values: Distribution) -> list[dict[str, Any]]:
    """Return an axis's values in the form that ``habitus explain`` gives them."""
    return [{"term": value, "weight": round(weight, PLACES)} for value, weight in values.items()]


# Cached, as cattrs generates code for each class anew in each converter.
@functools.cache
def _converter() -> cattrs.Converter:
    """Unlike a descriptor, a result keeps every key, so that its readers can count on them."""
    converter = cattrs.Converter(unstruct_collection_overrides={tuple: list, Mapping: dict})
    converter.register_unstructure_hook(float, lambda number: round(number, PLACES))

    def with_json_keys(cls: type) -> Any:
        fields = attrs.fields(attrs.resolve_types(cls))
        renames: dict[str, Any] = {
            field.name: override(rename=camel_case(field.name)) for field in fields
        }
        return make_dict_unstructure_fn(cls, converter, **renames)

    converter.register_unstructure_hook_factory(attrs.has, with_json_keys)
    return converter
