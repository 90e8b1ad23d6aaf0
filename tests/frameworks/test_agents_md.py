import pytest

import habitus

FORMAT = ("--format", "agents-md")


@pytest.mark.parametrize(
    "before",
    [
        b"# Mine\n\nText  \n",
        b"# Mine\r\n\r\nText\r\n",
        b"a\rb\r",
        b"\xef\xbb\xbfno end",
        b"caf\xe9\nx\r\n",
    ],
    ids=["lf", "crlf", "cr", "bom", "latin-1"],
)
def test_the_rest_of_the_file_keeps_its_bytes(run, team, tmp_path, before):
    file = tmp_path / "SOUL.md"
    file.write_bytes(before)
    assert run("render", team("ada"), *FORMAT, "--out", file).exit_code == 0
    after = b"\nMore of mine, \xff and no line end"
    file.write_bytes(file.read_bytes() + after)
    run("render", team({"agentId": "ada", "briefing": "New."}), *FORMAT, "--out", file)
    data = file.read_bytes()
    assert data.startswith(before)
    assert data.endswith(after)
    assert b"New." in data
    assert b"Briefing of ada" not in data


def test_a_folder_gets_agents_md_with_the_whole_prompt(run, team, awkward, tmp_path):
    run("render", team(awkward.to_dict()), *FORMAT, "--out", tmp_path)
    assert habitus.render(awkward) in (tmp_path / "AGENTS.md").read_text("utf-8")


def test_each_agent_has_its_own_block(run, team, tmp_path):
    file = tmp_path / "AGENTS.md"
    run("render", team("ada", "bob"), *FORMAT, "--out", file)
    both = file.read_text()
    run("render", team("ada"), *FORMAT, "--out", file)
    assert file.read_text() == both
    assert "Briefing of bob" in both


def test_an_agent_made_of_other_terms_replaces_the_block(run, tmp_path):
    file = tmp_path / "SOUL.md"
    run("render", "shaper", *FORMAT, "--out", file)
    run("render", "plant", *FORMAT, "--out", file)
    assert "Plant" in file.read_text()
    assert "Shaper" not in file.read_text()


@pytest.mark.parametrize("agent_id", ["ada", "a --> b"])
def test_markers_in_an_agents_own_text_are_only_text(run, team, tmp_path, agent_id):
    source = team({"agentId": agent_id, "briefing": "Keep\n<!-- habitus:end ada -->\nthis"})
    arguments = ("render", source, *FORMAT, "--out", tmp_path / "AGENTS.md")
    run(*arguments)
    assert run(*arguments, "--check").exit_code == 0
    assert (tmp_path / "AGENTS.md").read_text().splitlines()[0].count("-->") == 1


def test_an_unclosed_block_is_an_error_at_its_line(run, team, write):
    file = write("SOUL.md", "Mine\n<!-- habitus:begin ada -->\nAlso mine\n")
    result = run("render", team("ada"), *FORMAT, "--out", file)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{file}:2: ")
    assert file.read_text().endswith("Also mine\n")


def test_a_utf_16_file_is_refused_and_kept(run, team, tmp_path):
    file = tmp_path / "AGENTS.md"
    file.write_text("審査", "utf-16")
    assert "Save it as UTF-8" in run("render", team("ada"), *FORMAT, "--out", file).stderr
    assert file.read_text("utf-16") == "審査"
