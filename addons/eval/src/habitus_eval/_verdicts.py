"""What a report's figures come to: which scores stand out, and what fails a run."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from ._report import LABEL, NONE, PERSONA, PLAIN, Measure, Report, Result, Score, named
from ._statistics import items_needed

Tone = Literal["bad", "doubt", "open", "fine"]

NEAR = 0.1
_GAIN, _HIGH = 0.2, 0.9
_TRUSTED = 0.6
_CANT_TELL = "judge can't tell"
_FLIPPED = "Read the items that flipped."

# From the worst to the best.
STANDINGS: dict[str, tuple[Tone, str]] = {
    "no score": ("bad", "No reply could be scored."),
    "wrong": ("bad", "The score is below chance, or another pole or term showed most often."),
    "worse": ("bad", "It is lower than with no personality. A drop of one item can be luck."),
    "faint": ("bad", f"The term passes under {_HIGH} of its tests, and gains less than {_GAIN}."),
    "overdone": ("bad", "It fails at least two controls more than with no personality."),
    _CANT_TELL: (
        "doubt",
        f"The score is low, but the judge gets under {_TRUSTED} of its samples right, so the fault"
        " may be the judge's. Name a stronger one with --judge-model.",
    ),
    "weak judge": (
        "doubt",
        "The judge does little better than guessing, so the score says little.",
    ),
    "near chance": ("doubt", f"The score is at most {NEAR} above what guessing scores."),
    "slips": ("doubt", "A rule was broken, though no more often than with no personality."),
    "unsure": ("open", "The score is above chance, but on too few items to rule out luck."),
    "no cost": ("fine", "It is at least as high as with no personality."),
    "in bounds": ("fine", "It fails at most one control more than with no personality."),
    "shows": (
        "fine",
        f"The term passes {_HIGH} of its tests, or {_GAIN} more than with no personality. Without"
        " that baseline, it passes more than half.",
    ),
    "good": ("fine", "The whole interval is above chance."),
}

# Marks that are means of rounded floats can miss an exact limit by this much.
_ROUNDING = 1e-5


def standing(measure: Measure) -> str:
    """Say in one of the `STANDINGS` how the full prompt did on this row."""
    word = _by_score(measure)
    if _is_unreliable(measure) and _blames_the_prompt(word):
        return _CANT_TELL
    return min(word, "weak judge", key=list(STANDINGS).index) if has_weak_judge(measure) else word


def next_step(result: Result, measure: Measure) -> str | None:
    """Say what to try about a low score: first of all, a judge that can be believed."""
    if not _is_unreliable(measure):
        return measure.advice
    option = "--model" if result.judge == "transcript" else "--judge-model"
    return (
        f"The judge gets only {_accuracy(measure):.2f} of its sample replies right, so it"
        f" can't tell. Name a stronger one with {option}."
    )


def remark(result: Result, measure: Measure) -> str | None:
    """Return what a report says under a row that scores low."""
    return next_step(result, measure) if _blames_the_prompt(_by_score(measure)) else None


def _blames_the_prompt(word: str) -> bool:
    return STANDINGS[word][0] in ("bad", "doubt") and word != "no score"


def _accuracy(measure: Measure) -> float | None:
    return (measure.judge_accuracy or Score()).value


def _is_unreliable(measure: Measure) -> bool:
    accuracy = _accuracy(measure)
    return accuracy is not None and (accuracy < _TRUSTED - _ROUNDING or has_weak_judge(measure))


def weakness(measure: Measure) -> tuple[int, float]:
    """Return a key that sorts rows from the weakest up: of the doubtful, the lowest comes first."""
    value, lost = measure.scores.get(PERSONA, Score()).value, drop(measure)
    if value is None:
        return 0, 0
    rank = {"bad": 1, "doubt": 1, "open": 2, "fine": 3}[STANDINGS[standing(measure)][0]]
    return rank, value - (measure.chance or 0) if lost is None else -lost


def has_weak_judge(measure: Measure) -> bool:
    """Whether the judge did hardly better than guessing on its sample replies."""
    accuracy = _accuracy(measure)
    return accuracy is not None and accuracy <= (measure.chance or 0.5) + NEAR + _ROUNDING


def _by_score(measure: Measure) -> str:
    score = measure.scores.get(PERSONA, Score())
    if score.value is None:
        return "no score"
    lost = drop(measure)
    if measure.kind == "trait":
        gains = score.value > 0.5 if lost is None else -lost >= _GAIN - _ROUNDING
        return "shows" if gains or score.value >= _HIGH - _ROUNDING else "faint"
    if measure.kind == "control":
        return "overdone" if (lost or 0) * score.count > 1.5 else "in bounds"
    if PLAIN in measure.scores or measure.kind == "rule":
        if (lost or 0) > _ROUNDING:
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


def failures(report: Report, min_score: float | None, max_drop: float | None) -> Iterator[str]:
    """Name each row that fails a gate, or can't be held to it, and say what to try."""
    names = {id(result): name for name, result in named(report)}
    for result, measure in report.misses(min_score) if min_score is not None else ():
        value = measure.scores.get(PERSONA, Score()).value
        verdict = "has no score." if value is None else f"scores {value:.3g}, below {min_score:g}."
        step = next_step(result, measure)
        advice = f" {step}" if step and value is not None else ""
        yield f"{names[id(result)]}: {result.judge}: {measure.name} {verdict}{advice}"
    if max_drop is not None:
        for name, result in named(report):
            yield from (f"{name}: {result.judge}: {text}" for text in _drops(result, max_drop))


def _drops(result: Result, max_drop: float) -> Iterator[str]:
    rows: list[tuple[str, float | None, str | None]]
    if result.changes:
        than, falls = "before", ((c.measure, c.difference.value) for c in result.changes)
        # The change is the likely cause, and a row's own advice knows nothing of it.
        hints = {m.name: next_step(result, m) for m in result.measures if _is_unreliable(m)}
        rows = [
            (name, None if value is None else -value, hints.get(name, _FLIPPED))
            for name, value in falls
        ]
    else:
        than = "with no personality"
        rows = [
            (m.name, drop(m), next_step(result, m)) for m in result.measures if PLAIN in m.scores
        ]
    for name, lost, advice in rows:
        if lost is None:
            yield f"{name} has no score."
        elif lost > max_drop + _ROUNDING:
            fault = f"{name} scores {lost:.3g} less than {than}, over {max_drop:g}."
            yield f"{fault} {advice}" if advice else fault


def too_few(report: Report, max_drop: float | None) -> Iterator[str]:
    """Say, once for each result, if its rows can't tell a drop of `max_drop` from luck."""
    for name, result in named(report) if max_drop else ():
        short = {}
        for change in result.changes:
            count, high = change.difference.count, change.difference.high
            if max_drop and count and high is not None and high >= 0:
                needed = items_needed(max_drop, len(change.worse + change.better) / count)
                if count < needed:
                    short[change.measure] = count, needed
        if short:
            count, needed = max(short.values(), key=lambda pair: (pair[0], -pair[1]))
            rows = (
                f"{next(iter(short))} has" if len(short) == 1 else f"{len(short)} rows have up to"
            )
            yield (
                f"{name}: {result.judge}: too few items to show a drop of {max_drop:g}. That takes"
                f" about {needed:,}, and {rows} {count:,}."
            )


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
