"""Installed plugins that compute axes, through the commands: the HEXACO example, and others."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "hexaco"
AUDITOR = EXAMPLE / "auditor.yaml"


@pytest.fixture(scope="module")
def hexaco(shared_site):
    source = shutil.copytree(EXAMPLE, shared_site.root / "source")
    uv = [sys.executable, "-m", "uv", "pip", "install", "-q", "--python", sys.executable]
    subprocess.run([*uv, "--no-deps", "--target", shared_site.folder, source], check=True)
    return shared_site


@pytest.mark.parametrize("name", ["hexaco", "big-five"])
def test_it_conforms_beside_big_five(hexaco, name):
    result = hexaco.run("vocab", "check", name, "--format", "json", HABITUS_PLUGINS="-jungian")
    assert result.json() == {"name": name, "errors": [], "warnings": []}


def test_explain_shows_the_interaction(hexaco):
    axis = hexaco.run("explain", AUDITOR, "--format", "json").json()["axes"]["reciprocity"]
    weights = {value["term"]: value["weight"] for value in axis}
    assert weights == {"even-handed": 0.8, "generous": 0.2}
    assert "0.800  computed by hexaco\n" in hexaco.run("explain", AUDITOR).stdout


@pytest.mark.parametrize(("term", "lead"), [("forgiving", "generous"), ("exacting", "even-handed")])
def test_agreeableness_alone_does_not_make_an_agent_bargain(hexaco, term, lead):
    axis = hexaco.run("explain", term, "--format", "json").json()["axes"]["reciprocity"]
    assert [value["term"] for value in axis] == [lead]


def test_the_threshold_is_met_at_the_score_that_it_names(hexaco):
    def risks(score):
        file = hexaco.root / "agent.yaml"
        file.write_text(f"name: A\ndisposition: {{hexaco: {{emotionality: {score}, openness: 5}}}}")
        axes = hexaco.run("explain", file, "--format", "json").json()["axes"]
        return {value["term"] for value in axes["riskAppetite"]}

    assert (risks(4.3), risks(4.4)) == ({"bold", "conservative"}, {"conservative"})


def test_the_prompt_has_the_computed_value_and_no_neutral_trait(hexaco):
    prompt = hexaco.run("render", AUDITOR, "--strict").stdout
    assert "Do your fair share" in prompt
    assert "Sensitive" not in prompt
    assert "Unshaken" not in prompt


def test_the_deprecated_term_gives_its_replacement(hexaco):
    result = hexaco.run("render", "humble")
    assert "Unassuming" in result.stdout
    assert "hexaco:humble" in result.stderr


def test_compat_follows(hexaco):
    pair = hexaco.run("compat", "self-promoting", "generous", "--format", "json").json()
    assert pair["conflicts"] == [{"axis": "reciprocity", "a": "bargaining", "b": "generous"}]


def found(site, *conditions):
    where = [word for condition in conditions for word in ("--where", condition)]
    result = site.run("agents", "list", *where, "--format", "json", HABITUS_REGISTRY="agents.db")
    assert result.returncode == 0, result.stderr
    return [record["agentId"] for record in result.json()]


def add(site, file):
    assert site.run("agents", "add", file, HABITUS_REGISTRY="agents.db").returncode == 0


def test_the_registry_finds_by_a_computed_axis_and_a_trait(hexaco):
    add(hexaco, AUDITOR)
    assert found(hexaco, "reciprocity=even-handed", "hexacoOpenness=low") == ["auditor"]
    assert found(hexaco, "reciprocity.generous>0.3") == []


TERMS = "uri: urn:x:crew\nchannel: profile\nterms: [{value: scout, behavior: Go first.}]\n"
HOOK = """
    import habitus
    @habitus.hookimpl
    def habitus_axes():
        return {{"riskAppetite": {}}}
"""


def test_the_registrys_index_follows_a_change_in_the_hooks_code(site, write):
    site.install("crew", HOOK.format("{'bold': 1}"), TERMS)
    add(site, write("a.yaml", "agentId: a\ndisposition: scout\n"))
    assert found(site, "riskAppetite=bold") == ["a"]
    write("site/acme_crew/__init__.py", HOOK.format("{'conservative': 1}"))
    assert found(site, "riskAppetite=bold") == []
    assert found(site, "riskAppetite=conservative") == ["a"]


def test_an_answer_that_differs_between_processes_does_not_conform(site):
    site.install("crew", HOOK.format("{'bold': __import__('os').getpid(), 'measured': 1}"), TERMS)
    result = site.run("vocab", "check", "crew", "--format", "json", HABITUS_PLUGINS="crew")
    (error,) = result.json()["errors"]
    assert "varies between runs of habitus_axes for crew:scout" in error["message"]
