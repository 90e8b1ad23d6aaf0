"""Measures whether a Habitus personality takes on a live model."""

from typing import TYPE_CHECKING

from habitus.addon import lazy_exports

if TYPE_CHECKING:
    from ._comparison import compare_reports
    from ._evaluation import ablate, additive_pairs, evaluate
    from ._html import to_html
    from ._key import check_key
    from ._markdown import to_markdown
    from ._questionnaire import Task
    from ._rejudging import rejudge, to_sheet
    from ._report import Report, Result
    from ._summary import summarize
    from ._transcript import evaluate_transcript, judge_replies
    from ._trial import Judge, Trial

__all__ = [
    "Judge",
    "Report",
    "Result",
    "Task",
    "Trial",
    "ablate",
    "additive_pairs",
    "check_key",
    "compare_reports",
    "evaluate",
    "evaluate_transcript",
    "judge_replies",
    "rejudge",
    "summarize",
    "to_html",
    "to_markdown",
    "to_sheet",
]

__getattr__ = lazy_exports(
    __name__,
    {
        "_comparison": ("compare_reports",),
        "_evaluation": ("ablate", "additive_pairs", "evaluate"),
        "_html": ("to_html",),
        "_key": ("check_key",),
        "_markdown": ("to_markdown",),
        "_questionnaire": ("Task",),
        "_rejudging": ("rejudge", "to_sheet"),
        "_report": ("Report", "Result"),
        "_summary": ("summarize",),
        "_transcript": ("evaluate_transcript", "judge_replies"),
        "_trial": ("Judge", "Trial"),
    },
)
