"""An adopted agent keeps its file, its prose and its limits."""

import tomllib

import pytest
import yaml

import habitus

CLAUDE = ("--format", "claude-agent")
PROSE = "Run the smallest set of tests that covers the change. " * 10 + "Stop.\n"


def agent(name, settings="", prose=PROSE):
    return f"---\nname: {name}\ndescription: D\n{settings}---\n\n{prose}"


@pytest.mark.parametrize(
    ("own", "warns"), [({"model": "flash"}, True), ({"tools": None}, True), ({"tools": []}, False)]
)
def test_a_lost_restriction_is_named_until_the_target_has_its_own(run, team, own, warns):
    frameworks = {"claude-agent": {"tools": "Read"}, "gemini-agent": own}
    source = team({"agentId": "ada", "frameworks": frameworks})
    assert ("were restricted" in run("render", source, "--format", "gemini-agent").stderr) == warns


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("format", "name", "text"),
    [
        ("claude-agent", "ada.md", agent("ada")),
        ("codex-agent", "ada.toml", 'name = "ada"\ndeveloper_instructions = "Mine."\n'),
        ("agents-md", "SOUL.md", PROSE),
        ("crewai", "agents.yaml", "ada:\n  role: R\n  goal: G\n  backstory: Mine.\n"),
    ],
)
def test_limits_in_a_block_are_not_dropped_silently(run, team, write, format, name, text, language):
    file = write(name, text)
    limits = [{"name": "push", "description": "Never push."}]
    source = team({"agentId": "ada", "language": language, "constraints": limits})
    run("render", source, "--format", format, "-o", file)
    assert "Never push." in file.read_text("utf-8")
    with pytest.warns(habitus.HabitusWarning, match="hard limits"):
        habitus.load(file)
    assert "hard limits" in run("render", file).stderr


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize("files", [{"qa/x.md": "ada"}, {"bob.md": "ada", "ada.md": "bob"}])
def test_the_block_goes_to_the_file_that_holds_the_agent(run, write, tmp_path, files, imported):
    paths = [write(f".claude/agents/{file}", agent(name)) for file, name in files.items()]
    out, source = tmp_path / ".claude" / "agents", paths[0]
    if imported:
        run("import", source, "-o", source := tmp_path / "team")
    assert run("render", source, "ISTJ", *CLAUDE, "-o", out, "--strict").exit_code == 0
    assert run("render", source, "ISTJ", *CLAUDE, "-o", out, "--check").exit_code == 0
    assert set(out.rglob("*.md")) == set(paths)
    assert [path for path in paths if "habitus:begin" in path.read_text()] == paths[:1]


def test_of_two_files_with_one_name_the_source_takes_the_block(run, write):
    other, source = write("out/ada.md", agent("ada")), write("out/old/ada.md", agent("ada"))
    run("render", source, "ISTJ", *CLAUDE, "-o", other.parent)
    assert ["habitus:begin" in file.read_text() for file in (other, source)] == [False, True]


def test_another_agents_file_is_not_taken_for_its_name(run, team, write):
    file = write("out/ada.md", agent("bob"))
    result = run("render", team("ada"), *CLAUDE, "-o", file.parent)
    assert ("holds the agent 'bob'" in result.stderr, file.read_text()) == (True, agent("bob"))


@pytest.mark.parametrize("cut", [("--max-words", "95"), ("--without", "briefing")])
@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize(
    ("format", "name", "text"),
    [
        ("claude-agent", "ada.md", agent("ada")),
        ("crewai", "agents.yaml", f"ada:\n  role: R\n  goal: G\n  backstory: |\n    {PROSE}"),
    ],
)
def test_shortening_never_cuts_a_files_own_prose(run, write, format, name, text, imported, cut):
    file = source = write(name, text)
    if imported:
        run("import", file, "-o", source := file.parent / "team")
    for force in ([], ["--force"]):
        result = run("render", source, "terse", *cut, "--format", format, "-o", file, *force)
        assert "keeps all of its own prose" in result.stderr
        assert (PROSE in file.read_text(), "habitus:begin" in file.read_text()) == (True, True)


@pytest.mark.parametrize("other", [agent("ada", prose=f"{PROSE}More.\n"), None])
def test_a_copy_is_not_replaced_by_another_agent_with_its_id(run, team, write, tmp_path, other):
    copy = tmp_path / "out" / "ada.md"
    run("render", write("a/ada.md", agent("ada", "tools: Read\n")), *CLAUDE, "-o", copy.parent)
    before = copy.read_text()
    arguments = ("render", write("b/ada.md", other) if other else team("ada"), *CLAUDE)
    run(*arguments, "-o", copy.parent)
    assert copy.read_text().startswith(before)
    run(*arguments, "-o", copy.parent, "--force")
    assert "tools: Read" in copy.read_text()


@pytest.mark.parametrize(
    "text",
    [
        'a: {role: R, goal: G, backstory: B, x: "no", y2: no, z: {deep: [off, "off", 1e3]}}',
        "a: {role: R, goal: G}",
        'a: {role: R, goal: "", backstory: ""}',
        "a: {goal: G, backstory: B}",
    ],
)
def test_any_crewai_entry_comes_back_equal(run, write, tmp_path, text):
    file = write("agents.yaml", text)
    run("import", file, "-o", tmp_path / "team")
    for source in (file, tmp_path / "team"):
        result = run("render", source, "--format", "crewai", "--strict")
        assert yaml.safe_load(result.stdout) == yaml.safe_load(text)


def test_an_agent_with_no_prose_comes_back_with_none(run, write, tmp_path):
    codex = 'name = "bob"\ndescription = "D"\ndeveloper_instructions = ""\n'
    files = write("ada.md", agent("ada", "tools: Read\n", "")), write("bob.toml", codex)
    run("import", *files, "-o", tmp_path / "team")
    _, front, prose = run("render", tmp_path / "team/ada.yaml", *CLAUDE).stdout.split("---\n")
    assert yaml.safe_load(front) == {"name": "ada", "description": "D", "tools": "Read"}
    assert not prose.strip()
    printed = run("render", tmp_path / "team/bob.yaml", "--format", "codex-agent").stdout
    assert tomllib.loads(printed) == tomllib.loads(codex)


def test_importing_by_force_never_replaces_the_original(run, write):
    text = "agents: {role: R, goal: G}  # mine\n"
    file = write("agents.yaml", text)
    assert (run("import", file, "-o", file.parent, "--force").exit_code, file.read_text()) == (
        1,
        text,
    )
