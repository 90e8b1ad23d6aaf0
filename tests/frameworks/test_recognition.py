"""A file is Habitus's own only on evidence, and never by its headings or its first words."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from habitus._builtin.writing.guessing import resembles

RELEASED = Path(__file__).with_name("data") / "released"
ADA = {
    "agentId": "ada",
    "name": "Ada",
    "slot": "dba",
    "disposition": {"mbtiType": "ISTJ"},
    "constraints": [{"name": "drop", "description": "Never drop a table."}],
    "briefing": "You look after the database.",
}
NAMED = "# Ada\n\nYou are Ada.\n\n"
MINE = [
    "## Role\n\nReview code.\n\n## Rules\n\n- Be kind.\n\n## How You Operate\n\nRead it twice.\n",
    f"{NAMED}## Role\n\nReview code.\n\n## Constraints\n\n- Never push.\n",
    f"{NAMED}## Role\n\nYour role is to review each change.\n",
    f"{NAMED}## How You Operate\n\n- Autonomy: ask me before you push\n",
    f"{NAMED}## Operating Principles\n\nMeasure twice, cut once.\n",
    f"{NAMED}## Capabilities\n\n- **Review:** finds bugs.\n\n## Context\n\nWe ship on Fridays.\n",
    f"{NAMED}Speak like a pirate.\n",
    "## Team Role\n\n**Shaper:** that is Bob, since March.\n",
]
OTHERS = [
    ("prose", "Our notes.\n\nContext. We ship on Fridays.\n"),
    ("prose", "You are Ada. Speak like a pirate.\n"),
    ("reminder", "Remember: buy milk.\n"),
    ("reminder", "Remember: you are not to push on Fridays.\n"),
    ("reminder", "Remember: you are Ada. Speak like a pirate.\n"),
    ("xml", '<agents>\n  <agent id="ada">Speak like a pirate.</agent>\n</agents>\n'),
    (
        "xml",
        '<agent id="ada">\n<name>\nYou are Ada.\n</name>\n<tips>\nBe kind.\n</tips>\n</agent>\n',
    ),
]


@pytest.fixture(autouse=True)
def forget(monkeypatch, tmp_path_factory):
    """Start with no record of what was rendered; call it to lose the record again."""

    def new_cache():
        monkeypatch.setenv("HABITUS_CACHE", str(tmp_path_factory.mktemp("cache")))

    new_cache()
    return new_cache


@pytest.mark.parametrize(("format", "text"), [*(("markdown", text) for text in MINE), *OTHERS])
def test_a_hand_written_file_in_our_shape_is_refused(run, team, write, format, text):
    file = write("SOUL.txt", text)
    result = run("render", team(ADA), "--format", format, "-o", file)
    assert (result.exit_code, "--force" in result.stderr, file.read_text()) == (1, True, text)


@pytest.mark.parametrize("prose", MINE)
def test_a_hand_written_agent_in_our_shape_gains_a_block(run, team, write, prose):
    text = f"---\nname: ada\ndescription: Mine\n---\n\n{prose}"
    file = write("agents/ada.md", text)
    for agent in (ADA, ADA | {"slot": "tuner"}):
        assert run("render", team(agent), "--format", "claude-agent", "-o", file).exit_code == 0
        assert file.read_text().startswith(f"{text}\n<!-- habitus:begin ada -->")


@pytest.mark.parametrize("backstory", ["You are Reviewer.", *MINE[:2]])
@pytest.mark.parametrize(
    "goal", ["Find bugs.", "Complete each task in keeping with the description above."]
)
def test_a_hand_written_crewai_entry_keeps_its_words(run, team, write, goal, backstory):
    if backstory.startswith("You") and goal.startswith("Complete"):
        backstory += " Be kind."  # Without that, the entry is just what Habitus writes.
    entry = {"role": "Reviewer", "goal": goal, "backstory": backstory}
    file = write("agents.yaml", yaml.safe_dump({"ada": entry}))
    run("render", team(ADA), "--format", "crewai", "-o", file)
    now = yaml.safe_load(file.read_text())["ada"]
    assert now | {"backstory": now["backstory"][: len(backstory)]} == entry


@pytest.mark.parametrize("key", ["role", "goal", "backstory"])
def test_an_edit_to_a_rendered_entry_is_kept(run, team, tmp_path, forget, key):
    file = tmp_path / "agents.yaml"
    run("render", team(ADA, "bob"), "--format", "crewai", "-o", file)
    crew = yaml.safe_load(file.read_text())
    crew["ada"][key] = f"{crew['ada'][key]}\n\nHunt bugs." if key == "backstory" else "Hunt bugs."
    file.write_text(yaml.safe_dump(crew))
    forget()
    source = team(ADA | {"roles": "plant"}, {"agentId": "bob", "name": "Robert"})
    assert "added by hand" in run("render", source, "--format", "crewai", "-o", file).stderr
    now = yaml.safe_load(file.read_text())
    assert (now["ada"], now["bob"]["role"]) == (crew["ada"], "Robert")


@pytest.mark.parametrize("format", ["markdown", "prose", "claude-agent"])
def test_a_paragraph_added_anywhere_is_kept_without_a_record(run, team, tmp_path, forget, format):
    file = tmp_path / "ada.md"
    run("render", team(ADA), "--format", format, "-o", file)
    text = file.read_text()
    changed = team(ADA | {"disposition": {"mbtiType": "ENFP"}, "briefing": "You tune queries."})
    for gap in re.finditer(r"\n\n|\n\Z", text):
        edited = f"{text[: gap.start()]}\n\nSpeak like a pirate.{text[gap.start() :]}"
        file.write_text(edited)
        forget()
        run("render", changed, "--format", format, "-o", file)
        assert "pirate" in file.read_text(), edited


@pytest.mark.parametrize("name", ["markdown.md", "prose.txt", "claude-agent.md", "reminder.txt"])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_line_added_to_a_file_of_the_first_release_is_kept(run, tmp_path, name, gap):
    file = Path(shutil.copy(RELEASED / name, tmp_path))
    file.write_text(text := f"{file.read_text('utf-8')}{gap}Speak like a pirate.\n", "utf-8")
    source = f"{Path(__file__).parents[2]}/examples/team.yaml#architect"
    result = run("render", source, "--format", file.stem, "-o", file)
    assert (result.exit_code, file.read_text("utf-8")) == (1, text)


@pytest.mark.parametrize("format", ["markdown", "claude-agent", "codex-agent", "crewai"])
def test_with_a_record_any_change_to_the_descriptor_is_written(run, team, tmp_path, format):
    out = tmp_path / "out"
    for briefing, goal in (("Old one.\n\nOld two.\n\n- Old {x}", "Old aim"), ("Quite new.", "")):
        source = team({"agentId": "ada", "briefing": briefing})
        result = run("render", source, "--goal", goal, "--format", format, "-o", out)
        assert (result.exit_code, "a copy" in result.stderr) == (0, False)
    [file] = out.iterdir()
    assert ("Old" in file.read_text(), "Quite new." in file.read_text()) == (False, True)


def test_a_reworded_line_is_refused_while_the_descriptor_is_unchanged(run, team, tmp_path):
    file = tmp_path / "ada.md"
    run("render", team(ADA), "-o", file)
    file.write_text(file.read_text().replace("the database", "the old database"))
    assert "added by hand" in run("render", team(ADA), "-o", file).stderr


def test_what_is_replaced_without_a_record_is_copied(run, team, write):
    file = write("notes.md", "Mine.\n")
    result = run("render", team(ADA), "-o", file, "--force")
    [copy] = Path(result.stderr.split(" is in ")[1].strip()).iterdir()
    assert copy.read_text() == "Mine.\n"


def test_check_does_not_take_a_hand_written_agent_for_a_leftover(run, team, write):
    out = write("out/eve.md", f"---\nname: eve\n---\n\n{MINE[1]}").parent
    arguments = ("render", team("bob"), "--format", "claude-agent", "-o", out)
    assert [run(*arguments, *check).exit_code for check in ([], ["--check"])] == [0, 0]


@pytest.mark.parametrize(
    ("format", "name", "text"),
    [
        ("crewai", "docker-compose.yaml", "services:\n  web:\n    image: nginx\n"),
        ("crewai", "tasks.yaml", "review:\n  description: Read it.\n  agent: ada\n"),
        ("agents-md", "n.py", "print(1)\n"),
        ("agents-md", "Makefile", "all:\n\ttrue\n"),
        ("agents-md", "requirements.txt", "click\n"),
        ("claude-agent", "run.sh", "ls\n"),
    ],
)
def test_another_kind_of_file_is_added_to_only_by_force(run, team, write, format, name, text):
    file = write(name, text)
    arguments = ("render", team(ADA), "--format", format, "-o", file)
    result = run(*arguments)
    assert (result.exit_code, "--force" in result.stderr, file.read_text()) == (1, True, text)
    assert run(*arguments, "--force").exit_code == 0
    assert "Never drop a table." in file.read_text()


@pytest.mark.parametrize("name", [".cursorrules", "CLAUDE.md", "notes.txt", "SOUL"])
def test_any_file_of_prose_takes_a_block(run, team, write, name):
    file = write(name, "Mine.\n")
    assert run("render", team(ADA), "--format", "agents-md", "-o", file).exit_code == 0
    assert file.read_text().startswith("Mine.\n\n<!-- habitus:begin ada -->")


def test_notes_that_quote_the_schemas_title_are_not_the_schema(run, write, tmp_path):
    text = f'Its title is "{run("schema").json()["title"]}".\n'
    file = write("notes.md", text)
    assert (run("schema", "-o", file).exit_code, file.read_text()) == (1, text)


@pytest.mark.parametrize(
    ("old", "expected"),
    [
        ("name = ada\ntone = warm\n", True),
        ("name = ada\ntone = terse\nnote = mine\n", False),
        ("name = my shopping list for the week\n", False),
    ],
)
def test_a_plugins_format_is_known_by_its_likeness_with_no_line_added(old, expected):
    assert resembles(old, "name = ada\ntone = terse\n") == expected
