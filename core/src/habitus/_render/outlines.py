"""Taking apart a text that is laid out like a prompt: as Markdown, as prose or in tags."""

from __future__ import annotations

import functools
import html
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from habitus._render.stated import CORE_SECTIONS, NAME
from habitus._render.words import Words

TERMS = "terms"
"""The key of any section that belongs to a vocabulary or a plugin."""

KeyOf = Callable[[str, str], str | None]
"""From a title and the line below it to the section's key, or None if it is no section's title."""

_ELEMENT = re.compile(r'<([a-z][\w-]*)(?: title="([^"\n]*)")?>\n([^<]*)\n</\1>\n')
_AGENT_TAG = re.compile(r'</?agents>\n|<agent id="[^"\n]*">\n|</agent>\n')


class Part(NamedTuple):
    """A section of a text, with its lines as they stand."""

    key: str
    title: str
    lines: list[str]


@functools.lru_cache(maxsize=32)
def opening(words: Words) -> re.Pattern[str]:
    """Return how a named agent's prompt starts in Markdown, even where YAML has indented it."""
    you_are = "(?P=name)".join(map(re.escape, words.texts["you-are"].split("{name}")))
    return re.compile(rf"(?<!#)# (?P<name>[^\n]{{1,500}})\n\n[ ]*{you_are}\.?(?=[\n\"']|$)")


def markdown_parts(text: str, languages: Sequence[Words], key_of: KeyOf) -> list[Part]:
    """Return the sections, or none if the text doesn't start with one."""
    unnamed = {words.texts["unnamed"] for words in languages}
    parts: list[Part] = []
    for line in re.finditer(r"^(?:(##?) (.+)(?=\n\n(.*))|.*)", text, re.M):
        level, title, below = line.groups()
        key = key_of(title, below) if level == "##" else None
        if level == "#" and (
            title in unnamed or any(opening(w).match(text, line.start()) for w in languages)
        ):
            key = NAME
        if key:
            parts.append(Part(key, title, []))
        elif not parts:
            return []
        else:
            parts[-1].lines.append(line[0])
    return parts


def prose_parts(text: str, languages: Sequence[Words], key_of: KeyOf) -> list[Part]:
    """Return the sections of text in which each starts with its title and a full stop."""
    you_are = tuple(words.texts["you-are"].partition("{")[0] for words in languages)
    parts: list[Part] = []
    # An empty line more stands between two agents.
    for paragraph in text.strip("\n").split("\n\n"):
        lead = re.fullmatch(r"\n?([^.\n]{1,100})\.\s(.+)", paragraph, re.S)
        if lead and (key := key_of(lead[1], lead[2].partition("\n")[0])):
            parts.append(Part(key, lead[1], lead[2].split("\n")))
        elif not parts or (parts[-1].key != "briefing" and paragraph.startswith(you_are)):
            parts.append(Part(NAME, "", paragraph.split("\n")))
        else:
            parts[-1].lines.extend(["", *paragraph.split("\n")])
    return parts


def tagged_parts(text: str) -> list[Part]:
    """Return the sections of XML with a tag for each, or none if it holds anything else."""
    text = text.rstrip("\n") + "\n"
    if "<agent id=" not in text or _AGENT_TAG.sub("", _ELEMENT.sub("", text)):
        return []
    parts = []
    for tag, title, body in _ELEMENT.findall(text):
        lines = html.unescape(body).split("\n")
        parts.append(Part(tag if tag in CORE_SECTIONS else TERMS, html.unescape(title), lines))
    return parts
