"""Telling what Habitus rendered from what a person wrote.

A prompt goes to a model as it is, so it carries no mark, and a person may well use its headings.
So every line must be accounted for. It is safe to drop if the new text has it too, if it is on
record as rendered, or if it is one of Habitus's own sentences. Any other line must stand where a
descriptor's words go, in a text that proves to be Habitus's elsewhere.
"""

from __future__ import annotations

import difflib
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from habitus._files.blocks import SIGNATURE
from habitus._render.lexicon import Lexicon, bare, clauses, lexicon_of
from habitus._render.outlines import (
    TERMS,
    Part,
    markdown_parts,
    opening,
    prose_parts,
    tagged_parts,
)
from habitus._render.sections import Prompt
from habitus._render.stated import CORE_SECTIONS, NAME, PRECEDENCE
from habitus._render.text import markdown, markdown_section
from habitus._render.words import ENGLISH, words_of

Author = Literal["habitus", "both", "person"]

# The sections whose items Habitus labels, with the keys of those labels.
_LABELLED = {
    "objectives": ("primary", "secondary"),
    "constraints": ("hard", "soft"),
    "data-handling": ("jurisdiction", "policy"),
}
_FIXED = (TERMS, "how-you-operate", PRECEDENCE)
_LONGEST_NAME = 4
_ITEM = re.compile(r"\s*([-*+]|\d+[.)]) ")


def openings_in(text: str, prompts: Sequence[Prompt]) -> Iterator[re.Match[str]]:
    """Yield each start of a named agent's prompt, in English or in the language of `prompts`."""
    for words in dict.fromkeys([ENGLISH, *(words_of(p.agent.catalog) for p in prompts)]):
        yield from opening(words).finditer(text)


def is_prompt(text: str, prompts: Sequence[Prompt], *, prose: bool = False) -> bool:
    """Say whether Habitus wrote all of this Markdown, now that `prompts` are to take its place.

    Where there is doubt, it did not. With `prose`, a prompt without Markdown counts too.
    """
    return (prose or _tidy(text).startswith("#")) and author_of(text, prompts) == "habitus"


def author_of(
    text: str,
    prompts: Sequence[Prompt],
    *,
    proven: bool = False,
    on_record: Callable[[str], bool] = lambda line: False,
) -> Author:
    """Say who wrote a text that `prompts` are to replace.

    It is `proven` if something beside it shows that Habitus wrote the file. `on_record` says
    whether a line is known to have been rendered.
    """
    text, new = _tidy(text), "\n".join(map(markdown, prompts))
    if not (prompts and text.strip()) or text.count(SIGNATURE) > new.count(SIGNATURE):
        return "person"
    if text.strip() == new.strip():
        return "habitus"
    return _Comparison(text, new, prompts, on_record).author(proven)


def _tidy(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text).lstrip("\ufeff\n")


class _Passage(NamedTuple):
    """A paragraph or list item that the other text lacks, and the shared line before it."""

    words: str
    after: str


class _Comparison:
    """An old text, held against the prompts that would replace it."""

    def __init__(
        self, old: str, new: str, prompts: Sequence[Prompt], on_record: Callable[[str], bool]
    ) -> None:
        self._old, self._new, self._prompts = old, f" {bare(new)} ", prompts
        self._lexicon: Lexicon = lexicon_of(prompts[0].agent.catalog)
        self._languages, self._on_record = self._lexicon.languages, on_record
        self._keys = {s.title: TERMS for p in prompts for s in p.sections if s.key != NAME}
        self._keys |= {t: key for words in self._languages for key, t in words.titles.items()}
        self._named = {bare(name): p for p in prompts for name in (p.agent.id, p.agent.name)}
        self._proven = False  # Something in the text shows that Habitus wrote it.
        self._assumed = False  # Some line is taken for a descriptor's only by its place.

    def author(self, proven: bool) -> Author:
        if (is_ours := self._reminder()) is None:
            parts = self._parts()
            if not parts:
                return "person"
            is_ours = all(list(self._each_is_ours(parts)))
        if proven or self._proven:
            return "habitus" if is_ours else "both"
        return "habitus" if is_ours and not self._assumed else "person"

    def _parts(self) -> list[Part]:
        if self._old.startswith("<"):
            return tagged_parts(self._old)
        split = markdown_parts if self._old.startswith("#") else prose_parts
        return split(self._old, self._languages, self._key_of)

    def _key_of(self, title: str, below: str) -> str | None:
        if title in self._keys:
            return self._keys[title]
        if self._lexicon.is_title(title):
            return TERMS
        # A plugin's title is in its code, so its section is known by the terms' sentences.
        said = clauses(below) if self._old.startswith("#") else []
        return TERMS if any(map(self._lexicon.is_proof, said)) else None

    def _each_is_ours(self, parts: Sequence[Part]) -> Iterator[bool]:
        only = self._prompts[0] if len(self._prompts) == 1 else None
        prompt, ended = only, False
        for part in parts:
            if part.key == NAME:
                part, named = self._without_name(part)
                prompt, ended = named or only, False
                # The place below the name invites a note, so a description doesn't just vanish.
                if named and not named.agent.descriptor.description:
                    yield all(map(self._is_kept, part.lines))
                    continue
            self._proven |= self._proves(part)
            yield all(map(self._is_kept, part.lines)) if ended else self._is_ours(part, prompt)
            ended |= part.key == PRECEDENCE

    def _without_name(self, part: Part) -> tuple[Part, Prompt | None]:
        """Return what follows "You are NAME", and the prompt of that agent if it is still there."""
        first, *rest = "\n".join(part.lines).strip("\n").split("\n")
        ends = [found.end() for found in re.finditer(r"[.!?](?= )", first[:500])]
        for end, words in itertools.product([len(first), *ends], self._languages):
            if (name := self._filling(words.texts["you-are"], first[:end])) in self._named:
                return part._replace(lines=[first[end:], *rest]), self._named[name]
        self._assumed |= not self._is_kept(first)
        is_name = any(self._filling(words.texts["you-are"], first) for words in self._languages)
        return part._replace(lines=rest if is_name else [first, *rest]), None

    @staticmethod
    def _filling(template: str, text: str) -> str:
        """Return the words that stand for a template's placeholder, if `text` was made from it."""
        before, after = (bare(side) for side in re.split(r"\{\w+\}", template, maxsplit=1))
        found = re.fullmatch(rf"{re.escape(before)} ?\b(.+?) ?{re.escape(after)}", bare(text))
        return found[1] if found else ""

    def _is_kept(self, line: str) -> bool:
        words = bare(line)
        return not words or f" {words} " in self._new or self._on_record(line)

    def _is_fixed(self, line: str) -> bool:
        return all(self._lexicon.knows(c) or self._is_kept(c) for c in clauses(line))

    def _label(self, key: str, line: str) -> re.Match[str] | None:
        labels = (re.escape(w.texts[kind]) for w in self._languages for kind in _LABELLED[key])
        return re.match(rf"(?:- )?(?:\*\*)?({'|'.join(labels)})( \(.+?\))?:", line)

    def _proves(self, part: Part) -> bool:
        if part.key in _FIXED:
            axes = part.key == "how-you-operate"
            return any(
                any(map(self._lexicon.is_proof, clauses(line)))
                or (axes and ": " in line and self._lexicon.only_labels(line))
                for line in part.lines
            )
        if part.key in _LABELLED:
            hard = {words.texts["hard"] for words in self._languages}
            labels = filter(None, (self._label(part.key, line) for line in part.lines))
            return any(label[2] or label[1] in hard for label in labels)
        # Nobody starts a paragraph with such a title, or gives a tag one that differs from it.
        titled = part.key in ("briefing", "conventions") and part.title in self._keys
        return titled and not self._old.startswith("#")

    def _has_our_form(self, key: str, line: str) -> bool:
        """Say whether a line is one that Habitus makes around a descriptor's words."""
        if key in _LABELLED:
            return bool(self._label(key, line))
        if key == "role":
            return any(self._filling(words.texts["your-role"], line) for words in self._languages)
        if key == "capabilities" and line.startswith("- "):
            return bool(re.match(r"- (\*\*.+?:\*\*|\S+:) ", line)) or _is_name(line[2:])
        return key == "resources" and line.startswith("- ")

    def _is_ours(self, part: Part, prompt: Prompt | None) -> bool:
        def is_safe(line: str) -> bool:
            return self._is_kept(line) or (part.key in _FIXED and self._is_fixed(line))

        lost = _passages(part.lines, is_safe)
        if not lost:
            return True
        new, old = _lines_of(part, prompt), f" {bare(' '.join(part.lines))} "
        fresh = _passages(new, lambda line: f" {bare(line)} " in old)
        versions = [bare(line) for line in new] + [passage.words for passage in fresh]
        if part.key in _FIXED:  # A sentence after a whole passage of ours was added to it.
            versions = [words for words in versions if f" {words} " not in old]
        elif part.key == "role":  # Any two such sentences are alike.
            versions = []
        formed = [bare(line) for line in part.lines if self._has_our_form(part.key, line)]
        lost = [p for p in lost if not any(_alike(p.words, words) for words in versions)]
        self._assumed |= any(part.key != "role" or not _is_slot(p.words) for p in lost)
        lost = [p for p in lost if not p.words.startswith(tuple(formed))]
        if part.key in _LABELLED or part.key == "role":
            return not lost
        shared = [bare(line) for line in part.lines if bare(line) and is_safe(line)]
        if not shared:  # A section is never empty, so its first passage was rendered.
            return len(lost) <= max(len(fresh), part.key not in _FIXED)
        if part.key in _FIXED:
            return not lost
        # Each needs a successor in its place. At the end, that may as well be a second addition.
        replaced = Counter(p.after for p in fresh if p.after != shared[-1])
        return not Counter(p.after for p in lost) - replaced

    def _reminder(self) -> bool | None:
        """Say whether all of a reminder is ours, or None if the text is no reminder."""
        line = self._old.strip()
        for words in self._languages:
            named, unnamed = (words.texts[f"reminder-{key}"] for key in ("named", "unnamed"))
            if line.startswith((named.partition("{")[0], unnamed)):
                break
        else:
            return None
        # The first release had shorter words before the hard limits.
        leads = [words.texts[key] for key in ("reminder-limits", "reminder-keep-limits")]
        leads += ["Hard limits: ", "Keep every hard limit in your instructions"]
        line = re.split("|".join(re.escape(x.partition("{")[0]) for x in leads), line)[0]
        # A name may hold a full stop, so the opening runs up to the sentences that are ours.
        ends = (found.end() for found in re.finditer(r"\.(?= |$)", line))
        end = next((end for end in ends if self._is_fixed(line[end:])), len(line))
        who, _, listed = line[:end].strip().removesuffix(".").partition(" (")
        listed, _, added = listed.rpartition(")")
        traits, rest = listed.split(", "), line[end:]
        self._proven = any(map(self._lexicon.is_proof, clauses(rest))) or any(
            trait and self._lexicon.only_labels(trait) for trait in traits
        )
        is_known = who == unnamed or self._filling(named, who) in self._named
        self._assumed = not (is_known and all(map(_is_name, traits)))
        return "\n" not in self._old.strip() and not added


def _lines_of(part: Part, prompt: Prompt | None) -> list[str]:
    """Return the lines of the sections that would take a part's place."""
    sections = (
        section
        for section in (prompt.sections if prompt else ())
        if section.key == part.key
        or (
            part.key == TERMS
            and section.key not in CORE_SECTIONS
            and part.title in ("", section.title)
        )
    )
    skipped = 3 if part.key == NAME and prompt and prompt.sections[0].passages[0].required else 1
    return [line for s in sections for line in markdown_section(s).split("\n")[skipped:]]


def _passages(lines: Iterable[str], is_shared: Callable[[str], bool]) -> list[_Passage]:
    passages: list[_Passage] = []
    after, runs_on = "", False
    for line in lines:
        words = bare(line)
        if not words or is_shared(line):
            after, runs_on = words or after, False
        elif runs_on and not _ITEM.match(line):
            passages[-1] = _Passage(f"{passages[-1].words} {words}", after)
        else:
            passages.append(_Passage(words, after))
            runs_on = True
    return passages


def _is_name(text: str) -> bool:
    return len(text.split()) <= _LONGEST_NAME and not text.endswith(".")


def _is_slot(words: str) -> bool:
    """Say whether a role's sentence only names it, where a person's would tell what to do."""
    rest = words.split()[3:]
    return 0 < len(rest) < _LONGEST_NAME and rest[0] != "to"


def _alike(old: str, new: str) -> bool:
    """Say whether two texts seem versions of one: at least half of their words are the same."""
    matcher = difflib.SequenceMatcher(None, old.split(), new.split())
    return matcher.quick_ratio() >= 0.5 and matcher.ratio() >= 0.5


def resembles(old: str, new: str) -> bool:
    """Say whether `old` seems an earlier result in a format of which nothing is known."""
    before, now = ({line.strip() for line in text.splitlines()} - {""} for text in (old, new))
    return len(before - now) <= len(now - before) and _alike(bare(old), bare(new))


def quotes_habitus(text: str, prompts: Sequence[Prompt]) -> bool:
    """Say whether most of a text, in whatever format, is Habitus's sentences or `prompts`'."""
    lexicon, new = lexicon_of(prompts[0].agent.catalog), bare(" ".join(map(markdown, prompts)))
    said = clauses(text)
    ours = [clause for clause in said if lexicon.knows(clause) or clause in new]
    return any(map(lexicon.is_proof, ours)) and 2 * len("".join(ours)) > len("".join(said))
