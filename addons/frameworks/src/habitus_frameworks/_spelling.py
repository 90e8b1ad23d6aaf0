"""Putting a block into prose as its file spells it, and taking it out to leave the same bytes.

A block always goes in after an empty line, and before the prose's last line end if it has one. So
taking it out needs no record. Only a value that could not hold several lines is spelt anew, and a
comment beside it says how it was.
"""

import json
import re
from collections.abc import Callable

import attrs

from habitus.addon import Block

NEWLINE = re.compile(r"\r\n|\r|\n")
NOTE = r'(?P<note>  # Before habitus apply: (?P<was>"(?:[^"\\\r\n]|\\.)*"))'
_TEXT = "{text}"


@attrs.frozen(kw_only=True)
class Spelling:
    """Where some prose stands in a file, and how more is spelt there.

    Attributes:
        start: The index of its first character.
        end: Where a block is added.
        encode: From text to its spelling, with LF as the line end.
    """

    start: int
    end: int
    encode: Callable[[str], str] = str

    def added(self, text: str, block: str) -> str:
        if not text.lstrip("\ufeff"):
            return f"{text}{block}\n"
        newline = (NEWLINE.findall(text, 0, self.end + 2) or ["\n"])[-1]
        spelt = self.encode(f"\n\n{block}").replace("\n", newline)
        return text[: self.end] + spelt + text[self.end :]

    def replaced(self, text: str, prose: str, old: Block, new: str) -> str:
        """Put a `new` block, which may be empty, in the place of an `old` one of the `prose`."""
        source = prose[old.start : old.end]
        opening, closing = (
            source[: source.index("-->") + 3],
            source[source.rindex("<!--") :].strip(),
        )
        start = self._find(text, opening, prose.count(opening, 0, old.start))[0]
        end = self._find(text, closing, prose.count(closing, 0, old.end) - 1)[1]
        newline = (NEWLINE.findall(text, start, end) or ["\n"])[0]
        if new:
            return text[:start] + self.encode(new).replace("\n", newline) + text[end:]
        before, after = text[:start], text[end:]
        for gap in (self.encode(g)[:-1].replace("\n", newline) for g in ("\n\nx", "\nx")):
            if before.endswith(gap):
                return before.removesuffix(gap) + after
        return before + after.removeprefix(newline)

    def _find(self, text: str, marker: str, skipped: int) -> tuple[int, int]:
        pattern = re.compile(r"\s+".join(map(re.escape, marker.split())))
        spans = [found.span() for found in pattern.finditer(text, self.start)]
        return spans[skipped] if skipped < len(spans) else (self.end, self.end)


def in_quotes(text: str) -> str:
    """Spell text for a string in double quotes, which JSON, YAML and TOML all have."""
    return json.dumps(text, ensure_ascii=False)[1:-1]


def note(source: str, prose: str) -> str:
    """Return the comment that says how a value was spelt. It repeats the prose only if it must."""
    source, words = NEWLINE.sub("\n", source), prose.strip()
    if words and _TEXT not in source:
        source = source.replace(words, _TEXT, 1)
    return f"  # Before habitus apply: {json.dumps(source, ensure_ascii=False)}"


def earlier_spellings(was: str, prose: str, newline: str) -> list[str]:
    """Return what such a comment may stand for, now that the value is `prose`."""
    try:
        source = str(json.loads(was))
    except ValueError:
        return []
    return [s.replace("\n", newline) for s in (source.replace(_TEXT, prose.strip(), 1), source)]
