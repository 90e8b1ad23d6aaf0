from pathlib import Path

import pytest

import habitus
from habitus import Catalog, compose, render
from habitus.testing import check_vocabulary

INPUTS = Path(__file__).parent.parent / "inputs" / "prompts"


def prompt_of(file, **disposition):
    catalog = Catalog(vocabularies=[file])
    return render(compose(disposition=disposition, catalog=catalog), catalog=catalog)


def test_a_strangers_scores_give_one_passage_per_facet_and_none_if_neutral(run):
    vocabulary = ("--vocabulary", INPUTS / "six-traits.yaml")
    prompt = run("render", INPUTS / "six-agent.yaml", *vocabulary).stdout
    assert "**High Honesty (score 0.9):** Say what is true, also when it costs you.\n" in prompt
    assert "Low Honesty" not in prompt
    assert "Openness" not in prompt


def test_a_label_that_another_vocabulary_has_is_a_warning():
    result = check_vocabulary(INPUTS / "six-traits.yaml")
    assert result.ok
    assert any("'High Openness' also names big-five" in w.message for w in result.warnings)


def test_a_mild_score_says_so():
    assert "in moderation" in prompt_of(INPUTS / "six-traits.yaml", six={"honesty": 0.3})


@pytest.mark.parametrize(("score", "said"), [(0.9, True), (0.5, False), (0.1, False), (0, False)])
def test_a_facet_with_one_pole_speaks_only_for_a_high_score(score, said):
    assert (
        "Seek control." in prompt_of(INPUTS / "one-pole.yaml", schwartz={"power": score})
    ) == said


def test_scores_are_read_on_the_vocabularys_scale(write):
    file = write("six.yaml", (INPUTS / "six-traits.yaml").read_text() + "scale: [1, 5]\n")
    assert prompt_of(file, six={"honesty": 4.6}) == prompt_of(
        INPUTS / "six-traits.yaml", six={"honesty": 0.9}
    )
    with pytest.raises(habitus.HabitusError, match=r"from 1 to 5, such as honesty: 4\.2"):
        prompt_of(file, six={"honesty": 0.9})


def test_a_term_on_two_facets_is_said_once_and_only_if_no_score_is_against_it(write):
    terms = "".join(
        f"- {{value: {a}-{b}, behavior: Be {a} {b}., facets: {{pace: {a}, focus: {b}}}}}\n"
        for a in ("slow", "fast")
        for b in ("task", "people")
    )
    head = "uri: urn:x:grid\nchannel: profile\nshorthands: {grid: scores}\n"
    file = write(
        "g.yaml", f"{head}facets: {{pace: [slow, fast], focus: [task, people]}}\nterms:\n{terms}"
    )
    prompt = prompt_of(file, grid={"pace": 0.9, "focus": 0.1})
    assert (prompt.count("Be "), "Be fast task." in prompt) == (1, True)


def test_neutral_scores_leave_the_axes_of_the_others_alone():
    def axes(**scores):
        agent = habitus.resolve(compose("ENTJ", disposition={"bigFive": scores}))
        return {axis: [(v.value, v.weight) for v in values] for axis, values in agent.axes.items()}

    assert axes(openness=0.9, extraversion=0.5, neuroticism=0.6) == axes(openness=0.9)


@pytest.mark.parametrize("scale", ["[0, 100]", "[0, 10]", "[-1, 1]", "[1, 5]"])
def test_a_percentage_is_refused_on_any_scale_but_0_to_1(write, scale):
    file = write("six.yaml", (INPUTS / "six-traits.yaml").read_text() + f"scale: {scale}\n")
    catalog = habitus.Catalog(plugins=[], vocabularies=[file])
    agents = write(
        "a.yaml",
        "- {name: A, abstract: true, disposition: {six: {honesty: 80%}}}\n- {name: B, extends: a}",
    )
    report = habitus.check(agents, catalog=catalog)
    assert not report.descriptors
    assert "with no percent sign" in report.errors[0].message
    with pytest.raises(habitus.HabitusError, match="with no percent sign"):
        habitus.compose(disposition={"six": {"honesty": "80%"}}, catalog=catalog)


def test_a_percentage_is_a_score_from_0_to_1():
    stated = [habitus.compose(disposition={"bigFive": {"openness": n}}) for n in ("80%", 0.8)]
    assert stated[0] == stated[1]
