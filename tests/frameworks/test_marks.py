"""A mark alone says who wrote a new file, on any machine and whatever its words."""

import pytest
import yaml

FORMATS = [
    "claude-agent",
    "copilot-agent",
    "gemini-agent",
    "opencode-agent",
    "codex-agent",
    "crewai",
]
# By its wording, nothing shows this prompt to be Habitus's.
OLD = {"agentId": "ada", "description": "Old", "briefing": "Old one.\n\nOld two.\n\n- Old three"}
NEW = {"agentId": "ada", "name": "Lovelace", "briefing": "Quite new."}

each_format = pytest.mark.parametrize("format", FORMATS)


@pytest.fixture
def render(run, team, tmp_path, tmp_path_factory, format):
    """Render with no record of earlier runs; return the result and the file."""

    def render_agent(agent, *options):
        env = {"HABITUS_CACHE": str(tmp_path_factory.mktemp("cache"))}
        out = tmp_path / "out"
        result = run("render", team(agent), "--format", format, "-o", out, *options, env=env)
        [file] = out.iterdir()
        return result, file

    return render_agent


@each_format
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_marked_file_follows_any_change_to_its_descriptor(render, newline):
    _, file = render(OLD)
    file.write_text(file.read_text(), newline=newline)
    assert render(OLD, "--check")[0].exit_code == 0
    assert render(NEW)[0].exit_code == 0
    text = file.read_text()
    assert ("Old" in text, "Quite new." in text, text.count("Written by")) == (False, True, 1)
    assert render(NEW, "--check")[0].exit_code == 0


@each_format
def test_a_word_changed_by_hand_is_noticed(render):
    _, file = render(OLD)
    file.write_text(edited := file.read_text().replace("Old two", "Old too"))
    result, _ = render(OLD | {"roles": "plant"})
    assert (result.exit_code, "by hand" in result.stderr, file.read_text()) == (1, True, edited)


@each_format
def test_an_edit_that_the_descriptor_has_too_is_accepted(render):
    _, file = render(OLD)
    file.write_text(file.read_text().replace("Old two", "Old too"))
    assert render(OLD | {"briefing": OLD["briefing"].replace("two", "too")})[0].exit_code == 0
    assert (render(NEW)[0].exit_code, "Old" in file.read_text()) == (0, False)


@each_format
def test_without_its_mark_a_file_is_current_and_stays_as_it_is(render, unmarked):
    _, file = render(OLD)
    file.write_text(text := unmarked(file.read_text()))
    assert [render(OLD, *check)[0].exit_code for check in (["--check"], [])] == [0, 0]
    assert file.read_text() == text


@pytest.mark.parametrize("format", ["claude-agent", "codex-agent", "crewai"])
def test_a_marked_file_that_was_given_a_block_keeps_its_prose(render, run, format):
    _, file = render(OLD)
    assert run("render", file, "plant", "--format", format, "-o", file).exit_code == 0
    assert render(NEW)[0].exit_code == 0
    assert ("Old two." in file.read_text(), "Quite new." in file.read_text()) == (True, True)


@pytest.mark.parametrize("format", ["crewai"])
def test_each_entry_has_its_own_mark(render):
    _, file = render(OLD)
    render({"agentId": "bob", "briefing": "Of Bob."})
    file.write_text(file.read_text().replace("Of Bob.", "Mine.") + "  llm: small\n")
    assert render(NEW)[0].exit_code == 0
    assert render({"agentId": "bob", "briefing": "Other."})[0].exit_code == 1
    assert "Mine." in yaml.safe_load(file.read_text())["bob"]["backstory"]


@pytest.mark.parametrize("format", ["claude-agent"])
def test_a_mark_is_not_taken_for_a_block_on_import(render, run):
    assert run("import", render(OLD)[1], "--strict").exit_code == 0
