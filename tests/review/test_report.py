from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from habitus_review import Debate, Point, report

PIECES = ["<b>", "![a](b)", "```", "`", "\n", "# ", "- ", "1. ", "*", "_", "&amp;", "\\", "x", " "]
PIECES += ["1.", "2)", "~", "+", ">", "=", "\t", "|", "(", "!"]
TEXT = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)


def debate_with(text):
    point = Point(
        point_id="point-1",
        agent_id="content",
        agent_role="REV",
        round=1,
        content=text,
        priority="P1",
        scope="ISOLATED",
        location=text,
    )
    return Debate(
        debate_session_id="debate-1",
        agent_id="content",
        spec_path=text,
        documents=(),
        intent=None,
        pipeline_id=None,
        started_at=datetime(2026, 1, 1, tzinfo=UTC),
        ended_at=None,
        note=None,
        points=(point,),
    )


@given(TEXT)
def test_what_debaters_wrote_is_unchanged_and_never_becomes_markup(text):
    written = report(debate_with(text))
    tokens = MarkdownIt().parse(written)
    kinds = [token.type for block in tokens for token in (block, *(block.children or ()))]
    assert text in written
    assert not {"html_block", "html_inline", "image", "link_open", "em_open"} & set(kinds)
    assert (kinds.count("heading_open"), kinds.count("list_item_open")) == (3, 3)


@pytest.mark.parametrize(
    "text",
    ["1.", "12)", "1.\t", "-", "a `b` c", "a ~b~", "a  ", "a $x$", "see www.a.example", "a @b"],
)
def test_text_that_markdown_would_change_is_fenced(text):
    fences = [t.content for t in MarkdownIt().parse(report(debate_with(text))) if t.type == "fence"]
    assert fences == [f"{text}\n"]


def test_a_merged_report_puts_escalations_first_and_then_goes_by_priority(reviews):
    pipeline = reviews.start_pipeline("spec.md", ["structural", "content"])
    for points in ([("Minor", "P3"), ("Settled", "P1")], [("Major", "P1"), ("Flagged", "P3")]):
        debate = pipeline.stages[-1].debate_session_id
        for content, priority in points:
            point = reviews.raise_point(debate, content, priority=priority, scope="ISOLATED")
        if content == "Settled":
            reviews.respond_to(debate, point.point_id, "agree", "Done", agent_role="IMP")
        else:
            reviews.flag_human(debate, point.point_id, "Why", agent_role="REV")
        pipeline = reviews.next_stage(pipeline.pipeline_id)
    quoted = [line[2:] for line in report(pipeline).splitlines() if line.startswith("> ")]
    assert quoted == ["Flagged", "Why", "Major", "Minor", "Settled", "Done"]
