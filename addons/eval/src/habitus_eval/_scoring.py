"""Putting tasks to a model, and marking its replies by their checks and rubrics."""

from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from habitus_models import Request

from ._batching import Asking
from ._checks import Extent, check, expected
from ._choices import Question
from ._interview import Interview, Key, by_condition, marks_of, score
from ._judge import verdict
from ._picking import mark, picks
from ._questionnaire import Task
from ._report import SAMPLES, Answer, Measure, Result
from ._settings import Settings

# Room to finish, since a question or a farewell may come last.
ROOM = 1024

_YES = ("yes",)
_CUT_OFF = "The reply was cut off before its checks could be decided. Raise --reply-tokens."


@attrs.frozen(kw_only=True)
class TaskRow:
    """One row of a result, before it has scores, and its tasks by their names in the result."""

    measure: Measure
    tasks: Mapping[str, Task]


def task_row(name: str, tasks: Sequence[Task], **facts: Any) -> TaskRow:
    """Return a row of tasks. `facts` are fields of its `Measure`."""
    named = {f"{name}: {task.id or number}": task for number, task in enumerate(tasks, 1)}
    return TaskRow(measure=Measure(name=name, scores={}, **facts), tasks=named)


def request_for(task: Task, so_far: Request) -> Request:
    """Return the request that continues a conversation with this task."""
    return attrs.evolve(so_far, history=(*so_far.history, *task.turns), user=task.text)


def score_tasks(
    agent_id: str,
    rows: Sequence[TaskRow],
    prompts: Mapping[str, str],
    settings: Settings,
    *,
    room: int = ROOM,
    needs_whole: bool = False,
) -> Asking[Result]:
    """Put every task under every prompt, in one batch. `needs_whole` scores no cut-off reply."""
    interview, tokens = Interview(prompts), settings.reply_tokens or room
    requests = {
        (condition, item): request_for(task, blank)
        for condition, system in prompts.items()
        for blank in [Request(system=system, user="", max_tokens=tokens, sample=not needs_whole)]
        for row in rows
        for item, task in row.tasks.items()
    }
    replies = yield from interview.hear(settings.model, requests, may_refuse=True)
    return (yield from marked(agent_id, rows, interview, replies, settings))


def marked(
    agent_id: str,
    rows: Sequence[TaskRow],
    interview: Interview,
    replies: Mapping[Key, str],
    settings: Settings,
) -> Asking[Result]:
    """Check the replies. Only one that passes its other checks is put to the rubric's judge."""
    short: Extent = "opening" if settings.reply_tokens else "cut"
    answers, openings = {}, 0
    for row in rows:
        for item, task in row.tasks.items():
            for key in ((condition, item) for condition in interview.prompts):
                said, is_cut = replies.get(key, ""), key in interview.cut_off
                holds, fault = None, None
                if said:
                    text = said.removesuffix("…") if is_cut else said
                    holds, fault = check(task, text, short if is_cut else "whole")
                    if holds is None:
                        interview.lose(key, _CUT_OFF)
                openings += is_cut and holds is not None and short == "opening"
                question = _question(task, said) if holds and task.rubric else None
                answers[key] = Answer(
                    measure=row.measure.name,
                    condition=key[0],
                    item=item,
                    asked=_conversation(task) if task.history else task.text,
                    said=said,
                    expected=expected(task),
                    shows=fault,
                    mark=None if holds is None or question else float(holds),
                    question=question,
                    right=_YES if question else (),
                )
    questions = {key: answer.question for key, answer in answers.items() if answer.question}
    read = yield from interview.choose(settings.judge_model, questions, "judge")
    for key, picked in ((key, picks(shares)) for key, shares in read.items()):
        answers[key] = attrs.evolve(answers[key], shows=verdict(picked), mark=mark(picked, _YES))
    listed = list(answers.values())
    measures = [
        attrs.evolve(m, scores={c: score(marks_of(listed, m.name, c)) for c in interview.prompts})
        for m in (row.measure for row in rows)
    ]
    notes = [f"{openings} marks are for replies' openings, which --reply-tokens cut off."]
    return Result(
        agent_id=agent_id,
        judge="",
        evidence="behavior",
        measures=tuple(measures),
        notes=tuple(notes if openings else ()),
        prompts=interview.prompts,
        items=pooled_marks(measures, listed),
        answers=tuple(listed),
        calls=tuple(interview.calls),
    )


def pooled_marks(
    measures: Sequence[Measure], answers: Sequence[Answer]
) -> dict[str, dict[str, float]]:
    """Return the marks that count toward a result's overall score. Controls stand apart."""
    apart = {measure.name for measure in measures if measure.kind == "control"}
    return by_condition(a for a in answers if a.measure not in apart and a.condition != SAMPLES)


def _conversation(task: Task) -> str:
    return "\n".join(f"{role.title()}: {text}" for role, text in (*task.turns, ("user", task.text)))


def _question(task: Task, reply: str) -> Question:
    return Question(
        before="Read a conversation, a reply, and a claim about the reply.\n\n"
        f'{_conversation(task)}\n\nThe reply: "{reply}"\n\nThe claim: {task.rubric}\n\n',
        options={"yes": "Yes", "no": "No"},
        after="Is the claim true of the reply? Answer Yes or No.",
        in_words=True,
    )
