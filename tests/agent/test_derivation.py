import pytest

import habitus
from habitus import Catalog, compose, resolve

ENTJ = {
    "socialOrient": [("independent", 0.7), ("collaborative", 0.225), ("facilitative", 0.075)],
    "ruleFollowing": [("strict", 0.425), ("principled", 0.35), ("flexible", 0.225)],
    "riskAppetite": [("measured", 0.425), ("bold", 0.35), ("conservative", 0.225)],
    "autonomy": [("semi-autonomous", 0.575), ("autonomous", 0.35), ("directed", 0.075)],
    "conflictMode": [
        ("competing", 0.425),
        ("avoiding", 0.35),
        ("collaborating", 0.15),
        ("accommodating", 0.075),
    ],
}
INTP = {
    "socialOrient": [("independent", 0.575), ("collaborative", 0.35), ("facilitative", 0.075)],
    "ruleFollowing": [("principled", 0.5), ("flexible", 0.35), ("strict", 0.15)],
    "riskAppetite": [("measured", 0.425), ("bold", 0.35), ("conservative", 0.225)],
    "autonomy": [("autonomous", 0.5), ("semi-autonomous", 0.425), ("directed", 0.075)],
    "conflictMode": [
        ("avoiding", 0.5),
        ("collaborating", 0.275),
        ("competing", 0.15),
        ("accommodating", 0.075),
    ],
}


def axes(*parts, catalog=None, **fields):
    agent = resolve(compose(*parts, catalog=catalog, **fields), catalog=catalog)
    return {axis: [(v.value, v.weight) for v in values] for axis, values in agent.axes.items()}


@pytest.mark.parametrize(("name", "expected"), [("ENTJ", ENTJ), ("INTP", INTP)])
def test_a_type_derives_its_known_axes(name, expected):
    assert axes(name) == expected
    assert axes(disposition={"mbtiType": name}) == expected


def test_values_that_are_not_installed_keep_their_raw_names():
    assert axes("ENTJ", catalog=Catalog(plugins=["jungian"])) == ENTJ


def test_a_type_has_eight_functions_and_five_axes_and_its_prompt_has_the_axes():
    agent = resolve(compose("ENTJ"))
    prompt = habitus.render(agent)
    assert (len(agent.profile), len(agent.axes)) == (8, 5)
    assert all(share.term.label in prompt for share in agent.profile[:2])
    assert all(
        f"{agent.catalog.axes[axis]}: {lead}" in prompt for axis, lead in agent.leads.items()
    )


def test_a_role_derives_nothing_and_shows_by_label():
    agent = resolve(compose("shaper"))
    assert (agent.profile, agent.axes) == ((), {})
    assert "Shaper" in habitus.render(agent)


def test_a_style_is_one_profile_entry_with_five_axes():
    agent = resolve(compose("dominance"))
    assert (len(agent.profile), len(agent.axes)) == (1, 5)


def test_stated_values_are_kept_and_rendered():
    prompt = habitus.render(compose("strict", "cautious"))
    assert "Rule following: strict\n" in prompt
    assert "Risk appetite: conservative\n" in prompt


@pytest.mark.parametrize(
    ("a", "b", "signals"),
    [
        ("ENTJ", "shaper", ["Extraverted Thinking", "Shaper"]),
        ("teamworker", "dominance", ["Teamworker", "Dominance"]),
        ("plant", "strict", ["Plant", "Rule following: strict"]),
    ],
)
def test_both_signals_survive(a, b, signals):
    prompt = habitus.render(compose(a, b))
    assert all(signal in prompt for signal in signals)


def test_profiles_that_differ_conflict_and_render_warns():
    descriptor = compose("ENTJ", "dominance")
    conflicts = {conflict.axis: dict(conflict.leads) for conflict in resolve(descriptor).conflicts}
    assert list(conflicts) == ["ruleFollowing", "riskAppetite", "autonomy"]
    assert conflicts["ruleFollowing"] == {("mbti:entj",): "strict", ("disc:dominance",): "flexible"}
    with pytest.warns(habitus.HabitusWarning) as caught:
        habitus.render(descriptor)
    assert len(caught) == 3
    for word in ("ruleFollowing", "mbti:entj", "strict", "disc:dominance", "flexible"):
        assert word in str(caught[0].message)


@pytest.mark.parametrize(
    ("profile", "flexible"),
    [
        (["ENTJ", "dominance"], 0.6125),
        ({"ENTJ": 80, "dominance": 20}, 0.38),
        (["te", "ni", "dominance"], 0.5),
        ({"te": 0.35, "ni": 0.2, "dominance": None}, 0.5),
    ],
)
def test_vocabularies_blend_by_their_stated_shares_or_else_equally(profile, flexible):
    values = axes(disposition={"dispositionProfile": profile})["ruleFollowing"]
    assert dict(values)["flexible"] == flexible


@pytest.mark.parametrize("profile", ["ENTJ", "dominance"])
def test_a_stated_value_replaces_the_derived_one_without_a_warning(profile):
    agent = resolve(compose(profile, "directed"))
    assert [(v.value, v.weight) for v in agent.axes["autonomy"]] == [("directed", 1.0)]
    assert agent.overrides["autonomy"][0].value != "directed"
    assert "Autonomy: directed\n" in habitus.render(agent)


def test_stating_an_axis_settles_its_conflict():
    agent = resolve(compose("ENTJ", "dominance", "strict"))
    assert [conflict.axis for conflict in agent.conflicts] == ["riskAppetite", "autonomy"]


def test_a_role_that_pulls_away_is_a_tension():
    tensions = resolve(compose("ENTJ", "shaper")).tensions
    assert [(t.axis, t.value, t.lead) for t in tensions] == [
        ("ruleFollowing", "flexible", "strict"),
        ("riskAppetite", "bold", "measured"),
        ("autonomy", "autonomous", "semi-autonomous"),
    ]


def test_sums_tie_exactly_and_ties_go_alphabetically():
    profile = {"te": 0.35, "si": 0.075, "ne": 0.425, "ti": 0.15}
    values = axes(disposition={"dispositionProfile": profile})["ruleFollowing"]
    assert values[:2] == [("flexible", 0.425), ("strict", 0.425)]


@pytest.mark.parametrize(
    ("stated", "bold"),
    [
        ({"bold": 70, "measured": 30}, 0.7),
        ({"bold": "70%", "measured": 0.3}, 0.7),
        ({"bold": 1e308, "measured": 1e308}, 0.5),
        ([{"term": "bold", "weight": 0.7}, "measured"], 0.7),
        ([{"term": "bold", "weight": 70}, "measured"], 0.7),
        ({"bold": 2, "measured": 0}, 1),
    ],
)
def test_weights_are_normalised(stated, bold):
    assert dict(axes(disposition={"riskAppetite": stated})["riskAppetite"])["bold"] == bold


def test_scores_weight_the_terms_at_a_facets_poles(write):
    file = write(
        "crew.yaml",
        """
        uri: urn:example:crew
        channel: profile
        facets: {range: [near, far]}
        shorthands: {crewScores: scores}
        terms:
          - {value: keeper, facets: {range: near}, projects: {riskAppetite: conservative}}
          - {value: scout, facets: {range: far}, projects: {riskAppetite: bold}}
        """,
    )
    catalog = Catalog(vocabularies=[file])
    found = axes(catalog=catalog, disposition={"crew_scores": {"range": 0.8}})
    assert found == {"riskAppetite": [("bold", 0.8), ("conservative", 0.2)]}
    for scores, message in [({"range": 80}, "from 0 to 1"), ({"rnage": 1}, "'range'")]:
        with pytest.raises(habitus.HabitusError, match=message):
            compose(catalog=catalog, disposition={"crewScores": scores})


def test_a_derived_value_comes_from_the_vocabulary_that_the_descriptor_names(write):
    file = write("mine.yaml", "uri: urn:x:mine\nterms: [{value: bold, axis: riskAppetite}]\n")
    catalog = habitus.Catalog(vocabularies=[file])
    for prefix in ("mine", "conscientiousness"):
        stated = {"disposition": "dominance", "axisVocabularies": {"riskAppetite": prefix}}
        agent = habitus.resolve(habitus.Descriptor.from_dict(stated), catalog=catalog)
        assert agent.axes["riskAppetite"][0].term.id == f"{prefix}:bold"
