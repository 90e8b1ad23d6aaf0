"""What 0.2 rendered is still known when all of the wording has changed."""

import shutil
from pathlib import Path

import pytest

from habitus._builtin.writing import guessing
from habitus._render.words import ENGLISH, Words

FILES = sorted((Path(__file__).with_name("data") / "0.2").iterdir())

each_file = pytest.mark.parametrize("released", FILES, ids=lambda path: path.name)


@pytest.fixture
def render_over(run, write, monkeypatch, tmp_path):
    """Render another personality over a file, knowing none of the present wording."""
    other = (
        {key: f"Other {text}" for key, text in table.items()}
        for table in (ENGLISH.titles, ENGLISH.texts)
    )
    monkeypatch.setattr(guessing, "ENGLISH", Words(*other))
    monkeypatch.setattr(guessing.Lexicon, "entries", lambda self: set())
    monkeypatch.setattr(guessing.Lexicon, "_translated", [])
    monkeypatch.setenv("HABITUS_CACHE", str(tmp_path / "cache"))
    source = write("ada.yaml", "{agentId: ada, name: Ada, description: New., roles: plant}")
    return lambda file: run("render", source, "--format", file.name.split(".")[0], "-o", file)


@each_file
def test_it_is_regenerated(render_over, tmp_path, released):
    file = Path(shutil.copy(released, tmp_path))
    assert render_over(file).exit_code == 0
    text = file.read_text("utf-8")
    assert ("Plant" in text, "dba" in text) == (True, False)


@each_file
def test_a_line_added_to_it_is_kept(render_over, tmp_path, released):
    file, indent = tmp_path / released.name, "    " * (released.suffix == ".yaml")
    text, setting, rest = released.read_text("utf-8").partition("  allow_delegation")
    file.write_text(f"{text}{indent}Speak like a pirate.\n{setting}{rest}", "utf-8")
    assert render_over(file).exit_code == 1
    assert "pirate" in file.read_text("utf-8")
