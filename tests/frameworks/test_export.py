"""``habitus render --out``, with and without ``--check``."""

import pytest

import habitus
from habitus._builtin.writing.planning import plan_files
from habitus._render.formats import Writer
from habitus.addon import Format

FILE_EACH = ["markdown", "prose", "xml", "reminder", "claude-agent"]
SHARED = ["crewai", "agents-md"]
BAD = {"agentId": "bob", "roles": "no-such-role"}


def contents(folder):
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


@pytest.mark.parametrize("format", FILE_EACH + SHARED)
def test_check_fails_on_missing_and_stale_files_and_writes_nothing(run, team, tmp_path, format):
    out = tmp_path / "out"
    arguments = ("render", team("ada", "bob"), "--format", format, "--out", out)
    missing = run(*arguments, "--check")
    assert (missing.exit_code, "missing" in missing.stderr, out.exists()) == (1, True, False)
    run(*arguments)
    written = contents(out)
    assert run(*arguments, "--check").exit_code == 0
    team("ada", {"agentId": "bob", "name": "Robert"})
    stale = run(*arguments, "--check")
    assert (stale.exit_code, stale.stderr.count("stale"), contents(out)) == (1, 1, written)


def test_check_accepts_a_checkout_with_crlf(run, team, tmp_path):
    file = tmp_path / "ada.md"
    run("render", team("ada"), "--out", file)
    file.write_text(file.read_text(), newline="\r\n")
    assert run("render", team("ada"), "--out", file, "--check").exit_code == 0


@pytest.mark.parametrize("format", FILE_EACH + SHARED)
def test_no_id_writes_outside_the_folder(run, team, tmp_path, format):
    out = tmp_path / "deep" / "out"
    source = team("../x", f"{tmp_path}/y", "..\\z", "..", "審" * 200)
    assert run("render", source, "--format", format, "--out", out).exit_code == 0
    files = [path for path in tmp_path.rglob("*") if path.is_file() and path != source]
    assert {path.parent for path in files} == {out}
    assert len(files) == (1 if format in SHARED else 5)


@pytest.mark.parametrize("format", ["markdown", "claude-agent"])
def test_a_link_in_the_folder_is_not_followed_outside(run, team, write, tmp_path, format):
    outside, out = write("outside.md", "mine"), tmp_path / "out"
    out.mkdir()
    (out / "ada.md").symlink_to(outside)
    result = run("render", team("ada"), "--format", format, "--out", out)
    assert (result.exit_code, outside.read_text()) == (1, "mine")


@pytest.mark.parametrize("format", FILE_EACH + SHARED)
def test_a_bad_agent_keeps_its_old_text_and_the_others_are_updated(run, team, tmp_path, format):
    out = tmp_path / "out"
    arguments = ("render", team("ada", "bob"), "--format", format, "--out", out)
    run(*arguments)
    team({"agentId": "ada", "name": "Lovelace"}, BAD)
    assert run(*arguments).exit_code == 1
    text = "".join(contents(out).values()).lower()
    assert "lovelace" in text
    assert "you are bob" in text


def test_a_file_of_joined_prompts_is_left_alone_while_an_agent_is_bad(run, team, tmp_path):
    file = tmp_path / "all.md"
    assert run("render", team("ada", BAD), "--out", file).exit_code == 1
    assert "You are ada" in file.read_text()
    run("render", team("ada", "bob"), "--out", file)
    assert "left as it is" in run("render", team("ada", BAD), "--out", file).stderr
    assert "You are bob" in file.read_text()


@pytest.mark.parametrize("format", ["markdown", "claude-agent", "crewai"])
def test_a_clash_of_names_is_reported_and_the_rest_is_written(run, team, tmp_path, format):
    source, out = team("a b", "a-b", "cy"), tmp_path / "out"
    result = run("render", source, "--format", format, "--out", out)
    assert result.exit_code == 1
    assert f"{source}:2: agentId: 'a b' and 'a-b'" in result.stderr
    text = "".join(contents(out).values())
    assert [f"Briefing of {name}" in text for name in ("a b", "a-b", "cy")] == [True, False, True]


@pytest.mark.parametrize("format", ["markdown", "claude-agent", *SHARED])
def test_one_id_in_two_tenancies_gives_two_agents(run, team, tmp_path, format):
    source = team(*({"agentId": "ada", "tenancyId": t, "briefing": f"Of {t}."} for t in "xy"))
    assert run("render", source, "--format", format, "--out", tmp_path / "out").exit_code == 0
    text = "".join(contents(tmp_path / "out").values())
    assert "Of x." in text
    assert "Of y." in text


@pytest.mark.parametrize("format", ["crewai", "markdown"])
def test_the_descriptor_file_is_never_overwritten(run, write, format):
    source = write("agents.yaml", "agentId: ada\n")
    result = run("render", source, "--format", format, "--out", source)
    assert "read from this file" in result.stderr
    assert source.read_text() == "agentId: ada\n"


def test_a_name_with_a_text_suffix_is_a_file_whatever_the_format(run, tmp_path):
    run("render", "shaper", "--out", tmp_path / "prompt.txt")
    assert (tmp_path / "prompt.txt").read_text() == run("render", "shaper").stdout


def test_several_subagents_do_not_fit_one_file(run, team, tmp_path):
    result = run("render", team("a", "b"), "--format", "claude-agent", "-o", tmp_path / "x.md")
    assert "give --out a folder" in result.stderr


def test_a_plugins_file_that_ignores_its_old_text_is_shared(tmp_path, monkeypatch, write):
    write("roster.py", "write = repr\nfiles = lambda prompts, read: {'all.txt': 'New'}\n")
    monkeypatch.syspath_prepend(tmp_path)

    class Plugin:
        @habitus.hookimpl
        def habitus_formats(self):
            return Format(name="roster", suffix=".txt", target="roster:write", files="roster:files")

    writer = Writer("roster", habitus.Catalog(plugins=[], modules={"roster": Plugin()}))
    assert plan_files(writer, [], str(tmp_path), True).shared == {tmp_path / "all.txt"}


@pytest.mark.parametrize("arguments", [["--check"], ["--out", ""]])
def test_out_must_name_a_place(run, arguments):
    assert run("render", "shaper", *arguments).exit_code == 2
