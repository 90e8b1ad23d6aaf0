"""Changing some values of a user's YAML, and leaving every other character as it was typed.

ruamel.yaml says where each value stands. The file as a whole is never dumped, since that would
change its indentation and move comments from one entry to another.
"""

from __future__ import annotations

import contextlib
import difflib
import io
import itertools
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs

from habitus import HabitusError
from habitus._kernel import looks_typed, refusal
from habitus.addon import dump_yaml, parse_documents

Edit = tuple[int, int, str]
"""Where some characters start and end, and what replaces them."""

_WORD = re.compile(r"[^ \t\r\n]+")
_FOLDS = re.compile(r"^[^ \t\n].*\n+(?=[^ \t\n])", re.M)
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COMMENT_AFTER_KEY = re.compile(r" *:(?: +[&!|>]\S*)*([ \t]+#[^\r\n]*)")
# What a literal block can't hold: control characters, and the line ends that are not LF.
_NEEDS_QUOTES = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_NO_KEYWORD = "(?!(?i:y|n|yes|no|on|off|true|false|null)$)"
_PLAIN_KEY = re.compile(rf"{_NO_KEYWORD}[A-Za-z_][\w-]{{0,99}}")
_PLAIN_TEXT = re.compile(rf"{_NO_KEYWORD}[A-Za-z][\w .,()-]*(?<! )")


def edit_yaml(text: str, documents: Sequence[Any], file: str) -> str:
    """Return `text`, changed as little as it takes to hold `documents`.

    `documents` is what `Node.typed` gives for each of the text's own, with the changes wanted;
    any more are added at the end.
    Comments, order, quotes and anchors stay. The result is read back, and a `HabitusError` is
    raised if it holds anything else, as when a changed value has an alias elsewhere.
    """
    mark, text = ("\ufeff", text[1:]) if text.startswith("\ufeff") else ("", text)
    if re.search("[\ud800-\udfff]", text):
        raise refusal(file, "the file to update is not UTF-8. Save it as UTF-8.", code="unreadable")
    wanted, present = list(documents), _read(text, file) if text else []
    if present == wanted:
        return mark + text
    spans = _spans(text, file) if present else []
    # The gentler ways don't always work: a block swallows an indented comment that follows it.
    for keep_lines, blocks in ((True, True), (False, True), (False, False)):
        edited = _Editor(text, keep_lines, blocks).apply(spans, present, wanted)
        with contextlib.suppress(HabitusError):
            if _read(edited, file) == wanted:
                return mark + edited
    raise refusal(
        file,
        "can't be updated without changing other entries, which may share an anchor with this one. "
        "Make the change by hand, choose another file, or pass --force to replace it.",
        code="would-overwrite",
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
    style: str | None = None
    parts: list[_Span] = attrs.Factory(list)


def _spans(text: str, file: str) -> list[_Span]:
    from ruamel.yaml import YAML, events
    from ruamel.yaml.error import YAMLError

    try:
        parsed = list(YAML(typ="safe", pure=True).parse(text))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        message = "this line can't be followed, so the file is left as it is. Look for a tab in it."
        raise refusal(file, message, mark.line + 1 if mark else 1, code="syntax") from None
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
            span = _Span(start, end, column, "text", event.anchor, False, event.value, event.style)
            stack[-1].parts.append(span)
        elif isinstance(event, events.AliasEvent):
            stack[-1].parts.append(_Span(start, end, column, "alias"))
    return [span for span in stack[0].parts if span.kind != "text" or span.value]


def _line_end(text: str, index: int) -> int:
    found = _REST_OF_LINE.match(text, index)
    return found.end() if found else index


class _Editor:
    def __init__(self, text: str, keep_lines: bool, blocks: bool) -> None:
        self._text = text
        self._keep_lines = keep_lines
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
            if name is None or name not in old or (name in new and old[name] == new[name]):
                continue
            if name not in new:
                yield self._removal(key.start, [key, value], keys[index + 1 : index + 2])
            elif span.flow or _same_shape(value, old[name], new[name]):
                yield from self._value(value, old[name], new[name])
            else:
                yield self._new_ending(value, new[name]) or self._replacement(key, value, new[name])
        written = {key.value for key in keys}  # Others came through a merge key.
        for name, value in new.items():
            if name in written or (name in old and old[name] == value):
                continue
            if span.flow:
                yield values[-1].end, values[-1].end, f", {_one_line({name: value})[1:-1]}"
            else:
                end = _line_end(self._text, span.end)
                yield end, end, "\n" + self._dump({name: value}, keys[0].column)

    def _new_ending(self, span: _Span, new: Any) -> Edit | None:
        """Keep the unchanged first lines of a ``|`` or ``>`` block as they are wrapped."""
        old = span.value or ""
        if not (self._keep_lines and span.style in ("|", ">") and isinstance(new, str)):
            return None
        pairs = zip(old.split("\n"), new.split("\n"), strict=False)
        same = itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)
        kept = "\n".join(line for line, _ in same).rstrip("\n")
        body = _line_end(self._text, span.start)
        words = list(_WORD.finditer(self._text, body, span.end))
        count = len(_WORD.findall(kept))
        if not 0 < count <= len(words):
            return None
        indent = " " * (words[0].start() - self._line_start(words[0].start()))
        rest = new[len(kept) :].rstrip("\n")
        if span.style == ">":  # There, one line end between two lines would be read as a space.
            last = kept.rpartition("\n")[2]
            rest = _FOLDS.sub("\\g<0>\n", last + rest)[len(last) :]
        rest = re.sub(r"\n(?=.)", f"\n{indent}", rest)
        return _line_end(self._text, words[count - 1].end()), span.end, rest

    def _replacement(self, key: _Span, old: _Span, new: Any) -> Edit:
        """Give a key another value, and keep the comments on its lines."""
        end = _line_end(self._text, old.end)
        before = _COMMENT_AFTER_KEY.match(self._text, key.end)
        comment = before[1] if before else self._text[old.end : end]
        others = [each for each in self._comments([key, old], end) if each != comment.lstrip()]
        if old.flow:
            lines = [f": {_one_line(new)}"]
        else:
            lines = self._dump({"k": new}, key.column).lstrip()[1:].split("\n")
        anchor = f" &{old.anchor}" if old.anchor else ""
        lines[0] = f":{anchor}{lines[0][1:]}{comment if '#' in comment else ''}"
        return key.end, end, "\n".join(lines + [" " * key.column + each for each in others])

    def _list(self, span: _Span, old: list[Any], new: list[Any]) -> Iterator[Edit]:
        items = span.parts
        if span.flow:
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
                yield self._removal(dashes[index], [items[index]], [])
            if added := new[first + paired : last]:
                text = self._dump(added, column)
                place = _line_end(self._text, items[high - 1].end) if high else dashes[0] - column
                yield place, place, f"\n{text}" if high else f"{text}\n"

    def _removal(self, start: int, parts: list[_Span], following: list[_Span]) -> Edit:
        """Remove whole lines, but not their comments, nor the dash before a first key."""
        line_start, end = self._line_start(start), _line_end(self._text, parts[-1].end)
        next_line = "\n" + " " * (start - line_start)
        comments = self._comments(parts, end)
        if self._text[line_start:start].strip() and following:
            comments = self._comments(parts, following[0].start)
            return start, following[0].start, "".join(each + next_line for each in comments)
        if comments:
            return start, end, next_line.join(comments)
        if line_start:
            return line_start - len(self._newline), end, ""
        return 0, end + len(self._newline), ""

    def _comments(self, parts: list[_Span], end: int) -> list[str]:
        """Return the comments among some values, and after them as far as `end`."""
        leaves = [leaf for part in parts for leaf in _leaves(part)]
        starts = [*(leaf.start for leaf in leaves[1:]), end]
        gaps = (self._text[leaf.end : start] for leaf, start in zip(leaves, starts, strict=True))
        return [comment for gap in gaps for comment in re.findall(r"#[^\r\n]*", gap)]

    def _line_start(self, index: int) -> int:
        return self._text.rfind(self._newline[-1], 0, index) + 1

    def _dump(self, data: Any, column: int) -> str:
        return _block_style(data, " " * column, self._blocks).removesuffix("\n")


def _leaves(span: _Span) -> list[_Span]:
    return [leaf for part in span.parts for leaf in _leaves(part)] or [span]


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
    writer.dump({"k": quoted(data)}, stream)
    return stream.getvalue().strip().removeprefix("{k:").removesuffix("}").strip()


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
            header = "|" + "2" * value[0].isspace() + _chomping(value)
            lines = (line and f"{indent}  {line}" for line in value.removesuffix("\n").split("\n"))
            parts.append(f"{start}: {header}\n" + "\n".join(lines) + "\n")
        elif isinstance(value, bool):
            parts.append(f"{start}: {str(value).lower()}\n")
        elif isinstance(value, str) and _PLAIN_TEXT.fullmatch(value):
            parts.append(f"{start}: {value}\n")
        elif isinstance(value, str) and ("\n" in value or looks_typed(value)):
            parts.append(f"{start}: {_one_line(value)}\n")
        else:
            parts.append(start + dump_yaml({"k": value})[1:])
    return "".join(parts)


def _fits_a_block(text: str) -> bool:
    return "\n" in text and not text.isspace() and not _NEEDS_QUOTES.search(text)


def _chomping(text: str) -> str:
    """Return the sign that tells how many line ends a block's text has at its end."""
    return "+" if text.endswith("\n\n") else "" if text.endswith("\n") else "-"
