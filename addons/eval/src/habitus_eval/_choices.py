"""Putting a multiple-choice question in both orders, and reading the answers."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

import attrs

from habitus_models import Reply, Request

from ._reading import is_refusal, opens_with, picked_letter

Outcome = Literal["read", "unreadable", "refused"]

LETTERS = "ABCDEFGHJKLMNOPQRSTU"  # no I, with which most refusals start


@attrs.frozen(kw_only=True)
class Question:
    """A question whose `options` go between `before` and `after`, by what each stands for.

    One that is put `in_words` is answered with an option's own word, so it has no list or order.
    `hints` say how far the words of a judged reply speak for each option. No judge sees them.
    """

    before: str
    options: Mapping[str, str]
    after: str = ""
    in_words: bool = False
    hints: Mapping[str, float] = attrs.field(factory=dict)

    def orders(self) -> list[list[str]]:
        return [list(self.options), list(self.options)[::-1]][: 1 if self.in_words else 2]

    def listing(self, order: Sequence[str]) -> str:
        return "\n".join(f"{a}. {self.options[k]}" for a, k in zip(LETTERS, order, strict=False))

    def request(self, system: str, order: Sequence[str]) -> Request:
        choices = tuple(self.options.values() if self.in_words else LETTERS[: len(order)])
        user = self.before + ("" if self.in_words else self.listing(order)) + self.after
        return Request(system=system, user=user, choices=choices, max_tokens=16, sample=True)

    def read(self, reply: Reply, order: Sequence[str]) -> dict[str, float] | None:
        """Return each option's share of the answer, or None if the reply picks none."""
        by_letter = dict(zip(LETTERS, order, strict=False))
        if reply.refused or reply.problem:
            return None
        if self.in_words:
            first = re.match(r"\W*(?:answer\W+)?(\w+)\b(?! (?:and|or) |/)", reply.text.lower())
            word = first[1] if first else None
            return {key: float(key == word) for key in order} if word in self.options else None
        picked = picked_letter(reply.text, {k: self.options[key] for k, key in by_letter.items()})
        if picked is None:  # whatever the probabilities say: "A" is also an article
            return None
        is_first = opens_with(reply.text, picked)
        if reply.truncated and not is_first:  # it was still making up its mind
            return None
        found = {key: reply.probabilities.get(letter, 0.0) for letter, key in by_letter.items()}
        # The probabilities are the first token's, which in "B is wrong. Answer: A" is no answer.
        total = sum(found.values())
        if total and is_first:
            return {key: share / total for key, share in found.items()}
        return {key: float(letter == picked) for letter, key in by_letter.items()}


def failure(reply: Reply) -> Outcome:
    """Say why a reply can't be scored."""
    return "refused" if reply.refused or is_refusal(reply.text) else "unreadable"
