"""JSON to trees. The standard parser judges the syntax; a second pass finds the lines."""

from __future__ import annotations

import json
import re
from typing import Any

from habitus._files.text import refusal
from habitus._files.tree import MAX_DEPTH, TOO_DEEP, Items, Node, Table

_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[\]{}]')
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[\[\]{}\n]|[^\s\[\]{},:"]+')


def parse_json(text: str, file: str) -> list[Node]:
    """Return the file's one document."""
    if not text.strip():
        return []
    _check_depth(text, file)
    try:
        json.loads(text, object_pairs_hook=len, parse_int=len, parse_float=len)
    except json.JSONDecodeError as error:
        raise refusal(
            file, f"not valid JSON: {error.msg}.{_hint(error)}", error.lineno, code="syntax"
        ) from None

    root = Items()
    stack: list[Table | Items] = [root]
    key: tuple[str, int] | None = None
    line = 1
    for match in _TOKEN.finditer(text):
        token = match.group()
        if token == "\n":
            line += 1
        elif token in ("]", "}"):
            stack.pop()
        else:
            value, top = _value(token, file, line), stack[-1]
            if isinstance(top, Items):
                top.put(value, line, token[0] == '"')
            elif key is None:
                key = (value, line)
            else:
                top.put(key[0], value, key[1], token[0] == '"')
                key = None
            if isinstance(value, Table | Items):
                stack.append(value)
    return [Node(data=root[0], file=file, line=root.lines[0])]


def _check_depth(text: str, file: str) -> None:
    depth = 0
    for match in _BRACKET.finditer(text):
        depth += _STEPS.get(text[match.start()], 0)
        if depth > MAX_DEPTH:
            raise refusal(file, TOO_DEEP, text.count("\n", 0, match.start()) + 1, code="over-limit")


def _value(token: str, file: str, line: int) -> Any:
    if token in ("{", "["):
        return Table() if token == "{" else Items()
    if token[0] != '"':
        return None if token == "null" else token
    if "\\" not in token:
        return token[1:-1]
    value = json.loads(token)
    if re.search("[\ud800-\udfff]", value):
        raise refusal(file, "a \\u escape here is half of a surrogate pair.", line, code="syntax")
    return value


def _hint(error: json.JSONDecodeError) -> str:
    here = error.doc[error.pos : error.pos + 1]
    if here in ("]", "}") and error.doc[: error.pos].rstrip().endswith(","):
        return " Remove the trailing comma."
    if here in ("/", "#"):
        return " JSON has no comments; remove this one, or use YAML."
    if here in ("'", "\u201c"):
        return ' Quote text with plain double quotes (").'
    if error.msg == "Extra data":
        return " Put several values in one list."
    return ""
