"""Other tools' agents: reading them, and sending them back."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import habitus

DATA = Path(__file__).with_name("data")
PROSE = '# Title\n\nSay "hi" \\ twice.  \n\n## Steps\n\n```sh\nls\n```\n'
FILES = {
    "claude-agent": (".claude/agents/c4.md", "name: c4\ndescription: D\ntools: Read, Grep\n"),
    "copilot-agent": (".github/agents/c4.agent.md", "name: Model C4\ndescription: D\ntools: []\n"),
    "gemini-agent": (".gemini/agents/c4.md", "name: c4\ndescription: >\n  D\ntools: [glob]\n"),
    "opencode-agent": (".opencode/agents/c4.md", "temperature: 0.1\npermission:\n  edit: deny\n"),
    "codex-agent": (".codex/agents/c4.toml", 'name = "c4"\nsandbox_mode = "read-only"\n'),
}


def parse(file):
    text = file.read_text("utf-8")
    if file.suffix == ".toml":
        settings = tomllib.loads(text)
        return settings, settings.pop("developer_instructions")
    _, front, prose = text.split("---\n", 2)
    return yaml.safe_load(front), prose.lstrip("\n")


@pytest.fixture(params=FILES)
def theirs(request, write):
    name, settings = FILES[request.param]
    if name.endswith(".toml"):
        text = f"{settings}developer_instructions = '''\n{PROSE}'''\n\n[mcp_servers.a]\nurl = 'u'\n"
        return request.param, write(name, text)
    return request.param, write(name, f"---\n{settings}---\n{PROSE}")


def test_an_agent_comes_back_with_equal_settings_and_prose(run, theirs, tmp_path):
    format, file = theirs
    assert run("import", tmp_path, "--out", tmp_path / "team", "--strict").exit_code == 0
    [agent] = habitus.load(tmp_path / "team")
    assert (agent.id, agent.briefing, list(agent.frameworks)) == ("c4", PROSE, [format])
    assert [agent] == habitus.load(file)
    result = run(
        "render", tmp_path / "team", "--format", format, "-o", tmp_path / "out", "--strict"
    )
    assert result.exit_code == 0
    assert parse(tmp_path / "out" / file.name) == parse(file)


def test_a_personality_adds_only_a_brief_block(run, theirs, tmp_path):
    format, file = theirs
    before, (settings, _) = file.read_text(), parse(file)
    arguments = ("render", file, "ISTJ", "terse", "--format", format, "--strict", "--out")
    assert run(*arguments, tmp_path / "out").exit_code == 0
    assert run(*arguments, file.parent).exit_code == 0
    assert run(*arguments, file.parent, "--check").exit_code == 0
    assert parse(file) == parse(tmp_path / "out" / file.name)
    assert parse(file)[0] == settings
    block = parse(file)[1].removeprefix(PROSE)
    assert block.startswith("\n<!-- habitus:begin c4 -->")
    assert block.endswith("<!-- habitus:end c4 -->\n")
    assert block.split("\n", 4)[4].startswith(
        run("render", "ISTJ", "terse", "--detail", "brief").stdout
    )
    run("render", file, "--format", format, "--out", file)
    assert file.read_text() == before


def test_another_format_names_the_settings_and_the_restriction_left_behind(run, theirs):
    format, file = theirs
    result = run("render", file, "--format", "crewai")
    assert f"crewai leaves out c4's settings for {format}: " in result.stderr
    assert "Its tools were restricted" in result.stderr
    assert yaml.safe_load(result.stdout)["c4"].keys() == {"role", "goal", "backstory"}


def test_a_setting_that_restricts_nothing_is_only_named(run, write):
    file = write("a.md", "---\nname: a\ndescription: D\ncolor: red\n---\nText\n")
    result = run("render", file, "--format", "gemini-agent")
    assert result.stderr.endswith("settings for claude-agent: color.\n")
    assert "color" not in result.stdout


def test_a_copy_follows_its_descriptor_until_someone_edits_it(run, theirs, tmp_path):
    format, file = theirs
    run("import", file, "-o", tmp_path / "team")
    descriptor, copy = tmp_path / "team" / "c4.yaml", tmp_path / "out" / file.name
    arguments = ("render", descriptor, "shaper", "--format", format, "-o", copy)
    run(*arguments)
    descriptor.write_text(descriptor.read_text().replace("Title", "Heading"))
    assert run(*arguments, "--strict").exit_code == 0
    copy.write_text(copy.read_text().replace("Heading", "Mine"))
    assert "the file's own text is kept" in run(*arguments).stderr
    assert "Mine" in copy.read_text()
    run(*arguments, "--force")
    assert "Heading" in copy.read_text()


def test_a_subagent_with_an_unquoted_colon_imports_and_is_found_again(run, tmp_path):
    file = Path(shutil.copy(DATA / "hand-written-agent.md", tmp_path))
    before = file.read_text()
    run("import", file, "-o", tmp_path / "team")
    [agent] = habitus.load(tmp_path / "team" / "code-reviewer.yaml")
    assert agent.description == "Use after a change: checks it for bugs before it merges."
    assert agent.frameworks == {"claude-agent": {"tools": "Read, Grep", "model": "sonnet"}}
    run("render", tmp_path / "team", "shaper", "--format", "claude-agent", "-o", tmp_path)
    assert list(tmp_path.glob("*.md")) == [file]
    assert file.read_text().startswith(f"{before}\n<!-- habitus:begin code-reviewer -->")
    assert "so no personality is read from it" in run("import", file).stderr


def test_a_description_may_run_on_without_indentation(write):
    description = 'Use it. Examples:\n\n<example>\nContext: a bug\nuser: "Why?"\n</example>'
    file = write("a.md", f"---\nname: a\ndescription: {description}\ntools: Read\n---\nText\n")
    [agent] = habitus.load(file)
    assert (agent.description, agent.frameworks["claude-agent"]) == (description, {"tools": "Read"})


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.md", "---\nname: a\ntools: x\ntools: y\n---\n", ":4: 'tools' is given twice"),
        ("a.md", "---\nname: a\ntools: [x\n---\n", "not valid YAML"),
        ("a.md", "---\n- a\n---\n", "not keys with values"),
        ("a.md", "---\nname: a\n---\nx\n<!-- habitus:end a -->\n", ":5: expected <!-- habitus"),
        ("a.md", "", "holds no text"),
        ("a.yaml", "a: {role: [x], goal: y}\n", "role: expected text"),
        ("a.jsonc", '{"role": "x",\n"goal" "y"}', ":2: not valid JSONC"),
    ],
)
def test_a_faulty_file_is_named_with_its_cause(run, write, name, text, message):
    result = run("import", write(name, text))
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_crew_comes_back_with_its_inputs_live(run, tmp_path):
    run("import", DATA / "crew-agents.yaml", "-o", tmp_path)
    result = run("render", tmp_path, "--format", "crewai", "--strict")
    assert yaml.safe_load(result.stdout) == yaml.safe_load((DATA / "crew-agents.yaml").read_text())


def test_a_newer_crews_agent_is_read_with_its_comments_and_settings(write):
    text = '// Ours\n{"role": "R", "goal": "G", "backstory": "B", "settings": {"max_iter": 2,},}'
    [agent] = habitus.load(write("agents/scout.jsonc", text))
    entry = {"role": "R", "goal": "G", "backstory": "B", "max_iter": 2}
    assert yaml.safe_load(habitus.render(agent, "crewai")) == {"scout": entry}


def test_plain_markdown_is_all_briefing_and_takes_a_block_in_place(run, write):
    file = write("SOUL.md", PROSE)
    [agent] = habitus.load(file)
    assert (agent.id, habitus.render(agent, "agents-md")) == ("soul", PROSE)
    assert run("render", file, "shaper", "--format", "agents-md", "-o", file).exit_code == 0
    assert file.read_text().startswith(f"{PROSE}\n<!-- habitus:begin soul -->")
    assert file.read_text().count("Steps") == 1


def test_a_search_passes_over_what_is_no_agent_and_keeps_namesakes_apart(run, write, tmp_path):
    agent = "---\nname: ada\ndescription: {}\n---\nText\n"
    for name in ("a/agents/x.md", "b/deep/agents/x.md", "skills/x/SKILL.md", "commands/x.md"):
        write(f"in/{name}", agent.format(name))
    write("in/README.md", "# Ours\n")
    write("in/post.md", "---\ntitle: A post\n---\nname: x\ndescription: y\n")
    write("in/tasks.yaml", "task: {description: x, agent: ada}\n")
    result = run("import", tmp_path / "in", "-o", tmp_path / "out")
    assert (result.exit_code, "x.md and 2 more" in result.stderr) == (0, True)
    found = {str(p.relative_to(tmp_path / "out")) for p in (tmp_path / "out").rglob("*.yaml")}
    assert found == {"ada.yaml", "deep/ada.yaml"}


def test_from_names_the_format_where_the_folder_does_not(run, write):
    file = write("notes/ada.md", "---\nmode: subagent\n---\nText\n")
    printed = yaml.safe_load(run("import", file, "--from", "opencode-agent").stdout)
    assert printed["frameworks"]["opencode-agent"]["mode"] == "subagent"
    assert run("import", file, "--from", "nothing").exit_code == 2


def test_importing_again_keeps_an_edited_descriptor(run, tmp_path):
    arguments = ("import", DATA / "hand-written-agent.md", "-o", tmp_path)
    assert [run(*arguments).exit_code for _ in range(2)] == [0, 0]
    file = tmp_path / "code-reviewer.yaml"
    file.write_text(file.read_text() + "roles: shaper\n")
    assert (run(*arguments).exit_code, "shaper" in file.read_text()) == (1, True)
    assert (run(*arguments, "--force").exit_code, "shaper" in file.read_text()) == (0, False)


def test_copilots_limit_on_prose_is_a_warning(run, team):
    source = team({"agentId": "ada", "briefing": "word " * 7000})
    assert "at most 30,000" in run("render", source, "--format", "copilot-agent").stderr


@given(st.text(st.characters(codec="utf-8") | st.sampled_from('"\\\n'), min_size=1))
def test_any_prose_reaches_codex_whole(text):
    agent = habitus.Descriptor(agent_id="a", briefing=text, frameworks={"codex-agent": {}})
    assert tomllib.loads(habitus.render(agent, "codex-agent"))["developer_instructions"] == text


def test_settings_in_a_descriptor_of_ones_own_reach_the_file(run, team):
    agent = {"agentId": "ada", "frameworks": {"claude-agent": {"tools": ["Read"], "v": "1e3"}}}
    front = run("render", team(agent), "--format", "claude-agent").stdout.split("---\n")[1]
    assert json.dumps(yaml.safe_load(front)).endswith('"tools": ["Read"], "v": "1e3"}')
