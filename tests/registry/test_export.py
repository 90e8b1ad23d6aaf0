"""``agents export`` into files that exist."""

import json

import attrs
import pytest

import habitus
from habitus_registry import export

TEAM = """\
# Our team
descriptors:
    -   agentId: base
        abstract: true
        version: 1.10
        constraints: &limits
        - Never merge   # by policy

    # The one who builds
    -   agent_id: developer
        extends: base
        disposition:
            mbtiType: INTP   # for now
        goals:
        - ship   # soon

    # The one who checks
    -   agentId: tester
        constraints: *limits
        briefing: >
            Try it
            twice.
"""


@pytest.fixture
def cli(run, tmp_path):
    return lambda *words: run("agents", *words, "--registry", tmp_path / "registry.db")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_evolved_agent_changes_its_own_entry_alone(cli, run, tmp_path, newline):
    file = tmp_path / "team.yaml"
    file.write_text(TEAM, newline=newline)
    cli("add", file)
    assert cli("export", "-o", file).exit_code == 0
    assert file.read_text() == TEAM
    cli("observe", "developer", "ne", "--times", "3")
    assert cli("evolve", "developer", "--apply").exit_code == 0
    assert cli("export", "developer", "-o", file).exit_code == 0
    head, _, tail = TEAM.replace("\n", newline).partition("mbtiType: INTP")
    text = file.read_bytes().decode()
    assert text.startswith(head.rstrip())
    assert text.endswith(tail.partition("for now")[2])
    assert (text.count("Never merge"), text.count("# for now")) == (1, 1)
    assert run("render", f"{file}#developer").stdout == cli("render", "developer").stdout


def test_an_inherited_list_gains_only_the_new_item(write):
    file = write("team.yaml", TEAM)
    [agent] = habitus.load(f"{file}#developer")
    changed = attrs.evolve(agent, constraints=[*agent.constraints, "Be brief"], slot="dev")
    export(changed, file)
    assert habitus.load(f"{file}#developer") == [changed]
    assert file.read_text().count("Never merge") == 1


def test_what_a_base_supplies_cannot_be_taken_away(write):
    file = write("team.yaml", TEAM)
    [agent] = habitus.load(f"{file}#developer")
    with pytest.raises(habitus.HabitusError, match="'version' would read differently"):
        export(attrs.evolve(agent, version=None), file)
    assert (file.read_text(), list(file.parent.iterdir())) == (TEAM, [file])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", TEAM),
        ("a.yaml", "agentId: tester  # alone"),
        ("a.yaml", "[{agentId: tester}]\n"),
        ("a.json", json.dumps({"agentId": "tester"})),
    ],
)
def test_a_new_agent_joins_those_of_the_file(write, agent, name, text):
    file = write(name, text)
    export(agent("new", "INTP"), file)
    assert [each.id for each in habitus.load(file)][-2:] == ["tester", "new"]


def test_a_folder_is_updated_where_the_agent_lives(cli, write):
    file = write("team/all.yaml", TEAM)
    cli("add", file.parent, "--tenancy", "acme")
    assert cli("export", "-o", file.parent, "--tenancy", "acme").exit_code == 0
    assert (file.read_text(), list(file.parent.iterdir())) == (TEAM, [file])


@pytest.mark.parametrize(
    "text", ["templates: [{id: a, content: b}]\n", "name: CI\non: push\n", "["]
)
def test_a_file_of_another_kind_is_replaced_only_by_force(cli, write, text):
    file = write("other.yaml", text)
    cli("add", "INTP", "--name", "Ada")
    assert (cli("export", "ada", "-o", file).exit_code, file.read_text()) == (1, text)
    assert cli("export", "ada", "-o", file, "--force").exit_code == 0
    assert [each.id for each in habitus.load(file)] == ["ada"]
