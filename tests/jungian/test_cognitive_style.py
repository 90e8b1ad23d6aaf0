import json
import re

import pytest

import habitus
from habitus import compose, render

STACKS = {
    "INTJ": "ni te",
    "INFJ": "ni fe",
    "ISTJ": "si te",
    "ISFJ": "si fe",
    "INTP": "ti ne",
    "INFP": "fi ne",
    "ISTP": "ti se",
    "ISFP": "fi se",
    "ENTJ": "te ni",
    "ENFJ": "fe ni",
    "ESTJ": "te si",
    "ESFJ": "fe si",
    "ENTP": "ne ti",
    "ENFP": "ne fi",
    "ESTP": "se ti",
    "ESFP": "se fi",
}
HINTS = {
    "E": "outward",
    "I": "inward",
    "S": "concrete facts",
    "N": "patterns and possibilities",
    "T": "objective analysis",
    "F": "decide by feeling",
    "J": "structure and closure",
    "P": "freedom to adapt",
}


def hinted(prompt):
    return "".join(letter for letter, words in HINTS.items() if words in prompt)


def card_profile(descriptor):
    card = json.loads(render(descriptor, "a2a", url="http://localhost"))
    return card["capabilities"]["extensions"][0]["params"]["dispositionProfile"]


def profile(**weights):
    return compose(disposition={"dispositionProfile": weights})


@pytest.mark.parametrize(("name", "stack"), STACKS.items())
def test_each_type_gives_back_itself_with_the_right_hints(name, stack):
    found = card_profile(compose(name))
    assert found["derivedMbtiType"] == name
    assert [(f["term"], f["weight"], f["role"]) for f in found["functions"][:2]] == list(
        zip(stack.split(), (0.35, 0.2), ("dominant", "auxiliary"), strict=True)
    )
    assert [(f["weight"], f["role"]) for f in found["functions"][2:]] == [(0.075, "supporting")] * 6
    prompt = render(compose(name))
    named = re.findall(r"(Dominant|Auxiliary) — .*? \((\w\w)\)", prompt)
    assert named == list(zip(("Dominant", "Auxiliary"), stack.title().split(), strict=True))
    assert hinted(prompt) == name


def test_the_weights_alone_decide_dominant_auxiliary_and_type():
    before, after = profile(ti=0.5, ne=0.3, fe=0.2), profile(ti=0.3, ne=0.5, fe=0.2)
    assert [card_profile(agent)["derivedMbtiType"] for agent in (before, after)] == ["INTP", "ENTP"]
    assert "**Dominant — Introverted Thinking (Ti):**" in render(before)
    assert "**Auxiliary — Extraverted Intuition (Ne):**" in render(before)
    assert "**Dominant — Extraverted Intuition (Ne):**" in render(after)


@pytest.mark.parametrize(
    ("key", "left"),
    [("orientation", "NTJ"), ("perception", "ETJ"), ("decision", "ENJ"), ("structure", "ENT")],
)
def test_each_hint_can_be_switched_off_alone(key, left):
    assert hinted(render(compose("ENTJ"), without=[key])) == left


@pytest.mark.parametrize(("function", "hints"), [("ti", "IT"), ("fe", "EFJ"), ("se", "ESP")])
def test_a_part_whose_function_is_missing_is_left_out(function, hints):
    prompt = render(compose(function))
    assert hinted(prompt) == hints
    assert "Auxiliary" not in prompt


def test_a_tie_keeps_the_written_order_and_warns():
    with pytest.warns(habitus.HabitusWarning, match="tie"):
        assert card_profile(profile(ti=1, ne=1))["derivedMbtiType"] == "INTP"


def test_a_pair_that_is_no_type_has_none_and_warns():
    with pytest.warns(habitus.HabitusWarning, match="no type"):
        assert "derivedMbtiType" not in card_profile(profile(ti=2, te=1))


@pytest.mark.parametrize(
    ("weights", "hints"),
    [({"si": 2, "ne": 1}, "ISP"), ({"fi": 2, "ti": 1}, "IF"), ({"ne": 2, "te": 1}, "ENTP")],
)
def test_of_two_functions_that_could_give_a_hint_the_dominant_does(weights, hints):
    with pytest.warns(habitus.HabitusWarning):
        assert hinted(render(profile(**weights))) == hints
