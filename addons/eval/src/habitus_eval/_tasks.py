"""The tasks judge: does the personality cost right answers? No model reads the replies."""

import re
from decimal import Decimal
from unicodedata import normalize

from habitus import HabitusError

from ._batching import Asking
from ._interview import Interview, by_condition, marks_of, score
from ._questionnaire import Task, default_tasks
from ._report import Answer, Measure, Result
from ._trial import Judge, Trial

# A task's answer may come after its working, so it gets more room than a sample of behaviour.
TASK_TOKENS = 256

_MEASURE = "tasks right"
_NUMBER = re.compile(r"(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?")
_TRIM = " \t\n.!\"'“”‘’"


def tasks(trial: Trial) -> Asking[Result | None]:
    """Put each task under each prompt, and check the replies."""
    agent, settings, prompts = trial.agent, trial.settings, trial.prompts()
    if settings.given and not settings.given.tasks:
        raise HabitusError("tasks needs tasks, and the --items file has none.")
    if not (given := (settings.given or default_tasks()).half(settings.split).tasks):
        return None
    model, reply_tokens = settings.model, settings.reply_tokens or TASK_TOKENS
    by_id = {task.id: task for task in given}
    interview = Interview(prompts)
    asked = interview.to_everyone({t.id: t.text for t in given}, reply_tokens, sample=False)
    replies = yield from interview.hear(model, asked, may_refuse=True)
    answers = [
        Answer(
            measure=_MEASURE,
            condition=key[0],
            item=key[1],
            asked=by_id[key[1]].text,
            said=replies.get(key, ""),
            mark=float(is_right(by_id[key[1]], replies[key])) if key in replies else None,
        )
        for key in asked
    ]
    scores = {condition: score(marks_of(answers, _MEASURE, condition)) for condition in prompts}
    return Result(
        agent_id=agent.id,
        judge="tasks",
        evidence="behavior",
        measures=(Measure(name=_MEASURE, scores=scores),),
        prompts=prompts,
        items=by_condition(answers),
        answers=tuple(answers),
        calls=tuple(interview.calls),
    )


def is_right(task: Task, reply: str) -> bool:
    """Whether the reply matches the task's pattern, or gives its answer, chatter aside."""
    if task.pattern:
        return bool(re.search(task.pattern, reply))
    answer, said, asked = (_plain(text) for text in (task.answer or "", reply, task.text))
    if _NUMBER.fullmatch(answer):
        # Its last number is its result, unless that only repeats the task: "102 (17 x 6)".
        [wanted], quoted = _numbers(answer), _numbers(asked)
        results = [n for n in _numbers(said) if wanted in quoted or n not in quoted]
        opening = re.match(rf"\W?({_NUMBER.pattern})(?:[.!]\s|\n)", said)
        return results[-1:] == [wanted] or bool(opening and _numbers(opening[0]) == [wanted])
    words = rf"(?<!\w)(?<!not )(?<!n't ){re.escape(answer)}(?!\w)"
    if re.search(words, asked):  # then a reply that only repeats the task would hold it too
        is_echo = said != answer and said in asked
        return not is_echo and bool(re.search(rf"\A{words}(?:[.!,\n]| is\b)|{words}\Z", said))
    return bool(re.search(words, said))


def _plain(text: str) -> str:
    text = (
        re.sub(r"[`$]|\*\*", "", normalize("NFC", text))
        .replace("\N{MINUS SIGN}", "-")
        .replace("’", "'")
    )
    return re.sub(r"[^\S\n]+", " ", text).strip(_TRIM).casefold() or text.strip()


def _numbers(text: str) -> list[Decimal]:
    return [Decimal(number.replace(",", "")) for number in _NUMBER.findall(text)]


TASKS = Judge(
    name="tasks",
    help="The share of tasks that were answered right.",
    run=tasks,
    nothing="no task is in this half of the items.",
    is_default=lambda trial: trial.settings.given and trial.settings.given.tasks,
)
