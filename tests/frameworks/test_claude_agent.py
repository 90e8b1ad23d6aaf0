"""Held against Claude Code's documented rules."""

import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import habitus

TEXT = st.text(st.characters(codec="utf-8"), min_size=1).filter(str.strip)
OLD = (
    "# Old\n\nYou are Old.\n\n## How You Operate\n\n- Risk appetite: bold\n\n"
    "## Operating Principles\n\nOld briefing.\n"
)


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
    [
        ("Code_Reviewer 2", "code-reviewer-two"),
        ("Zoë", "zoe"),
        ("Ødegård", "odegard"),
        ("Иван Łuk", "ivan-luk"),
        ("no", "no"),
        ("../x", "x"),
    ],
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
    file.write_text(f"---\nname: ada\ndescription: >\n  Old\n  text\n{settings}---\n{OLD}")
    arguments = ("render", team("ada"), "--format", "claude-agent", "--out", file.parent)
    assert run(*arguments).exit_code == 0
    assert settings in file.read_text()
    assert "Old" not in file.read_text()
    assert run(*arguments, "--check").exit_code == 0


@pytest.mark.parametrize(
    "front",
    [
        "---\n  name: ada\n  description: Old\n  tools: Read\n---\n",
        "---\n{name: ada, description: Old, tools: Read}\n---\n",
        "<!-- mine -->\n---\nname: ada\ndescription: Old\ntools: Read\n---\n",
        "\ufeff---\r\nname: ada\r\ndescription: Use: always\r\ntools: Read\r\n---\r\n",
    ],
    ids=["indented", "flow", "below a comment", "from Windows"],
)
def test_front_matter_of_any_layout_keeps_its_settings(run, team, tmp_path, front):
    file = tmp_path / "ada.md"
    file.write_bytes((front + OLD).encode())
    source = team({"agentId": "ada", "description": "New"})
    assert run("render", source, "--format", "claude-agent", "--out", file).exit_code == 0
    above, front_matter, body = file.read_text().split("---\n")
    assert yaml.safe_load(front_matter) == {"name": "ada", "description": "New", "tools": "Read"}
    assert ("mine" in above, "Old" in body) == ("mine" in front, False)


def test_front_matter_that_never_ends_is_refused_and_holds_up_no_other_file(run, team, write):
    file = write("out/ada.md", "---\nname: ada\ntools: Read\n\nMy prose.\n")
    arguments = ("render", team("ada", "bob"), "--format", "claude-agent", "--out", file.parent)
    assert f"{file}:1: the front matter never ends" in run(*arguments).stderr
    assert "My prose" in file.read_text()
    assert (file.parent / "bob.md").exists()
    assert run(*arguments, "--force").exit_code == 0
    assert "My prose" not in file.read_text()


def test_a_file_from_before_transliteration_is_updated_under_its_old_name(run, team, write):
    file = write("out/degard.md", f"---\nname: degard\ntools: Read\n---\n{OLD}")
    run("render", team("Ødegård"), "--format", "claude-agent", "--out", file.parent)
    assert list(file.parent.iterdir()) == [file]
    assert "Briefing of Ødegård" in file.read_text("utf-8")
