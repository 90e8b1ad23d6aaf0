"""Keeping a file's ``${var.NAME}`` references while the values around them change."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Iterator
from typing import Any

from habitus import HabitusError
from habitus.addon import Node

_REFERENCE = re.compile(r"\$(\$?)\{(var|config)\.([^\s{}]+)\}")
_MAX_FILLED = 10_000_000  # Loading refuses a document that grows by more.


class Variables:
    """The variables of one document. If it declares none, no method changes anything."""

    def __init__(self, document: Node | None) -> None:
        wrapped = document and (document.get("descriptors") or document.get("descriptor"))
        self._declared = document.get("variables") if document and wrapped else None
        if self._declared and document:
            self._check_growth(document)

    def filled(self, data: Any) -> Any:
        """Return a copy of `data` with the values in place. An unknown variable stays as it is."""
        return self._each_text(data, lambda text: _REFERENCE.sub(self._value, text))

    def escaped(self, data: Any) -> Any:
        """Return `data` so written that none of its text is taken for a reference."""
        return self._each_text(data, _escaped)

    def restored(self, new: Any, written: Any) -> Any:
        """Return `new` with every text that has not changed as it was `written`."""
        if self._declared is None:
            return new
        if new == self.filled(written):
            return written
        if isinstance(new, dict) and isinstance(written, dict):
            return {key: self.restored(value, written.get(key)) for key, value in new.items()}
        if isinstance(new, list) and isinstance(written, list):
            filled = self.filled(written)
            return [
                written[filled.index(item)] if item in filled else self._moved(item, written)
                for item in new
            ]
        return self._moved(new, written)

    def _value(self, found: re.Match[str]) -> str:
        if found[1]:
            return found[0][1:]
        values = self._declared and self._declared.data
        given = values.get(found[3]) if isinstance(values, dict) else None
        return given if found[2] == "var" and isinstance(given, str) else found[0]

    def _check_growth(self, document: Node) -> None:
        references = (each for text in _texts(document.data) for each in _REFERENCE.finditer(text))
        if sum(len(self._value(each)) for each in references) > _MAX_FILLED:
            message = f"variables expand past the limit of {_MAX_FILLED:,} characters."
            raise HabitusError(document.problem(message, ("variables",), code="over-limit"))

    def _moved(self, new: Any, written: Any) -> Any:
        """Find the texts again in a value that has another shape or place."""
        spellings = {self.filled(text): text for text in _texts(written)}
        return self._each_text(new, lambda text: spellings.get(text) or _escaped(text))

    def _each_text(self, data: Any, change: Callable[[str], str]) -> Any:
        if self._declared is None or not isinstance(data, str | dict | list):
            return data
        if isinstance(data, str):
            return change(data)
        changed: Any = copy.copy(data)  # A node's data keeps its lines.
        for key in data if isinstance(data, dict) else range(len(data)):
            # A template's content keeps its escapes until the template is filled.
            if not (key == "content" and "ref" in data and "$${" in str(data[key])):
                changed[key] = self._each_text(data[key], change)
        return changed


def _escaped(text: str) -> str:
    return _REFERENCE.sub(lambda found: f"${found[0]}", text)


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)
