"""Numbers as people and models write them: with commas, spaces or LaTeX between the digits."""

import re
from collections.abc import Iterator, Sequence

NUMBER = re.compile(r"(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?")

_LATEX_COMMA = re.compile(r"(?<=\d)(?:\{,\}|,\\!) ?(?=\d)")
_GROUPING = re.compile(r"(?<=\d)(?:[^\S\n]|'|\\[, ])(?=\d{3}(?!\d))")
_DECIMAL_COMMA = re.compile(r"-?(?:\d+|\d{1,3}(?:\.\d{3})+),\d+")
_AMBIGUOUS = re.compile(r"-?[1-9]\d{0,2}([,.])\d{3}")


def in_plain_digits(answer: str) -> str | None:
    """Return an answer as ``12000.5`` writes it, or None if it is no number."""
    text = _GROUPING.sub("", answer)
    if NUMBER.fullmatch(text) and not text.lstrip("-").startswith("0,"):
        return text.replace(",", "")
    if _DECIMAL_COMMA.fullmatch(text) or re.fullmatch(r"-?\d{1,3}(?:\.\d{3}){2,}", text):
        return text.replace(".", "").replace(",", ".")
    return None


def readings(reply: str) -> list[str]:
    """Return a reply as it stands, and with its spaces and commas read as parts of numbers."""
    text = _LATEX_COMMA.sub(",", reply)
    joined = _GROUPING.sub("", text)
    return [text, joined, _DECIMAL_COMMA.sub(lambda n: in_plain_digits(n[0]) or n[0], joined)]


def doubts(answers: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yield the place of each answer that is another number in another country, and a warning."""
    uses_commas = any(_DECIMAL_COMMA.fullmatch(a) and not NUMBER.fullmatch(a) for a in answers)
    for place, answer in enumerate(answers):
        if (found := _AMBIGUOUS.fullmatch(answer)) and (found[1] == "," or uses_commas):
            whole, fraction = answer.replace(found[1], ""), answer.replace(",", ".")
            advice = f"Write {whole} or {fraction}0, whichever you mean."
            yield (
                place,
                f"{answer} is ambiguous, and is read as {in_plain_digits(answer)}. {advice}",
            )
