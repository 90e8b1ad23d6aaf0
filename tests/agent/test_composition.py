import attrs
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
    with pytest.warns(habitus.HabitusWarning, match="mbtiType .* differs"):
        differing = compose(disposition={"mbtiType": "INTJ", "dispositionProfile": profile})
    assert "ENTJ" in habitus.render(differing)


def test_a_shorthand_joins_a_profile_of_another_vocabulary():
    agent = resolve(compose("dominance", disposition={"mbtiType": "ENTJ"}))
    assert len(agent.profile) == 9


def test_values_are_frozen_and_hashable():
    descriptor = compose("bold", name="A")
    assert len({descriptor, compose("bold", name="A")}) == 1
    with pytest.raises(TypeError):
        descriptor.disposition.values["autonomy"] = ()


def shares(*parts, **fields):
    agent = resolve(compose(*parts, **fields))
    found = {}
    for share in agent.profile:
        found[share.term.prefix] = found.get(share.term.prefix, 0) + share.weight
    return pytest.approx(found)


def test_a_lone_weight_is_its_terms_share_of_the_whole():
    assert shares("ENTJ=0.9", "dominance") == {"jungian": 0.9, "disc": 0.1}
    assert shares("ENTJ=1", "dominance=0") == {"jungian": 1}


@pytest.mark.parametrize("profile", [{"te": 60, "ni": 40}, {"te": 0.6, "ni": 0.4}, "ENTJ"])
def test_scores_take_an_equal_share_however_the_other_weights_are_written(profile):
    disposition = {"bigFive": {"openness": 0.8}, "dispositionProfile": profile}
    assert shares(disposition=disposition) == {"big-five": 0.5, "jungian": 0.5}


def test_a_term_without_a_weight_takes_what_is_left_or_is_warned_of():
    values = resolve(compose("bold=60", "measured=30", "cautious")).axes["riskAppetite"]
    assert [value.weight for value in values] == [0.6, 0.3, 0.1]
    with pytest.warns(habitus.HabitusWarning, match="equal share"):
        compose(roles={"plant": 0.6, "shaper": 0.4, "specialist": None})


def test_percentages_and_bare_numbers_do_not_mix():
    with pytest.raises(HabitusError, match="Write % on all or none"):
        compose("ENTJ=70%", "INTJ=30")


def test_a_type_never_replaces_another_parts_shorthand():
    with pytest.raises(HabitusError, match=r"mbti:entj.*mbti:infp"):
        compose(compose(disposition={"mbtiType": "ENTJ"}), "INFP")


def test_keyword_fields_are_warned_of_at_once_and_only_once():
    with pytest.warns(habitus.HabitusWarning, match="riskAppetite"):
        descriptor = compose("ENTJ", disposition={"riskApetite": "bold"})
    assert "measured" in habitus.render(descriptor)


def test_a_program_may_write_fields_as_a_file_would():
    data = {"roles": ["shaper"], "goals": ["ship"], "disposition": {"riskAppetite": "bold"}}
    assert attrs.evolve(Descriptor(), **data) == Descriptor.from_dict(data)
    assert habitus.Constraint(name="x", severity="HARD").severity == "hard"
    assert habitus.Capability(name="x", tags="python").tags == ("python",)
    with pytest.raises(ValueError, match="public, private"):
        habitus.Goal(name="x", visibility="secret")


def test_a_slip_in_a_vocabularys_projections_is_warned_of_on_use(write):
    file = write(
        "crew.yaml",
        """
        uri: urn:example:crew
        channel: profile
        terms:
          - {value: scout, projects: {riskAppetite: blod, ruleFolowing: strict, pace: brisk}}
          - {value: cub, specialises: scout}
        """,
    )
    catalog = habitus.Catalog(vocabularies=[file])
    found = resolve(compose("scout", catalog=catalog), catalog=catalog).warnings
    assert [problem.message.split()[-1] for problem in found] == ["'bold'?", "'ruleFollowing'?"]
    assert [term.id for term in catalog.ancestors("cub")] == ["crew:scout"]


def test_a_clash_quotes_weights_as_they_are_typed():
    stated = compose("conservative=0.7", "measured=0.3")
    with pytest.raises(HabitusError, match=r"'conservative=0\.7 measured=0\.3' and 'bold'"):
        compose(stated, "bold")


def test_the_hint_for_two_types_is_a_blend_that_works():
    with pytest.raises(HabitusError) as caught:
        resolve(compose("ENTJ", "INTP"))
    words = str(caught.value).rpartition("command line, ")[2].rstrip(".").split()
    assert len(words) == 2
    assert resolve(compose(*words)).leads
