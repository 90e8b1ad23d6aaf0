"""What the error for an unknown term, or command, tells the user."""

import runpy
from pathlib import Path

import pytest

import habitus
from habitus import HabitusError
from habitus._plugins import discovery, extras


@pytest.fixture
def core_alone(monkeypatch):
    monkeypatch.setattr(discovery, "_entry_points", list)


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ("careful", "Did you mean 'conduct:thorough'?"),
        ("curious", "Did you mean 'big-five:openness-high'?"),
        ("constructive", "Did you mean 'conduct:encouraging'?"),
        ("not chatty and frank", "Did you mean 'voice:terse' and 'voice:forthright'?"),
        ("voice:frank", "Did you mean 'voice:forthright'?"),
        ("blnut", "Did you mean 'voice:forthright'?"),
    ],
)
def test_an_unknown_term_gets_what_suggest_would_give(run, words, hint):
    assert run("render", words).stderr.endswith(f"{hint}\n")


@pytest.mark.parametrize("command", [("compat", "careful"), ("vocab", "show", "careful")])
def test_so_it_does_in_other_commands(run, command):
    assert "'conduct:thorough'" in run(*command).stderr


def test_a_field_gets_its_own_kind_of_term_or_is_told_where_another_belongs(run, write):
    assert "'belbin:plant'" in run("check", write("a.yaml", "{name: A, roles: creative}")).stderr
    said = run("check", write("b.yaml", "{name: A, roles: frank}")).stderr
    assert "'voice:forthright'? It belongs under 'disposition.styleProfile'." in said


def test_a_real_word_is_not_taken_for_a_slip():
    with pytest.raises(HabitusError) as caught:
        habitus.compose("curious", catalog=habitus.Catalog(plugins=["conscientiousness"]))
    assert "conservative" not in str(caught.value)


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("render ENTJ", "jungian"),
        ("render mbti:entj", "jungian"),
        ("render blunt", "voice"),
        ("eval run x", "eval"),
        ("vocab new x", "toolkit"),
    ],
)
def test_the_core_alone_names_the_extra(run, core_alone, command, extra):
    assert f'pip install "habitus[{extra}]"' in run(*command.split()).stderr


def test_the_core_alone_does_not_offer_to_start_a_vocabulary(run, core_alone):
    said = run("--help").stdout + run("vocab", "--help").stdout
    assert " new " not in said and "start vocab" not in said


def test_a_plugin_that_is_left_out_is_not_to_be_installed(run):
    said = run("render", "ENTJ", env={"HABITUS_PLUGINS": "disc"}).stderr
    assert "'jungian', which is installed but left out" in said


def test_a_removed_term_is_not_blamed_on_a_missing_plugin(run, write):
    later = write(
        "hats.yaml",
        "{uri: 'urn:x:hats', channel: profile, terms: [{value: blue, specializes: 'hats:crimson'}]}",
    )
    for word in ("crimson", "hats:crimson", "blue"):
        said = run("render", word, "--vocabulary", later).stderr
        assert "crimson" in said and "missing" not in said


def test_the_record_of_the_extras_is_up_to_date():
    text = runpy.run_path(str(Path(__file__).parents[2] / "scripts/extras.py"))["text"]
    assert extras.DATA.read_text("utf-8") == text(), "run scripts/extras.py"
