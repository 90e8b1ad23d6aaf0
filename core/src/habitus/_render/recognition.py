"""Telling what Habitus rendered from what a person wrote.

A prompt goes to a model as it is, so it carries no mark, and is known by its outline alone.
"""

from __future__ import annotations

import contextlib
import functools
import re
import warnings
from collections.abc import Iterator, Sequence

from habitus._agent.composition import compose
from habitus._agent.derivation import resolve
from habitus._problems import HabitusError, HabitusWarning
from habitus._render.prompts import build_prompt
from habitus._render.sections import Prompt
from habitus._render.stated import NAME, PRECEDENCE
from habitus._render.text import markdown
from habitus._render.words import ENGLISH, Words, words_of
from habitus._vocabulary.catalog import Catalog
from habitus._vocabulary.translations import language_tag

_HEADING = re.compile(r"^#{1,6} (.+)", re.M)
_LABEL_OR_TAG = re.compile(r"\w+:(?= )|<\w+")


def openings_in(text: str, prompts: Sequence[Prompt]) -> Iterator[re.Match[str]]:
    """Yield each start of a named agent's prompt, in English or in the language of `prompts`."""
    for pattern in dict.fromkeys(map(_opening, _likely_words(prompts))):
        yield from pattern.finditer(text)


@functools.lru_cache(maxsize=32)
def _opening(words: Words) -> re.Pattern[str]:
    """Return how a named agent's prompt starts in Markdown, even where YAML has indented it."""
    you_are = "(?P=name)".join(map(re.escape, words.texts["you-are"].split("{name}")))
    return re.compile(rf"(?<!#)# (?P<name>[^\n]{{1,500}})\n\n[ ]*{you_are}\.?(?=[\n\"']|$)")


def _likely_words(prompts: Sequence[Prompt]) -> list[Words]:
    return list(dict.fromkeys([ENGLISH, *(words_of(p.agent.catalog) for p in prompts)]))


def _every_language(prompts: Sequence[Prompt]) -> Iterator[Words]:
    """Yield the likely languages first. A file may be from before its agent changed language."""
    yield from _likely_words(prompts)
    from habitus._render.translating import catalog_in, translations_in

    catalog = prompts[0].agent.catalog
    for tag in sorted({str(language_tag(file.language)) for file in translations_in(catalog)}):
        yield catalog_in(catalog, tag).words


def is_prompt(text: str, prompts: Sequence[Prompt], *, prose: bool = False) -> bool:
    """Say whether Habitus wrote this Markdown, now that `prompts` are to take its place.

    It must open as a prompt does, and have no heading that a person seems to have added. With
    `prose`, text in the format of that name counts too.
    """
    if prose and _is_prose(text, prompts):
        return True
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff\n")
    if not (text.startswith("#") and prompts):
        return False
    return any(_is_markdown(text, prompts, words) for words in _every_language(prompts))


def _is_markdown(text: str, prompts: Sequence[Prompt], words: Words) -> bool:
    catalog, new = prompts[0].agent.catalog, [markdown(prompt) for prompt in prompts]
    known = {*words.titles.values(), *(title for each in new for title in _HEADING.findall(each))}
    after_personality = [words.titles[key] for key in ("how-you-operate", PRECEDENCE)]
    openings = {tuple(each.split("\n", 3)[:3]) for each in new}
    headings = list(re.finditer(r"^(##?) (.+)(?=\n*(.*))", text, re.M))
    # Plugins' sections have titles of their own, and stand before these.
    personality_ends = max(text.rfind(f"\n## {title}\n") for title in after_personality)
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    for heading, end in zip(headings, ends, strict=False):
        start, level, title, first_line = heading.start(), *heading.groups()
        if _opening(words).match(text, start) or (heading[0], "", first_line) in openings:
            # After the agent's name comes its description, and then a heading or the end.
            more = text[start:end].strip().split("\n\n")[2:]
            if level == "#" and more[1:] and not any(more[-1] in each for each in new):
                return False
            continue
        if start == 0 and level == "#":
            return False
        placed = start < personality_ends or title in (known if start else after_personality)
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
    languages = _likely_words(prompts)
    titles.update(title for words in languages for title in words.titles.values())
    if any(lead[0] in titles for lead in leads if lead[1:]):
        return True
    names = {
        words.say("you-are", name=each)
        for words in languages
        for p in prompts
        for each in (p.agent.id, p.agent.name)
    }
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
