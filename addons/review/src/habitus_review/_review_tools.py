"""The MCP tools for reviewers, debates and pipelines. Their docstrings are read by the caller."""

from collections.abc import Iterable
from typing import cast

from habitus import HabitusError

from . import _reviewers
from . import _shapes as shapes
from ._debate import Debate, Pipeline
from ._points import Point
from ._report import report
from ._reviews import Reviews


class ReviewTools:
    def __init__(self, reviews: Reviews) -> None:
        self._reviews = reviews

    def list_reviewers(self) -> shapes.Reviewers:
        """List the reviewers, each with its focus and the lead on each axis of its disposition."""
        catalog = self._reviews.registry.catalog
        listed = [_reviewers.describe(reviewer, catalog) for reviewer in self._reviews.reviewers()]
        return {"reviewers": cast(list[shapes.ListedReviewer], listed)}

    def get_reviewer_instructions(
        self, agentId: str, resourcePath: str | None = None
    ) -> shapes.Reviewer:
        """Get a reviewer's instructions, for the document at resourcePath if one is given."""
        return self._reviewer(agentId, [resourcePath] if resourcePath else [])

    def start_debate(
        self,
        specPath: shapes.SpecPath,
        agentId: str | None = None,
        intent: str | None = None,
        documents: list[str] | None = None,
    ) -> shapes.StartedDebate:
        """Start a debate of a document. Then read it yourself, and follow reviewer.instructions.

        The reviewer is agentId; else the best fit for intent, a word or phrase such as
        "adversarial"; else "structural". documents are the paths of supporting files.
        """
        debate = self._reviews.start_debate(
            specPath, agentId, intent=intent, documents=documents or ()
        )
        return {
            "debateSessionId": debate.debate_session_id,
            "specPath": debate.spec_path,
            "reviewer": self._reviewer_of(debate),
        }

    def raise_point(
        self,
        debateSessionId: shapes.DebateId,
        agentRole: shapes.Role,
        round: shapes.Round,
        content: str,
        priority: shapes.Priority,
        scope: shapes.Scope,
        location: str | None = None,
    ) -> shapes.PointStatus:
        """Record one finding, as an OPEN point. location is a heading, a line or a quotation."""
        point = self._reviews.raise_point(
            debateSessionId,
            content,
            priority=priority,
            scope=scope,
            location=location,
            agent_role=agentRole,
            round=round,
        )
        return _status(point)

    def respond_to(
        self,
        debateSessionId: shapes.DebateId,
        agentRole: shapes.Role,
        round: shapes.Round,
        pointId: shapes.PointId,
        entryType: shapes.EntryType,
        content: str,
    ) -> shapes.PointStatus:
        """Answer a point. agree makes it AGREED and declined DECLINED, and both settle it.

        It stays open after counter or qualify (ACTIVE) and after dispute (DISPUTED). To second an
        earlier stage's point without settling it, use qualify.
        """
        point = self._reviews.respond_to(
            debateSessionId, pointId, entryType, content, agent_role=agentRole, round=round
        )
        return _status(point)

    def flag_human(
        self,
        debateSessionId: shapes.DebateId,
        agentRole: shapes.Role,
        round: shapes.Round,
        pointId: shapes.PointId,
        reason: str,
    ) -> shapes.PointStatus:
        """Mark a point ESCALATED: a person has to decide it, and the report puts it first."""
        point = self._reviews.flag_human(
            debateSessionId, pointId, reason, agent_role=agentRole, round=round
        )
        return _status(point)

    def get_debate_summary(self, debateSessionId: shapes.DebateId) -> shapes.Summary:
        """Get a debate as Markdown, with its reviewer and all its points. Use it to resume one."""
        debate = self._reviews.debate(debateSessionId)
        return {
            "debateSessionId": debate.debate_session_id,
            "status": debate.status,
            "summary": report(debate),
            "reviewer": self._reviewer_of(debate),
            "points": _points(debate.points),
        }

    def end_debate(self, debateSessionId: shapes.DebateId) -> shapes.DebateStatus:
        """Close a debate. It takes no more points or responses, and stays readable."""
        debate = self._reviews.end_debate(debateSessionId)
        return {"debateSessionId": debate.debate_session_id, "status": debate.status}

    def start_review_pipeline(
        self, specPath: shapes.SpecPath, agentIds: list[str] | None = None
    ) -> shapes.Stage:
        """Review a document as several reviewers in turn; without agentIds, as all of them.

        Returns the first stage, which is a debate. Follow its reviewer.instructions, raise your
        points with its debateSessionId, and then call next_review_stage.
        """
        return self._stage(self._reviews.start_pipeline(specPath, agentIds or ()))

    def next_review_stage(self, pipelineId: str, finishedStage: int | None = None) -> shapes.Stage:
        """End the current stage and get the next, or after the last one the merged report.

        openPoints is what earlier stages left open: don't raise those again, but you may answer
        them under the new debateSessionId. With finishedStage, the number of the stage you have
        done, a repeated call skips nothing; 0 only fetches the current stage.
        """
        return self._stage(self._reviews.next_stage(pipelineId, finished_stage=finishedStage))

    def _stage(self, pipeline: Pipeline) -> shapes.Stage:
        current = pipeline.stages[-1]
        stage: shapes.Stage = {
            "pipelineId": pipeline.pipeline_id,
            "status": pipeline.status,
            "specPath": current.spec_path,
            "agentIds": list(pipeline.agent_ids),
            "stage": len(pipeline.stages),
            "openPoints": _points(pipeline.open_points),
        }
        if pipeline.ended_at:
            stage.update({"report": report(pipeline), "points": _points(pipeline.points)})
            stage["findings"] = pipeline.to_dict()["findings"]
        else:
            stage["debateSessionId"] = current.debate_session_id
            stage["reviewer"] = self._reviewer_of(current)
        return stage

    def _reviewer(self, agent_id: str, documents: Iterable[str]) -> shapes.Reviewer:
        reviewer = self._reviews.reviewer(agent_id)
        instructions = self._reviews.instructions(reviewer.id, documents)
        name = reviewer.name or reviewer.id
        return {"agentId": reviewer.id, "name": name, "instructions": instructions}

    def _reviewer_of(self, debate: Debate) -> shapes.Reviewer:
        """A debate outlives its reviewer and its documents, so neither is required here."""
        name = debate.agent_id
        try:
            reviewer = self._reviews.reviewer(name)
            text = _reviewers.instructions(
                reviewer, debate.documents, self._reviews.registry.catalog
            )
        except HabitusError as error:
            return {"agentId": name, "name": name, "instructions": None, "problem": str(error)}
        return {"agentId": name, "name": reviewer.name or name, "instructions": text}


def _status(point: Point) -> shapes.PointStatus:
    return {"pointId": point.point_id, "status": point.status}


def _points(points: Iterable[Point]) -> list[shapes.Point]:
    return [cast(shapes.Point, point.to_dict()) for point in points]
