import pytest

import habitus
from habitus_toolkit import diff, loss, team, translate

HOUSE = """
uri: urn:x:house
channel: style
terms:
  - {value: cosy, behavior: Be cosy., specializes: ["voice:warm"]}
  - {value: clipped, behavior: Be clipped., specializes: ["voice:cool", "voice:terse"]}
  - {value: salty, behavior: Talk like a sailor.}
"""


def neutral(name, score=0.5):
    return habitus.compose(agent_id=name, disposition={"bigFive": {"openness": score}})


def duplicates(run, *words):
    pairs = run("team", *words, "--format", "json").json()["nearDuplicates"]
    return [(pair["a"], pair["b"]) for pair in pairs]


def test_a_diff_shows_the_facets_of_tone_that_differ(run):
    result = run("diff", "ISTJ,warm,terse", "ISTJ,cool,terse", "--check")
    assert result.exit_code == 1
    assert "another tone" in result.stdout.splitlines()[0]
    assert "Tone of voice\n  warmth: warm → cool\n\n" in result.stdout
    assert diff("warm", "ISTJ").to_dict()["tones"] == [
        {"facet": "warmth", "a": {"warm": 1}, "b": {}}
    ]


def test_members_that_differ_only_in_tone_are_no_duplicates(run):
    found = duplicates(run, "ISTJ,warm", "ISTJ,cool", "ISTJ", "ISTJ,warm")
    assert found == [("istj-warm", "istj-warm (2)")]


def test_members_without_axes_are_duplicates_only_if_all_else_is_equal(run):
    assert duplicates(run, "warm", "warm", "cool", "warm,plant") == [("warm", "warm (2)")]
    result = team([neutral("a"), neutral("b", 0.55), neutral("c", 0.9), "shaper"])
    assert result.without_axes == ("a", "b", "shaper")
    assert [(pair.a, pair.b) for pair in result.near_duplicates] == [("a", "b")]


def test_a_team_lists_its_tones(run):
    words = ("team", "ISTJ,warm", "cool", "ENTJ,cool")
    assert "warmth: cool 2, warm 1" in run(*words).stdout
    assert run(*words, "--format", "json").json()["tones"] == [
        {"facet": "warmth", "leads": {"cool": ["cool", "entj-cool"], "warm": ["istj-warm"]}}
    ]


def test_a_tone_is_lost_in_a_translation_through_the_axes(run):
    assert translate(habitus.compose("ISTJ", "warm"), "disc").lost_tones == ("voice:warm",)
    assert "tone voice:warm" in run("translate", "ISTJ,warm", "--to", "disc").stdout


def test_tones_translate_to_tones_through_their_facets(write):
    catalog = habitus.Catalog(vocabularies=[write("house.yaml", HOUSE)])
    best = translate("warm", "house", catalog=catalog).candidates[0]
    assert (best.term, best.distance) == ("house:cosy", 0)
    found = translate("clipped", "voice", catalog=catalog).candidates
    assert [c.term for c in found if c.distance < 1] == ["voice:cool", "voice:terse"]
    with pytest.raises(habitus.HabitusError, match="facets that both have"):
        translate("salty", "voice", catalog=catalog)


def test_what_cannot_be_translated_says_why():
    for source, to, cause in [
        ("warm", "disc", "only be translated to other tones"),
        ("ENTJ", "voice", "has no tone"),
        (neutral("a"), "disc", "all neutral"),
    ]:
        with pytest.raises(habitus.HabitusError, match=cause):
            translate(source, to)


def test_the_axes_lose_nothing_of_a_tone(run):
    result = loss("voice")
    assert (result.indistinguishable, result.unprojected, result.facets) == ((), (), ())
    assert result.terms == result.groups == len(result.tones) == 16
    assert "lose nothing" in run("loss", "voice").stdout


def test_tones_have_no_mappings(run):
    result = run("vocab", "export", "voice", "--format", "sssom")
    assert (result.exit_code, "tones of voice" in result.stderr) == (1, True)
