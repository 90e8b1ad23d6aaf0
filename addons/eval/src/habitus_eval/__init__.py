"""Measures whether a Habitus personality takes on a live model."""

from typing import TYPE_CHECKING

from habitus.addon import lazy_exports

if TYPE_CHECKING:
    from ._evaluation import ablate, additive_pairs, evaluate
    from ._html import to_html
    from ._key import check_key
    from ._report import Report, Result
    from ._summary import summarize
    from ._transcript import evaluate_transcript, judge_replies

__all__ = [
    "Report",
    "Result",
    "ablate",
    "additive_pairs",
    "check_key",
    "evaluate",
    "evaluate_transcript",
    "judge_replies",
    "summarize",
    "to_html",
]

__getattr__ = lazy_exports(
    __name__,
    {
        "_evaluation": ("ablate", "additive_pairs", "evaluate"),
        "_html": ("to_html",),
        "_key": ("check_key",),
        "_report": ("Report", "Result"),
        "_summary": ("summarize",),
        "_transcript": ("evaluate_transcript", "judge_replies"),
    },
)
