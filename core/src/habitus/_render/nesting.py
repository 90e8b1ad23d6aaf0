"""Fitting a Markdown document under a section's heading."""

from __future__ import annotations

import re

_TOP, _DEEPEST = 3, 6
_FENCE = re.compile(r"\s*(?:[-*+] +|\d+[.)] +)?(`{3,}(?=[^`]*$)|~{3,})(.*)")
_HEADING = re.compile(r" {0,3}(#{1,6})(\s.*|$)")
_UNDERLINE = re.compile(r" {0,3}(=+|-{2,})\s*")
_PLAIN_LINE = re.compile(r" {0,3}(?!\d+[.)] )\w")


def nested(text: str) -> str:
    """Move every heading down until the highest is of the third level. Code is left alone."""
    lines = text.split("\n")
    headings: dict[int, tuple[int, str]] = {}
    underlines = set()
    fence, indent = "", 0
    for number, line in enumerate(lines):
        mark = _FENCE.match(line)
        if fence:
            fence = "" if mark and mark[1].startswith(fence) and not mark[2].strip() else fence
        elif mark:
            fence, indent = mark[1], mark.start(1)
        elif heading := _HEADING.match(line):
            headings[number] = len(heading[1]), heading[2]
        elif _UNDERLINE.fullmatch(line) and _is_lone_line(lines, number - 1):
            headings[number - 1] = 1 if "=" in line else 2, f" {lines[number - 1].strip()}"
            underlines.add(number)
    shift = _TOP - min((level for level, _ in headings.values()), default=_TOP)
    if shift > 0:
        for number, (level, rest) in headings.items():
            lines[number] = "#" * min(level + shift, _DEEPEST) + rest
        lines = [line for number, line in enumerate(lines) if number not in underlines]
    # A fence left open would make code of all that follows, the hard limits included.
    return "\n".join([*lines, " " * indent + fence] if fence else lines)


def _is_lone_line(lines: list[str], number: int) -> bool:
    starts_a_block = number == 0 or (number > 0 and not lines[number - 1].strip())
    return starts_a_block and bool(_PLAIN_LINE.match(lines[number]))
