"""``habitus_axes``, and all that follows it."""

import math

import pytest

import habitus
import habitus_toolkit
from habitus.testing import check_vocabulary

MOODS = """
uri: urn:x:moods
channel: {channel}
terms:
  - {{value: keen, behavior: Press on., projects: {{riskAppetite: measured, autonomy: autonomous}}}}
  - {{value: wary, behavior: Look twice., projects: {{riskAppetite: measured}}}}
  - {{value: torn, behavior: Waver., expandsTo: {{keen: 0.6, wary: 0.4}}}}
"""
NERVE = """
uri: urn:x:nerve
channel: profile
shorthands: {nerve: scores}
scale: [1, 11]
facets: {drive: [strong], worry: [strong]}
terms:
  - {value: driven, behavior: Press on., facets: {drive: strong}}
  - {value: worried, behavior: Fret., facets: {worry: strong}}
"""
HEIR = "uri: urn:x:heirs\nchannel: profile\nterms: [{value: heir, specializes: 'moods:keen'}]\n"


def threshold(vocabulary, weights, scores, table):
    if weights.get("keen", 0) >= 0.6:
        return table | {"risk appetite": {"adventurous": 3, "measured": 1, "conservative": 0}}


@pytest.fixture
def having(write):
    def catalog(hook, text=None, *, channel="profile", loose=()):
        file = write("own.yaml", text or MOODS.format(channel=channel))

        class Plugin:
            habitus_vocabularies = staticmethod(habitus.hookimpl(lambda: [file]))
            habitus_axes = staticmethod(habitus.hookimpl(hook))

        plugins = ["conscientiousness", "disc"]
        return habitus.Catalog(plugins=plugins, vocabularies=loose, modules={"own": Plugin()})

    return catalog


def resolve(catalog, *terms, **disposition):
    stated = habitus.compose(*terms, disposition=disposition, catalog=catalog)
    return habitus.resolve(stated, catalog=catalog)


def risk(agent):
    return {value.value: value.weight for value in agent.axes["riskAppetite"]}


COMPUTED = {"bold": 0.75, "measured": 0.25}


def test_the_answer_is_spelt_and_normalised_like_a_table(having):
    assert risk(resolve(having(threshold), "keen=0.6", "wary=0.4")) == COMPUTED


def test_none_keeps_the_table_even_for_a_term_that_is_computed_alone(having):
    assert risk(resolve(having(threshold), "keen=0.59", "wary=0.41")) == {"measured": 1}


def test_an_empty_answer_sets_no_axis(having):
    assert resolve(having(lambda weights: {}), "keen").axes == {}


def test_a_plugin_is_asked_only_about_its_own_vocabulary(having):
    asked = []
    catalog = having(
        lambda vocabulary, weights, scores: asked.append((vocabulary, weights, scores))
    )
    resolve(catalog, "dominance")
    assert asked == []
    resolve(catalog, "keen=0.3", "wary=0.1", "dominance=0.6")
    assert asked[-1] == ("urn:x:moods", {"keen": 0.75, "wary": 0.25}, {})


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        ({"drive": 9, "worry": 6}, {"drive": 0.8, "worry": 0.5}),
        ({"drive": 1}, {"drive": 0}),
        ({"worry": 6}, {"worry": 0.5}),
    ],
)
def test_scores_arrive_from_0_to_1_also_if_neutral_or_zero(having, stated, expected):
    asked = []
    catalog = having(lambda scores: asked.append(scores) or {"autonomy": {"directed": 1}}, NERVE)
    assert resolve(catalog, nerve=stated).leads == {"autonomy": "directed"}
    assert asked == [expected]


def test_mixing_conflicts_and_stated_values_go_on(having):
    catalog = having(threshold)
    agent = resolve(catalog, "keen=0.5", "steadiness=0.5")
    assert risk(agent) == {"conservative": 0.5, "bold": 0.375, "measured": 0.125}
    assert "moods:keen gives bold" in next(str(c) for c in agent.conflicts if "risk" in c.axis)
    assert risk(resolve(catalog, "keen", riskAppetite="conservative")) == {"conservative": 1}


def test_explain_marks_only_the_axes_that_differ_from_the_table(having):
    axes = resolve(having(threshold), "keen=0.6", "wary=0.4").to_dict()["axes"]
    assert axes["riskAppetite"][0]["from"] == ["moods:keen", "moods:wary"]
    assert axes["riskAppetite"][0]["computedBy"] == ["moods"]
    assert axes["autonomy"] == [{"term": "autonomous", "weight": 1, "from": ["moods:keen"]}]


@pytest.mark.parametrize("term", ["keen", "torn", "heir"])
def test_a_terms_projection_is_what_it_gives_alone(having, write, term):
    catalog = having(threshold, loose=[write("heir.yaml", HEIR)])
    assert catalog.projection(term)["riskAppetite"] == risk(resolve(catalog, term)) == COMPUTED


def test_a_role_leans_where_it_is_computed(having):
    (tension,) = resolve(having(threshold, channel="role"), "keen", "conservative").tensions
    assert tension.value == "bold"


def test_the_matrix_follows(having):
    computed, plain = having(threshold), having(lambda: None)
    assert habitus.compare("keen", "bold", catalog=computed).verdict == "redundant"
    assert habitus.compare("keen", "bold", catalog=plain).verdict == "conflicting"
    cells = [habitus.compatibility(catalog=c).cell("own", "disc") for c in (computed, plain)]
    assert [cell.counts["redundant"] for cell in cells] == [3, 1]


def test_the_toolkit_follows(having):
    catalog = having(lambda weights: {"riskAppetite": {"bold": 1}})
    assert habitus_toolkit.translate("bold", "moods", catalog=catalog).candidates[0].distance == 0
    assert habitus_toolkit.loss("moods", catalog=catalog).groups == 1
    edges = catalog.graph().out_edges("moods:keen", data="value")
    assert [value for _, _, value in edges] == ["bold"]


def test_a_hook_that_changes_its_arguments_harms_nothing(having):
    def careless(table):
        table["riskAppetite"].clear()

    assert risk(resolve(having(careless), "keen")) == {"measured": 1}


@pytest.mark.parametrize(
    "answer",
    [
        ["bold"],
        {"riskAppetite": "bold"},
        {"riskAppetite": {"bold": "1"}},
        {"riskAppetite": {1: 1}},
        *({"riskAppetite": {"bold": weight}} for weight in (-1, math.nan, math.inf, 10**400)),
    ],
    ids=range(8),
)
def test_a_wrong_answer_fails_only_the_agents_that_need_it(having, answer):
    catalog = having(lambda: answer)
    with pytest.raises(habitus.HabitusError, match="plugin 'own' failed in habitus_axes"):
        resolve(catalog, "keen")
    assert resolve(catalog, "dominance").axes
    assert habitus.compatibility(catalog=catalog).cell("own", "disc").verdict == "broken"
    assert "moods:keen" in habitus_toolkit.atlas(catalog=catalog).to_html()


def drifting(weights, calls=[]):  # noqa: B006
    calls.append(weights)
    return {"riskAppetite": {"bold": len(calls), "measured": 1}}


@pytest.mark.parametrize(
    ("hook", "text", "message"),
    [
        (lambda: 1 / 0, None, "failed in habitus_axes for moods:keen: ZeroDivisionError"),
        (lambda scores: {} if scores["worry"] else None, NERVE, "KeyError: 'worry'"),
        (
            lambda scores: {"autonomy": {"directed": 1 / (2 - sum(scores.values()))}},
            NERVE,
            "ZeroDivisionError",
        ),
        (lambda: {"riskApetite": {"bold": 1}}, None, "Did you mean 'riskAppetite'?"),
        (
            lambda weights: {"autonomy": {"direkted": 1}} if len(weights) > 1 else None,
            None,
            "'direkted' is no value of autonomy",
        ),
        (drifting, None, "varies between calls of habitus_axes"),
        (lambda: None, "uri: urn:x:skills\nterms: [java]\n", "is never called"),
    ],
    ids=["raises", "missing score", "extremes", "axis", "value", "varies", "unused"],
)
def test_conformance_finds(having, hook, text, message):
    (error,) = check_vocabulary("own", catalog=having(hook, text)).errors
    assert message in error.message


def test_a_sound_hook_conforms(having):
    assert check_vocabulary("own", catalog=having(threshold)).errors == ()
