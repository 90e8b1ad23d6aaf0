"""Telling what Habitus rendered from what a person wrote.

A prompt goes to a model as it is, so it carries no mark, and is known by its outline alone.
"""

from __future__ import annotations

import contextlib
import re
import warnings
from collections.abc import Sequence

from habitus._agent.composition import compose
from habitus._agent.derivation import resolve
from habitus._problems import HabitusError, HabitusWarning
from habitus._render.prompts import build_prompt
from habitus._render.sections import Prompt
from habitus._render.stated import CORE_SECTIONS, NAME, PRECEDENCE
from habitus._render.text import markdown
from habitus._vocabulary.catalog import Catalog

OPENING = re.compile(r"(?<!#)# (?P<name>[^\n]{1,500})\n\n[ ]*You are (?P=name)\.?(?=[\n\"']|$)")
"""How a named agent's prompt starts in Markdown, even where YAML has indented it."""

_HEADING = re.compile(r"^#{1,6} (.+)", re.M)
_LABEL_OR_TAG = re.compile(r"\w+:(?= )|<\w+")
_CORE_TITLES = frozenset(title for title, _ in CORE_SECTIONS.values() if title)
_AFTER_PERSONALITY = [CORE_SECTIONS[key][0] for key in ("how-you-operate", PRECEDENCE)]


def is_prompt(text: str, prompts: Sequence[Prompt], *, prose: bool = False) -> bool:
    """Say whether Habitus wrote this Markdown, now that `prompts` are to take its place.

    It must open as a prompt does, and have no heading that a person seems to have added. With
    `prose`, text in the format of that name counts too.
    """
    return _is_markdown(text, prompts) or (prose and _is_prose(text, prompts))


def _is_markdown(text: str, prompts: Sequence[Prompt]) -> bool:
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff\n")
    if not (text.startswith("#") and prompts):
        return False
    catalog, new = prompts[0].agent.catalog, [markdown(prompt) for prompt in prompts]
    known = _CORE_TITLES | {title for each in new for title in _HEADING.findall(each)}
    openings = {tuple(each.split("\n", 3)[:3]) for each in new}
    headings = list(re.finditer(r"^(##?) (.+)(?=\n*(.*))", text, re.M))
    # Plugins' sections have titles of their own, and stand before these.
    personality_ends = max(text.rfind(f"\n## {title}\n") for title in _AFTER_PERSONALITY)
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    for heading, end in zip(headings, ends, strict=False):
        start, level, title, first_line = heading.start(), *heading.groups()
        if OPENING.match(text, start) or (heading[0], "", first_line) in openings:
            # After the agent's name comes its description, and then a heading or the end.
            more = text[start:end].strip().split("\n\n")[2:]
            if level == "#" and more[1:] and not any(more[-1] in each for each in new):
                return False
            continue
        if start == 0 and level == "#":
            return False
        placed = start < personality_ends or title in (known if start else _AFTER_PERSONALITY)
        if not (placed or _is_a_terms_section(title, first_line, catalog)):
            return False
    return bool(headings) and headings[0].start() == 0


def _is_prose(text: str, prompts: Sequence[Prompt]) -> bool:
    paragraphs = text.replace("\r\n", "\n").split("\n\n")
    titles = {
        section.title for prompt in prompts for section in prompt.sections if section.key != NAME
    }
    leads = [re.split(r"\.\s", paragraph, maxsplit=1) for paragraph in paragraphs]
    if text.startswith("#") or not prompts:
        return False
    if any(lead[0] in _CORE_TITLES | titles for lead in leads if lead[1:]):
        return True
    names = {f"You are {each}" for p in prompts for each in (p.agent.id, p.agent.name)}
    if len(paragraphs) == 1 and leads[0][0].rstrip(".\n") in names:
        return True
    catalog = prompts[0].agent.catalog
    return any(_is_a_terms_section(lead[0], lead[1], catalog) for lead in leads[:2] if lead[1:])


def _is_a_terms_section(title: str, first_line: str, catalog: Catalog) -> bool:
    """Say whether the line leads with a term's label, and that term has a section so titled."""
    label = re.split(r"[:.]", first_line[:200].replace("**", ""))[0]
    for word in re.split(r"^- | \u2014 | \(|\)", label)[:5]:
        with (
            contextlib.suppress(HabitusError),
            warnings.catch_warnings(action="ignore", category=HabitusWarning),
        ):
            if word.strip():
                agent = resolve(compose(word.strip(), catalog=catalog), catalog=catalog)
                if any(section.title == title for section in build_prompt(agent).sections):
                    return True
    return False


def resembles(old: str, new: str) -> bool:
    """Say whether `old` seems an earlier result in a format of which nothing is known."""
    before, now = old.split(), new.split()
    openings = [_LABEL_OR_TAG.match(text.lstrip()) for text in (old, new)]
    if all(openings) and len({found[0].rstrip("s") for found in openings if found}) == 1:
        return True
    return 2 * len(set(before) & set(now)) >= len(set(before))
