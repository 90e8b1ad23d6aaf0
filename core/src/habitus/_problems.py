"""Errors and warnings, each of which says where it happened."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from habitus._frozen import EMPTY, freeze


@attrs.frozen(kw_only=True)
class Problem:
    """One thing that is wrong with the input.

    Attributes:
        message: What is wrong, and the likely fix.
        file: The file as the user named it.
        line: The line in that file, counted from 1.
        path: The field, such as ``disposition.riskAppetite``.
        code: What kind of problem it is, such as ``unknown-term``. A program should look at this,
            since the wording of a message may change.
        data: What it is about, such as the ``plugin`` that failed and its ``hook``.
    """

    message: str
    file: str | None = None
    line: int | None = None
    path: str | None = None
    code: str = attrs.field(default="other", eq=False)
    data: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze, eq=False, repr=False)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return ": ".join(part for part in (place, self.path, self.message) if part)

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return {key: getattr(self, key) for key in ("file", "line", "path", "message", "code")}


@attrs.frozen(kw_only=True)
class Note(Problem):
    """A warning that finds no fault in the input, so that being strict doesn't make it an error."""


class HabitusError(Exception):
    """Bad input, or a plugin that failed. ``problems`` holds everything that was found.

    A problem may be given as its message alone, and then gets `code`.
    """

    def __init__(self, *problems: Problem | str, code: str = "other") -> None:
        super().__init__(*problems)
        self.problems = tuple(_as_problem(problem, code) for problem in problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class HabitusWarning(UserWarning):
    """Input that works, but may not be what its author meant. ``problem`` says where."""

    def __init__(self, problem: Problem | str) -> None:
        super().__init__(problem)
        self.problem = _as_problem(problem)


def _as_problem(problem: Problem | str, code: str = "other") -> Problem:
    return Problem(message=problem, code=code) if isinstance(problem, str) else problem


def warn(problem: Problem | str, *, code: str = "other") -> None:
    """Raise a `HabitusWarning`. A problem that is given as its message alone gets `code`."""
    warnings.warn(HabitusWarning(_as_problem(problem, code)), stacklevel=3)


def as_one(error: HabitusError) -> Problem:
    """Return an error's whole text as one problem, with the code and data of its first."""
    if not error.problems:
        return Problem(message=type(error).__name__)
    return attrs.evolve(error.problems[0], message=str(error), file=None, line=None, path=None)


def moved(problem: Problem, place: Problem) -> Problem:
    """Return a problem at the file, line and field of `place`."""
    return attrs.evolve(problem, file=place.file, line=place.line, path=place.path)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Return each problem once, by file and line."""
    return sorted(dict.fromkeys(problems), key=lambda found: (found.file or "", found.line or 0))


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.0) -> str | None:
    """Return the choice most like `word`, if it is at least `cutoff` (0 to 1) alike."""
    import difflib

    by_lower = {choice.lower(): choice for choice in sorted(choices, reverse=True)}
    found = difflib.get_close_matches(word[:100].lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[found[0]] if found else None


def edit_distance(a: str, b: str) -> int:
    """Count the letters added, dropped, changed or swapped between two words."""
    from jellyfish import damerau_levenshtein_distance

    # A command line's undecodable bytes arrive as lone surrogates, which jellyfish refuses.
    return damerau_levenshtein_distance(*(w.encode(errors="replace").decode() for w in (a, b)))


def likely(word: str, choices: Iterable[str]) -> str | None:
    """Return the choice that `word` was probably meant to be, and never a far-fetched one.

    That is one with at most a third of its letters mistyped, or else one that starts or ends
    with the word, or with which the word starts or ends.
    """
    typed = word[:100].lower()
    if not any(map(str.isalnum, typed)):
        return None
    ranked = []
    for choice in choices:
        known = choice[:100].lower()
        short, long = (typed, known) if len(typed) < len(known) else (known, typed)
        allowed, extra = max(len(long) // 3, min(len(long) - 1, 1)), len(long) - len(short)
        if extra <= allowed and (distance := edit_distance(typed, known)) <= allowed:
            ranked.append((False, distance, sorted(typed) != sorted(known), choice))
        elif len(short) > 3 and (long.startswith(short) or long.endswith(short)):
            ranked.append((True, extra, False, choice))
    return min(ranked)[-1] if ranked else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that names the likely choice, with a space before it, or nothing."""
    found = likely(word, choices)
    return "" if found is None else f" Did you mean {found!r}?"


def join_words(words: Iterable[str], last: str = "and") -> str:
    """Join words as in a sentence: ``a, b and c``."""
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def quote(text: object) -> str:
    """Quote a user's value for a message, shortened if it is long."""
    shown = str(text)
    return repr(shown if len(shown) <= 80 else shown[:77] + "...")


class Findings:
    """The errors and warnings of one piece of work."""

    def __init__(self) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def raise_all(self) -> None:
        """Raise the warnings, then the errors as one exception."""
        for problem in self.warnings:
            warn(problem)
        if self.errors:
            raise HabitusError(*self.errors)
