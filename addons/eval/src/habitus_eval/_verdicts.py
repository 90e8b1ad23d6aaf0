"""What a report's figures come to: which scores stand out, and what fails a run."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, get_args

from ._report import LABEL, NONE, PERSONA, PLAIN, Measure, Report, Score, named

# From the worst to the best.
Standing = Literal[
    "no score", "wrong", "worse", "weak judge", "near chance", "slips", "unsure", "no cost", "good"
]

NEAR = 0.1
# Marks that are means of rounded floats can miss an exact limit by this much.
_ROUNDING = 1e-5


def standing(measure: Measure) -> Standing:
    """Say in a word how the full prompt did on this row."""
    word = _by_score(measure)
    return (
        min(word, "weak judge", key=get_args(Standing).index) if has_weak_judge(measure) else word
    )


def has_weak_judge(measure: Measure) -> bool:
    """Whether the judge did hardly better than guessing on its sample replies."""
    accuracy = (measure.judge_accuracy or Score()).value
    return accuracy is not None and accuracy <= (measure.chance or 0.5) + NEAR + _ROUNDING


def _by_score(measure: Measure) -> Standing:
    score = measure.scores.get(PERSONA, Score())
    if score.value is None:
        return "no score"
    if PLAIN in measure.scores:
        if (drop(measure) or 0) > _ROUNDING:
            return "worse"
        return "slips" if measure.kind == "rule" and score.value < 1 else "no cost"
    if measure.chance is None:
        return "good" if score.value > 0.5 else "wrong"
    shows_another = score.observed and measure.expected and not shows_expected(measure, PERSONA)
    if score.value < measure.chance - _ROUNDING or shows_another:
        return "wrong"
    if score.value <= measure.chance + NEAR + _ROUNDING:
        return "near chance"
    return "unsure" if (score.low or 0) <= measure.chance else "good"


def shows_expected(measure: Measure, condition: str) -> bool:
    score = measure.scores.get(condition, Score())
    return score.observed in (measure.expected or "").split(", ") or (score.value or 0) > 0.5


def drop(measure: Measure) -> float | None:
    """Return how far the full prompt is below the same agent with no personality."""
    own, plain = (measure.scores.get(condition, Score()).value for condition in (PERSONA, PLAIN))
    return None if own is None or plain is None else plain - own


def drops(report: Report, max_drop: float) -> Iterator[str]:
    """Name each row on which the personality costs more than `max_drop`, or that can't be told."""
    for name, result in named(report):
        for measure in (measure for measure in result.measures if PLAIN in measure.scores):
            row, lost = f"{name}: {result.judge}: {measure.name}", drop(measure)
            if lost is None:
                yield f"{row} has no score."
            elif lost > max_drop + _ROUNDING:
                yield f"{row} scores {lost:.3g} less than with no personality, over {max_drop:g}."


def unreadable(report: Report) -> str | None:
    """Name the main cause, if more than a tenth of the replies could not be scored.

    A baseline's refusal is a finding and no fault: with no persona, a model has no preferences.
    """
    calls = [call for result in report.results for call in result.calls]
    lost = [
        call
        for call in calls
        if call.outcome == "unreadable"
        or (call.outcome == "refused" and not call.condition.endswith((LABEL, NONE)))
    ]
    if len(lost) * 10 <= len(calls):
        return None
    [((role, cause), count)] = Counter((call.role, call.cause) for call in lost).most_common(1)
    replies = [call.reply for call in lost if (call.role, call.cause) == (role, cause)]
    example = f" One was: {replies[0][:80]!r}" if replies[0] else ""
    whose = "the judge's" if role == "judge" else "the agent's"
    return (
        f"{len(lost):,} of {len(calls):,} replies could not be scored, which is more than a tenth."
        f" The main cause, in {count:,} of {whose}: {cause or 'They were unreadable.'}{example}"
    )
