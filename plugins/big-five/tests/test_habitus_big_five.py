import pytest

import habitus
from habitus.testing import assert_conforms

AXES = ("socialOrient", "ruleFollowing", "riskAppetite", "autonomy", "conflictMode")
LEADS = {
    "openness-high": "- flexible bold autonomous -",
    "openness-low": "- strict conservative directed -",
    "conscientiousness-high": "- strict conservative - -",
    "conscientiousness-low": "- flexible - - -",
    "extraversion-high": "collaborative - - - collaborating",
    "extraversion-low": "independent - - - avoiding",
    "agreeableness-high": "facilitative - - - accommodating",
    "agreeableness-low": "independent - - - competing",
    "neuroticism-high": "- - conservative - -",
    "neuroticism-low": "- - measured - -",
}


def scored(**scores):
    return habitus.resolve(habitus.compose(disposition={"bigFive": scores}))


def behavior(value):
    return habitus.Catalog().term(f"big-five:{value}").behavior


def test_the_plugin_conforms():
    assert_conforms("big-five")


@pytest.mark.parametrize("value", LEADS)
def test_a_pole_reaches_only_its_own_axes(value):
    leads = habitus.resolve(habitus.compose(f"big-five:{value}")).leads
    assert " ".join(leads.get(axis, "-") for axis in AXES) == LEADS[value]


def test_a_score_weighs_the_two_poles():
    values = scored(openness=0.8).axes["riskAppetite"]
    assert [(v.value, v.weight) for v in values] == [("bold", 0.8), ("conservative", 0.2)]


@pytest.mark.parametrize(
    ("score", "label", "poles", "mild"),
    [
        (1, "High Openness", ["high"], False),
        (0.75, "High Openness (score 0.75)", ["high"], False),
        (0.61, "High Openness (score 0.61)", ["high"], True),
        (0.6, "Between Low Openness and High Openness (score 0.6)", [], False),
        (0.4, "Between Low Openness and High Openness (score 0.4)", [], False),
        (0.39, "Low Openness (score 0.39)", ["low"], True),
        (0, "Low Openness", ["low"], False),
    ],
)
def test_a_score_never_gives_the_text_of_both_poles(score, label, poles, mild):
    prompt = habitus.render(scored(openness=score))
    assert f"**{label}:**" in prompt
    assert [pole for pole in ("low", "high") if behavior(f"openness-{pole}") in prompt] == poles
    assert ("in moderation" in prompt) == mild


def test_the_most_marked_trait_comes_first_and_each_can_be_queried():
    agent = scored(openness=0.5, extraversion=0.7, neuroticism=0.05)
    prompt = habitus.render(agent)
    assert prompt.index("Neuroticism") < prompt.index("Extraversion") < prompt.index("Openness")
    assert agent.traits() == {"openness": "middle", "extraversion": "high", "neuroticism": "low"}


def test_unequal_weights_show():
    prompt = habitus.render(habitus.compose("O+=0.7", "E-=0.3"))
    assert "High Openness (weight 0.7)" in prompt
    assert "Low Extraversion (weight 0.3)" in prompt


@pytest.mark.parametrize(
    ("scores", "message"),
    [({"openness": 80}, "from 0 to 1"), ({"extroversion": 0.5}, "Did you mean 'extraversion'")],
)
def test_a_bad_score_is_an_error(scores, message):
    with pytest.raises(habitus.HabitusError, match=message):
        scored(**scores)
