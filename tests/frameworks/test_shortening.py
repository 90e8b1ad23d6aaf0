"""``--max-words`` and ``--stats``."""

import warnings

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus

FORMATS = ["markdown", "prose", "xml", "claude-agent", "crewai", "agents-md"]


def shortened(agent, limit, format="markdown"):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        text = habitus.render(agent, format, max_words=limit)
    return text, " ".join(str(warning.message) for warning in caught)


@given(st.integers(1, 700), st.sampled_from(FORMATS))
def test_it_fits_or_says_why_not_and_keeps_the_hard_constraint(awkward, limit, format):
    text, said = shortened(awkward, limit, format)
    assert "Never go below 12%." in text
    assert (len(text.split()) > limit) == ("still over" in said)
    assert (text != shortened(awkward, None, format)[0]) == ("cut to fit" in said)


def test_the_lowest_priority_goes_first_and_is_named(awkward):
    agent = attrs.evolve(awkward, capabilities=[habitus.Capability(name="haggling")])
    whole = habitus.render(agent)
    text, said = shortened(agent, len(whole.split()) - 1)
    assert text == habitus.render(awkward)
    assert said.endswith("words: capabilities.")


def test_a_briefing_that_could_never_fit_does_not_take_the_personality_with_it():
    agent = habitus.compose("shaper", name="Ada")
    text, said = shortened(attrs.evolve(agent, briefing="word " * 500), 200)
    assert text == habitus.render(agent)
    assert said.endswith("words: briefing.")


def test_a_card_cannot_be_shortened(awkward):
    with pytest.raises(habitus.HabitusError, match="no prompt"):
        habitus.render(awkward, "a2a", max_words=10)


def test_stats_give_each_sections_size_beside_the_prompt(run, team):
    result = run("render", team("ada"), "--stats")
    rows = {row[0]: row[1:] for row in map(str.split, result.stderr.splitlines())}
    text = "## Operating Principles\n\nBriefing of ada."
    assert rows["briefing"] == ["75", "6", str(len(text))]
    assert int(rows["total"][0]) == len(result.stdout.split())
    assert result.stdout == run("render", team("ada")).stdout
