"""Real installs, in new virtual environments outside the checkout."""

import json
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet"]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of what builds, as a git repository."""
    copy = tmp_path_factory.mktemp("source")
    for name in ("core", "plugins", "addons"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run(git + step, cwd=copy, check=True, capture_output=True)
    return copy


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([*PIP, "wheel", "--no-deps", "-w", folder, source], check=True)
    (file,) = folder.glob("habitus-*+bundle-*.whl")
    return file


class Environment:
    def __init__(self, folder):
        venv.create(folder, symlinks=True)
        self.folder = folder

    def install(self, *requirements):
        pip = [*PIP, "--python", self.folder / "bin/python", "install", "--no-compile"]
        subprocess.run([*pip, *requirements], check=True)

    def habitus(self, *words):
        command = [self.folder / "bin/habitus", *words]
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")

    def json(self, *words):
        return json.loads(self.habitus(*words, "--format", "json").stdout)

    def prefixes(self):
        return [row["prefix"] for row in self.json("vocab", "list")]


@pytest.fixture
def fresh(tmp_path):
    return Environment(tmp_path / "env")


def test_the_wheel_names_no_path_of_its_builder(wheel, source):
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        metadata = archive.read(name).decode()
    assert "Requires-Dist: pluggy" in metadata
    assert str(source) not in metadata
    assert "Requires-Dist: habitus" not in metadata


def test_the_bundle_installs_from_git(fresh, source):
    fresh.install(f"git+{source.as_uri()}")
    result = fresh.habitus("render", "ENTJ", "shaper")
    assert (result.returncode, result.stderr) == (0, "")
    assert "## Cognitive Style" in result.stdout
    assert "## Team Role" in result.stdout


def test_disc_works_alone_and_the_wheel_then_replaces_the_core(fresh, source, wheel):
    fresh.install(source / "core", source / "plugins/disc")
    assert fresh.prefixes() == ["disc"]
    assert "Conflict mode: competing" in fresh.habitus("render", "dominance").stdout
    missing = fresh.habitus("render", "mbti:entj")
    assert missing.returncode == 1
    assert "a plugin may be missing" in missing.stderr

    fresh.install(wheel)
    assert fresh.prefixes().count("disc") == 1
    result = fresh.habitus("render", "ENTJ", "shaper")
    assert (result.returncode, result.stderr) == (0, "")


def test_jungian_alone_derives_all_five_axes(fresh, source):
    fresh.install(source / "core", source / "plugins/jungian")
    assert fresh.prefixes() == ["jungian", "mbti"]
    axes = fresh.json("explain", "ENTJ")["axes"]
    leads = [values[0]["term"] for values in axes.values()]
    assert leads == ["independent", "strict", "measured", "semi-autonomous", "competing"]


def test_from_the_wheel_alone_each_command_works_or_prints_its_install_line(fresh, wheel):
    fresh.install(wheel)
    assert fresh.habitus("--help").stderr == ""
    assert fresh.json("loss", "belbin")["indistinguishable"]
    for words, extra in [
        (["agents", "list"], "registry"),
        (["mcp"], "review"),
        (["eval", "run", "ENTJ"], ""),
        (["enrich", "ENTJ"], ""),
    ]:
        result = fresh.habitus(*words)
        assert result.returncode == 1, words
        assert f'pip install ".[{extra}' in result.stderr, result.stderr
        assert "Traceback" not in result.stderr
