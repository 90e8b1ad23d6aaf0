"""An agent beside its earlier version, item by item."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import attrs

from habitus import HabitusError
from habitus.addon import warn

from ._report import BEFORE, PERSONA, Answer, Change, Report, Result, Score, named
from ._statistics import paired_interval

_ALL = "all items"


def compare_reports(before: Report, after: Report) -> Report:
    """Return `after`, with what the agents scored in `before` as the condition ``before``.

    Agents are matched by id, unless each report has only one. Items are matched by name and text.
    """
    results = []
    for name, result in named(after):
        old = _earlier(result, before, after)
        merged = with_changes(_merged(old, result)) if old else None
        if merged and merged.changes:
            results.append(merged)
        else:
            warn(f"{name}: {result.judge} is left out: the first report has none of its items.")
    if not results:
        raise HabitusError("the reports share no scored item. Run both with the same options.")
    for name, result in named(before):
        if not any(_earlier(new, before, after) is result for new in after.results):
            warn(f"{name}: {result.judge} is left out: only the first report has it.")
    unlike = {
        "judge": len({before.judge_model, after.judge_model} - {None}) > 1,
        "--reply-tokens": before.reply_tokens != after.reply_tokens,
        "--method": len({before.method, after.method} - {None}) > 1,
    }
    for what in (what for what, differs in unlike.items() if differs):
        warn(f"the reports differ in their {what}, which alone can move a score.")
    return attrs.evolve(after, before_model=before.model, results=tuple(results))


def _earlier(result: Result, before: Report, after: Report) -> Result | None:
    found = [old for old in before.results if old.judge == result.judge]
    if any(len({(r.agent_id, r.terms) for r in report.results}) > 1 for report in (before, after)):
        found = [old for old in found if old.agent_id == result.agent_id]
    if len(found) > 1:
        found = [old for old in found if old.terms == result.terms]
    return found[0] if found else None


def _merged(old: Result, new: Result) -> Result:
    asked = {(answer.measure, answer.item, answer.asked) for answer in new.answers}
    answers = [
        attrs.evolve(answer, condition=BEFORE)
        for answer in old.answers
        if answer.condition == PERSONA and (answer.measure, answer.item, answer.asked) in asked
    ]
    scores = {m.name: {BEFORE: m.scores[PERSONA]} for m in old.measures if PERSONA in m.scores}
    measures = (
        attrs.evolve(
            m, scores={c: s for c, s in m.scores.items() if c != BEFORE} | scores.get(m.name, {})
        )
        for m in new.measures
    )
    # Without answers, as from the first release, only the marks can be matched.
    marks = old.items.get(PERSONA, {}) if answers or not (old.answers and new.answers) else {}
    return attrs.evolve(
        new,
        measures=tuple(measures),
        prompts={**new.prompts, BEFORE: old.prompts.get(PERSONA, "")},
        items={**new.items, BEFORE: marks},
        answers=(*(answer for answer in new.answers if answer.condition != BEFORE), *answers),
        calls=(
            *(call for call in new.calls if call.condition != BEFORE),
            *(attrs.evolve(c, condition=BEFORE) for c in old.calls if c.condition == PERSONA),
        ),
    )


def with_changes(result: Result) -> Result:
    """Return a result with each row's difference from the condition ``before``, if it has that."""
    marks: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for answer in result.answers:
        if answer.mark is not None:
            marks[answer.measure][answer.condition][answer.item] = answer.mark
    rows = [answer.measure for answer in result.answers if answer.condition == BEFORE]
    if not rows and result.items.get(BEFORE):
        rows = [_ALL]
        marks[_ALL] |= {condition: dict(items) for condition, items in result.items.items()}
    changes = (_change(row, marks[row][BEFORE], marks[row][PERSONA]) for row in dict.fromkeys(rows))
    return attrs.evolve(result, changes=tuple(changes))


def _change(row: str, before: dict[str, float], after: dict[str, float]) -> Change:
    moves = {item: mark - before[item] for item, mark in after.items() if item in before}
    if not moves:
        return Change(measure=row, difference=Score())
    value, low, high = paired_interval(list(moves.values()))
    return Change(
        measure=row,
        before=fmean(before[item] for item in moves),
        after=fmean(after[item] for item in moves),
        difference=Score(value=round(value, 9), low=low, high=high, count=len(moves)),
        worse=tuple(item for item, move in moves.items() if move < -1e-5),
        better=tuple(item for item, move in moves.items() if move > 1e-5),
    )


def flips(result: Result, items: Sequence[str]) -> list[tuple[Answer, Answer]]:
    """Return the earlier and the present answer to each of these items."""
    answers = {(answer.condition, answer.item): answer for answer in result.answers}

    def answer(condition: str, item: str) -> Answer:
        blank = Answer(measure="", condition=condition, item=item, asked="", said="")
        return answers.get((condition, item), blank)

    return [(answer(BEFORE, item), answer(PERSONA, item)) for item in items]
