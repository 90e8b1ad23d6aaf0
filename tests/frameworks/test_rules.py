"""What the other tools really do with a file is said before they do it."""

import json
from pathlib import Path

import pytest
import yaml

import habitus

FILES = Path(__file__).parents[1] / "inputs" / "files"
ADA = "---\nname: ada\ndescription: D\n{}---\n\nMine.\n"
GEMINI, OPENCODE = ("--format", "gemini-agent"), ("--format", "opencode-agent")


@pytest.fixture
def place(write):
    return lambda name, folder=".": write(f"{folder}/{name}", (FILES / name).read_text())


def warned(file):
    return [(problem.line, problem.message) for problem in habitus.check(file).warnings]


@pytest.mark.parametrize(
    ("name", "lines"), [("hash-in-backstory.yaml", [3, 4]), ("hash-in-description.md", [3])]
)
def test_text_that_yaml_cuts_at_a_hash_is_a_warning(name, lines):
    found = habitus.check(FILES / name, strict=True).errors
    assert [(p.line, p.code) for p in found] == [(line, "needs-quotes") for line in lines]


@pytest.mark.parametrize("name", ["no-front-matter.md", "no-final-newline.md"])
def test_render_adds_a_block_and_takes_it_out_to_the_byte(run, place, name):
    file = place(name, ".claude/agents")
    before, out = file.read_bytes(), ("--format", "claude-agent", "--out", file.parent)
    assert run("render", file, "terse", *out).exit_code == 0
    assert b"**Terse:**" in file.read_bytes()
    assert (run("render", file, *out).exit_code, file.read_bytes()) == (0, before)


@pytest.mark.parametrize("format", ["claude-agent", "codex-agent", "agents-md", "crewai"])
def test_a_briefing_may_quote_a_marker(run, tmp_path, format):
    arguments = ("render", FILES / "quotes-a-marker.yaml", "terse", "--format", format, "-o")
    assert [run(*arguments, tmp_path, *more).exit_code for more in ([], ["--check"])] == [0, 0]
    [file] = tmp_path.iterdir()
    assert "Blocks end with" in file.read_text()


def test_an_input_that_gemini_lacks_is_made_safe_on_export(run, write):
    result = run("render", FILES / "dollar-brace.md", *GEMINI)
    assert ("build/${ STAGE }" in result.stdout, "${STAGE}" in result.stderr) == (True, True)
    legal = write("a.yaml", "{name: A, briefing: 'Do ${query} by ${today}.'}")
    assert "${query} by ${today}" in run("render", legal, *GEMINI, "--strict").stdout


def test_in_the_users_own_file_such_an_input_is_only_a_warning(run, place):
    file = place("dollar-brace.md", ".gemini/agents")
    for command in (["render", *GEMINI, "-o", file.parent], ["apply"]):
        result = run(*command, file, "terse")
        assert f"{file}:6: warning: Gemini CLI fails on every call" in result.stderr
        assert ("${STAGE}" in file.read_text(), "Terse" in file.read_text()) == (True, True)


@pytest.mark.parametrize(
    ("name", "settings", "line", "message"),
    [
        ("team/ada.md", "", 1, "reads no subfolder"),
        ("_ada.md", "", 1, "starts with '_'"),
        ("ada.md", "max_turn: 3\n", 4, "Did you mean 'max_turns'?"),
        ("ada.md", "tools: glob\n", 4, "needs a list"),
    ],
)
def test_a_file_that_gemini_would_not_load_is_a_warning(write, name, settings, line, message):
    [found] = warned(write(f".gemini/agents/{name}", ADA.format(settings)))
    assert (found[0], message in found[1]) == (line, True)


def test_settings_that_gemini_rejects_fail_a_strict_export(run, team):
    source = team({"agentId": "ada", "frameworks": {"gemini-agent": {"color": "red"}}})
    assert run("render", source, *GEMINI, "--strict").exit_code == 1


@pytest.mark.parametrize(
    ("format", "other"), [(GEMINI, ".gemini/agents/old"), (OPENCODE, ".opencode/agents/team")]
)
def test_a_file_in_a_subfolder_is_not_taken_for_the_agents_own(run, team, write, format, other):
    file = write(f"{other}/ada.md", ADA.format(""))
    run("render", team("ada"), *format, "-o", file.parent.parent)
    assert (file.read_text(), (file.parent.parent / "ada.md").exists()) == (ADA.format(""), True)


def test_in_opencode_a_subfolder_is_part_of_the_id(run, write, tmp_path):
    file = write(".opencode/agents/team/deployer.md", "---\nmode: all\n---\nMine.\n")
    assert habitus.load(file)[0].id == "team/deployer"
    run("render", file, "terse", *OPENCODE, "-o", file.parent.parent)
    run("render", file, *OPENCODE, "-o", tmp_path / "copy")
    assert "Terse" in file.read_text()
    assert (tmp_path / "copy/team/deployer.md").exists()


def test_opencodes_permission_must_be_a_mapping(place):
    [(line, message)] = warned(place("opencode-typo.md", ".opencode/agents"))
    assert (line, "'permission' is text, and OpenCode needs a mapping" in message) == (4, True)


def test_losing_opencodes_newer_permissions_is_named_as_a_lost_restriction(run, write):
    text = "---\npermissions: [{action: edit, effect: deny}]\n---\nMine.\n"
    result = run("render", write(".opencode/agents/ada.md", text), "--format", "claude-agent")
    assert "restricted by permissions" in result.stderr


def test_a_new_opencode_agent_can_be_handed_tasks_and_overrides_none_unawares(run, team):
    result = run("render", team("plan"), *OPENCODE)
    assert yaml.safe_load(result.stdout.split("---")[1])["mode"] == "all"
    assert "has its own agent 'plan'" in result.stderr


def test_a_block_beyond_what_codex_reads_is_a_warning(run, write):
    for command in (["apply"], ["render", "--format", "agents-md", "-o"]):
        file = write("AGENTS.md", "Mine.\n" * 5500)
        assert "only the first 32 KiB" in run(*command, file, "terse").stderr


def test_a_crews_json_agent_is_found_in_its_folder(write):
    file = write("agents/scout.json", json.dumps({"role": "R", "goal": "G", "backstory": "B"}))
    assert [(agent.id, agent.briefing) for agent in habitus.load(file.parent)] == [("scout", "B")]


@pytest.mark.parametrize("key", ["x", "description"])
def test_front_matter_past_a_limit_is_refused_and_not_read_as_text(write, key):
    file = write("ada.md", f"---\nname: ada\n{key}: {'[' * 100}{']' * 100}\n---\nMine.\n")
    assert [(p.line, p.code) for p in habitus.check(file).errors] == [(3, "over-limit")]


@pytest.mark.parametrize(("format", "after"), [("claude-agent", "---\n"), ("codex-agent", "")])
def test_a_refusal_blames_the_paragraph_and_not_a_comment(run, team, tmp_path, format, after):
    arguments = ("render", team("ada"), "--format", format, "-o", tmp_path / "out")
    run(*arguments)
    [file] = (tmp_path / "out").iterdir()
    text = file.read_text().replace(after, f"{after}# Mine\n", 1)
    file.write_text(text := text.replace("Briefing of ada.", "Briefing of ada.\n\nNever push."))
    line = text.splitlines().index("Never push.") + 1
    assert run(*arguments).stderr.startswith(f"{file}:{line}: ")


@pytest.mark.parametrize("format", ["claude-agent", "codex-agent", "crewai"])
def test_a_file_that_only_lost_a_line_still_follows_its_descriptor(run, team, tmp_path, format):
    arguments = ("--format", format, "-o", tmp_path / "out")
    run("render", team({"agentId": "ada", "briefing": "Old one.\n\nOld two."}), *arguments)
    [file] = (tmp_path / "out").iterdir()
    file.write_text(file.read_text().replace("Old two.", ""))
    assert run("render", team({"agentId": "ada", "briefing": "New."}), *arguments).exit_code == 0
    assert "Old" not in file.read_text()
