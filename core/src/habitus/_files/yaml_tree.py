"""YAML to trees, straight from the parser's events, so that limits apply as it reads."""

from __future__ import annotations

import re
import sys
from typing import Any

import yaml

from habitus._files.folding import fold_key
from habitus._files.text import refusal
from habitus._files.tree import MAX_DEPTH, TOO_DEEP, Items, Node, Table
from habitus._problems import HabitusError, quote

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TYPES = ("str", "int", "float", "bool", "null", "map", "seq")
_TAGS = frozenset({"!", *(f"tag:yaml.org,2002:{name}" for name in _TYPES)})
_LARGE = 100_000  # Characters; in such a file, sharing equal strings saves much memory.
_CUT = re.compile(r" #\w")  # In a sentence, more likely a channel or a number than a comment.
_ALIAS = re.compile(r"\*([\w-]+)")
_NO_KEY: Any = object()
_MERGE: Any = object()

# Aliases may repeat this many values, and this many more for each value that is written out.
_ALIAS_ALLOWANCE = 100_000
_ALIAS_RATIO = 50


class _Open:
    """A mapping or list whose end hasn't been read yet."""

    __slots__ = ("anchor", "depth", "key", "key_line", "line", "merges", "size_before", "value")

    def __init__(self, value: Table | Items, line: int, anchor: str | None, size: int) -> None:
        self.value, self.line, self.anchor, self.size_before = value, line, anchor, size
        self.key, self.key_line, self.depth = _NO_KEY, line, 0
        self.merges: list[Any] = []


def parse_yaml(text: str, file: str) -> list[Node]:
    """Return one node per YAML document."""
    loader = None
    try:
        loader = _Loader(text)
        return _build(loader, text, file)
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text, file) from None
    except yaml.reader.ReaderError as error:
        found = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise refusal(
            file, f"not valid YAML: {error.reason}. Is this a text file?", line, code="syntax"
        ) from None
    finally:
        if loader is not None:
            loader.dispose()


def _build(loader: Any, text: str, file: str) -> list[Node]:
    documents: list[Node] = []
    stack: list[_Open] = []
    anchors: dict[str, tuple[Any, int, int, bool]] = {}
    aliases: set[str] | None = None
    written = repeated = 0
    repetitive, hashes = len(text) > _LARGE, " #" in text
    value: Any
    for event in iter(loader.get_event, None):
        kind, depth, quoted = type(event), 0, False
        line = event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            value = event.value
            if event.tag:
                _check_tag(event.tag, file, line)
            quoted = bool(event.style) or event.tag == "tag:yaml.org,2002:str"
            if not quoted:
                top = stack[-1] if stack else None
                if top and top.key is _NO_KEY and type(top.value) is Table:
                    if value == "<<":
                        value = _MERGE
                    elif value[:1].isdigit() and _rejoin(top.value, event, loader, text):
                        continue
                elif value in _NULLS:
                    value = None
                elif top and type(top.value) is Items and value[0].isdigit():
                    if _rejoin_item(top.value, event, text, file):
                        continue
                elif top and hashes and " " in value and _CUT.match(text, event.end_mark.index):
                    top.value.cut += (line,)
                elif top and event.anchor and " " in value:
                    aliases = set(_ALIAS.findall(text)) if aliases is None else aliases
                    top.value.cut += () if event.anchor in aliases else (line,)
            if repetitive and type(value) is str:
                value = sys.intern(value)
            size = 1 + (len(event.value) >> 6)  # Long text counts as several values.
            written += size
            if event.anchor:
                anchors[event.anchor] = (value, size, 0, quoted)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(stack) >= MAX_DEPTH:
                raise refusal(file, TOO_DEEP, line, code="over-limit")
            if event.tag:
                _check_tag(event.tag, file, line)
            value = Table() if kind is yaml.MappingStartEvent else Items()
            stack.append(_Open(value, line, event.anchor, written + repeated))
            written += 1
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            done = stack.pop()
            value, line, depth = done.value, done.line, done.depth + 1
            if done.merges:
                _merge(value, done.merges, file, line)
            if done.anchor:
                anchors[done.anchor] = (value, written + repeated - done.size_before, depth, False)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                message = (
                    f"the alias *{event.anchor} has no finished &{event.anchor} before it. "
                    "If it is text, quote the value."
                )
                raise refusal(file, message, line, code="needs-quotes")
            value, size, depth, quoted = anchors[event.anchor]
            repeated += size
            if repeated > (limit := _ALIAS_ALLOWANCE + _ALIAS_RATIO * written):
                raise refusal(
                    file,
                    f"YAML aliases expand past the limit of {limit:,} values.",
                    line,
                    code="over-limit",
                )
            if len(stack) + depth > MAX_DEPTH:
                raise refusal(file, TOO_DEEP, line, code="over-limit")
        else:
            continue

        if not stack:
            documents.append(Node(data=value, file=file, line=line))
            continue
        top = stack[-1]
        if depth > top.depth:
            top.depth = depth
        if value is _MERGE and (top.key is not _NO_KEY or type(top.value) is Items):
            value = "<<"
        if isinstance(top.value, Items):
            top.value.put(value, line, quoted)
        elif top.key is _NO_KEY:
            plain = type(value) is str and value[:1] != "\xa0"
            top.key, top.key_line = value if plain else _odd_key(value, file, line), line
        else:
            if top.key is _MERGE:
                top.merges.extend(value if isinstance(value, list) else [value])
            else:
                top.value.put(top.key, value, top.key_line, quoted)
            top.key = _NO_KEY
    return documents


def _odd_key(value: Any, file: str, line: int) -> Any:
    if value is _MERGE:
        return value
    if not isinstance(value, str):
        raise refusal(
            file,
            "a key must be text. If this is text in braces, quote the value.",
            line,
            code="needs-quotes",
        )
    raise refusal(
        file, "this line is indented with no-break spaces. Use plain spaces.", line, code="syntax"
    )


def _rejoin(table: Table, event: Any, loader: Any, text: str) -> bool:
    """Mend ``{bold: 0,7}``, which YAML reads as ``bold: 0`` and a key ``7`` with no value."""
    start, end = event.start_mark.index, event.end_mark.index
    last = next(reversed(table), None)
    whole = table[last] if last is not None else None
    if last is None or not (isinstance(whole, str) and whole.lstrip("-").isdigit()):
        return False
    if not text.endswith(f"{whole},", 0, start) or text[end : end + 20].lstrip()[:1] == ":":
        return False
    loader.get_event()
    table[last] = f"{whole},{event.value}"
    return True


def _rejoin_item(items: Items, event: Any, text: str, file: str) -> bool:
    """Mend ``[bold: 0,7]`` likewise, and refuse ``[at most 1,000 a day]``, which reads as two."""
    start = event.start_mark.index
    if not (items and text[start - 1] == "," and text[start - 2].isdigit()):
        return False
    last = items[-1]
    if isinstance(last, Table) and len(last) == 1:
        ((key, whole),) = last.items()
        last[key] = f"{whole},{event.value}"
        return True
    if any(mark.isalpha() for mark in f"{last}{event.value}") and " " in f"{last}{event.value}":
        message = "a comma inside this number splits the text in two. Quote the value."
        raise refusal(file, message, event.start_mark.line + 1, code="needs-quotes")
    return False


def _merge(table: Table, sources: list[Any], file: str, line: int) -> None:
    for source in sources:
        if not isinstance(source, Table):
            raise refusal(file, "'<<' merges a mapping or a list of mappings.", line, code="syntax")
        present = {fold_key(key) for key in table}
        table.repeated += source.repeated
        for key, value in source.items():
            if fold_key(key) not in present:
                table.put(key, value, source.lines[key], key in source.quoted)


def _check_tag(tag: str, file: str, line: int) -> None:
    if tag not in _TAGS:
        message = f"the YAML tag {quote(tag)} is not supported. If it is text, quote the value."
        raise refusal(file, message, line, code="unsupported")


def _explain(error: yaml.MarkedYAMLError, text: str, file: str) -> HabitusError:
    problem = error.problem or "unreadable"
    unclosed = error.context_mark and ("end of stream" in problem or "expected ':'" in problem)
    mark = error.context_mark if unclosed else error.problem_mark
    lines = text.split("\n")
    number = min(mark.line if mark else 0, len(lines) - 1)
    source = lines[number]
    if "nesting depth" in problem:  # The parser looks ahead, so its own limit can come first.
        return refusal(file, TOO_DEEP, number + 1, code="over-limit")
    if "\t" in source[: len(source) - len(source.lstrip())]:
        hint = "Indent with spaces, not tabs."
    elif "mapping values" in problem and source.count(":") > 1:
        hint = "A colon inside text needs quotes: quote the value."
    elif "mapping values" in problem or "expected ':'" in problem:
        hint = "Check the indentation, and that each key ends in a colon and a space."
    elif "end of stream" in problem or "expected ','" in problem:
        hint = "Close the quote or bracket that opens here or just above."
    else:
        hint = (
            "Check the indentation; if the text starts with a special character, quote the value."
        )
    return refusal(file, f"not valid YAML: {problem}. {hint}", number + 1, code="syntax")
