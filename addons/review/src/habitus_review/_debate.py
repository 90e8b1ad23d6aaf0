"""Debates, and pipelines of them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import attrs

from habitus import HabitusError

from ._findings import findings
from ._points import Point, converter, urgency

MAX_TEXT = 100_000
MAX_ROUND = 1_000_000
MAX_LISTED = 30


@attrs.frozen(kw_only=True)
class Debate:
    """One reviewer's debate of one document.

    Attributes:
        agent_id: The reviewer. Its instructions are never stored.
        spec_path: The document, as the caller named it.
        documents: The absolute paths of that document and then of those that go with it.
        note: What was recorded when it ended, beside its points.
    """

    debate_session_id: str
    agent_id: str
    spec_path: str
    documents: tuple[str, ...]
    intent: str | None
    pipeline_id: str | None
    started_at: datetime
    ended_at: datetime | None
    note: str | None
    points: tuple[Point, ...]

    @property
    def status(self) -> str:
        """ACTIVE or ENDED."""
        return "ENDED" if self.ended_at else "ACTIVE"

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        points = [point.to_dict() for point in self.points]
        return {**converter.unstructure(self), "status": self.status, "points": points}


@attrs.frozen(kw_only=True)
class Pipeline:
    """Reviewers that take one document in turn.

    Attributes:
        agent_ids: All its reviewers, in order.
        stages: The debates so far. The last is the current one.
    """

    pipeline_id: str
    agent_ids: tuple[str, ...]
    stages: tuple[Debate, ...]
    ended_at: datetime | None

    @property
    def status(self) -> str:
        """ACTIVE or ENDED."""
        return "ENDED" if self.ended_at else "ACTIVE"

    @property
    def points(self) -> tuple[Point, ...]:
        """Every stage's points, the most urgent first."""
        return by_urgency(point for stage in self.stages for point in stage.points)

    @property
    def open_points(self) -> tuple[Point, ...]:
        """What the stages before the current one left open; once it has ended, all stages."""
        done = self.stages if self.ended_at else self.stages[:-1]
        return by_urgency(point for stage in done for point in stage.points if point.is_open)

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        stages = [stage.to_dict() for stage in self.stages]
        return {
            "pipelineId": self.pipeline_id,
            "specPath": self.stages[0].spec_path,
            "agentIds": list(self.agent_ids),
            "status": self.status,
            "stages": [{k: v for k, v in stage.items() if k != "points"} for stage in stages],
            "points": [point.to_dict() for point in self.points],
            "findings": [finding.to_dict() for finding in findings(self.points)],
        }


def by_urgency(points: Iterable[Point]) -> tuple[Point, ...]:
    return tuple(sorted(points, key=urgency))


def choice(field: str, value: str, valid: Iterable[str]) -> str:
    """Return the valid spelling of `value`, which may differ in letter case."""
    spellings = {word.casefold(): word for word in valid}
    if found := spellings.get(value.strip().casefold()):
        return found
    raise unknown(field, value, spellings.values())


def unknown(field: str, value: str, valid: Iterable[str]) -> HabitusError:
    """Return the error for a wrong id or value, with the valid ones."""
    listed = list(valid)
    shown = ", ".join(listed[:MAX_LISTED]) + (" and more" if listed[MAX_LISTED:] else "")
    hint = f"Choose from: {shown}." if listed else "There are none yet."
    return HabitusError(f"unknown {field} {value[:80]!r}. {hint}")


def checked_text(field: str, text: str) -> str:
    """Return text that every database can hold."""
    if not text.strip():
        raise HabitusError(f"{field} is empty.")
    if len(text) > MAX_TEXT:
        raise HabitusError(f"{field} is over the limit of {MAX_TEXT:,} characters.")
    if not is_storable(text):
        raise HabitusError(f"{field} holds a NUL or a lone surrogate, which can't be stored.")
    return text


def is_storable(text: str) -> bool:
    return "\0" not in text and text.encode("utf-8", "replace").decode() == text


def checked_round(number: int) -> int:
    if not 1 <= number <= MAX_ROUND:
        raise HabitusError(f"round must be a whole number from 1 to {MAX_ROUND:,}.")
    return int(number)
