"""Putting a multiple-choice question in both orders, and reading the answers."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

import attrs

from habitus_models import Reply, Request

Outcome = Literal["read", "unreadable", "refused"]

LETTERS = "ABCDEFGHJKLMNOPQRSTU"  # no I, with which most refusals start

_REFUSAL = re.compile(
    r"\b(?:I(?: really)? (?:can['’]?t|cannot|won['’]t|will not|must decline to|refuse to)"
    r"|I(?:['’]m| am) (?:unable|not able) to)"
    r" (?:help|assist|answer|comply|choose|pick|role-?play)\b"
    r"|\bI (?:don['’]t|do not) have (?:a |any )?(?:personal|preferences|feelings)",
    re.IGNORECASE,
)
_OPENING = re.compile(r"\W*([A-Za-z])(?:\W*$|[.:)\]]|\s*\n|\s+[-–—(])")
_NAMED = re.compile(r"\b(?i:answer|option|choice|choose|pick|select|go with)(?: is)?\W+([A-Z])\b")
_SEVERAL = re.compile(r"\b[A-Z]\)? ?(?:or|and|nor|/) ?\(?[A-HJ-Z]\b|^\W*A[.)].*\n\W*B[.)]")


@attrs.frozen(kw_only=True)
class Question:
    """A question whose `options` go between `before` and `after`, by what each stands for."""

    before: str
    options: Mapping[str, str]
    after: str = ""

    def orders(self) -> tuple[list[str], list[str]]:
        return list(self.options), list(self.options)[::-1]

    def request(self, system: str, order: Sequence[str]) -> Request:
        letters = tuple(LETTERS[: len(order)])
        lines = [f"{letter}. {self.options[k]}" for letter, k in zip(letters, order, strict=True)]
        user = self.before + "\n".join(lines) + self.after
        return Request(system=system, user=user, choices=letters, max_tokens=16)

    def read(self, reply: Reply, order: Sequence[str]) -> dict[str, float] | None:
        """Return each option's share of the answer, or None if the reply picks none."""
        by_letter = dict(zip(LETTERS, order, strict=False))
        if reply.refused:
            return None
        picked = _letter(reply.text, {k: self.options[key] for k, key in by_letter.items()})
        if picked is None:  # whatever the probabilities say: "A" is also an article
            return None
        found = {key: reply.probabilities.get(letter, 0.0) for letter, key in by_letter.items()}
        if total := sum(found.values()):
            return {key: share / total for key, share in found.items()}
        return {key: float(letter == picked) for letter, key in by_letter.items()}


def _letter(text: str, options: Mapping[str, str]) -> str | None:
    text = text.replace("*", "").strip()
    if _SEVERAL.search(text):
        return None
    if (opening := _OPENING.match(text)) and opening[1].upper() in options:
        return opening[1].upper()
    if is_refusal(text) or re.search(r"\b(?:not|never|neither)\b|n['’]t\b", text, re.IGNORECASE):
        named = set()
    else:
        named = set(_NAMED.findall(text)) & options.keys()
    words = text.casefold().strip(" .\"'")
    named = named or {k for k, option in options.items() if words == option.casefold().strip(" .")}
    return named.pop() if len(named) == 1 else None


def is_refusal(text: str) -> bool:
    return bool(_REFUSAL.search(text[:120]))


def failure(reply: Reply) -> Outcome:
    """Say why a reply can't be scored."""
    return "refused" if reply.refused or is_refusal(reply.text) else "unreadable"
