import json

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
CORES = {"t": "analytical", "f": "values-driven", "s": "experiential", "n": "intuitive"}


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
    assert f"{CORES[stack[0]]} core" in prompt
    assert ("outward" in prompt, "inward" in prompt) == (name[0] == "E", name[0] == "I")
    assert ("concrete facts" in prompt) == (name[1] == "S")
    assert ("patterns and possibilities" in prompt) == (name[1] == "N")


def test_the_weights_alone_decide_dominant_auxiliary_and_type():
    before, after = profile(ti=0.5, ne=0.3, fe=0.2), profile(ti=0.3, ne=0.5, fe=0.2)
    assert [card_profile(agent)["derivedMbtiType"] for agent in (before, after)] == ["INTP", "ENTP"]
    assert "**Dominant — Introverted Thinking (Ti):**" in render(before)
    assert "**Auxiliary — Extraverted Intuition (Ne):**" in render(before)
    assert "**Dominant — Extraverted Intuition (Ne):**" in render(after)


def test_each_hint_can_be_switched_off_alone():
    without_one = render(compose("ENTJ"), without=["orientation"])
    assert ("outward" in without_one, "patterns and possibilities" in without_one) == (False, True)
    without_other = render(compose("ENTJ"), without=["perception"])
    assert ("outward" in without_other, "patterns and possibilities" in without_other) == (
        True,
        False,
    )


def test_a_part_whose_function_is_missing_is_left_out():
    prompt = render(compose("ti"))
    assert "inward" in prompt
    assert not any(part in prompt for part in ("Auxiliary", "concrete facts", "patterns and poss"))


def test_a_tie_keeps_the_written_order_and_warns():
    with pytest.warns(habitus.HabitusWarning, match="tie"):
        assert card_profile(profile(ti=1, ne=1))["derivedMbtiType"] == "INTP"


def test_a_pair_that_is_no_type_has_none_and_warns():
    with pytest.warns(habitus.HabitusWarning, match="no type"):
        assert "derivedMbtiType" not in card_profile(profile(ti=2, te=1))


def test_of_two_perceiving_functions_the_dominant_gives_the_hint():
    with pytest.warns(habitus.HabitusWarning):
        prompt = render(profile(ne=1, si=2))
    assert ("concrete facts" in prompt, "patterns and possibilities" in prompt) == (True, False)
