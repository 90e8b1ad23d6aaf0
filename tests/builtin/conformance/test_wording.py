from pathlib import Path

import pytest

from habitus.testing import check_vocabulary


@pytest.fixture
def faults(write):
    def check(term, channel="conduct", more=""):
        text = (
            f"uri: urn:example:mine\nchannel: {channel}\n{more}terms:\n  - {{value: odd, {term}}}"
        )
        found = check_vocabulary(write("mine.yaml", text))
        return [str(problem) for problem in (*found.errors, *found.warnings)]

    return check


def test_a_misspelt_side_and_topic_are_named_with_their_fix(run):
    result = run("vocab", "check", Path(__file__).with_name("stance-typos.yaml"), "--strict")
    side, topic = result.stderr.splitlines()
    assert result.exit_code == 1
    assert all(part in side for part in (":7:", "'casul'", "Did you mean 'casual'?"))
    assert all(part in topic for part in (":8:", "'directnes'", "Did you mean 'directness'?"))


@pytest.mark.parametrize(
    ("stance", "meant"),
    [
        ("limits: frim", "firm"),
        ("humor: playful", "humour"),
        ("risk_apetite: bold", "riskAppetite"),
        ("formalty: stiff", "formality"),
        ("imagry: vivid", "imagery"),
        ("imagery: vivd", "vivid"),
    ],
)
def test_other_slips_are_found(faults, stance, meant):
    term = f"habits: [{{text: Do it., stance: {{{stance}}}}}]"
    [fault] = faults(term, more="facets: {imagery: [literal, vivid]}\n")
    assert fault.endswith(f"Did you mean {meant!r}?")


def test_new_topics_and_sides_are_no_slips(faults):
    stance = "peace: kept, price: given, formality: informal, warmth: cold, Directness: TACTFUL"
    assert faults(f"habits: [{{text: Do it., stance: {{{stance}}}}}]") == []


@pytest.mark.parametrize(
    ("term", "channel", "message"),
    [
        ("avoid: [Users], prefer: {clients: users}", "style", "'users' is ruled out too"),
        ("avoid: [wow], examples: [{user: Hi., assistant: Wow!}]", "style", "uses 'wow'"),
        ("avoid: [wow]", "concept", "no prompt takes 'avoid'"),
        ("behavior: Do., examples: [{user: Hi.}]", "conduct", "assistant"),
    ],
)
def test_examples_and_house_words_that_cannot_work_are_named(faults, term, channel, message):
    [fault] = faults(term, channel)
    assert message in fault


def test_a_strangers_term_may_have_the_word_of_one_that_gives_way(faults):
    assert faults("aliases: [thorough, calm], avoid: [wow]") == []


@pytest.mark.parametrize(
    ("kind", "key"), [("samples", "shows"), ("scenarios", "calls"), ("tasks", "term")]
)
@pytest.mark.parametrize("gone", ["even", "warm", "mine:even"])
def test_a_questionnaire_may_name_no_term_that_is_gone(faults, write, kind, key, gone):
    entries = "".join(
        f"  - {{text: Hi., {key}: '{word}'}}\n" for word in ("odd", "voice:warm", gone)
    )
    write("q.yaml", f"{kind}:\n{entries}")
    [fault] = faults("behavior: Do it.", more="questionnaires: [q.yaml]\n")
    assert "q.yaml:4" in fault
    assert f"{gone!r} is no term of mine" in fault
