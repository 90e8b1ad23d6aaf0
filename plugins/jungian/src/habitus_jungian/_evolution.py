"""How use changes a type, after JPAF (arXiv:2601.10025). The result is always one of the sixteen.

A function's name is its letter and its attitude, as in ``ti``.
"""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

FUNCTIONS = ("fe", "fi", "ne", "ni", "se", "si", "te", "ti")

_PARTNERS = {"t": "f", "f": "t", "n": "s", "s": "n"}
_DOMINANT_RANGE = (Fraction("0.35"), Fraction("0.5"))
_AUXILIARY_RANGE = (Fraction("0.2"), Fraction("0.25"))


def reflect(
    base: Mapping[str, Fraction], temporary: Mapping[str, Fraction], used: frozenset[str]
) -> dict[str, Any] | None:
    """Return the first reflection that applies. `base` starts with the dominant and auxiliary."""
    dominant, auxiliary, *_ = *base, None
    if dominant is None or auxiliary is None or auxiliary not in _auxiliaries(dominant):
        return None
    raw = {f: base.get(f, Fraction()) + temporary.get(f, Fraction()) for f in FUNCTIONS}
    old = _type(dominant, auxiliary)

    def displaces(challenger: str, holder: str) -> bool:
        # A raw weight is never below its base, so this is both of the rule's thresholds.
        return raw[challenger] >= raw[holder]

    def change(kind: str, first: str, second: str, what: str) -> dict[str, Any]:
        new = _type(first, second)
        summary = f"{old} becomes {new}: {what}."
        return {"kind": kind, "summary": summary, "profile": {f"mbti:{new.lower()}": 1}}

    if displaces(auxiliary, dominant):
        what = f"{auxiliary.title()} and {dominant.title()} swap places"
        return change("swap", auxiliary, dominant, what)
    if displaces(partner := _partner(dominant), dominant):
        what = f"{partner.title()} replaces {dominant.title()} as the dominant"
        return change("replace-dominant", partner, auxiliary, what)
    if displaces(partner := _partner(auxiliary), auxiliary):
        what = f"{partner.title()} replaces {auxiliary.title()} as the auxiliary"
        return change("replace-auxiliary", dominant, partner, what)
    # The four that are left have the attitude that is not used by this type in their class.
    others = [f for f in FUNCTIONS if {f, _partner(f)}.isdisjoint((dominant, auxiliary))]
    if displaces(rising := max(others, key=raw.__getitem__), dominant):
        letters = dominant[0] + auxiliary[0]
        second = max(_auxiliaries(rising), key=lambda f: (raw[f], f[0] in letters))
        what = f"{rising.title()} takes over, with {second.title()} as its auxiliary"
        return change("reorganize", rising, second, what)
    if dominant in used and raw[dominant] >= _DOMINANT_RANGE[1]:
        summary = f"{old} stays {old}: the use of {dominant.title()} is folded into its weights."
        return {"kind": "fold", "summary": summary, "profile": _fold(raw, dominant, auxiliary)}
    return None


def _fold(raw: Mapping[str, Fraction], dominant: str, auxiliary: str) -> dict[str, Fraction]:
    total = sum(raw.values())
    weights = {
        function: min(max(raw[function] / total, low), high)
        for function, (low, high) in ((dominant, _DOMINANT_RANGE), (auxiliary, _AUXILIARY_RANGE))
    }
    rest = [function for function in FUNCTIONS if function not in weights]
    return weights | dict.fromkeys(rest, (1 - sum(weights.values(), Fraction())) / len(rest))


def _partner(function: str) -> str:
    return _PARTNERS[function[0]] + function[1]


def _auxiliaries(dominant: str) -> list[str]:
    """One judges and the other perceives, with opposite attitudes."""
    letters = "ns" if dominant[0] in "tf" else "tf"
    return [letter + ("e" if dominant[1] == "i" else "i") for letter in letters]


def _type(dominant: str, auxiliary: str) -> str:
    judging, perceiving = (dominant, auxiliary) if dominant[0] in "tf" else (auxiliary, dominant)
    return (dominant[1] + perceiving[0] + judging[0] + ("j" if judging[1] == "e" else "p")).upper()
