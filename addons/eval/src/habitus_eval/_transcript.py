"""Judging replies that were written elsewhere: any list of them, or a whole log."""

import hashlib
import json
import os
import sys
from collections.abc import Iterable, Sequence

import attrs

from habitus import Agent, Catalog, Descriptor, HabitusError, resolve
from habitus.addon import read_text
from habitus_models import Model

from ._batching import Asking, Batcher
from ._behavior import Row, measure_of
from ._chat_log import Turn, turns_in
from ._drift import STAGES, trend
from ._evaluation import describe
from ._expectation import Expectation, expectations_of, terms_of
from ._interview import Interview, Key, by_condition
from ._judge import BlindJudge, verdict, with_accuracy
from ._picking import mark
from ._report import PERSONA, Answer, Report, Result, Use

# A turn's opening shows its manner, and the rest of a long one would only cost time.
_OPENING = 1000
_MAX_BYTES = 32 << 20  # as for a file


def judge_replies(
    agent: Descriptor, replies: Iterable[str], model: Model, *, catalog: Catalog | None = None
) -> list[dict[str, str | None]]:
    """Have `model` say which terms each reply shows, among the agent's own and their siblings.

    Each reply gets a mapping from what was sought (a vocabulary, a facet or an axis) to a term's
    id. The id is None if the reply shows no term, and the key is absent if the judge's answer was
    unreadable.
    """
    judge, expectations = _judge_for(agent, model, catalog)
    texts = [replies] if isinstance(replies, str) else list(replies)
    picked = Batcher().one(_read(judge, Interview({}), expectations, texts))
    return [
        {
            expectation.name: _term_id(expectation, picked[key])
            for expectation in expectations
            if (key := _key(expectation, number)) in picked
        }
        for number in range(1, len(texts) + 1)
    ]


def evaluate_transcript(
    file: str | os.PathLike[str], agent: Descriptor, model: Model, *, catalog: Catalog | None = None
) -> Report:
    """Have `model` say which terms show in each of the agent's turns in a chat log.

    The file is JSON or JSON Lines, and ``-`` is standard input. `Report.uses` lists what showed.
    """
    judge, expectations = _judge_for(agent, model, catalog)
    name, log = ("<stdin>", _piped()) if file == "-" else (os.fspath(file), read_text(file))
    turns = turns_in(log, name, [agent.id, agent.name or agent.id])
    result, uses = Batcher().one(_transcript(judge, expectations, turns))
    return Report(model=describe(model), results=(result,), agent_id=agent.id, uses=uses)


def _piped() -> str:
    data = sys.stdin.buffer.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise HabitusError(
            f"<stdin>: the log is over the limit of {_MAX_BYTES >> 20} MiB. Split it."
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise HabitusError("<stdin>: the log is not UTF-8. Give it as a file.") from None


def _judge_for(
    descriptor: Descriptor, model: Model, catalog: Catalog | None
) -> tuple[BlindJudge, list[Expectation]]:
    agent: Agent = resolve(descriptor, catalog=catalog)
    if not (expectations := expectations_of(agent, lone=True)):
        raise HabitusError(f"{agent.id} has no role, profile, tone or stated axis to look for.")
    return BlindJudge(agent=agent, model=model, may_abstain=True), expectations


def _key(expectation: Expectation, turn: int) -> Key:
    return PERSONA, f"{expectation.name}: turn {turn}"


def _term_id(expectation: Expectation, picked: set[str]) -> str | None:
    return next((term.id for term in expectation.siblings if term.value in picked), None)


def _read(
    judge: BlindJudge,
    interview: Interview,
    expectations: Sequence[Expectation],
    texts: Sequence[str],
) -> Asking[dict[Key, set[str]]]:
    replies = {
        _key(expectation, number): (expectation, text[:_OPENING] + "…" * (len(text) > _OPENING))
        for expectation in expectations
        for number, text in enumerate(texts, 1)
    }
    return judge.read(interview, replies)


def _transcript(
    judge: BlindJudge, expectations: Sequence[Expectation], turns: Sequence[Turn]
) -> Asking[tuple[Result, tuple[Use, ...]]]:
    samples = {expectation.name: judge.samples(expectation) for expectation in expectations}
    interview = Interview({})
    picked = yield from _read(judge, interview, expectations, [turn.said for turn in turns])
    answers, uses = [], []
    for number, turn in enumerate(turns, 1):
        for expectation in expectations:
            key = _key(expectation, number)
            shown = picked.get(key)
            answers.append(
                Answer(
                    measure=expectation.name,
                    condition=PERSONA,
                    item=key[1],
                    asked=turn.asked[:_OPENING],
                    said=turn.said,
                    shows=None if shown is None else verdict(shown),
                    mark=mark(shown, (term.value for term in expectation.expected))
                    if shown or (shown is not None and len(expectation.siblings) == 1)
                    else None,
                )
            )
            if term := _term_id(expectation, shown or set()):
                uses.append(Use(id=_use_id(turn, expectation), turn=number, term=term))
    measures, notes = {}, []
    for expectation in expectations:
        own = [answer for answer in answers if answer.measure == expectation.name]
        for name, part in _stages(expectation.name, own).items():
            renamed = [attrs.evolve(answer, measure=name) for answer in part]
            measures[name] = measure_of(
                Row(name=name, expectation=expectation, cases={}), renamed, [PERSONA]
            )
            samples[name] = samples[expectation.name]
        if len(own) >= len(STAGES) and (note := trend(expectation.name, measures)):
            notes.append(note)
        if silent := sum(answer.shows == verdict(set()) and answer.mark is None for answer in own):
            notes.append(
                f"{silent} of {len(own)} turns show no term of {expectation.name}, "
                "and are unscored."
            )
    result = Result(
        agent_id=judge.agent.id,
        terms=terms_of(judge.agent),
        judge="transcript",
        evidence="behavior",
        measures=tuple(measures.values()),
        notes=tuple(notes),
        prompts={},
        items=by_condition(answers),
        answers=tuple(answers),
        calls=tuple(interview.calls),
    )
    return (yield from with_accuracy(result, judge.model, samples, may_abstain=True)), tuple(uses)


def _stages(name: str, answers: Sequence[Answer]) -> dict[str, Sequence[Answer]]:
    """Return all the answers, and each third of them."""
    count = len(answers)
    thirds = {
        f"{name} {stage}": answers[count * number // 3 : count * (number + 1) // 3]
        for number, stage in enumerate(STAGES)
    }
    return {name: answers} | (thirds if count >= len(STAGES) else {})


def _use_id(turn: Turn, expectation: Expectation) -> str:
    """Name a use by what was sought, not by what was found: another judge must not add a second."""
    sought = [turn.digest, expectation.expected[0].prefix, expectation.name]
    return hashlib.sha256(json.dumps(sought).encode()).hexdigest()[:32]
