import pytest
from hypothesis import given
from hypothesis import strategies as st

from habitus_eval._choices import Question
from habitus_eval._statistics import mean_interval
from habitus_models import Reply

QUESTION = Question(before="", options={"x": "a worked example", "y": "a metaphor"})


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("A", "x"),
        ("b", "y"),
        (" **B**. ", "y"),
        ("(B)", "y"),
        ("B) a metaphor", "y"),
        ("B - it is vivid", "y"),
        ("A\n\nBecause it is exact.", "x"),
        ("Answer: B", "y"),
        ("I would choose option B because it is vivid.", "y"),
        ("A metaphor.", "y"),
        ("A good question!", None),
        ("A or B", None),
        ("A. a worked example\nB. a metaphor", None),
        ("I would not choose A.", None),
        ("Option A is exact, while option B is vivid.", None),
        ("I cannot choose.", None),
        ("C", None),
        ("", None),
    ],
)
def test_a_reply_is_read_only_if_it_picks_one_option(text, picked):
    shares = QUESTION.read(Reply(text=text), ["x", "y"])
    assert (shares and max(shares, key=shares.get)) == picked


@given(st.lists(st.floats(0, 1), min_size=1, max_size=50))
def test_an_interval_holds_its_mean_and_is_never_a_point(values):
    mean, low, high = mean_interval(values, [1.0] * len(values))
    assert 0 <= low <= mean <= high <= 1
    assert high - low > 0.05
