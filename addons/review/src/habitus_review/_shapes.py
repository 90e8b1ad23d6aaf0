"""The tools' arguments and results, from which the SDK makes their JSON Schemas."""

from collections.abc import Iterable
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict  # Before Python 3.12, pydantic takes no other.

from ._points import PRIORITIES, RESPONSES, ROLES, SCOPES


def _one_of(values: Iterable[str], description: str) -> Any:
    """Advertise the values, and leave the check to code that accepts any letter case."""
    return Field(description=description, json_schema_extra={"enum": [*values]})


DebateId = Annotated[str, Field(description="From start_debate, or a pipeline's current stage.")]
PointId = Annotated[str, Field(description="From raise_point, or a pipeline's openPoints.")]
SpecPath = Annotated[str, Field(description="The document: a file in the server's root folder.")]
Round = Annotated[int, Field(description="The round of the debate, counted from 1.")]
Role = Annotated[str, _one_of(ROLES, "REV is the reviewer; IMP answers for the document.")]
Priority = Annotated[str, _one_of(PRIORITIES, "P1 must be fixed, P2 should be, P3 may be.")]
Scope = Annotated[str, _one_of(SCOPES, "ISOLATED is in one place; SYSTEMIC recurs.")]
EntryType = Annotated[str, _one_of(RESPONSES, "The kind of response.")]


class ListedReviewer(TypedDict):
    agentId: str
    name: str
    slot: str | None
    disposition: dict[str, str]
    capabilities: list[str]
    briefingSummary: str


class Reviewers(TypedDict):
    reviewers: list[ListedReviewer]


class Reviewer(TypedDict):
    """If a debate's reviewer can no longer be rendered, `problem` says why."""

    agentId: str
    name: str
    instructions: str | None
    problem: NotRequired[str]


class Entry(TypedDict):
    agentId: str
    agentRole: str
    round: int
    entryType: str
    content: str


class Point(TypedDict):
    pointId: str
    status: str
    agentId: str
    agentRole: str
    round: int
    content: str
    priority: str
    scope: str
    location: str | None
    entries: list[Entry]


class Finding(TypedDict):
    priority: str
    open: bool
    raisedBy: list[str]
    pointIds: list[str]


class PointStatus(TypedDict):
    pointId: str
    status: str


class StartedDebate(TypedDict):
    debateSessionId: str
    specPath: str
    reviewer: Reviewer


class DebateStatus(TypedDict):
    debateSessionId: str
    status: str


class Summary(DebateStatus):
    summary: str
    reviewer: Reviewer
    points: list[Point]


class Stage(TypedDict):
    """While ACTIVE it has debateSessionId and reviewer; then report, points and findings."""

    pipelineId: str
    status: str
    specPath: str
    agentIds: list[str]
    stage: int
    openPoints: list[Point]
    debateSessionId: NotRequired[str]
    reviewer: NotRequired[Reviewer]
    report: NotRequired[str]
    points: NotRequired[list[Point]]
    findings: NotRequired[list[Finding]]


class Rendering(TypedDict):
    text: str
    warnings: list[str]
