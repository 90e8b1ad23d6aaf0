import habitus
from habitus_toolkit import loss


def test_the_sixteen_types_fall_into_nine_groups(run):
    data = run("loss", "mbti", "--format", "json").json()
    assert (data["terms"], data["groups"]) == (16, 9)
    assert sum(len(group) - 1 for group in data["indistinguishable"]) == 16 - 9
    assert ["mbti:entj", "mbti:estj"] in data["indistinguishable"]


def test_sensing_and_intuition_is_the_worst_carried_facet(run):
    facets = {
        item["facet"]: item for item in run("loss", "mbti", "--format", "json").json()["facets"]
    }
    assert {key: item["correct"] for key, item in facets.items()} == {
        "EI": 16,
        "SN": 11,
        "TF": 12,
        "JP": 12,
    }
    assert facets["EI"] == {
        "facet": "EI",
        "bestAxis": "conflictMode",
        "correct": 16,
        "of": 16,
        "baseline": 8,
    }
    assert "Worst carried: SN (11 of 16)." in run("loss", "mbti").stdout


def test_two_belbin_roles_coincide(catalog):
    result = loss("belbin", catalog=catalog)
    assert result.indistinguishable == (("belbin:completer-finisher", "belbin:monitor-evaluator"),)
    assert result.facets == ()


def test_a_strangers_vocabulary_is_measured_the_same_way(write):
    path = write(
        "crew.yaml",
        """
        uri: urn:example:crew
        channel: profile
        facets: {range: [near, far], mood: [calm, wild], unused: [a, b]}
        terms:
          - {value: scout, facets: {range: far}, projects: {riskAppetite: bold, autonomy: directed}}
          - {value: cook, facets: {range: near}, projects: {autonomy: directed, riskAppetite: bold}}
          - {value: guard, facets: {range: near}, projects: {autonomy: autonomous}}
          - {value: ghost, facets: {mood: calm}}
          - {value: shade, facets: {mood: wild}}
        """,
    )
    result = loss("crew", catalog=habitus.Catalog(plugins=[], vocabularies=[path]))
    assert result.indistinguishable == (("crew:cook", "crew:scout"), ("crew:ghost", "crew:shade"))
    assert result.unprojected == ("crew:ghost", "crew:shade")
    assert [(f.facet, f.best_axis, f.correct, f.of) for f in result.facets] == [
        ("range", "riskAppetite", 2, 3),
        ("mood", None, 1, 2),
    ]


def test_an_unknown_vocabulary_lists_the_installed_ones(run):
    result = run("loss", "mbit")
    assert result.exit_code == 1
    assert "mbti" in result.stderr
