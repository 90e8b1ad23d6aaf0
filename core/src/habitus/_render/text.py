"""Sections as Markdown and as prose. Users' text goes in unchanged, but for its headings' depth."""

from __future__ import annotations

import re
from collections.abc import Iterable

from habitus._render.nesting import nested
from habitus._render.sections import Passage, Prompt, Section
from habitus._render.stated import NAME, sentence

# A full stop after a path or an address would become part of it.
_ADDRESS = re.compile(r"(/|\w\.[A-Za-z])\S*$")


def markdown(prompt: Prompt) -> str:
    """Write a system prompt."""
    return _join(map(markdown_section, prompt.sections))


def markdown_section(section: Section) -> str:
    parts = [f"{'#' if section.key == NAME else '##'} {section.title}"]
    in_list = False
    for passage in section.passages:
        text = f"**{passage.label}:** {passage.text}" if passage.label else passage.text
        if section.key == "briefing":
            text = nested(text)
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
