"""Telling when several reviewers have raised the same finding."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import attrs

from ._points import Point, urgency

# How much of their wording two points must share: at one place, and where that can't be told.
_AT_ONE_PLACE = 0.7
_ANYWHERE = 0.8
# A short point is also the same as a longer one that holds all its words, if it has this many.
_ENOUGH_WORDS = 4
_STEM = 6
_FILLER = re.compile(
    r"an?|the|this|that|these|those|it|its|is|are|was|were|be|been|of|to|in|on|at|for|with|by|as"
    r"|and|or|but|which|there|here|do|does|has|have|should|s"
)
_LINES = re.compile(
    r"(?:^(?=\d+(?:\s*[-\u2013]\s*\d+)?$)|\b(?:lines?|l)\.?\s*)(\d{1,9})(?:\s*(?:[-\u2013]|to)\s*(\d{1,9}))?"
)


@attrs.frozen
class Finding:
    """One fault, as the `points` of one or more reviewers. The most urgent open point is first."""

    points: tuple[Point, ...]

    @property
    def priority(self) -> str:
        return self.points[0].priority

    @property
    def raised_by(self) -> tuple[str, ...]:
        return tuple(point.agent_id for point in self.points)

    def to_dict(self) -> dict[str, Any]:
        return {
            "priority": self.priority,
            "open": self.points[0].is_open,
            "raisedBy": list(self.raised_by),
            "pointIds": [point.point_id for point in self.points],
        }


def findings(points: Iterable[Point]) -> list[Finding]:
    """Join each point to the likest finding of other reviewers, if any; the most urgent first."""
    groups: list[list[_Wording]] = []
    for wording in map(_Wording, points):
        reviewer = wording.point.agent_id
        others = (g for g in groups if all(member.point.agent_id != reviewer for member in g))
        # It must be like every point of a group, or a chain of likenesses would join unlike ones.
        scored = [(min(map(wording.likeness, group)), group) for group in others]
        score, best = max(scored, key=lambda pair: pair[0], default=(0.0, []))
        if score:
            best.append(wording)
        else:
            groups.append([wording])
    joined = [
        Finding(tuple(sorted((w.point for w in g), key=lambda p: (not p.is_open, urgency(p)))))
        for g in groups
    ]
    return sorted(joined, key=lambda finding: urgency(finding.points[0]))


class _Wording:
    def __init__(self, point: Point) -> None:
        self.point = point
        self.words = _words(point.content) or frozenset([point.content.strip()])
        self.numbers = {word for word in self.words if word.isdigit()}
        location = (point.location or "").casefold().strip()
        self.lines = [(int(first), int(last or first)) for first, last in _LINES.findall(location)]
        self.heading = _words(location) - _words("section heading whole entire document")

    def likeness(self, other: _Wording) -> float:
        """Return the share of their words that both use, or 0 if they are different findings."""
        shared = len(self.words & other.words)
        if not shared or (self.numbers - other.numbers and other.numbers - self.numbers):
            return 0.0
        share = 2 * shared / (len(self.words) + len(other.words))
        together = self._at_one_place(other)
        if together:
            within = shared >= _ENOUGH_WORDS and shared in (len(self.words), len(other.words))
            return share if within or share >= _AT_ONE_PLACE else 0.0
        recurs = self.point.scope == other.point.scope == "SYSTEMIC"
        return share if share >= _ANYWHERE and (together is None or recurs) else 0.0

    def _at_one_place(self, other: _Wording) -> bool | None:
        """None if one has no place, or one has a line and the other a heading."""
        if self.lines and other.lines:
            return any(a <= d and c <= b for a, b in self.lines for c, d in other.lines)
        if self.lines or other.lines or not (self.heading and other.heading):
            return None
        return self.heading == other.heading


def _words(text: str) -> frozenset[str]:
    """Return the telling words, cut short so that "contradicts" meets "contradiction"."""
    plain = re.sub(r"n['\u2019]t\b", " not", unicodedata.normalize("NFKC", text).casefold())
    return frozenset(
        word.removesuffix("s")[:_STEM] if word.isalpha() and word.isascii() else word
        for word in re.findall(r"\w+", plain)
        if not _FILLER.fullmatch(word)
    )
