"""Changing some values of a user's YAML, and leaving every other character as it was typed.

ruamel.yaml says where each value stands. The file as a whole is never dumped, since that would
change its indentation and move comments from one entry to another.
"""

from __future__ import annotations

import contextlib
import difflib
import io
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs

from habitus._files.documents import dump_yaml, parse_documents
from habitus._files.text import refusal
from habitus._files.tree import looks_typed
from habitus._problems import HabitusError

Edit = tuple[int, int, str]
"""Where some characters start and end, and what replaces them."""

# What a literal block can't hold: control characters, and the line ends that are not LF.
_NEEDS_QUOTES = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_PLAIN_KEY = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[A-Za-z_][\w-]{0,99}")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COMMENT_AFTER_KEY = re.compile(r" *:(?: +[&!|>]\S*)*([ \t]+#[^\r\n]*)")


def edit_yaml(text: str, documents: Sequence[Any], file: str) -> str:
    """Return `text`, changed as little as it takes to hold `documents`.

    `documents` is what `Node.typed` gives for each of the text's own, with the changes wanted;
    any more are added at the end.
    Comments, order, quotes and anchors stay. The result is read back, and a `HabitusError` is
    raised if it holds anything else, as when a changed value has an alias elsewhere.
    """
    mark, text = ("\ufeff", text[1:]) if text.startswith("\ufeff") else ("", text)
    if re.search("[\ud800-\udfff]", text):
        raise refusal(file, "the file to update is not UTF-8. Save it as UTF-8.")
    wanted, present = list(documents), _read(text, file)
    if present == wanted:
        return mark + text
    spans = _spans(text, file) if present else []
    for blocks in (True, False):  # A block would swallow an indented comment that follows it.
        edited = _Editor(text, blocks).apply(spans, present, wanted)
        with contextlib.suppress(HabitusError):
            if _read(edited, file) == wanted:
                return mark + edited
    raise refusal(
        file,
        "can't be updated without changing other entries, which may share an anchor with this one. "
        "Make the change by hand, choose another file, or pass --force to replace it.",
    )


def _read(text: str, file: str) -> list[Any]:
    text = re.sub(r"\r\n?", "\n", text)
    return [node.typed() for node in parse_documents(text, file)]


@attrs.define
class _Span:
    """Where a value is written. A mapping's `parts` are its keys and values in turn."""

    start: int
    end: int
    column: int
    kind: str
    anchor: str | None = None
    flow: bool = False
    value: str | None = None
    parts: list[_Span] = attrs.Factory(list)


def _spans(text: str, file: str) -> list[_Span]:
    from ruamel.yaml import YAML, YAMLError, events

    try:
        parsed = list(YAML(typ="safe", pure=True).parse(text))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        message = "this line can't be followed, so the file is left as it is. Look for a tab in it."
        raise refusal(file, message, mark.line + 1 if mark else 1) from None
    stack = [_Span(0, 0, 0, "stream")]
    for event in parsed:
        start, end, column = event.start_mark.index, event.end_mark.index, event.start_mark.column
        if isinstance(event, events.CollectionStartEvent):
            kind = "map" if isinstance(event, events.MappingStartEvent) else "list"
            stack.append(_Span(start, end, column, kind, event.anchor, bool(event.flow_style)))
        elif isinstance(event, events.CollectionEndEvent):
            done = stack.pop()
            done.end = end if done.flow else done.parts[-1].end
            stack[-1].parts.append(done)
        elif isinstance(event, events.ScalarEvent):
            if event.style in ("|", ">"):  # The empty lines after a block belong to the layout.
                end = _line_end(text, start + len(text[start:end].rstrip()))
            stack[-1].parts.append(
                _Span(start, end, column, "text", event.anchor, value=event.value)
            )
        elif isinstance(event, events.AliasEvent):
            stack[-1].parts.append(_Span(start, end, column, "alias"))
    return [span for span in stack[0].parts if span.kind != "text" or span.value]


def _line_end(text: str, index: int) -> int:
    found = _REST_OF_LINE.match(text, index)
    return found.end() if found else index


class _Editor:
    def __init__(self, text: str, blocks: bool) -> None:
        self._text = text
        self._blocks = blocks
        first = re.search(r"\r\n|\r|\n", text)
        self._newline = first[0] if first else "\n"

    def apply(self, spans: list[_Span], old: list[Any], new: list[Any]) -> str:
        text, size = self._text, len(self._text)
        edits = [
            edit for parts in zip(spans, old, new, strict=False) for edit in self._value(*parts)
        ]
        gap = "\n" if text and not text.endswith(("\r", "\n")) else ""
        for number, added in enumerate(new[len(old) :], len(old)):
            edits.append((size, size, gap + "---\n" * bool(number) + self._dump(added, 0) + "\n"))
            gap = ""
        pieces, done = [], 0
        for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
            pieces += [text[done:start], replacement.replace("\n", self._newline)]
            done = max(done, end)
        return "".join(pieces) + text[done:]

    def _value(self, span: _Span, old: Any, new: Any) -> Iterator[Edit]:
        """Change a value where it stands; a new one takes one line."""
        if _same_shape(span, old, new):
            yield from (self._mapping if span.kind == "map" else self._list)(span, old, new)
        elif old != new:
            anchor = f"&{span.anchor} " if span.anchor else ""
            yield span.start, span.end, anchor + _one_line(new)

    def _mapping(
        self, span: _Span, old: Mapping[str, Any], new: Mapping[str, Any]
    ) -> Iterator[Edit]:
        keys, values = span.parts[::2], span.parts[1::2]
        for index, (key, value) in enumerate(zip(keys, values, strict=True)):
            name = key.value
            if name not in old or (name in new and old[name] == new[name]):
                continue
            if name not in new:
                yield self._removal(key.start, value.end, keys[index + 1 : index + 2])
            elif span.flow or _same_shape(value, old[name], new[name]):
                yield from self._value(value, old[name], new[name])
            else:
                yield self._replacement(key, value, new[name])
        written = {key.value for key in keys}  # Others came through a merge key.
        for name, value in new.items():
            if name in written or (name in old and old[name] == value):
                continue
            if span.flow:
                yield values[-1].end, values[-1].end, f", {_one_line({name: value})[1:-1]}"
            else:
                end = _line_end(self._text, span.end)
                yield end, end, "\n" + self._dump({name: value}, keys[0].column)

    def _replacement(self, key: _Span, old: _Span, new: Any) -> Edit:
        """Give a key another value, and keep the comment on its line."""
        end = _line_end(self._text, old.end)
        before = _COMMENT_AFTER_KEY.match(self._text, key.end)
        comment = before[1] if before else self._text[old.end : end]
        if old.flow:
            lines = [f": {_one_line(new)}"]
        else:
            lines = self._dump({"k": new}, key.column).lstrip()[1:].split("\n")
        anchor = f" &{old.anchor}" if old.anchor else ""
        lines[0] = f":{anchor}{lines[0][1:]}{comment if '#' in comment else ''}"
        return key.end, end, "\n".join(lines)

    def _list(self, span: _Span, old: list[Any], new: list[Any]) -> Iterator[Edit]:
        items = span.parts
        if len(old) == len(new) or span.flow:
            for parts in zip(items, old, new, strict=False):
                yield from self._value(*parts)
            yield from (
                (items[-1].end, items[-1].end, f", {_one_line(v)}") for v in new[len(old) :]
            )
            return
        dashes = [self._text.rfind("-", 0, item.start) for item in items]
        column = dashes[0] - self._line_start(dashes[0])
        matcher = difflib.SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], False)
        for _, low, high, first, last in matcher.get_opcodes():
            paired = min(high - low, last - first)
            for step in range(paired):
                yield from self._value(items[low + step], old[low + step], new[first + step])
            for index in range(low + paired, high):
                yield self._removal(dashes[index], items[index].end, [])
            if added := new[first + paired : last]:
                text = self._dump(added, column)
                place = _line_end(self._text, items[high - 1].end) if high else dashes[0] - column
                yield place, place, f"\n{text}" if high else f"{text}\n"

    def _removal(self, start: int, end: int, following: list[_Span]) -> Edit:
        """Remove whole lines, but not the dash of a list item whose first key goes."""
        line_start = self._line_start(start)
        if self._text[line_start:start].strip() and following:
            return start, following[0].start, ""
        end = _line_end(self._text, end)
        if line_start:
            return line_start - len(self._newline), end, ""
        return 0, end + len(self._newline), ""

    def _line_start(self, index: int) -> int:
        return self._text.rfind(self._newline[-1], 0, index) + 1

    def _dump(self, data: Any, column: int) -> str:
        return _block_style(data, " " * column, self._blocks).removesuffix("\n")


def _same_shape(span: _Span, old: Any, new: Any) -> bool:
    """Say whether a collection can be changed part by part."""
    if not (old and new and type(old) is type(new)):
        return False
    if span.kind == "map":
        return not span.flow or old.keys() <= new.keys()
    return span.kind == "list" and len(old) == len(span.parts) <= (
        len(new) if span.flow else len(old)
    )


def _one_line(data: Any) -> str:
    """Return a value in flow style, with all of its text quoted."""
    from ruamel.yaml import YAML
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString

    def quoted(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {
                key if _PLAIN_KEY.fullmatch(key) else quoted(key): quoted(v)
                for key, v in value.items()
            }
        if isinstance(value, list):
            return [quoted(item) for item in value]
        return DoubleQuotedScalarString(value) if isinstance(value, str) else value

    writer, stream = YAML(), io.StringIO()
    writer.default_flow_style, writer.width = True, 1 << 30
    writer.representer.ignore_aliases = lambda data: True
    writer.dump([quoted(data)], stream)
    return stream.getvalue().strip()[1:-1]


def _block_style(data: Any, indent: str, literal: bool) -> str:
    """Return a mapping or list as lines. With `literal`, text of several lines is a ``|`` block.

    `dump_yaml` would quote a whole briefing for a space at a line's end, and is slow on long text.
    """
    if not (isinstance(data, Mapping) and data):
        text = dump_yaml(data) if literal else "".join(f"- {_one_line(item)}\n" for item in data)
        return textwrap.indent(text, indent, lambda line: line != "\n")
    parts = []
    for key, value in data.items():
        start = indent + (key if _PLAIN_KEY.fullmatch(key) else _one_line(key))
        if isinstance(value, Mapping | list) and value:
            parts.append(f"{start}:\n{_block_style(value, indent + '  ', literal)}")
        elif literal and isinstance(value, str) and _fits_a_block(value):
            header = "|" + "2" * value[0].isspace() + "-" * (not value.endswith("\n"))
            lines = (line and f"{indent}  {line}" for line in value.removesuffix("\n").split("\n"))
            parts.append(f"{start}: {header}\n" + "\n".join(lines) + "\n")
        elif isinstance(value, str) and ("\n" in value or looks_typed(value)):
            parts.append(f"{start}: {_one_line(value)}\n")
        else:
            parts.append(start + dump_yaml({"k": value})[1:])
    return "".join(parts)


def _fits_a_block(text: str) -> bool:
    last_line = text.removesuffix("\n").rpartition("\n")[2]
    return "\n" in text and bool(last_line.strip()) and not _NEEDS_QUOTES.search(text)
