"""Held against Claude Code's documented rules, as PyPI has no loader for these files."""

import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import habitus

TEXT = st.text(st.characters(codec="utf-8"), min_size=1).filter(str.strip)


def parse(text):
    assert text.startswith("---\n")
    front, body = text[4:].split("---", 1)  # The first three dashes close it, wherever they are.
    return yaml.safe_load(front), front.splitlines(), body


def test_awkward_text_arrives_whole(awkward):
    fields, lines, body = parse(habitus.render(awkward, "claude-agent"))
    assert fields == {"name": "zoe", "description": awkward.description}
    assert len(lines) == 2
    assert body.lstrip() == habitus.render(awkward)


@given(TEXT, TEXT)
def test_any_id_and_description_give_valid_front_matter(agent_id, description):
    agent = habitus.Descriptor(agent_id=agent_id, description=description)
    fields, lines, _ = parse(habitus.render(agent, "claude-agent"))
    assert re.fullmatch("[a-z]+(-[a-z]+)*", fields["name"])
    assert fields["description"] == description.strip()
    assert len(lines) == 2


@pytest.mark.parametrize(
    ("agent_id", "name"),
    [("Code_Reviewer 2", "code-reviewer-two"), ("Zoë", "zoe"), ("no", "no"), ("../x", "x")],
)
def test_names_are_lower_case_letters_and_hyphens(agent_id, name):
    fields, _, _ = parse(habitus.render(habitus.Descriptor(agent_id=agent_id), "claude-agent"))
    assert fields["name"] == name


def test_a_missing_description_is_made_from_slot_and_capabilities():
    agent = habitus.Descriptor.from_dict({"name": "Ada", "slot": "dba", "capabilities": ["tuning"]})
    fields, _, _ = parse(habitus.render(agent, "claude-agent"))
    assert fields["description"] == "Ada, in the role of dba. Use for tuning."


def test_settings_added_to_the_front_matter_survive(run, team, tmp_path):
    file = tmp_path / "out" / "ada.md"
    settings = "tools:\n  - Read\n  - Grep\n# cheap\nmodel: haiku\n"
    file.parent.mkdir()
    file.write_text(f"---\nname: ada\ndescription: >\n  Old\n  text\n{settings}---\nOld body\n")
    arguments = ("render", team("ada"), "--format", "claude-agent", "--out", file.parent)
    assert run(*arguments).exit_code == 0
    assert settings in file.read_text()
    assert "Old" not in file.read_text()
    assert run(*arguments, "--check").exit_code == 0
