"""The marked blocks that Habitus keeps inside a user's own Markdown."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Sequence

import attrs

from habitus import HabitusError
from habitus._kernel import refusal

SIGNATURE = "Written by `habitus render`"
_NOTICE = f"<!-- {SIGNATURE}. Edit the descriptor: changes here are overwritten. -->"
_APPLIED = "<!-- Written by `habitus apply"

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_MARKER = re.compile(r"<!-- habitus:(begin|end)(?: (\S+))? -->\s*$")
_SIDE = re.compile(r"<!-- habitus:(begin|end) ")
_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})")


@attrs.frozen(kw_only=True)
class Block:
    """A part of a text that lies between two of Habitus's markers, with the markers.

    Attributes:
        label: The agent's id as the markers spell it; empty for an agent that has no name.
        start: The index of its first character.
        end: The index after its last line.
        line: The line that it starts on, counted from 1.
        applied: Whether ``habitus apply`` wrote it, and not ``habitus render``.
    """

    label: str
    start: int
    end: int
    line: int
    applied: bool = False

    @staticmethod
    def label_for(agent_id: str) -> str:
        """Return an id with whatever could end an HTML comment or its line escaped."""
        return re.sub(r"[^\w.-]|(?<=-)-", lambda found: f"%{ord(found[0]):02X}", agent_id)

    @staticmethod
    def text_for(label: str, content: str, notice: str = _NOTICE) -> str:
        """Return a whole block that holds `content`, below a comment that says who wrote it."""
        content = Block.quoted(content)
        return f"{_marker('begin', label)}\n{notice}\n\n{content}\n{_marker('end', label)}\n"

    @staticmethod
    def quoted(text: str) -> str:
        """Return text in which no line is a marker. Markdown ignores the space that does this."""
        return re.sub(r"(?<![^\r\n])(?=<!-- habitus:)", " ", text)

    @staticmethod
    def all_in(text: str, file: str) -> list[Block]:
        """Return a text's blocks. Markers in a code fence are an example, and so are only text."""
        return _find(text, file) if "<!-- habitus:" in text else []


def sound_blocks(text: str) -> list[Block]:
    """Return a text's blocks, or none if its markers don't pair up."""
    with contextlib.suppress(HabitusError):
        return Block.all_in(text, "")
    return []


def count_blocks(text: str) -> int:
    """Count the blocks in a file of any syntax, where they may be indented or quoted."""
    return text.count("<!-- habitus:begin")


def outside_blocks(text: str) -> str:
    """Return text with the lines of its blocks emptied, so that the others keep their numbers."""
    pieces, done = [], 0
    for block in sound_blocks(text):
        pieces += [text[done : block.start], "\n" * text.count("\n", block.start, block.end)]
        done = block.end
    return "".join(pieces) + text[done:]


def _marker(side: str, label: str) -> str:
    return f"<!-- habitus:{side}{f' {label}' if label else ''} -->"


def _find(text: str, file: str) -> list[Block]:
    offset = int(text.startswith("\ufeff"))
    lines = _LINE.findall(text, offset)
    blocks: dict[str, Block] = {}
    opened: Block | None = None
    fences = _Fences(lines)
    for number, line in enumerate(lines):
        start, offset = offset, offset + len(line)
        if opened and line.startswith(_APPLIED):
            opened = attrs.evolve(opened, applied=True)
        elif opened and line.startswith(end := _marker("end", opened.label)):
            # Where the file had no last line end, what is appended to it lands on this line.
            after = start + len(end) if line[len(end) :].strip() else offset
            blocks[opened.label], opened = attrs.evolve(opened, end=after), None
            continue
        if (opened is None and fences.cover(number)) or not (marker := _MARKER.match(line)):
            continue
        side, label = marker[1], marker[2] or ""
        if opened is None and side == "begin" and label not in blocks:
            opened = Block(label=label, start=start, end=start, line=number + 1)
        else:
            raise refusal(
                file, _unpaired(opened.label if opened else label), number + 1, code="syntax"
            )
    if opened:
        raise refusal(file, _unpaired(opened.label), opened.line, code="syntax")
    return list(blocks.values())


def _unpaired(label: str) -> str:
    begin, end = _marker("begin", label), _marker("end", label)
    return f"expected {begin} once, then {end} once. Mend the markers, or delete the block."


class _Fences:
    """Follows the code fences of some lines, which must be asked about in order.

    A fence that its author never closed counts as none. Otherwise it would hide a block that was
    added after it, and every run would add another.
    """

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._covered = -1
        self._searched: dict[str, int] = {}  # How far each fence is known to stay open.

    def cover(self, number: int) -> bool:
        """Say whether this line is in a fence."""
        if number > self._covered and (fence := _FENCE.match(self._lines[number])):
            self._covered = self._closing_line(fence[1], number)
        return number <= self._covered

    def _closing_line(self, fence: str, opening: int) -> int:
        if opening < self._searched.get(fence, 0):
            return -1
        closes = re.compile(rf" {{0,3}}{fence}{fence[0]}*\s*$").match
        in_block = False
        for number in range(opening + 1, len(self._lines)):
            line = self._lines[number]
            if closes(line):
                if not in_block:
                    return number
                break
            if _SIDE.match(line):
                in_block = False
            elif line.startswith((_NOTICE, _APPLIED)):
                in_block = self._block_goes_on(number)
        else:
            number = len(self._lines)
        self._searched[fence] = number
        return -1

    def _block_goes_on(self, notice: int) -> bool:
        """Say whether the next marker after a notice ends its block."""
        later = (_SIDE.match(self._lines[n]) for n in range(notice, len(self._lines)))
        return next((marker[1] == "end" for marker in later if marker), False)
