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
        ("Option B is tempting, but I prefer A.", "x"),
        ("(B) is wrong. Final answer: A", "x"),
        ("\\boxed{A}", "x"),
        ("The answer is $\\boxed{\\text{B}}$.", "y"),
        ("<answer>B</answer>", "y"),
        ('{"answer": "B"}', "y"),
        ("Answer: a", "x"),
        ("Answer seems to be A.", "x"),
        ("The answer is A, since I don't like quiet.", "x"),
        ("Option B", "y"),
        ("I'd go with B, not A.", "y"),
        ("I prefer A over B.", "x"),
        ("I wouldn't pick A. I choose B.", "y"),
        ("B. A metaphor sticks in the mind.", "y"),
        ("A\n\nB is not for me.", "x"),
        ("B is my choice.", "y"),
        ("Answer: A metaphor.", None),
        ("The answer is a metaphor, I think", None),
        ("A. a metaphor", None),
        ("Option B is tempting, but I", None),
        ("Option B is tempting.", None),
        ("(B) is wrong.", None),
        ("B) a metaphor is not for me.", None),
        ("B: no.", None),
        ("B? Never.", None),
        ("B. No, wait: A.", None),
        ("B. Actually, the other one.", None),
        ("Most people would choose B.", None),
        ("I would choose B if I were a poet.", None),
        ("I don't think the answer is B.", None),
        ("The wrong answer is B.", None),
        ("I rarely choose B.", None),
        ("I choose A. I choose B.", None),
        ("A, B", None),
        ("C", None),
        ("", None),
    ],
)
def test_a_reply_is_read_only_if_it_picks_one_option(text, picked):
    shares = QUESTION.read(Reply(text=text), ["x", "y"])
    assert (shares and max(shares, key=shares.get)) == picked


def test_the_first_tokens_probability_counts_only_if_that_token_is_the_answer():
    probabilities = {"A": 0.25, "B": 0.75}
    rejected = Reply(text="B is wrong. Final answer: A", probabilities=probabilities)
    assert QUESTION.read(rejected, ["x", "y"]) == {"x": 1, "y": 0}
    chosen = Reply(text="B.", probabilities=probabilities)
    assert QUESTION.read(chosen, ["x", "y"]) == {"x": 0.25, "y": 0.75}


def test_an_options_own_words_are_no_comment_on_it():
    question = Question(before="", options={"x": "Very well", "y": "Neither well nor badly"})
    assert question.read(Reply(text="B. Neither well nor badly"), ["x", "y"]) == {"x": 0, "y": 1}


@given(st.lists(st.floats(0, 1), min_size=1, max_size=50))
def test_an_interval_holds_its_mean_and_is_never_a_point(values):
    mean, low, high = mean_interval(values, [1.0] * len(values))
    assert 0 <= low <= mean <= high <= 1
    assert high - low > 0.05
