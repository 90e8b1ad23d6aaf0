import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import habitus
from habitus.testing import assert_conforms
from habitus_toolkit import scaffold

ROOT = Path(__file__).resolve().parents[2]


def call(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def uv(*arguments, cwd):
    return call(sys.executable, "-m", "uv", *arguments, cwd=cwd)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A folder with the scaffolded project `habitus-deck-crew`, and its wheel under `dist`."""
    folder = tmp_path_factory.mktemp("scaffold")
    call(sys.executable, "-m", "habitus", "vocab", "new", "deck-crew", cwd=folder)
    uv("build", "--python", sys.executable, "--out-dir", "dist", "habitus-deck-crew", cwd=folder)
    return folder


@pytest.mark.parametrize(
    ("host", "term"),
    [([ROOT], "shaper"), ([ROOT / "core"], None)],
    ids=["beside the bundle", "beside the core alone"],
)
def test_the_wheel_installs_works_and_uninstalls_with_no_harm(built, tmp_path, host, term):
    uv("venv", "--python", sys.executable, "env", cwd=tmp_path)
    python = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"
    uv("pip", "install", "--python", python, *host, "pytest", cwd=tmp_path)
    (tmp_path / "jobs.yaml").write_text("{uri: 'urn:x:jobs', channel: role, terms: [cook]}")

    def run(*arguments):
        result = call(python, "-m", "habitus", "--vocabulary=jobs.yaml", *arguments, cwd=tmp_path)
        assert result.stderr == ""
        return result.stdout

    def state():
        installed = uv("pip", "freeze", "--python", python, cwd=tmp_path).stdout
        return installed, run("plugins"), run("render", term or "cook")

    before = state()
    uv("pip", "install", "--python", python, *built.glob("dist/*.whl"), cwd=tmp_path)
    assert "## Deck Crew Style\n\n**Scout:** Try the unfamiliar" in run("render", "scout")
    pairs = json.loads(run("compat", "--format", "json"))["pairs"]
    row = {p["a"] + p["b"]: p["verdict"] for p in pairs if "deck-crew" in (p["a"], p["b"])}
    assert row["deck-crewjobs"] == "additive"
    assert row.get("deck-crewdisc") == ("conflicting" if term else None)
    tested = call(python, "-m", "pytest", "-W", "error", cwd=built / "habitus-deck-crew")
    assert "2 passed" in tested.stdout
    uv("pip", "uninstall", "--python", python, "habitus-deck-crew", cwd=tmp_path)
    assert state() == before


@pytest.mark.parametrize("options", [{}, {"channel": "role"}, {"data_only": True}], ids=str)
def test_each_kind_conforms_with_its_commented_examples_switched_on(tmp_path, options):
    package = scaffold("no", tmp_path / "new", **options) / "src" / "habitus_no"
    file = package / "vocabulary.yaml"
    text, count = re.subn(r"# (axes:|- \{)", r"\1", file.read_text())
    assert count == 3
    file.write_text(text + "  - {value: blend, behavior: Mix., expandsTo: [scout, keeper]}\n")
    module = type(sys)("habitus_no")
    module.__path__ = [str(package)]
    exec((package / "__init__.py").read_text(), vars(module))
    assert hasattr(module, "habitus_sections") != options.get("data_only", False)
    catalog = habitus.Catalog(modules={"no": module})
    assert catalog.vocabulary("no").channel == options.get("channel", "profile")
    assert_conforms("no", catalog=catalog)
    agent = habitus.compose("no:scout", "brisk", catalog=catalog)
    assert "Answer at once" in habitus.render(agent, catalog=catalog)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["My Crew"], "such as 'my-crew'"),
        (["../up"], "such as 'up'"),
        (["9lives"], "such as 'my-terms'"),
        (["addon-x"], "kept for add-ons"),
        (["mbti"], "belongs to 'jungian'"),
        (["toolkit"], "already installed"),
        (["crew", "--uri", "urn:casehub:vocab:disc"], "belongs to 'disc'"),
        (["crew", "--uri", "not a uri"], "not a vocabulary's URI"),
    ],
)
def test_a_name_that_cannot_work_is_refused(run, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    result = run("vocab", "new", *arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert message in result.stderr


def test_a_folder_with_anything_in_it_is_left_alone(run, write, tmp_path):
    mine = write("README.md", "mine")
    result = run("vocab", "new", "crew", "--out", tmp_path)
    assert (result.exit_code, list(tmp_path.iterdir()), mine.read_text()) == (1, [mine], "mine")
