import pytest

import habitus
from habitus import Descriptor, HabitusError, compose, resolve


def test_each_term_goes_to_its_field_and_only_what_was_stated_is_stored():
    assert compose("ENTJ", "Resource Investigator", "cautious", name="A").to_dict() == {
        "name": "A",
        "roles": "belbin:resource-investigator",
        "disposition": {"dispositionProfile": "mbti:entj", "riskAppetite": "conservative"},
    }


def test_terms_of_one_vocabulary_join_one_profile_and_roles_join_roles():
    agent = resolve(compose("ti=0.6", "ne=0.4", "plant", "shaper"))
    assert [(s.term.value, s.weight) for s in agent.profile] == [("ti", 0.6), ("ne", 0.4)]
    assert [(s.term.value, s.weight) for s in agent.roles] == [("plant", 0.5), ("shaper", 0.5)]


def test_the_same_term_twice_counts_once():
    base = Descriptor.from_dict({"roles": "SH", "disposition": {"risk_appetite": "cautious"}})
    assert compose(base, "shaper", "conservative") == compose("shaper", "conservative")


def test_weighted_values_of_one_axis_blend():
    values = resolve(compose("bold=70%", "measured=30%")).axes["riskAppetite"]
    assert [(v.value, v.weight) for v in values] == [("bold", 0.7), ("measured", 0.3)]


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        (["bold", "cautious"], ["riskAppetite", "bold", "conservative"]),
        (["ENTJ", "INTP"], ["mbti:entj", "mbti:intp", "weights"]),
        (["ENTJ", "fi"], ["mbti:entj", "jungian:fi", "weights"]),
        (["ti=0.5", "ti=0.7"], ["jungian:ti", "0.5", "0.7"]),
        ([Descriptor(name="A"), Descriptor(name="B")], ["name", "'A'", "'B'"]),
        (["cooperative"], ["conscientiousness:collaborative", "tki:collaborating"]),
        (["shapr", "ENTK"], ["belbin:shaper", "ENTK"]),
        (["nope:thing"], ["plugin may be missing", "belbin"]),
        (["ENTJ=lots"], ["TERM=WEIGHT"]),
    ],
)
def test_what_cannot_merge_is_an_error_that_names_both_sides(parts, words):
    with pytest.raises(HabitusError) as caught:
        compose(*parts)
    assert all(word in str(caught.value) for word in words), str(caught.value)


def test_two_versions_of_one_constraint_are_an_error():
    a, b = (compose(constraints=[{"name": "cap", "description": text}]) for text in ("5", "9"))
    with pytest.raises(HabitusError, match=r"constraints\.cap"):
        compose(a, b)


def test_two_types_blend_with_weights_and_both_show():
    descriptor = compose("ENTJ=0.7", "INTJ=0.3")
    assert resolve(descriptor).profile[0].weight == pytest.approx(0.7 * 0.35 + 0.3 * 0.2)
    prompt = habitus.render(descriptor)
    assert "ENTJ (0.7)" in prompt
    assert "INTJ (0.3)" in prompt


def test_a_shorthand_beside_a_profile_is_only_checked():
    profile = {"te": 0.6, "ni": 0.4}
    agreeing = compose(disposition={"mbtiType": "ENTJ", "dispositionProfile": profile})
    assert len(resolve(agreeing).profile) == 2
    assert resolve(agreeing).warnings == ()
    differing = compose(disposition={"mbtiType": "INTJ", "dispositionProfile": profile})
    with pytest.warns(habitus.HabitusWarning, match="mbtiType differs"):
        assert "ENTJ" in habitus.render(differing)


def test_a_shorthand_joins_a_profile_of_another_vocabulary():
    agent = resolve(compose("dominance", disposition={"mbtiType": "ENTJ"}))
    assert len(agent.profile) == 9


def test_values_are_frozen_and_hashable():
    descriptor = compose("bold", name="A")
    assert len({descriptor, compose("bold", name="A")}) == 1
    with pytest.raises(TypeError):
        descriptor.disposition.values["autonomy"] = ()
