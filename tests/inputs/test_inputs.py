"""Files in the shapes that users bring, each with its right result."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import habitus

HERE = Path(__file__).parent


def leads(result):
    return {axis: values[0]["term"] for axis, values in result.json()["axes"].items()}


def test_a_wrapped_profile_is_an_entj_with_no_warning(run):
    file = HERE / "wrapped-profile.yaml"
    result = run("render", file)
    assert (result.exit_code, result.stderr) == (0, "")
    agent = habitus.resolve(*habitus.load(file))
    entj = habitus.resolve(habitus.compose("ENTJ"))
    assert agent.traits()["type"] == "ENTJ"
    for axis, values in entj.axes.items():
        assert [(v.value, v.weight) for v in agent.axes[axis]] == [
            (v.value, v.weight) for v in values
        ]


def test_loose_words_resolve_and_free_text_stays(run):
    file = HERE / "loose-words.yaml"
    result = run("explain", f"{file}#helpdesk", "--format", "json")
    assert leads(result) == {
        "ruleFollowing": "flexible",
        "riskAppetite": "measured",
        "autonomy": "ask-first",
        "conflictMode": "collaborating",
    }
    rendered = run("render", file)
    assert rendered.exit_code == 0
    assert "ticket-triage" in rendered.stdout
    assert "Autonomy: ask-first" in rendered.stdout
    assert len(rendered.stderr.splitlines()) == 2
    assert "ask-first" in rendered.stderr
    assert "urn:example:vocab:not-installed" in rendered.stderr
    strict = run("render", file, "--strict")
    assert (strict.exit_code, strict.stdout) == (1, "")


@pytest.mark.parametrize("format", ["markdown", "prose"])
def test_awkward_text_arrives_unchanged_in_any_locale(format):
    file = HERE / "awkward-text.yaml"
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "habitus", "render", file, "--format", format]
    text = subprocess.run(command, env=env, capture_output=True, check=True).stdout.decode()
    lines = text.splitlines()
    assert "Zoë: 審査 <lead> & co" in text
    assert 'Answer as {"status": "{state}"} and leave ${HOME} and {{name}} as they are.' in lines
    assert "Prices are in €; keep snake_case_names and 2 * 3 * 4 intact." in lines
    assert "Never go below 12%." in text
    assert "INFJ" in text


def test_the_card_holds_neither_briefing_nor_private_constraint(run):
    card = run("render", HERE / "awkward-text.yaml", "--format", "a2a").stdout
    assert '"derivedMbtiType": "INFJ"' in card
    for secret in ("12%", "discount-floor", "Prices", "Answer as"):
        assert secret not in card


def test_one_bad_agent_leaves_the_others(run):
    file = HERE / "one-bad-agent.yaml"
    result = run("render", file)
    assert result.exit_code == 1
    assert [line for line in result.stdout.splitlines() if line[:2] == "# "] == [
        "# first",
        "# third",
    ]
    assert result.stderr == (
        f"{file}:6: disposition.dispositionProfile[0].term: "
        "unknown term 'tii'. Did you mean 'jungian:ti'?\n"
    )


@pytest.mark.parametrize(
    ("name", "status", "line", "words"),
    [
        ("misspelt-key.yaml", 0, 3, ["warning", "'riskAppetite'"]),
        ("key-twice.yaml", 1, 4, ["'riskAppetite'", "'risk_appetite'"]),
        ("unquoted-colon.yaml", 1, 2, ["quote the value"]),
    ],
)
def test_a_slip_is_named_with_its_line(run, name, status, line, words):
    result = run("render", HERE / name)
    assert result.exit_code == status
    assert result.stderr.startswith(f"{HERE / name}:{line}: ")
    assert all(word in result.stderr for word in words)
