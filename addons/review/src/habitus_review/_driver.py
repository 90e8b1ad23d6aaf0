"""A pipeline with a model as its caller."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from habitus import HabitusError, Problem
from habitus.addon import read_text, warn

from ._arguments import checked
from ._debate import MAX_TEXT, Pipeline
from ._replies import Reading, read_reply, task
from ._reviews import Reviews

if TYPE_CHECKING:
    from habitus_models import Model


@checked
def run_pipeline(
    reviews: Reviews,
    spec_path: str,
    model: Model,
    agent_ids: Iterable[str] = (),
    *,
    max_tokens: int = 1024,
    progress: Callable[[Pipeline], object] | None = None,
) -> Pipeline:
    """Have `model` review a document as each reviewer in turn, and return the ended pipeline.

    What a reply says beside its findings is kept as its stage's `note`, with a warning.
    `progress` is called as each stage starts.
    """
    document = read_text(reviews._root.document(spec_path))
    if not document.strip() or "\0" in document:
        raise HabitusError(Problem(file=spec_path, line=1, message="there is no text to review."))
    pipeline = reviews.start_pipeline(spec_path, agent_ids)
    while not pipeline.ended_at:
        if progress:
            progress(pipeline)
        _run_stage(reviews, pipeline, document, model, max_tokens)
        pipeline = reviews.next_stage(pipeline.pipeline_id, finished_stage=len(pipeline.stages))
    return pipeline


def _run_stage(
    reviews: Reviews, pipeline: Pipeline, document: str, model: Model, max_tokens: int
) -> None:
    from habitus_models import Request

    stage, earlier = pipeline.stages[-1], pipeline.open_points
    debate_id, reviewer = stage.debate_session_id, stage.agent_id
    system = reviews.instructions(reviewer)
    [reply] = model.ask(
        [Request(system=system, user=task(document, earlier), max_tokens=max_tokens)]
    )
    text = reply.text.replace("\0", "\ufffd").encode("utf-8", "replace").decode()
    if reply.refused or (reply.problem and not reply.truncated):
        reading = Reading([], [], text[:MAX_TEXT].splitlines())
    else:
        reading = read_reply(
            text[:MAX_TEXT], earlier, truncated=reply.truncated or len(text) > MAX_TEXT
        )
    for priority, scope, location, content in reading.findings:
        reviews.raise_point(debate_id, content, priority=priority, scope=scope, location=location)
    for point, entry_type, content in reading.responses:
        reviews.respond_to(debate_id, point.point_id, entry_type, content, agent_role="REV")
    note = "\n".join(reading.rest)
    if problem := reply.problem or ("The model refused." if reply.refused else ""):
        warn(f"{reviewer}: {problem}")
        # The report says so too, or the stage would pass for one that found nothing more.
        verdict = "This review is incomplete." if text.strip() else "The model gave no review."
        note = f"{verdict} {problem}\n{note}".strip()[:MAX_TEXT]
    elif note:
        warn(f"{reviewer}: some of the reply can't be read as findings, and is kept as a note.")
    reviews.end_debate(debate_id, note=note)
