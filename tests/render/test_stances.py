"""The rules of stances, on vocabularies of a stranger's."""

import types
from pathlib import Path

import attrs
import pytest

import habitus
from habitus import Catalog, Passage, Section, compose, hookimpl, render
from habitus.testing import check_vocabulary

INPUTS = Path(__file__).parent.parent / "inputs" / "prompts"


@pytest.fixture
def say(write):
    """Render terms whose sentences are 'NAME goes SIDE.' on the topic pace, and 'NAME stays.'"""

    def vocabulary(prefix, channel, extra=""):
        terms = "".join(
            f"- {{value: {prefix}-{side}, {extra} habits: "
            f"[{{text: {prefix} goes {side}., stance: {{gait: {side}}}}}, {prefix} stays.]}}\n"
            for side in ("fast", "slow")
        )
        return write(f"{prefix}.yaml", f"uri: urn:x:{prefix}\nchannel: {channel}\nterms:\n{terms}")

    files = [
        vocabulary("value", "axis", "axis: autonomy,"),
        vocabulary("style", "style"),
        vocabulary("role", "role"),
        vocabulary("one", "profile"),
        vocabulary("two", "profile"),
        write(
            "old.yaml",
            "uri: urn:x:old\nchannel: profile\nterms:\n"
            "- {value: old, behavior: Old goes fast., projects: {autonomy: value-fast}}",
        ),
    ]
    catalog = Catalog(plugins=[], vocabularies=files)
    return lambda *words, **options: render(
        compose(*words, catalog=catalog), catalog=catalog, **options
    )


@pytest.mark.parametrize(
    ("higher", "lower"), [("value", "style"), ("style", "role"), ("role", "one")]
)
def test_only_the_higher_is_said_and_the_lower_term_still_shows(say, higher, lower):
    prompt = say(f"{lower}-fast", f"{higher}-slow")
    assert f"{higher} goes slow." in prompt
    assert f"**{lower.capitalize()} fast:** {lower} stays.\n" in prompt


def test_profile_terms_rank_by_weight_and_of_equals_neither_is_said(say):
    assert "goes" not in say("one-fast", "two-slow")
    prompt = say("one-fast=0.4", "two-slow=0.6")
    assert ("one goes fast" in prompt, "two goes slow" in prompt) == (False, True)


def test_a_derived_habit_yields_and_a_term_without_stances_never_does(say):
    assert "value goes fast." in say("old")
    prompt = say("old", "one-slow")
    assert ("value goes" in prompt, "Old goes fast." in prompt) == (False, True)


def test_nothing_lower_settles_a_tie(say):
    assert "goes" not in say("role-fast", "role-slow", "one-fast")


def test_a_repeated_stance_is_left_out(say):
    assert say("role-fast", "one-fast").count("goes fast") == 1


def test_a_section_that_is_left_out_silences_nobody(say):
    assert "one goes fast." in say("role-slow", "one-fast", without="role-vocabulary")


def stranger(write, habits):
    text = f"uri: urn:x:crew\nchannel: profile\nterms:\n- value: scout\n  habits: {habits}\n"
    return Catalog(vocabularies=[write("crew.yaml", text)])


def test_an_axis_is_a_topic_in_any_spelling_and_a_silenced_term_keeps_its_label(write):
    catalog = stranger(write, "[{text: Gamble., stance: {Risk appetite: adventurous}}]")
    assert "Gamble." in render(compose("scout", catalog=catalog), catalog=catalog)
    prompt = render(compose("scout", "cautious", catalog=catalog), catalog=catalog)
    assert "Gamble." not in prompt
    assert "**Scout:** Show this only where" in prompt


@pytest.mark.parametrize(
    ("stance", "severity", "said"),
    [
        ("limits: loose", "hard", False),
        ("riskAppetite: bold", "hard", False),
        ("riskAppetite: bold, limits: firm", "hard", True),
        ("riskAppetite: conservative", "hard", True),
        ("limits: loose", "soft", True),
    ],
)
def test_what_yields_to_a_hard_limit(write, stance, severity, said):
    catalog = stranger(write, f"[Look., {{text: Gamble., stance: {{{stance}}}}}]")
    agent = compose("scout", constraints=[{"name": "x", "severity": severity}], catalog=catalog)
    assert ("Gamble." in render(agent, catalog=catalog)) == said


def test_a_stated_delegation_outranks_a_role():
    assert "Give each task" in render(compose("co-ordinator"))
    assert "Give each task" not in render(
        compose("co-ordinator", disposition={"delegation": False})
    )


def test_a_plugins_passage_takes_a_stance_at_the_rank_of_the_terms_that_it_covers():
    @hookimpl
    def habitus_sections(agent):
        passages = [Passage(text="Hug.", stance={"warmth": "warm"})]
        return [Section(key="hugs", title="Hugs", passages=passages, covers="belbin")]

    catalog = Catalog(modules={"hugs": types.SimpleNamespace(habitus_sections=habitus_sections)})
    prompt = render(compose("plant", "dominance"), catalog=catalog)
    assert ("Hug." in prompt, "Skip thanks" in prompt) == (True, False)
    assert "Hug." not in render(compose("plant", "cool"), catalog=catalog)


def test_a_plugins_passage_may_be_of_its_own_class_and_hold_a_list():
    @attrs.frozen(kw_only=True)
    class Sourced(Passage):
        sources: list

    @hookimpl
    def habitus_sections():
        return [Section(key="hugs", title="Hugs", passages=[Sourced(text="Hug.", sources=[])])]

    catalog = Catalog(modules={"hugs": types.SimpleNamespace(habitus_sections=habitus_sections)})
    assert "Hug." in render(compose("warm"), catalog=catalog)


def test_explain_says_what_yielded_to_what(run):
    expected = {
        "text": "Skip thanks and sympathy.",
        "from": "disc:dominance",
        "topic": "warmth",
        "to": "belbin:teamworker",
    }
    assert (
        expected in run("explain", "teamworker", "dominance", "--format", "json").json()["yielded"]
    )
    text = run("explain", "teamworker", "dominance").stdout
    assert 'disc:dominance yields to belbin:teamworker on warmth: "Skip thanks' in text
    limited = run("explain", INPUTS / "pressure.yaml", "--format", "json").json()["yielded"]
    assert {(item["topic"], item["to"]) for item in limited} == {("limits", "constraints")}


@pytest.mark.parametrize(
    ("habits", "message"),
    [
        ("[{text: Go., stance: {riskAppetite: blod}}]", "no value of riskAppetite"),
        ("[{text: Go., stance: {a: b}}, {text: Stop., stance: {a: c}}]", "opposes the term's own"),
    ],
)
def test_a_stance_that_cannot_work_fails_conformance(write, tmp_path, habits, message):
    stranger(write, habits)
    [error] = check_vocabulary(tmp_path / "crew.yaml").errors
    assert message in error.message
    assert error.line == 5


def test_shortening_takes_a_sentence_of_every_term_before_any_term():
    agent = compose("plant", "influence", "type-7", "warm")
    names = ("Plant", "Influence", "Enthusiast", "Warm")
    with pytest.warns(habitus.HabitusWarning):
        prompts = [render(agent, max_words=most) for most in range(15, 150, 3)]
    for prompt in prompts:
        passages = [line for line in prompt.splitlines() if line.startswith("**")]
        assert len(passages) == len(names) or all(line.count(".") == 1 for line in passages)
        assert bool(passages) == ("What Comes First" in prompt)
    assert {sum(name in prompt for name in names) for prompt in prompts} == {0, 1, 2, 3, 4}
