import subprocess
import sys

import pytest

import habitus
from habitus_toolkit import atlas


@pytest.fixture(autouse=True)
def few_plugins(monkeypatch, tmp_path):
    monkeypatch.setenv("HABITUS_PLUGINS", "belbin,disc")
    monkeypatch.chdir(tmp_path)


def test_the_command_writes_the_page_that_the_function_returns(run, tmp_path):
    assert run("atlas", "dominance", "shaper").stdout == "Wrote atlas.html\n"
    page = atlas([habitus.compose("dominance", "shaper")]).to_html()
    assert (tmp_path / "atlas.html").read_text("utf-8") == page
    assert run("atlas", "dominance", "shaper", "-o", "-").stdout == page


def test_json_holds_the_matrix_of_compat_and_the_prompt_of_render(run, tmp_path):
    data = run("atlas", "dominance", "--format", "json").json()
    assert data["matrices"]["plugin"]["pairs"] == run("compat", "--format", "json").json()["pairs"]
    assert data["agents"][0]["prompt"] == run("render", "dominance").stdout
    assert not (tmp_path / "atlas.html").exists()


@pytest.mark.parametrize("arguments", [("-o", "a.yaml"), ("a.json", "-o", "./a.json")])
def test_a_source_file_is_never_overwritten(run, write, arguments):
    paths = [write(name, '{"name": "A"}') for name in ("a.yaml", "a.json")]
    assert run("atlas", *arguments).exit_code == 2
    assert {path.read_text() for path in paths} == {'{"name": "A"}'}


def test_a_bad_agent_leaves_the_others_in(run, write):
    result = run(
        "atlas", write("t.yaml", "- {name: A, roles: plnt}\n- {name: B}"), "--format", "json"
    )
    assert result.exit_code == 1
    assert [agent["id"] for agent in result.json()["agents"]] == ["b"]
    assert result.json()["errors"] == result.stderr.splitlines()


def test_a_crowd_gets_its_page_without_the_analysis_of_every_pair():
    data = atlas(habitus.Descriptor(agent_id=str(n)) for n in range(201)).to_dict()
    assert (len(data["agents"]), data["team"]) == (201, None)


def test_a_missing_file_leaves_the_last_page_alone(run, write):
    page = write("atlas.html", "earlier")
    assert run("atlas", "missing.yaml").exit_code == 1
    assert page.read_text() == "earlier"


def test_rendering_imports_only_the_toolkits_records():
    code = "import habitus, sys; habitus.render(habitus.compose('shaper')); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout
    assert {name for name in loaded.split() if "toolkit" in name} == {
        "habitus_toolkit",
        "habitus_toolkit._plugin",
    }


@pytest.mark.parametrize("format", ["html", "json"])
def test_only_an_earlier_atlas_is_replaced_without_force(run, write, format):
    mine, options = write("mine", "My own page."), ("-o", "mine", "--format", format)
    assert "--force" in run("atlas", *options).stderr
    assert mine.read_text() == "My own page."
    assert run("atlas", *options, "--force").exit_code == 0
    assert run("atlas", "shaper", *options).exit_code == 0
