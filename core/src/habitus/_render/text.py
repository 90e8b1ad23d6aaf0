"""Sections as Markdown and as prose. Users' text goes in unchanged, but for its headings' depth."""

from __future__ import annotations

import re
from collections.abc import Iterable

from habitus._render.sections import Passage, Prompt, Section
from habitus._render.stated import NAME, sentence

# A full stop after a path or an address would become part of it.
_ADDRESS = re.compile(r"(/|\w\.[A-Za-z])\S*$")
_TOP, _DEEPEST = 3, 6
_FENCE = re.compile(r"\s*(?:[-*+] +|\d+[.)] +)?(`{3,}(?=[^`]*$)|~{3,})(.*)")
_HEADING = re.compile(r" {0,3}(#{1,6})(\s.*|$)")
_UNDERLINE = re.compile(r" {0,3}(=+|-{2,})\s*")
_PLAIN_LINE = re.compile(r" {0,3}(?!\d+[.)] )\w")


def markdown(prompt: Prompt) -> str:
    """Write a system prompt."""
    return _join(map(markdown_section, prompt.sections))


def markdown_section(section: Section) -> str:
    parts = [f"{'#' if section.key == NAME else '##'} {section.title}"]
    in_list = False
    for passage in section.passages:
        text = f"**{passage.label}:** {passage.text}" if passage.label else passage.text
        if section.key == "briefing":
            text = _nested(text)
        parts += ["\n" if in_list and passage.bullet else "\n\n", "- " * passage.bullet, text]
        in_list = passage.bullet
    return "".join(parts)


def prose(prompt: Prompt) -> str:
    """Write one paragraph per section, with no markup."""
    return _join(map(_prose_section, prompt.sections))


def _prose_section(section: Section) -> str:
    texts = [_prose_passage(passage) for passage in section.passages]
    lead = [] if section.key == NAME else [f"{section.title}."]
    runs_on = all("\n" not in text and text == sentence(text) for text in texts[:-1])
    return (" " if runs_on and "\n" not in texts[-1] else "\n").join(lead + texts)


def _prose_passage(passage: Passage) -> str:
    text = f"{passage.label}: {passage.text}" if passage.label else passage.text
    return sentence(text) if passage.bullet and not _ADDRESS.search(text[-200:]) else text


def _join(parts: Iterable[str]) -> str:
    text = "\n\n".join(parts)
    return f"{text}\n" if text else ""


def _nested(text: str) -> str:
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
