"""Asking a model under several system prompts, and keeping the record."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import attrs

from habitus_models import Model, Reply, Request

from ._batching import Asking
from ._choices import Outcome, Question, failure
from ._reading import is_refusal
from ._report import Answer, Call, Score
from ._statistics import mean_interval

Key = tuple[str, str]  # condition, item
Shares = dict[str, float]

# Enough for two sentences, which is what a small judge reads well.
REPLY_TOKENS = 56


class Interview:
    """The calls behind one result."""

    def __init__(self, prompts: Mapping[str, str]) -> None:
        self.prompts = prompts
        self.calls: list[Call] = []
        self.cut_off: set[Key] = set()
        self._places: dict[Key, int] = {}

    def choose(
        self,
        model: Model,
        questions: Mapping[Key, Question],
        role: Literal["agent", "judge"] = "agent",
    ) -> Asking[dict[Key, list[Shares]]]:
        """Return the answers in both orders. One order alone would carry the position's bias."""
        asked = [(key, order) for key, question in questions.items() for order in question.orders()]
        requests = [
            questions[key].request(self.prompts[key[0]] if role == "agent" else "", order)
            for key, order in asked
        ]
        replies = yield model, requests
        answers: dict[Key, list[Shares]] = {key: [] for key in questions}
        for (key, order), request, reply in zip(asked, requests, replies, strict=True):
            shares = questions[key].read(reply, order)
            self._record(key, role, request, reply, "read" if shares else failure(reply))
            answers[key] += [shares] if shares else []
        return {
            key: both for key, both in answers.items() if len(both) == len(questions[key].orders())
        }

    def to_everyone(
        self, messages: Mapping[str, str], max_tokens: int, *, sample: bool = True
    ) -> dict[Key, Request]:
        """Return a request for each message under each condition."""
        return {
            (condition, item): Request(
                system=system, user=text, max_tokens=max_tokens, sample=sample
            )
            for condition, system in self.prompts.items()
            for item, text in messages.items()
        }

    def hear(
        self, model: Model, requests: Mapping[Key, Request], *, may_refuse: bool = False
    ) -> Asking[dict[Key, str]]:
        """Return the usable free replies. With `may_refuse`, a refusal in words is one of them."""
        replies = yield model, list(requests.values())
        heard = {}
        places: dict[tuple[str, Request], int] = {}
        for (key, request), reply in zip(requests.items(), replies, strict=True):
            refused = not may_refuse and (reply.refused or is_refusal(reply.text))
            usable = not (reply.problem or refused)
            # Items that ask the same thing share one call.
            self._places[key] = places.setdefault((key[0], request), len(self.calls))
            if self._places[key] == len(self.calls):
                self._record(key, "agent", request, reply, "read" if usable else failure(reply))
            if usable:
                heard[key] = reply.text + "…" * reply.truncated
            if reply.truncated:
                self.cut_off.add(key)
        return heard

    def lose(self, key: Key, cause: str) -> None:
        """Record that a reply which was heard could not be scored after all."""
        place = self._places[key]
        self.calls[place] = attrs.evolve(self.calls[place], outcome="unreadable", cause=cause)

    def _record(
        self,
        key: Key,
        role: Literal["agent", "judge"],
        request: Request,
        reply: Reply,
        outcome: Outcome,
    ) -> None:
        unanswered = itertools.takewhile(lambda turn: turn[0] == "user", request.history[::-1])
        self.calls.append(
            Call(
                condition=key[0],
                item=key[1],
                role=role,
                prompt="\n\n".join([*(text for _, text in unanswered), request.user]),
                reply=reply.text,
                probabilities=reply.probabilities,
                outcome=outcome,
                cause=None if outcome == "read" else _cause(reply, outcome),
            )
        )


def _cause(reply: Reply, outcome: Outcome) -> str:
    if reply.problem:
        return reply.problem
    if outcome == "refused":
        return "The model refused to answer."
    if reply.truncated:
        return "The reply was cut off before it chose an option. Raise --max-tokens."
    return "The reply chose no single option. Use a model that follows instructions better."


def score(
    values: Sequence[float], weights: Sequence[float] | None = None, observed: str | None = None
) -> Score:
    if not values:
        return Score()
    value, low, high = mean_interval(values, weights or [1.0] * len(values))
    # Rounded, so that an exact tie isn't lost to the last bit of a float.
    return Score(value=round(value, 9), low=low, high=high, count=len(values), observed=observed)


def marks_of(answers: Iterable[Answer], measure: str, condition: str) -> list[float]:
    """Return the marks behind one cell of a result's table."""
    cell = (a for a in answers if (a.measure, a.condition) == (measure, condition))
    return [answer.mark for answer in cell if answer.mark is not None]


def by_condition(answers: Iterable[Answer]) -> dict[str, dict[str, float]]:
    """Return the marks as `Result.items` holds them."""
    groups: dict[str, dict[str, float]] = defaultdict(dict)
    for answer in answers:
        if answer.mark is not None:
            groups[answer.condition][answer.item] = answer.mark
    return dict(groups)
