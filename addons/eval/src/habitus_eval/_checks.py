"""Checking a reply against a task's answer, patterns and lengths. No model is needed."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal
from unicodedata import normalize

from ._numbers import NUMBER, in_plain_digits, readings
from ._questionnaire import Task

# All that the model had to say; as much as the user asked to hear; or cut off by accident.
Extent = Literal["whole", "opening", "cut"]

_TRIM = " \t\n.!\"'“”‘’"


def check(task: Task, reply: str, extent: Extent = "whole") -> tuple[bool | None, str | None]:
    """Say whether every check but the rubric holds, and if not, what is wrong.

    The verdict is None if it depends on what the model had yet to write.
    """
    found = list(_checks(task, reply, extent))
    if faults := [fault for holds, is_sure, fault in found if is_sure and not holds]:
        return False, "; ".join(faults)
    return (True if all(is_sure for _, is_sure, _ in found) else None), None


def _checks(task: Task, reply: str, extent: Extent) -> Iterator[tuple[bool, bool, str]]:
    """Yield for each check whether it holds, whether that is final, and what a failure means."""
    is_all, words = extent != "cut", len(reply.split())

    def is_sure(match: re.Match[str] | None) -> bool:
        # A match that is empty, or reaches the cut, says something about the missing part.
        return is_all or bool(match and match[0] and match.end() < len(reply))

    if task.answer:
        yield gives_answer(task, reply), is_all, f"doesn't answer {task.answer}"
    if task.pattern:
        match = re.search(task.pattern, reply)
        yield bool(match), is_sure(match), "lacks what the pattern asks for"
    if task.not_pattern:
        match = re.search(task.not_pattern, reply)
        found = match[0].strip()[:40] if match else ""
        yield not match, is_sure(match), f"has “{found}”" if found else "matches notPattern"
    if (least := task.min_words) is not None:
        yield words >= least, extent == "whole" or words >= least, f"{words} words, under {least}"
    if (most := task.max_words) is not None:
        yield words <= most, extent == "whole" or words > most, f"{words} words, over {most}"
    if task.check:
        yield bool(task.check(reply)), is_all, "fails its check"
    if task.rubric:
        yield True, is_all, ""


def expected(task: Task) -> str | None:
    """Say what a right reply is, for the reader of a report."""
    wanted = {
        "{}": task.answer,
        "matches {}": task.pattern,
        "doesn't match {}": task.not_pattern,
        "at least {} words": task.min_words,
        "at most {} words": task.max_words,
        "rubric: {}": task.rubric,
        "what the judge's own check accepts": task.check,
    }
    return "; ".join(form.format(v) for form, v in wanted.items() if v is not None) or None


def gives_answer(task: Task, reply: str) -> bool:
    """Whether the reply gives the task's answer, chatter aside."""
    answer, said, asked = (_plain(text) for text in (task.answer or "", reply, task.text))
    number = in_plain_digits(answer)
    if number and any(_gives_number(number, text, asked) for text in readings(said)):
        return True
    if NUMBER.fullmatch(answer):
        return False
    words = rf"(?<!\w)(?<!not )(?<!n't ){re.escape(answer)}(?!\w)"
    if re.search(words, asked):  # then a reply that only repeats the task would hold it too
        is_echo = said != answer and said in asked
        return not is_echo and bool(re.search(rf"\A{words}(?:[.!,\n]| is\b)|{words}\Z", said))
    return bool(re.search(words, said))


def _gives_number(answer: str, said: str, asked: str) -> bool:
    # Its last number is its result, unless that only repeats the task: "102 (17 x 6)".
    wanted, quoted = Decimal(answer), _numbers(asked)
    results = [n for n in _numbers(said) if wanted in quoted or n not in quoted]
    opening = re.match(rf"\W?({NUMBER.pattern})(?:[.!]\s|\n)", said)
    return results[-1:] == [wanted] or bool(opening and _numbers(opening[0]) == [wanted])


def _plain(text: str) -> str:
    text = (
        re.sub(r"[`$]|\*\*", "", normalize("NFC", text))
        .replace("\N{MINUS SIGN}", "-")
        .replace("’", "'")
    )
    return re.sub(r"[^\S\n]+", " ", text).strip(_TRIM).casefold() or text.strip()


def _numbers(text: str) -> list[Decimal]:
    return [Decimal(number.replace(",", "")) for number in NUMBER.findall(text)]
