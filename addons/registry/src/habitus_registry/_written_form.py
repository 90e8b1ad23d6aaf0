"""Carrying a change of a descriptor over to the form in which its author wrote it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from habitus.addon import fold_key


def spelling(data: Mapping[str, Any], key: str) -> str:
    """Return a key as the file spells it, which may be in snake_case."""
    return key if key in data else next((k for k in data if fold_key(k) == fold_key(key)), key)


def revised(written: Any, present: Any, wanted: Any) -> Any:
    """Carry the change from `present` to `wanted` over to the form in which it is `written`.

    What is written may be shorter than what it loads as: it inherits, and uses shorthands.
    """
    if present == wanted:
        return written
    if all(isinstance(each, dict) for each in (written, present, wanted)):
        result = dict(written)
        for key in {**present, **wanted}:
            spelt = spelling(written, key)
            if key not in wanted:
                result.pop(spelt, None)
            elif present.get(key) != wanted[key]:
                result[spelt] = revised(written.get(spelt), present.get(key), wanted[key])
        return result
    if isinstance(present, list) and isinstance(wanted, list):
        return _revised_list(written, present, wanted)
    if written is None and isinstance(present, dict) and isinstance(wanted, dict):
        return revised({}, present, wanted)
    return wanted


def _revised_list(written: Any, present: list[Any], wanted: list[Any]) -> Any:
    if not (wanted and all(isinstance(item, dict) for item in (*present, *wanted))):
        return wanted
    label = next((key for key in ("name", "ref", "term") if key in wanted[0]), None)
    if label == "term" and isinstance(written, dict) and "term" not in written:
        weights = {item["term"]: item.get("weight") for item in wanted}
        return wanted if None in weights.values() else weights
    if label is None or not isinstance(written, list | None):
        return wanted
    before = {item.get(label): item for item in present}
    own = {item.get(label) if isinstance(item, dict) else item: item for item in written or ()}
    return [
        revised(own[item[label]], before.get(item[label]), item) if item[label] in own else item
        for item in wanted
        # A named item that a base supplies unchanged needn't be repeated.
        if item[label] in own or label == "term" or before.get(item[label]) != item
    ]
