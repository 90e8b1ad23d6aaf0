"""Single values as people write them: text, numbers, yes and no, and weighted terms."""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Literal, NewType, get_args, get_origin

import attrs

from habitus._files.folding import fold_key
from habitus._files.tree import MAX_DEPTH, TOO_DEEP, FieldPath, Node, Table, find_key, part_of
from habitus._frozen import EMPTY, FrozenMap
from habitus._problems import quote, suggest

Verbatim = NewType("Verbatim", str)
"""Text whose leading and trailing white space is kept."""

FreeForm = NewType("FreeForm", Mapping[str, Any])
"""A mapping of any JSON-like data, which Habitus keeps and doesn't interpret."""

FreeValue = NewType("FreeValue", object)
"""Likewise, but it needn't be a mapping."""

MIXED_PERCENTAGES = "some weights are percentages and some are not. Write % on all or none."

_YES = frozenset({"true", "yes", "on", "y", "1"})
_NO = frozenset({"false", "no", "off", "n", "0"})


class BadValue(ValueError):
    """A value that its field can't take; `path` leads from the field to the fault."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


@attrs.frozen(kw_only=True)
class Weighted:
    """A term as its author wrote it, with its weight if one was stated."""

    term: str
    weight: float | None = None
    _percentage: bool = attrs.field(default=False, alias="_percentage", eq=False, repr=False)


Weights = tuple[Weighted, ...]


def is_percentage(entry: Weighted) -> bool:
    """Say whether a weight was written with a percent sign."""
    return entry._percentage


def describe(value: object) -> str:
    """Say what a misplaced value is."""
    if isinstance(value, Mapping):
        return "a mapping"
    if isinstance(value, (list, tuple)):
        return "a list"
    return "nothing" if value is None else quote(value)


def as_verbatim(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, (int, float)):
        return str(value).lower()
    raise BadValue(f"expected text, not {describe(value)}. If it is text, quote the value.")


def as_text(value: object) -> str:
    return (value if type(value) is str else as_verbatim(value)).strip()


def as_number(value: object) -> float:
    """Read ``0.7``, ``0,7`` or ``70%``."""
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        raise BadValue(f"expected a number, not {describe(value)}.")
    text = str(value).strip()
    digits = text.removesuffix("%").rstrip()
    if "," in digits:
        if re.fullmatch(r"[+-]?[1-9]\d{0,2}(,\d{3})+", digits):
            plain = digits.replace(",", "")
            raise BadValue(f"{quote(text)} is ambiguous. Write {plain}, or use a decimal point.")
        digits = digits.replace(",", ".")
    try:
        number = float(digits)
    except ValueError:
        if digits.lower().lstrip("+-") not in (".nan", ".inf"):
            raise BadValue(f"expected a number, not {quote(text)}.") from None
        number = math.nan
    if not math.isfinite(number):
        raise BadValue(f"expected a finite number, not {quote(text)}.")
    return number / 100 if text.endswith("%") else number


def as_integer(value: object) -> int:
    number = as_number(value)
    if not number.is_integer():
        raise BadValue(f"expected a whole number, not {quote(value)}.")
    return int(number)


def as_boolean(value: object) -> bool:
    word = str(value).strip().lower()
    if word in _YES or word in _NO:
        return word in _YES
    raise BadValue(f"expected true or false, not {describe(value)}.")


def as_choice(value: object, choices: Iterable[str]) -> str:
    word = as_text(value)
    for choice in choices:
        if choice == word or fold_key(choice) == fold_key(word):
            return choice
    raise BadValue(f"{quote(word)} is not one of {', '.join(choices)}.{suggest(word, choices)}")


def given_twice(first: str, second: str, line: int | None = None) -> str:
    """Word the error for a key that stands twice."""
    where = f", again on line {line}" if line else ""
    how = f", as {quote(first)} and {quote(second)}" if first != second else ""
    return f"the key {quote(first)} is given twice{how}{where}. Keep one."


def as_mapping(value: object) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise BadValue(f"expected a mapping, not {describe(value)}.")
    if isinstance(value, Table) and value.repeated:
        key, line = value.repeated[0]
        raise BadValue(given_twice(key, key, line), key)
    return value


def as_free_form(value: object) -> FreeForm:
    """Freeze JSON-like data at every depth, with the types that its file gave it."""
    return FreeForm(_frozen(Node(data=as_mapping(value)), 0) if value else EMPTY)


def as_free_value(value: object) -> FreeValue:
    return FreeValue(None if value is None else _frozen(Node(data=value), 0))


def _frozen(node: Node, depth: int) -> Any:
    data = node.data
    if depth > MAX_DEPTH:
        raise BadValue(TOO_DEEP)
    if data is None or isinstance(data, str | int) or (type(data) is float and math.isfinite(data)):
        return node.typed()
    if not isinstance(data, Mapping | list | tuple):
        raise BadValue(f"expected data that JSON can hold, not {quote(data)}.")
    parts = {}
    for key in as_mapping(data) if isinstance(data, Mapping) else range(len(data)):
        try:
            parts[str(key)] = _frozen(part_of(node, key), depth + 1)
        except BadValue as error:
            raise BadValue(str(error), key, *error.path) from None
    return FrozenMap(parts) if isinstance(data, Mapping) else tuple(parts.values())


def dump_free_form(data: object) -> Any:
    """Return frozen data as dictionaries and lists."""
    return Node(data=data).typed()


def as_weights(value: object) -> Weights:
    """Read a term, a list of terms, ``{term: weight}`` or ``[{term, weight}]``."""
    if isinstance(value, str):
        return (Weighted(term=value.strip()),)
    listed = isinstance(value, (list, tuple))
    found: list[Weighted] = []
    percent = large = False
    for index, item in enumerate(value if isinstance(value, (list, tuple)) else [value]):
        try:
            for term, weight, key in _pairs(item):
                try:
                    number = None if weight is None else as_number(weight)
                except BadValue as error:
                    raise BadValue(str(error), key) from None
                if signed := isinstance(weight, str) and "%" in weight:
                    percent = True
                elif number is not None and number > 1:
                    large = True
                signed = signed or (isinstance(item, Weighted) and is_percentage(item))
                found.append(Weighted(term=as_text(term), weight=number, _percentage=signed))
        except BadValue as error:
            raise BadValue(str(error), *([index] if listed else []), *error.path) from None
    if percent and large:
        raise BadValue(MIXED_PERCENTAGES)
    return tuple(found)


def _pairs(item: object) -> list[tuple[object, object, str]]:
    """Return each term of one item with its weight, and the key that the weight stands under."""
    if isinstance(item, Weighted):
        return [(item.term, item.weight, "weight")]
    if not isinstance(item, Mapping):
        return [] if item is None else [(item, None, "")]
    as_mapping(item)
    term_key, weight_key = find_key(item, "term"), find_key(item, "weight")
    if term_key is None and weight_key is None:
        return [(term, weight, str(term)) for term, weight in item.items()]
    for key in item:
        if key != term_key and key != weight_key:
            name = fold_key(str(key))
            if name in ("term", "weight"):
                raise BadValue(given_twice(find_key(item, name) or name, key), key)
            raise BadValue(f"unknown key {quote(key)}.{suggest(name, ['term', 'weight'])}", key)
    if term_key is None or item[term_key] is None:
        raise BadValue("this weight has no 'term'.")
    return [(item[term_key], item[weight_key] if weight_key else None, "weight")]


def dump_weights(weights: Weights) -> Any:
    """Return the shortest of the four forms that reads back the same."""
    terms = [entry.term for entry in weights]
    if all(entry.weight is None for entry in weights):
        return terms[0] if len(terms) == 1 else terms
    keys = {fold_key(term) for term in terms}
    if len(keys) == len(terms) and not keys & {"term", "weight"}:
        return {entry.term: entry.weight for entry in weights}
    return [{"term": entry.term, "weight": entry.weight} for entry in weights]


_READERS: dict[Any, Callable[[Any], Any]] = {
    str: as_text,
    Verbatim: as_verbatim,
    FreeForm: as_free_form,
    FreeValue: as_free_value,
    float: as_number,
    int: as_integer,
    bool: as_boolean,
    Weights: as_weights,
}


def own_reader(hint: Any) -> Callable[[Any], Any] | None:
    """Return the function that reads a type as people write it, if we have one."""
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in _READERS:
        return _READERS[hint]
    if origin is Literal:
        return functools.partial(as_choice, choices=arguments)
    if origin is tuple and arguments[1:] == (...,):
        return functools.partial(_as_tuple, reader_of(arguments[0]))
    return functools.partial(_as_table, reader_of(arguments[1])) if origin is Mapping else None


def reader_of(hint: Any, *, converted: bool = False) -> Callable[[Any], Any]:
    """Return the function that reads a type. cattrs takes those that an add-on may bring.

    `converted` says that the field has a converter, which is left any type that cattrs can't read.
    """

    def convert(value: object) -> Any:
        from cattrs.errors import StructureHandlerNotFoundError

        from habitus._files.converter import converter

        try:
            return converter.structure(value, hint)
        except StructureHandlerNotFoundError:
            if converted:
                return value
            raise

    return own_reader(hint) or convert


def _as_tuple(read: Callable[[Any], Any], value: object) -> tuple[Any, ...]:
    items = value if isinstance(value, (list, tuple)) else [value]
    return tuple(_each(read, enumerate(items)).values())


def _as_table(read: Callable[[Any], Any], value: object) -> Mapping[str, Any]:
    return FrozenMap({as_text(k): v for k, v in _each(read, as_mapping(value).items()).items()})


def _each(read: Callable[[Any], Any], items: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    found, faults = {}, []
    for key, item in items:
        try:
            if item is not None:
                found[key] = read(item)
        except (BadValue, ExceptionGroup) as error:
            faults += [BadValue(text, key, *path) for path, text in faults_in(error, ())]
    if faults:
        raise ExceptionGroup("bad items", faults)
    return found


def faults_in(error: BaseException, path: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    """Yield the place and the message of each fault that reading the value at `path` raised."""
    if isinstance(error, ExceptionGroup):
        for inner in error.exceptions:
            # cattrs says in a note which field or item it was reading.
            notes = getattr(inner, "__notes__", ())
            steps = [getattr(note, "name", note.index) for note in notes if type(note) is not str]
            yield from faults_in(inner, (*path, *steps[-1:]))
    elif isinstance(error, BadValue):
        yield (*path, *error.path), str(error)
    else:
        yield path, str(error.args[0] if error.args else error)
