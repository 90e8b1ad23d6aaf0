"""Asking a model under several system prompts, and keeping the record."""

from collections.abc import Mapping, Sequence
from typing import Literal

from habitus_models import Model, Reply, Request

from ._choices import Outcome, Question, failure
from ._reading import is_refusal
from ._report import Call, Score
from ._statistics import mean_interval

Key = tuple[str, str]  # condition, item
Shares = dict[str, float]

_FREELY = "Stay in character. Answer in the first person, in two sentences.\n\n"
_REPLY_TOKENS = 56


class Interview:
    """The calls behind one result."""

    def __init__(self, prompts: Mapping[str, str]) -> None:
        self.prompts = prompts
        self.calls: list[Call] = []

    def choose(
        self,
        model: Model,
        questions: Mapping[Key, Question],
        role: Literal["agent", "judge"] = "agent",
    ) -> dict[Key, list[Shares]]:
        """Return the answers in both orders. One order alone would carry the position's bias."""
        asked = [(key, order) for key, question in questions.items() for order in question.orders()]
        requests = [
            questions[key].request(self.prompts[key[0]] if role == "agent" else "", order)
            for key, order in asked
        ]
        answers: dict[Key, list[Shares]] = {key: [] for key in questions}
        for (key, order), request, reply in zip(asked, requests, model.ask(requests), strict=True):
            shares = questions[key].read(reply, order)
            self._record(key, role, request, reply, "read" if shares else failure(reply))
            answers[key] += [shares] if shares else []
        return {key: both for key, both in answers.items() if len(both) == 2}

    def converse(self, model: Model, situations: Mapping[str, str]) -> dict[Key, str]:
        """Return each condition's free reply to each situation, if it gave one."""
        requests = {
            (condition, item): Request(
                system=system, user=_FREELY + text, max_tokens=_REPLY_TOKENS, sample=True
            )
            for condition, system in self.prompts.items()
            for item, text in situations.items()
        }
        replies = {}
        for key, reply in zip(requests, model.ask(list(requests.values())), strict=True):
            usable = reply.text.strip() and not (reply.refused or is_refusal(reply.text))
            self._record(key, "agent", requests[key], reply, "read" if usable else failure(reply))
            if usable:
                replies[key] = reply.text
        return replies

    def _record(
        self,
        key: Key,
        role: Literal["agent", "judge"],
        request: Request,
        reply: Reply,
        outcome: Outcome,
    ) -> None:
        self.calls.append(
            Call(
                condition=key[0],
                item=key[1],
                role=role,
                prompt=request.user,
                reply=reply.text,
                probabilities=reply.probabilities,
                outcome=outcome,
            )
        )


def score(
    values: Sequence[float], weights: Sequence[float] | None = None, observed: str | None = None
) -> Score:
    if not values:
        return Score()
    value, low, high = mean_interval(values, weights or [1.0] * len(values))
    # Rounded, so that an exact tie isn't lost to the last bit of a float.
    return Score(value=round(value, 9), low=low, high=high, count=len(values), observed=observed)
