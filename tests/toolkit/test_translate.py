import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus_toolkit import translate
from habitus_toolkit._space import distance, mean

CREW = """
    uri: urn:example:crew
    channel: profile
    axes: [pace]
    terms:
      - {value: scout, projects: {riskAppetite: bold, pace: brisk}}
      - {value: anchor, projects: {riskAppetite: conservative}}
      - {value: ghost}
"""


def test_terms_are_ranked_by_the_distance_between_weights(catalog):
    result = translate("ENTJ", "disc", catalog=catalog)
    assert [found.term for found in result.candidates] == [
        "disc:conscientiousness-disc",
        "disc:dominance",
        "disc:influence",
        "disc:steadiness",
    ]
    # What an ENTJ gives to independent, strict, conservative, semi-autonomous and avoiding.
    shared = (0.7 + 0.425 + 0.225 + 0.575 + 0.35) / 5
    assert result.candidates[0].distance == pytest.approx(1 - shared)


def test_json_says_what_is_kept_changed_and_lost(run):
    data = run("translate", "ENTJ", "--to", "disc", "--limit", 1, "--format", "json").json()
    [best] = data["candidates"]
    assert (data["source"], data["to"]) == ("mbti:entj", "disc")
    assert [lead["value"] for lead in best["kept"]] == ["independent", "strict", "semi-autonomous"]
    assert best["changed"] == [
        {"axis": "riskAppetite", "a": "measured", "b": "conservative"},
        {"axis": "conflictMode", "a": "competing", "b": "avoiding"},
    ]
    assert best["lost"] == best["added"] == []
    assert data["lostFacets"] == {"EI": "E", "SN": "N", "TF": "T", "JP": "J"}


def test_axes_that_one_side_lacks_are_lost_or_added(run, write):
    arguments = ["translate", "dominance", "--to", "crew", "--vocabulary", write("c.yaml", CREW)]
    best, *_, last = run(*arguments, "--format", "json").json()["candidates"]
    assert best["term"] == "crew:scout"
    assert best["distance"] == pytest.approx(5 / 6)
    assert len(best["lost"]) == 4
    assert best["added"] == [{"axis": "pace", "value": "brisk"}]
    assert last["distance"] == 1
    assert "added:   pace brisk" in run(*arguments).stdout


def test_every_term_is_at_no_distance_from_itself(catalog):
    for term in (term for vocabulary in catalog.vocabularies for term in vocabulary.terms):
        result = translate(term, term.prefix, catalog=catalog)
        assert term.id in [found.term for found in result.candidates if found.distance == 0]
        assert (result.source, result.lost_facets) == (term.id, {})


def test_a_role_translates_by_where_it_leans_and_ties_are_named(run):
    assert "disc:dominance (distance 0.000)" in run("translate", "shaper", "--to", "disc").stdout
    text = run("translate", "conscientiousness-disc", "--to", "belbin").stdout
    assert "belbin:completer-finisher (distance 0.000; as near: belbin:monitor-evaluator)" in text


def test_stated_values_count_and_an_unused_role_is_reported(catalog):
    agent = habitus.compose("ENTJ", "plant", "bold", "flexible", name="Ada", catalog=catalog)
    result = translate(agent, "disc", catalog=catalog)
    assert (result.source, result.candidates[0].term) == ("ada", "disc:dominance")
    assert result.lost_roles == ("belbin:plant",)


def test_an_agent_without_axes_fails_alone(run, write):
    path = write("team.yaml", "- {name: Blank}\n- {name: Ada, roles: shaper}\n")
    result = run("translate", path, "--to", "disc", "--format", "json")
    assert result.exit_code == 1
    assert f"{path}:1: blank reaches no axis" in result.stderr
    assert [item["source"] for item in result.json()] == ["ada"]


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [("ENTJ", "dsic", "disc"), ("ENTJJ", "disc", "entj"), ("bold", "tki", "no term of tki")],
)
def test_what_cannot_be_translated_is_an_error(run, source, target, message):
    result = run("translate", source, "--to", target)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


weights = st.dictionaries(st.sampled_from("xyz"), st.floats(0.01, 1), min_size=1)
positions = st.dictionaries(st.sampled_from("abc"), weights.map(lambda w: mean([(w, 1.0)])))


@given(positions, positions, positions)
def test_distance_is_a_metric_from_0_to_1(a, b, c):
    assert distance(a, a) == 0
    assert 0 <= distance(a, b) == distance(b, a) <= 1
    assert distance(a, c) <= distance(a, b) + distance(b, c) + 2e-6
