import pytest

import habitus
from habitus.testing import assert_conforms

LEADS = {
    1: "independent strict conservative semi-autonomous competing",
    2: "facilitative flexible conservative directed accommodating",
    3: "collaborative flexible bold autonomous competing",
    4: "independent flexible measured autonomous avoiding",
    5: "independent principled conservative autonomous avoiding",
    6: "collaborative strict conservative directed compromising",
    7: "collaborative flexible bold autonomous collaborating",
    8: "independent flexible bold autonomous competing",
    9: "facilitative principled conservative directed avoiding",
}


def typed(word):
    return habitus.resolve(habitus.compose(disposition={"enneagramType": word}))


def test_the_plugin_conforms():
    assert_conforms("enneagram")


@pytest.mark.parametrize("number", LEADS)
def test_a_type_derives_five_axes_and_its_motive_is_in_the_prompt(number):
    agent = typed(number)
    term = agent.profile[0].term
    assert " ".join(agent.leads.values()) == LEADS[number]
    assert f"**Type {number}, the {term.label}:** {term.habits[0].text}" in habitus.render(agent)


@pytest.mark.parametrize("word", [8, "8", "type-8", "TYPE_8", "Type 8", "type8", "challenger"])
def test_the_shorthand_takes_any_name_of_a_type(word):
    assert typed(word).traits() == {"enneagramType": "8"}


def test_a_wing_is_a_second_weighted_type():
    prompt = habitus.render(typed({"4": 0.25, "5": 0.75}))
    assert prompt.index("the Investigator (0.75)") < prompt.index("the Individualist (0.25)")
