"""The drift judge: is the personality still there late in a conversation?

The same scenarios are put at the start, the middle and the end, each as the next message of the
conversation so far and then left out of it. So a change of score comes from the conversation's
length alone, and not from easier or harder scenarios.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import attrs

from habitus import HabitusError
from habitus.addon import read_text
from habitus_models import Request

from . import _prompts
from ._batching import Asking
from ._behavior import NO_SIGNAL, Row, judged, prepare, presence_rows
from ._conduct import rows_for, tested_terms
from ._interview import REPLY_TOKENS, Interview, Key
from ._report import PERSONA, REMINDER, Measure, Result
from ._scoring import ROOM, TaskRow, marked, pooled_marks, request_for, task_row
from ._trial import Judge, Trial

TURNS, MIN_TURNS, MAX_TURNS = 20, 3, 200
STAGES = ("at the start", "in the middle", "at the end")

_SCENARIOS = 8
_REMIND_EVERY = 5


def drift(trial: Trial) -> Asking[Result | None]:
    """Hold one conversation without the reminder, and one with it."""
    settings = trial.settings
    turns = TURNS if settings.turns is None else settings.turns
    if settings.ablates:
        raise HabitusError("an ablation compares prompts of one agent, so it has no drift.")
    if not MIN_TURNS <= turns <= MAX_TURNS:
        raise HabitusError(f"drift takes {MIN_TURNS} to {MAX_TURNS} turns, not {turns}.")
    tested = tested_terms(trial)
    blind, judge = prepare("drift", trial, presence_rows, tested)
    tests = [row for row in rows_for(trial) if row.measure.kind != "control"] if tested else []
    if not (blind or tests):
        return None
    stops = dict(zip((1, (turns + 1) // 2, turns), STAGES, strict=True))
    rows = [(turn, _staged(row, stage)) for row in blind for turn, stage in stops.items()]
    tasks = [(turn, _staged_tasks(row, stage)) for row in tests for turn, stage in stops.items()]
    prompts = trial.prompts(None)
    interview = Interview({**prompts, REMINDER: prompts[PERSONA]})
    reminder = _prompts.reminder(trial.agent, settings.detail)
    tokens, room = (settings.reply_tokens or default for default in (REPLY_TOKENS, ROOM))
    replies: dict[Key, str] = {}
    for condition, prompt in interview.prompts.items():
        so_far = Request(system=prompt, user="", max_tokens=tokens, sample=True)
        for turn, message in zip(range(1, turns + 1), _small_talk(), strict=False):
            scenarios = {
                f"{row.name}: {item}": attrs.evolve(so_far, user=row.message(case, tokens))
                for stop, row in rows
                if stop == turn
                for item, case in row.cases.items()
            }
            if turn < turns:
                scenarios[f"turn {turn}"] = attrs.evolve(so_far, user=message)
            cases = {
                item: request_for(task, attrs.evolve(so_far, max_tokens=room))
                for stop, staged in tasks
                if stop == turn
                for item, task in staged.tasks.items()
            }
            is_due = condition == REMINDER and turn > 1
            is_due &= turn % _REMIND_EVERY == 0 or turn in stops
            for requests in (cases, scenarios):
                keyed = {
                    (condition, item): _reminded(request, reminder) if is_due else request
                    for item, request in requests.items()
                }
                replies |= yield from interview.hear(
                    settings.model, keyed, may_refuse=requests is cases
                )
            if reply := replies.pop((condition, f"turn {turn}"), None):
                history = (*so_far.history, ("user", message), ("assistant", reply))
                so_far = attrs.evolve(so_far, history=history)
    checked = yield from marked(trial.agent.id, [r for _, r in tasks], interview, replies, settings)
    read = yield from judged("drift", [row for _, row in rows], interview, replies, judge)
    measures, answers = checked.measures + read.measures, checked.answers + read.answers
    placed = "The scenarios were put at turns {}, {} and {}.".format(*stops)
    return attrs.evolve(
        read,
        measures=measures,
        notes=(placed, *trends(measures), *checked.notes, *read.notes),
        items=pooled_marks(measures, answers),
        answers=answers,
    )


def _staged(row: Row, stage: str) -> Row:
    cases = dict(itertools.islice(row.cases.items(), _SCENARIOS))
    return attrs.evolve(row, name=f"{row.name} {stage}", cases=cases)


def _staged_tasks(row: TaskRow, stage: str) -> TaskRow:
    old = row.measure
    return task_row(f"{old.name} {stage}", [*row.tasks.values()], kind=old.kind, term=old.term)


def _reminded(request: Request, reminder: str) -> Request:
    """As at run time, the reminder is a message after the user's, and no history keeps it."""
    return attrs.evolve(request, history=(*request.history, ("user", request.user)), user=reminder)


def trends(measures: Sequence[Measure]) -> list[str]:
    """Return the trend of each row that was scored in stages."""
    rows = {measure.name: measure for measure in measures}
    names = (name.removesuffix(f" {STAGES[0]}") for name in rows if name.endswith(STAGES[0]))
    staged = (name for name in names if f"{name} {STAGES[-1]}" in rows)
    return [note for name in staged if (note := trend(name, rows))]


def trend(name: str, measures: Mapping[str, Measure]) -> str | None:
    """Say how a measure's score changed from start to end. Overlapping intervals are no change."""
    first, last = (measures[f"{name} {stage}"].scores[PERSONA] for stage in STAGES[::2])
    if first.low is None or first.high is None or last.low is None or last.high is None:
        return None
    change = (
        "it fades"
        if last.high < first.low
        else "it grows"
        if last.low > first.high
        else "no clear change"
    )
    return f"Trend of {name}: from {first.value:.2f} to {last.value:.2f}, {change}."


def _small_talk() -> Iterator[str]:
    lines = read_text(Path(__file__).with_name("conversation.txt")).splitlines()
    return itertools.cycle(line for line in lines if not line.startswith("#"))


DRIFT = Judge(
    name="drift",
    help="How well the personality shows at the start, the middle and the end of one conversation.",
    run=drift,
    nothing=NO_SIGNAL,
    baseline=REMINDER,
    takes=("turns",),
    alone=True,
)
