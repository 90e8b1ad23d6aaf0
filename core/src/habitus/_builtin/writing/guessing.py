"""Guessing from its wording who wrote a text that has no mark: a plain prompt, or an older file.

Add no rule here. A format that can carry a mark should carry one.

A prompt goes to a model as it is, so it carries no mark, and a person may well use its headings.
So every line must be accounted for. It is safe to drop if the new text has it too, if it is on
record as rendered, or if it is one of Habitus's own sentences. Any other line must stand where a
descriptor's words go, in a text that proves to be Habitus's elsewhere.
"""

from __future__ import annotations

import difflib
import functools
import html
import itertools
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from habitus import Catalog, addon
from habitus._builtin.markup.blocks import SIGNATURE
from habitus._kernel import (
    CORE_SECTIONS,
    ENGLISH,
    NAME,
    PRECEDENCE,
    TranslatedCatalog,
    Words,
    catalog_in,
    language_tag,
    markdown_section,
    translations_in,
    words_of,
)
from habitus.addon import Format, Prompt, markdown, read_documents

Author = Literal["habitus", "both", "person"]

# From a title and the line below it to the section's key, or None if it is no section's title.
_KeyOf = Callable[[str, str], str | None]

RELEASED = Path(__file__).with_name("released.txt")

_TERMS = "terms"  # The key of any section that belongs to a vocabulary or a plugin.
# The sections whose items Habitus labels, with the keys of those labels.
_LABELLED = {
    "objectives": ("primary", "secondary"),
    "constraints": ("hard", "soft"),
    "data-handling": ("jurisdiction", "policy"),
}
_FIXED = (_TERMS, "how-you-operate", PRECEDENCE)
# The core's texts that stand around terms' labels, and never around a user's words.
_AROUND_LABELS = ("and", "equally", "primarily", "score", "weight", "between", "moderate")
_LONGEST_NAME, _LONGEST_LABEL, _SHORTEST_PROOF = 4, 3, 5
_ITEM = re.compile(r"\s*([-*+]|\d+[.)]) ")
_PLACEHOLDER = re.compile(r"\{\w*\}")
_ELEMENT = re.compile(r'<([a-z][\w-]*)(?: title="([^"\n]*)")?>\n([^<]*)\n</\1>\n')
_AGENT_TAG = re.compile(r'</?agents>\n|<agent id="[^"\n]*">\n|</agent>\n')


def is_prompt(text: str, prompts: Sequence[Prompt], *, prose: bool = False) -> bool:
    """Say whether Habitus wrote all of this Markdown, now that `prompts` are to take its place.

    Where there is doubt, it did not. With `prose`, a prompt without Markdown counts too.
    """
    if not (prompts and (prose or _tidy(text).startswith("#"))):
        return False
    return author_of(text, prompts, Lexicon(prompts[0].agent.catalog)) == "habitus"


def author_of(
    text: str,
    prompts: Sequence[Prompt],
    lexicon: Lexicon,
    *,
    proven: bool = False,
    on_record: Callable[[str], bool] = lambda line: False,
) -> Author:
    """Say who wrote a text that `prompts` are to replace.

    It is `proven` if something beside it shows that Habitus wrote the file. `on_record` says
    whether a line is known to have been rendered.
    """
    text, new = _tidy(text), "\n".join(map(markdown, prompts))
    if not text.strip() or text.count(SIGNATURE) > new.count(SIGNATURE):
        return "person"
    if text.strip() == new.strip():
        return "habitus"
    return _Comparison(text, new, prompts, lexicon, on_record).author(proven)


def is_rendered(
    old: str, new: str, format: Format, prompts: Sequence[Prompt], lexicon: Lexicon
) -> bool:
    """Say whether Habitus wrote a whole file, in `format` or in one of the core's."""
    if old.lstrip("\ufeff").startswith(("{", "[")) and addon.CARD_EXTENSION in old:
        return True
    if author_of(old, prompts, lexicon) == "habitus":
        return True
    is_known = format.name in ("markdown", "prose") or format.card
    if is_known or author_of(new, prompts, lexicon) == "habitus":
        return False
    if resembles(old, new):
        return True
    # Whatever the format, most of its text is then Habitus's sentences or the prompts'.
    said, words = _clauses(old), bare(" ".join(map(markdown, prompts)))
    ours = [clause for clause in said if lexicon.knows(clause) or clause in words]
    return any(map(lexicon.is_proof, ours)) and 2 * len("".join(ours)) > len("".join(said))


def resembles(old: str, new: str) -> bool:
    """Say whether `old` seems an earlier result in a format of which nothing is known."""
    before, now = ({line.strip() for line in text.splitlines()} - {""} for text in (old, new))
    return len(before - now) <= len(now - before) and _alike(bare(old), bare(new))


def holds_a_prompt(text: str, like: Prompt, lexicon: Lexicon) -> bool:
    """Say whether text is some agent's prompt. Nothing is replaced, so its layout is enough."""
    return (
        author_of(text, [like], lexicon) != "person"
        or author_of(text, [like], lexicon, proven=True) == "habitus"
    )


def openings_in(text: str, lexicon: Lexicon) -> Iterator[re.Match[str]]:
    """Yield each start of a named agent's prompt."""
    for you_are in dict.fromkeys(words.texts["you-are"] for words in lexicon.languages):
        yield from _opening(you_are).finditer(text)


def bare(text: str) -> str:
    """Return a text's words alone, which are the same in every format."""
    return " ".join(re.findall(r"\w+", text))


def _clauses(text: str) -> list[str]:
    """Split text after each sentence and each label."""
    return [words for part in re.split(r"[.!?:]\**(?:\s|$)", text) if (words := bare(part))]


def checksum(words: str) -> str:
    return f"{zlib.crc32(words.encode('utf-8', 'replace')):08x}"


class Lexicon:
    """What prompts can say whatever a descriptor states: a catalogue's, and earlier releases'."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = (
            catalog.language.original if isinstance(catalog, TranslatedCatalog) else catalog
        )

    @functools.cached_property
    def _translated(self) -> list[TranslatedCatalog]:
        tags = {str(language_tag(file.language)) for file in translations_in(self._catalog)}
        return [catalog_in(self._catalog, tag) for tag in sorted(tags)]

    @functools.cached_property
    def languages(self) -> list[Words]:
        """The core's words in each language, as they were released and then as they are."""
        released = (node.data for node in read_documents(RELEASED.with_suffix(".yaml")))
        earlier = (Words(d.get("sections", {}), {**ENGLISH.texts, **d["texts"]}) for d in released)
        return [*earlier, ENGLISH, *(each.words for each in self._translated)]

    def entries(self) -> set[str]:
        """Return the catalogue's wording as lines of `RELEASED`, whose head explains them."""
        titles = {title for each in self._translated for title in each.language.titles.values()}
        labels: list[str] = []
        said: list[str] = []
        for catalog in (self._catalog, *self._translated):
            texts = words_of(catalog).texts
            titles.add(texts["narrative-title"])
            labels += [*catalog.axes.values(), *(texts[key] for key in _AROUND_LABELS)]
            said += [text for text in texts.values() if "{" not in text]
            said += [texts["reminder-leads"], texts["within-limits"]]
            for vocabulary in catalog.vocabularies:
                name, heading = vocabulary.name, vocabulary.section
                titles.update([name, (heading and heading.title) or name])
                labels += [t for t in vocabulary.texts.values() if len(t.split()) <= _LONGEST_LABEL]
                said += [*vocabulary.texts.values(), *(h.text for h in vocabulary.neutral.values())]
                for term in vocabulary.all_terms:
                    labels += [term.label, term.short or ""]
                    said += [term.behavior, *term.texts.values(), *(h.text for h in term.habits)]
        words = bare(_PLACEHOLDER.sub("", " ".join(labels))).lower().split()
        found = {checksum(f"## {t}") for t in titles} | {checksum(f"= {word}") for word in words}
        for text in set(said):
            clauses = _clauses(_PLACEHOLDER.sub("", text))
            if _PLACEHOLDER.search(text):
                found.update(" ".join(["{}", *map(checksum, c.split())]) for c in clauses)
            else:
                found.update(map(checksum, clauses))
        return found

    @functools.cached_property
    def _known(self) -> set[str]:
        return self.entries().union(RELEASED.read_text("ascii").splitlines())

    @functools.cached_property
    def _templates(self) -> list[set[str]]:
        return [set(line.split()[1:]) for line in self._known if line.startswith("{}")]

    def is_title(self, title: str) -> bool:
        """Say whether a vocabulary's section has this title."""
        return checksum(f"## {title}") in self._known

    def only_labels(self, text: str) -> bool:
        """Say whether text has only the labels of terms and axes, and their weights."""
        words = bare(text).lower().split()
        return all(word.isdigit() or checksum(f"= {word}") in self._known for word in words)

    def knows(self, clause: str) -> bool:
        """Say whether Habitus writes this clause, or wrote it in an earlier release."""
        if checksum(clause) in self._known:
            return True
        words = set(map(checksum, clause.split()))
        others = {checksum(word) for word in clause.split() if not self.only_labels(word)}
        return not others or any(others <= template <= words for template in self._templates)

    def is_proof(self, clause: str) -> bool:
        """Say whether a clause is Habitus's, and too long for a person to hit on by chance."""
        return len(clause.split()) >= _SHORTEST_PROOF and self.knows(clause)


class _Part(NamedTuple):
    """A section of a text, with its lines as they stand."""

    key: str
    title: str
    lines: list[str]


def _opening(you_are: str) -> re.Pattern[str]:
    """Return how a named agent's prompt starts in Markdown, even where YAML has indented it."""
    named = "(?P=name)".join(map(re.escape, you_are.split("{name}")))
    return re.compile(rf"(?<!#)# (?P<name>[^\n]{{1,500}})\n\n[ ]*{named}\.?(?=[\n\"']|$)")


def _markdown_parts(text: str, languages: Sequence[Words], key_of: _KeyOf) -> list[_Part]:
    """Return the sections, or none if the text doesn't start with one."""
    unnamed = {words.texts["unnamed"] for words in languages}
    parts: list[_Part] = []
    for line in re.finditer(r"^(?:(##?) (.+)(?=\n\n(.*))|.*)", text, re.M):
        level, title, below = line.groups()
        key = key_of(title, below) if level == "##" else None
        if level == "#" and (
            title in unnamed
            or any(_opening(w.texts["you-are"]).match(text, line.start()) for w in languages)
        ):
            key = NAME
        if key:
            parts.append(_Part(key, title, []))
        elif not parts:
            return []
        else:
            parts[-1].lines.append(line[0])
    return parts


def _prose_parts(text: str, languages: Sequence[Words], key_of: _KeyOf) -> list[_Part]:
    """Return the sections of text in which each starts with its title and a full stop."""
    you_are = tuple(words.texts["you-are"].partition("{")[0] for words in languages)
    parts: list[_Part] = []
    # An empty line more stands between two agents.
    for paragraph in text.strip("\n").split("\n\n"):
        lead = re.fullmatch(r"\n?([^.\n]{1,100})\.\s(.+)", paragraph, re.S)
        if lead and (key := key_of(lead[1], lead[2].partition("\n")[0])):
            parts.append(_Part(key, lead[1], lead[2].split("\n")))
        elif not parts or (parts[-1].key != "briefing" and paragraph.startswith(you_are)):
            parts.append(_Part(NAME, "", paragraph.split("\n")))
        else:
            parts[-1].lines.extend(["", *paragraph.split("\n")])
    return parts


def _tagged_parts(text: str) -> list[_Part]:
    """Return the sections of XML with a tag for each, or none if it holds anything else."""
    text = text.rstrip("\n") + "\n"
    if "<agent id=" not in text or _AGENT_TAG.sub("", _ELEMENT.sub("", text)):
        return []
    parts = []
    for tag, title, body in _ELEMENT.findall(text):
        lines = html.unescape(body).split("\n")
        parts.append(_Part(tag if tag in CORE_SECTIONS else _TERMS, html.unescape(title), lines))
    return parts


def _tidy(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text).lstrip("\ufeff\n")


class _Passage(NamedTuple):
    """A paragraph or list item that the other text lacks, and the shared line before it."""

    words: str
    after: str


class _Comparison:
    """An old text, held against the prompts that would replace it."""

    def __init__(
        self,
        old: str,
        new: str,
        prompts: Sequence[Prompt],
        lexicon: Lexicon,
        on_record: Callable[[str], bool],
    ) -> None:
        self._old, self._new, self._prompts = old, f" {bare(new)} ", prompts
        self._lexicon, self._languages, self._on_record = lexicon, lexicon.languages, on_record
        self._keys = {s.title: _TERMS for p in prompts for s in p.sections if s.key != NAME}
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

    def _parts(self) -> list[_Part]:
        if self._old.startswith("<"):
            return _tagged_parts(self._old)
        split = _markdown_parts if self._old.startswith("#") else _prose_parts
        return split(self._old, self._languages, self._key_of)

    def _key_of(self, title: str, below: str) -> str | None:
        if title in self._keys:
            return self._keys[title]
        if self._lexicon.is_title(title):
            return _TERMS
        # A plugin's title is in its code, so its section is known by the terms' sentences.
        said = _clauses(below) if self._old.startswith("#") else []
        return _TERMS if any(map(self._lexicon.is_proof, said)) else None

    def _each_is_ours(self, parts: Sequence[_Part]) -> Iterator[bool]:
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

    def _without_name(self, part: _Part) -> tuple[_Part, Prompt | None]:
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
        return all(self._lexicon.knows(c) or self._is_kept(c) for c in _clauses(line))

    def _label(self, key: str, line: str) -> re.Match[str] | None:
        labels = (re.escape(w.texts[kind]) for w in self._languages for kind in _LABELLED[key])
        return re.match(rf"(?:- )?(?:\*\*)?({'|'.join(labels)})( \(.+?\))?:", line)

    def _proves(self, part: _Part) -> bool:
        if part.key in _FIXED:
            axes = part.key == "how-you-operate"
            return any(
                any(map(self._lexicon.is_proof, _clauses(line)))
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

    def _is_ours(self, part: _Part, prompt: Prompt | None) -> bool:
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
        fitting = [
            texts
            for texts in (words.texts for words in self._languages)
            if line.startswith(
                (texts["reminder-named"].partition("{")[0], texts["reminder-unnamed"])
            )
        ]
        if not fitting:
            return None
        leads = (t[key] for t in fitting for key in ("reminder-limits", "reminder-keep-limits"))
        line = re.split("|".join(re.escape(x.partition("{")[0]) for x in leads), line)[0]
        # A name may hold a full stop, so the opening runs up to the sentences that are ours.
        ends = (found.end() for found in re.finditer(r"\.(?= |$)", line))
        end = next((end for end in ends if self._is_fixed(line[end:])), len(line))
        who, _, listed = line[:end].strip().removesuffix(".").partition(" (")
        listed, _, added = listed.rpartition(")")
        traits, rest = listed.split(", "), line[end:]
        self._proven = any(map(self._lexicon.is_proof, _clauses(rest))) or any(
            trait and self._lexicon.only_labels(trait) for trait in traits
        )
        is_known = any(
            who == t["reminder-unnamed"] or self._filling(t["reminder-named"], who) in self._named
            for t in fitting
        )
        self._assumed = not (is_known and all(map(_is_name, traits)))
        return "\n" not in self._old.strip() and not added


def _lines_of(part: _Part, prompt: Prompt | None) -> list[str]:
    """Return the lines of the sections that would take a part's place."""
    sections = (
        section
        for section in (prompt.sections if prompt else ())
        if section.key == part.key
        or (
            part.key == _TERMS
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
