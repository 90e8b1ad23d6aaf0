"""A second reading of a report's saved replies, by another model or by whoever fills in a sheet."""

import os
import re
from collections.abc import Mapping, Sequence

import attrs

from habitus import Catalog, HabitusError
from habitus.addon import catalog_or_default
from habitus_models import Model

from . import _label_sheet
from ._batching import Asking, Batcher
from ._behavior import most_shown
from ._choices import Question
from ._comparison import with_changes
from ._drift import trends
from ._evaluation import describe
from ._interview import Interview, Key, marks_of, score
from ._judge import verdict
from ._limits import HOLDS, OPTIONS
from ._picking import Reading, mark, picked_in
from ._report import SAMPLES, Answer, Call, Measure, Report, Result
from ._scoring import pooled_marks

Picks = Mapping[Key, set[str]]

_ABOUT_THE_VERDICTS = ("Trend of", "The judge", "Where the judge", "Of the replies")


def rejudge(
    report: Report,
    judge_model: Model | None = None,
    *,
    labels: str | os.PathLike[str] | None = None,
    catalog: Catalog | None = None,
) -> Report:
    """Score a report again, with the verdicts of `judge_model`, or those in the sheet `labels`.

    The agent is asked nothing. Each result's `agreement` says how often the two judges agree.
    """
    results = _with_questions(report, catalog)
    if judge_model and labels is None:
        name = describe(judge_model)
        read = Batcher().together([_read(result, judge_model) for result in results])
    elif labels is not None and not judge_model:
        name = f"the labels in {os.path.basename(labels)}"
        picked = _label_sheet.read(os.fspath(labels), _questions(results))
        read = [(_labelled(result, picked), []) for result in results]
    else:
        raise HabitusError("give either a model to judge, or a file of labels.")
    again = (_rescored(result, *found) for result, found in zip(results, read, strict=True))
    first = report.judge_model
    return attrs.evolve(report, judge_model=name, first_judge=first, results=tuple(again))


def to_sheet(report: Report, *, catalog: Catalog | None = None) -> str:
    """Return the judge's questions as CSV to fill in, with nothing that tells their condition."""
    return _label_sheet.text(_questions(_with_questions(report, catalog)))


def _questions(results: Sequence[Result]) -> list[Question]:
    return [a.question for r in results for a in r.answers if a.question and a.condition != SAMPLES]


def _with_questions(report: Report, catalog: Catalog | None) -> list[Result]:
    if report.uses is not None:
        raise HabitusError("to judge a log again, run eval transcript with another --model.")
    results = [_recovered(result, catalog_or_default(catalog)) for result in report.results]
    if not _questions(results):
        raise HabitusError(
            "this report holds no verdict of a judge. Questionnaires, answers and patterns need"
            " none, and release 0.1 saved none."
        )
    return results


def _recovered(result: Result, catalog: Catalog) -> Result:
    """Give the answers of release 0.2 their questions, which it saved only as calls."""
    if any(answer.question for answer in result.answers):
        return result
    values = {term.label: term.value for v in catalog.vocabularies for term in v.terms}
    values |= {text: value for value, text in OPTIONS.items()}
    sent: dict[Key, list[str]] = {}
    for call in (*result.calls, *result.sample_calls):
        if call.role == "judge":
            sent.setdefault((call.condition, call.item), []).append(call.prompt)
    right = {m.name: [HOLDS] if m.kind else (m.expected or "").split(", ") for m in result.measures}

    def recover(answer: Answer) -> Answer:
        both = sent.get((answer.condition, answer.item), [])
        wanted = right.get(answer.measure, [""])
        if answer.condition == SAMPLES:
            wanted = [answer.asked.rpartition(" ")[2].removesuffix(".")]
        if len(both) != 2 or not all(wanted):  # it didn't save what a scenario called for
            return answer
        # The two orders differ in their options alone.
        lines, other = (prompt.splitlines(keepends=True) for prompt in both)
        start = next(
            (n for n, pair in enumerate(zip(lines, other, strict=False)) if len({*pair}) > 1), 0
        )
        listed, gap, after = "".join(lines[start:]).partition("\n\n")
        texts = [text.strip() for text in re.split(r"(?m)^[A-Z]\. ", listed)[1:]]
        labels = [text if text in values else text.partition(": ")[0] for text in texts]
        if unknown := [label for label in labels if label not in values]:
            raise HabitusError(f"the term {unknown[0]!r} isn't installed. Add its --vocabulary.")
        options = {values[label]: text for label, text in zip(labels, texts, strict=True)}
        question = Question(before="".join(lines[:start]), options=options, after=gap + after)
        return attrs.evolve(answer, question=question, right=tuple(wanted))

    return attrs.evolve(result, answers=tuple(map(recover, result.answers)))


def _read(result: Result, model: Model) -> Asking[tuple[Picks, list[Call]]]:
    interview = Interview({})
    questions = {(a.condition, a.item): a.question for a in result.answers if a.question}
    read = yield from interview.choose(model, questions, "judge")
    right = {
        (a.condition, a.item): a.right[0]
        for a in result.answers
        if a.condition == SAMPLES and a.right
    }
    readings = {key: Reading(questions[key], both, right.get(key)) for key, both in read.items()}
    return picked_in(readings), interview.calls


def _labelled(result: Result, picked: Mapping[str, set[str]]) -> Picks:
    return {
        (answer.condition, answer.item): picked[name]
        for answer in result.answers
        if answer.question and answer.condition != SAMPLES
        if (name := _label_sheet.name_of(answer.question)) in picked
    }


def _rescored(result: Result, picked: Picks, calls: Sequence[Call]) -> Result:
    """Replace every verdict. One that the second judge didn't give is gone, so that none mix."""
    if not (asked := [a for a in result.answers if a.question and a.condition != SAMPLES]):
        return result

    def again(answer: Answer) -> Answer:
        if (found := picked.get((answer.condition, answer.item))) is None:
            return attrs.evolve(answer, shows=None, mark=None) if answer.question else answer
        return attrs.evolve(answer, shows=verdict(found), mark=mark(found, answer.right))

    answers = [again(a) for a in result.answers if calls or a.condition != SAMPLES]
    rows = {answer.measure for answer in asked}
    measures = [_measure(m, answers) if m.name in rows else m for m in result.measures]
    same = [float(a.shows == again(a).shows) for a in asked if a.shows and again(a).shows]
    notes = [note for note in result.notes if not note.startswith(_ABOUT_THE_VERDICTS)]
    if unread := sum(not again(answer).shows for answer in asked):
        notes.append(f"Of the replies, {unread} got no second verdict, and are unscored.")
    judged = {(answer.condition, answer.item) for answer in asked}
    if kept := {a.measure for a in answers if a.shows and not (a.question or a.expected)} - rows:
        notes.append(f"Of the replies, those of {', '.join(sorted(kept))} keep their verdicts.")
    own = [c for c in result.calls if c.role == "agent" or (c.condition, c.item) not in judged]
    changed = attrs.evolve(
        result,
        measures=tuple(measures),
        notes=(*notes, *trends(measures)),
        items=pooled_marks(measures, answers),
        answers=tuple(answers),
        agreement=score(same),
        calls=(*own, *(call for call in calls if call.condition != SAMPLES)),
        sample_calls=tuple(call for call in calls if call.condition == SAMPLES),
    )
    return with_changes(changed)


def _measure(measure: Measure, answers: Sequence[Answer]) -> Measure:
    own = [a for a in answers if a.measure == measure.name and a.condition != SAMPLES]
    options = next(answer.question.options for answer in own if answer.question)
    scores = {
        condition: score(
            marks_of(own, measure.name, condition),
            observed=most_shown(own, condition, options, measure.expected),
        )
        for condition in measure.scores
    }
    # Rows that share their options were checked on the same samples.
    samples = [a for a in answers if a.condition == SAMPLES and a.mark is not None]
    marks = [a.mark or 0 for a in samples if a.question and a.question.options == options]
    return attrs.evolve(measure, scores=scores, judge_accuracy=score(marks) if marks else None)
