"""Whether a review passes."""

import re

from ._arguments import checked
from ._debate import Debate, Pipeline, choice
from ._findings import findings
from ._points import PRIORITIES

# How the driver starts the note of a reply that was refused, cut off or otherwise unsound. The
# stored note is all that tells of it.
_UNSOUND = ("This review is incomplete.", "The model gave no review.")


@checked
def failures(review: Debate | Pipeline, fail_on: str) -> list[str]:
    """Return the reasons why a review fails, which are none if it passes.

    It fails for an open finding of the priority `fail_on` or a more urgent one. It also fails where
    it can't show that there is none: it hasn't ended, or a reviewer's reply couldn't be read.
    """
    least = choice("priority", fail_on, PRIORITIES)
    leading = [finding.points[0] for finding in findings(review.points)]
    reasons = []
    if count := sum(point.is_open and point.priority <= least for point in leading):
        priorities = " or ".join(priority for priority in PRIORITIES if priority <= least)
        reasons.append(f"{count} {priorities} finding{' is' if count == 1 else 's are'} open.")
    if not review.ended_at:
        reasons.append("the review has not ended.")
    if isinstance(review, Pipeline):
        reasons += [
            f"the reply of {stage.agent_id} is incomplete or can't be read. See its note."
            for stage in review.stages
            if _is_unread(stage, review)
        ]
    return reasons


def _is_unread(stage: Debate, pipeline: Pipeline) -> bool:
    """A note holds what was not understood. Beside findings it is harmless, unless it holds one."""
    if not stage.note:
        return False
    speakers = {entry.agent_id for point in pipeline.points for entry in point.entries}
    understood = stage.points or stage.agent_id in speakers
    holds_finding = re.search(r"\bP[0-9]\b", stage.note, re.I)
    return bool(not understood or holds_finding or stage.note.startswith(_UNSOUND))
