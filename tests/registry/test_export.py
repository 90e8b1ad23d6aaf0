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


SOLO = """\
# Ours
agentId: dev
description: Builds.
disposition:
  mbtiType: INTP
goals: [ship, learn]
"""


@pytest.fixture
def evolve(cli):
    def apply(function="ne"):
        cli("observe", "dev", function, "--times", "3")
        assert cli("evolve", "dev", "--apply").exit_code == 0

    return apply


@pytest.mark.parametrize("folder", [False, True])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Builds.", "Builds well."),
        ("description: Builds.\n", ""),
        ("goals:", "briefing: Be kind.  # new\ngoals:"),
        ("[ship, learn]", "[ship, learn, teach]"),
        ("[ship, learn]", "[{name: ship, priority: secondary}]"),
        ("[ship, learn]", "[learn, ship]"),
        ("goals: [ship, learn]\n", ""),
        ("INTP\n", "INTP\n  riskAppetite: bold\n"),
    ],
)
def test_edits_since_the_agent_was_added_are_kept(cli, write, evolve, old, new, folder):
    file = write("team/dev.yaml", SOLO)
    out = file.parent if folder else file
    cli("add", file)
    file.write_text(edited := SOLO.replace(old, new))
    assert (cli("export", "dev", "-o", out).exit_code, file.read_text()) == (0, edited)
    evolve()
    assert cli("export", "dev", "-o", out).exit_code == 0
    assert file.read_text() == edited.replace("INTP", "ENTP")


def test_kept_edits_are_named_and_can_then_be_added(cli, write, evolve):
    file = write("dev.yaml", SOLO)
    cli("add", file)
    evolve()
    file.write_text(SOLO.replace("Builds.", "Mends."))
    assert "kept this file's 'description' for 'dev'" in cli("export", "-o", file).stderr
    assert cli("add", file).exit_code == 0
    assert "kept this" not in cli("export", "-o", file).stderr


def test_what_an_earlier_export_wrote_is_no_edit(cli, write, evolve):
    file = write("dev.yaml", SOLO)
    cli("add", file)
    file.write_text(edited := SOLO + "slot: lead\n")
    for step, mbti in [
        (evolve, "ENTP"),
        (lambda: evolve("fi"), "ENFP"),
        (lambda: cli("revert", "dev", "--to", "1"), "INTP"),
    ]:
        step()
        assert cli("export", "-o", file).exit_code == 0
        assert file.read_text() == edited.replace("INTP", mbti)


def test_an_edit_back_to_an_older_revision_is_kept(cli, write):
    cli("add", write("dev.yaml", SOLO))
    cli("add", write("dev.yaml", SOLO + "slot: lead\n"))
    file = write("dev.yaml", SOLO)
    assert (cli("export", "-o", file).exit_code, file.read_text()) == (0, SOLO)


@pytest.mark.parametrize("name", ["copy.yaml", "copy.json"])
def test_an_untouched_export_follows_the_registry(cli, write, tmp_path, name):
    for text in (SOLO, SOLO + "slot: lead\n", SOLO.replace("ship, ", "")):
        cli("add", file := write("dev.yaml", text))
        assert cli("export", "-o", tmp_path / name).exit_code == 0
        assert habitus.load(tmp_path / name) == habitus.load(file)


def test_a_field_that_both_changed_is_refused_and_force_changes_one_entry(cli, write, evolve):
    text = SOLO + "---\nagentId: other  # stays\n"
    file = write("dev.yaml", text)
    cli("add", file)
    evolve()
    file.write_text(edited := text.replace("INTP", "ISTJ"))
    refused = cli("export", "dev", "-o", file)
    assert (refused.exit_code, file.read_text()) == (1, edited)
    assert "dev.yaml:5: disposition.mbtiType:" in refused.stderr
    assert cli("export", "dev", "-o", file, "--force").exit_code == 0
    assert file.read_text() == text.replace("INTP", "ENTP")


def test_an_edit_of_a_base_is_kept(cli, write, evolve):
    text = SOLO + "extends: base\n---\nagentId: base\nabstract: true\nconstraints: [a]\n"
    file = write("dev.yaml", text)
    cli("add", file)
    evolve()
    file.write_text(edited := text.replace("[a]", "[b]"))
    assert cli("export", "dev", "-o", file).exit_code == 0
    assert file.read_text() == edited.replace("INTP", "ENTP")


def test_a_program_keeps_edits_by_naming_the_registry(write, open_at):
    file, registry = write("dev.yaml", SOLO), open_at()
    registry.add(habitus.load(file))
    registry.update(attrs.evolve(registry.get("dev").descriptor, goals=["ship"]), revision=1)
    file.write_text(SOLO.replace("learn", "learn, teach"))
    with pytest.warns(habitus.HabitusWarning, match="'goals.teach'"):
        export(registry.get("dev").descriptor, file, registry=registry)
    assert [goal.name for goal in habitus.load(file)[0].goals] == ["ship", "teach"]


def test_an_entry_with_a_name_alone_gains_an_id_only_when_it_is_renamed(cli, write):
    file = write("ada.yaml", "name: Ada\n")
    cli("add", file)
    assert (cli("export", "-o", file).exit_code, file.read_text()) == (0, "name: Ada\n")
    export(habitus.Descriptor(agent_id="ada", name="Grace"), file)
    assert file.read_text() == "name: Grace\nagentId: ada\n"


SHOP = """\
variables: {shop: Bakery, id: dev, hint: 0.50}
descriptors:
  - agentId: ${var.id}
    briefing: You work at ${var.shop}, not at $${var.shop}.
    disposition:
      mbtiType: INTP
    goals:
      - ${var.shop} first
    capabilities:
      - name: sell
        qualityHint: ${var.hint}
        tags:
          - ${var.shop}
"""


def test_references_to_variables_stay(cli, write, evolve):
    file = write("shop.yaml", SHOP)
    cli("add", file)
    assert (cli("export", "-o", file).exit_code, file.read_text()) == (0, SHOP)
    evolve()
    assert cli("export", "-o", file).exit_code == 0
    assert file.read_text() == SHOP.replace("INTP", "ENTP")


def test_references_stay_in_a_list_that_changes(write):
    file = write("shop.yaml", SHOP)
    [agent] = habitus.load(file)
    sell = attrs.evolve(agent.capabilities[0], tags=["new", "Bakery"])
    goals = [attrs.evolve(agent.goals[0], priority="secondary"), "grow"]
    export(changed := attrs.evolve(agent, capabilities=[sell], goals=goals), file)
    assert habitus.load(file) == [changed]
    assert file.read_text().count("${var.") == SHOP.count("${var.")


def test_new_text_is_not_taken_for_a_reference(write):
    file = write("shop.yaml", SHOP)
    [agent] = habitus.load(file)
    agents = [
        attrs.evolve(agent, description="Say ${var.shop}."),
        habitus.Descriptor(agent_id="new", briefing="Say ${var.other}."),
    ]
    export(agents, file)
    assert habitus.load(file) == agents


def test_force_writes_an_entry_in_full_and_keeps_the_others(cli, write):
    file = write("team.yaml", TEAM)
    cli("add", file)
    [added] = habitus.load(f"{file}#developer")
    file.write_text(edited := TEAM.replace("abstract: true", "abstract: true\n        slot: dev"))
    assert cli("export", "developer", "-o", file, "--force").exit_code == 0
    assert habitus.load(f"{file}#developer") == [added]
    assert file.read_text().startswith(edited.partition("    -   agent_id")[0])
    assert file.read_text().endswith(edited.partition("# The one who checks")[2])


def test_force_never_costs_another_agent(write):
    text = "- agentId: a\n  goals: &shared [ship]\n- agentId: b\n  goals: *shared\n"
    file = write("team.yaml", text)
    with pytest.raises(habitus.HabitusError, match="would lose 'b'"):
        export(habitus.Descriptor(agent_id="a", goals=["rest"]), file, force=True)
    assert file.read_text() == text


def test_an_entry_that_has_become_abstract_is_refused(write):
    file = write(
        "team.yaml", TEAM.replace("extends: base", "extends: base\n        abstract: true")
    )
    with pytest.raises(habitus.HabitusError, match="'developer' is an abstract base here"):
        export([habitus.Descriptor(agent_id=name) for name in ("developer", "tester")], file)
