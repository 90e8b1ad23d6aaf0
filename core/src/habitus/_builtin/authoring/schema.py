"""A JSON Schema of descriptor files, from the classes and the installed terms.

It describes the plain spelling: camelCase keys, and numbers as numbers. The loader takes more.
"""

from __future__ import annotations

import collections.abc
from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, get_args, get_origin

import attrs

from habitus import Catalog, Descriptor, Disposition, Term
from habitus._kernel import MAX_BRIEFING, FreeForm, FreeValue, Lineage, fields_of, lookup_of
from habitus.addon import CHANNELS, camel_case

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number"]}
_SHARE: Schema = {"type": "number", "minimum": 0, "maximum": 1}
_WEIGHT: Schema = {"type": ["number", "string", "null"], "minimum": 0, "pattern": r"^[\d.]+ ?%$"}
_SCALARS: dict[Any, Schema] = {
    bool: {"type": "boolean"},
    int: {"type": "integer", "minimum": 0},
    float: _SHARE,
    FreeForm: {"type": "object"},
    FreeValue: {},
}


def descriptor_schema(catalog: Catalog) -> Schema:
    """Return the schema of a file that holds one descriptor, a list, or either in a wrapper."""
    lookup = lookup_of(catalog)
    names = {name: camel_case(c.noun.replace(" ", "_")) for name, c in CHANNELS.items()}
    definitions = {names[name]: _terms(lookup.scope((name,), None)) for name in CHANNELS}

    descriptor, disposition = _object(Descriptor), _object(Disposition)
    for name, channel in CHANNELS.items():
        owner = disposition if channel.keys[1:] else descriptor
        owner["properties"][channel.keys[-1]] = _or_null(_weighted(_ref(names[name])))
    for axis, label in catalog.axes.items():
        values = [
            {"const": t.value, "description": t.description} for t in lookup.scope(None, axis)
        ]
        stated = _or_null(_weighted({"anyOf": [*values, _TEXT]}))
        disposition["properties"][axis] = stated | {"description": label}
    for shorthand in lookup.shorthands.values():
        name, vocabulary = shorthand.name, shorthand.listing.vocabulary
        scores = _closed(dict.fromkeys(vocabulary.facets, _SHARE))
        shape = scores if shorthand.takes_scores else _weighted(_terms(vocabulary.terms))
        disposition["properties"][name] = _or_null(shape) | {"description": vocabulary.name}

    properties = descriptor["properties"]
    properties |= _object(Lineage)["properties"] | {"$schema": {"type": "string"}}
    properties["disposition"] = _or_null({"anyOf": [disposition, _ref("profileTerm")]})
    properties["briefing"] |= {"maxLength": MAX_BRIEFING}
    descriptor["anyOf"] = [
        {"required": [key], "properties": {key: shape}}
        for key, shape in (("agentId", _TEXT), ("name", _TEXT), ("abstract", {"const": True}))
    ]
    many = {"type": "array", "items": _ref("descriptor")}
    wrappers = [
        {"type": "object", "required": [key], "properties": {key: shape}}
        for key, shape in (("descriptors", many), ("descriptor", _ref("descriptor")))
    ]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Habitus descriptor file",
        "anyOf": [_ref("descriptor"), many, *wrappers],
        "definitions": {"descriptor": descriptor, **definitions},
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _or_null(shape: Schema) -> Schema:
    return {"anyOf": [shape, {"type": "null"}]}


def _closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _object(cls: type) -> Schema:
    fields = [field for field in fields_of(cls).values() if not field.metadata.get("rest")]
    required = [field.key for field in fields if field.default is attrs.NOTHING]
    shapes = {field.key: _shape(field.type) for field in fields}
    schema = _closed(
        {k: shape if k in required else _or_null(shape) for k, shape in shapes.items()}
    )
    return schema | {"required": required} if required else schema


def _shape(hint: Any) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return {"enum": [*arguments, *(choice.upper() for choice in arguments)]}
    if origin is tuple:
        item = _shape(arguments[0])
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if origin is collections.abc.Mapping:
        return {"type": "object", "additionalProperties": _shape(arguments[1])}
    if attrs.has(hint):
        return {"anyOf": [_object(hint), _TEXT]}
    return _SCALARS.get(hint, _TEXT)


def _terms(terms: Sequence[Term]) -> Schema:
    """Offer each term by its id, and accept the other words that name it alone."""
    offered = [{"const": t.id, "title": t.label, "description": t.description} for t in terms]
    owners = Counter(word for term in terms for word in {w.casefold() for w in term.words})
    words = {w for term in terms for w in (*term.words, term.uri) if owners[w.casefold()] < 2}
    others: list[object] = [*sorted(words), *sorted(int(w) for w in words if w.isdecimal())]
    return {"anyOf": [*offered, {"enum": others}]} if others else {"not": {}}


def _weighted(term: Schema) -> Schema:
    pair = _closed({"term": term, "weight": _WEIGHT}) | {"required": ["term"]}
    names = {"allOf": [term, {"not": {"enum": ["term", "weight"]}}]}
    by_name = {"type": "object", "propertyNames": names, "additionalProperties": _WEIGHT}
    return {"anyOf": [term, by_name, {"type": "array", "items": {"anyOf": [term, pair]}}]}
