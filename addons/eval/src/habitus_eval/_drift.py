"""The drift judge: is the personality still there late in a conversation?

The same scenarios are put at the start, the middle and the end, each as the next message of the
conversation so far and then left out of it. So a change of score comes from the conversation's
length alone, and not from easier or harder scenarios.
"""

import itertools
from collections.abc import Iterator, Mapping
from pathlib import Path

import attrs

from habitus import HabitusError
from habitus.addon import read_text
from habitus_models import Request

from . import _prompts
from ._batching import Asking
from ._behavior import NO_SIGNAL, Row, judged, prepare, presence_rows
from ._interview import REPLY_TOKENS, Interview, Key
from ._report import PERSONA, REMINDER, Measure, Result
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
    rows, judge = prepare("drift", trial, presence_rows)
    if not rows:
        return None
    model, reply_tokens = settings.model, settings.reply_tokens or REPLY_TOKENS
    prompt = trial.prompts(None)[PERSONA]
    reminder = _prompts.reminder(trial.agent, settings.detail)
    stops = (1, (turns + 1) // 2, turns)
    staged = [
        (turn, Row(name=f"{row.name} {stage}", expectation=row.expectation, cases=cases))
        for row in rows
        for cases in [dict(itertools.islice(row.cases.items(), _SCENARIOS))]
        for turn, stage in zip(stops, STAGES, strict=True)
    ]
    interview = Interview({PERSONA: prompt, REMINDER: prompt})
    replies: dict[Key, str] = {}
    for condition in interview.prompts:
        so_far = Request(system=prompt, user="", max_tokens=reply_tokens, sample=True)
        for turn, message in zip(range(1, turns + 1), _small_talk(), strict=False):
            is_due = condition == REMINDER and (turn % _REMIND_EVERY == 0 or turn in stops[1:])
            opening = f"{reminder}\n\n" if is_due else ""
            # "Stay in character" would be a reminder itself, so these scenarios go without it.
            probes = {
                (condition, f"{row.name}: {item}"): opening + row.message(case, in_character=False)
                for stop, row in staged
                if stop == turn
                for item, case in row.cases.items()
            }
            key, message = (condition, f"turn {turn}"), opening + message
            texts = probes | ({key: message} if turn < turns else {})
            requests = {name: attrs.evolve(so_far, user=text) for name, text in texts.items()}
            heard = yield from interview.hear(model, requests)
            if reply := heard.pop(key, None):
                history = (*so_far.history, ("user", message), ("assistant", reply))
                so_far = attrs.evolve(so_far, history=history)
            replies |= heard
    result = yield from judged("drift", [row for _, row in staged], interview, replies, judge)
    measures = {measure.name: measure for measure in result.measures}
    notes = [
        f"The scenarios were put at turns {stops[0]}, {stops[1]} and {stops[2]}.",
        *(note for row in rows if (note := trend(row.name, measures))),
    ]
    return attrs.evolve(result, notes=(*notes, *result.notes))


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
