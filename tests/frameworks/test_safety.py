"""No command loses a line that a person wrote."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import habitus
from habitus.addon import Block, update_text, write_text

DATA = Path(__file__).with_name("data")
DIALECTS = ["claude-agent", "copilot-agent", "gemini-agent", "opencode-agent", "codex-agent"]
WHOLE = ["markdown", "prose", "xml", "reminder", "a2a"]
QUOTED = "```\n<!-- habitus:begin ada -->\nkeep\n<!-- habitus:end ada -->\n```"
PIECES = ["# Mine", "## Role", "```", "~~~~", "---", "", "  x ", "<!-- a -->", "é", "\udce9"]
LINES = st.lists(st.sampled_from(PIECES) | st.text(st.characters(min_codepoint=32, codec="utf-8")))


@pytest.fixture
def new_machine(monkeypatch, tmp_path_factory):
    """Forget what was rendered, as on a colleague's checkout."""
    return lambda: monkeypatch.setenv("HABITUS_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.mark.parametrize("format", ["agents-md", "claude-agent"])
@settings(max_examples=25)
@given(lines=LINES, newline=st.sampled_from(["\n", "\r\n", "\r"]), quotes=st.booleans())
def test_a_block_leaves_every_other_byte(run, team, tmp_path, format, lines, newline, quotes):
    file = tmp_path / "ada.md"
    head = ["---", "name: ada", "---", "Mine", *QUOTED.split("\n") * quotes]
    before = newline.join(head + lines).encode("utf-8", "surrogateescape")
    file.write_bytes(before)

    def render(briefing):
        source = team({"agentId": "ada", "briefing": briefing})
        assert run("render", source, "--format", format, "-o", file).exit_code == 0
        return file.read_bytes()

    first = render("First\n```\ncode\n```")
    assert first.startswith(before)
    start = first.index(b"<!-- habitus:begin", len(before))
    assert not first[len(before) : start].strip()
    file.write_bytes(first + b"After, with no line end")
    second = render("Second")
    assert second.startswith(first[:start])
    ending = newline * before.endswith(newline.encode())  # A block leaves the file's end as it was.
    assert second.endswith(f"<!-- habitus:end ada -->{ending}After, with no line end".encode())
    assert (b"First" in second[start:], b"Second" in second[start:]) == (False, True)
    assert render("Second") == second


def test_markers_in_a_fence_are_an_example(run, team, tmp_path):
    file = Path(shutil.copy(DATA / "fenced-markers.md", tmp_path))
    before = file.read_text()
    run("render", team("scribe"), "--format", "agents-md", "-o", file)
    assert file.read_text().startswith(before)
    assert [block.start for block in Block.all_in(file.read_text(), "")] == [len(before) + 1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_twenty_renders_at_once_keep_twenty_blocks(write):
    file = write("AGENTS.md", "Mine\n")
    # Forking after the imports makes the twenty start together.
    script = f"""
import contextlib, os
from habitus._cli.app import app
words = ["render", "shaper", "--format", "agents-md"]
with contextlib.suppress(SystemExit):
    app(words)
for number in range(20):
    if os.fork() == 0:
        app([*words, "--name", f"a{{number}}", "-o", {str(file)!r}])
assert not any(os.wait()[1] for _ in range(20))
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    labels = {block.label for block in Block.all_in(file.read_text(), "")}
    assert labels == {f"a{n}" for n in range(20)}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on a file's size")
def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file(write):
    file = write("AGENTS.md", "Mine\n")
    script = f"""
import resource, signal
from habitus.addon import update_text
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
update_text({str(file)!r}, lambda old: old + "x" * 100_000)
"""
    assert subprocess.run([sys.executable, "-B", "-c", script]).returncode == -signal.SIGXFSZ
    assert [path.stat().st_size for path in file.parent.glob(".*.tmp")] == [1000]
    assert file.read_text() == "Mine\n"
    assert update_text(file, lambda old: f"{old}More\n")


@pytest.mark.parametrize(
    "text",
    [
        "# Notes\n\nOur own.\n",
        "You are a helpful assistant.\n",
        "## Role\n\nReview things.\n",
        "## Notes\n\n**Plant:** water it.\n",
        "# ada\n\nYou are ada.\n\n## House rules\n\nNo meetings.\n",
        "# ada\n\nYou are ada.\n\nBe kind.\n\nBe quick.\n",
        "---\nname: ada\ntools: Read\n---\n\n# ada\n\nYou are ada.\n",
        "Mine\n\n" + Block.text_for("ada", "Old"),
    ],
)
@pytest.mark.parametrize("format", ["markdown", "prose", "reminder"])
def test_a_prompt_replaces_a_persons_text_only_by_force(run, team, write, text, format):
    file = write("AGENTS.md", text)
    arguments = ("render", team("ada"), "--format", format, "--out", file)
    result = run(*arguments)
    assert (result.exit_code, "--force" in result.stderr, file.read_text()) == (1, True, text)
    assert run(*arguments, "--force").exit_code == 0
    assert file.read_text() == run(*arguments[:-2]).stdout


@pytest.mark.parametrize("format", [*WHOLE, *DIALECTS, "crewai", "agents-md"])
def test_a_rendered_file_is_regenerated_on_any_machine(run, team, tmp_path, new_machine, format):
    rich = {"name": "A. Lovelace", "description": "Old", "roles": "shaper", "briefing": "## Old\nx"}
    for fields in (rich | {"disposition": {"mbtiType": "ENTJ"}}, {"roles": "plant"}, {}, rich):
        new_machine()
        arguments = ("render", team({"agentId": "ada"} | fields), "--format", format)
        assert run(*arguments, "--out", tmp_path / "out").exit_code == 0
        [file] = (tmp_path / "out").iterdir()
        text = file.read_text("utf-8")
        assert ("Old" in text) == ("briefing" in fields and format != "reminder")
        assert ("plant" in text.lower()) == (fields.get("roles") == "plant")


@pytest.mark.parametrize("format", ["markdown", "prose", "claude-agent"])
def test_a_prompt_of_terms_gives_way_to_any_other(run, tmp_path, new_machine, unmarked, format):
    file = tmp_path / "prompt.md"
    for terms in (
        "shaper",
        "dominance",
        "ENTJ=0.7 INTJ=0.3",
        "terse",
        "bold",
        "plant shaper",
        "INFP",
    ):
        new_machine()
        arguments = ("render", *terms.split(), "--format", format)
        assert run(*arguments, "--out", file).exit_code == 0, terms
        assert unmarked(file.read_text("utf-8")) == run(*arguments).stdout


@pytest.mark.parametrize("released", sorted((DATA / "released").iterdir()), ids=lambda p: p.name)
def test_a_file_of_the_first_release_is_regenerated(run, team, tmp_path, released):
    file = Path(shutil.copy(released, tmp_path))
    arguments = ("render", team("architect"), "--format", released.name.partition(".")[0])
    assert run(*arguments, "--out", file).exit_code == 0
    assert "Systems Architect" not in file.read_text("utf-8")


@pytest.mark.parametrize("format", ["markdown", "claude-agent", "reminder"])
def test_a_line_added_to_a_rendered_file_is_not_lost(run, team, tmp_path, format):
    file = tmp_path / "ada.md"
    run("render", team("ada"), "--format", format, "--out", file)
    file.write_text(file.read_text() + "\nMy own rule.\n")
    result = run("render", team({"agentId": "ada", "slot": "dba"}), "--format", format, "-o", file)
    assert f"{file}:{file.read_text().count(chr(10))}: this line was added by hand" in result.stderr
    assert file.read_text().endswith("My own rule.\n")


def test_force_replaces_a_subagents_prose_but_not_its_settings(run, team, tmp_path):
    file = Path(shutil.copy(DATA / "hand-written-agent.md", tmp_path))
    run("render", team("ada"), "--format", "claude-agent", "-o", file, "--force")
    assert "tools: Read, Grep" in file.read_text()
    assert "Read the diff" not in file.read_text()


@pytest.mark.parametrize("format", ["markdown", "agents-md", "crewai", "claude-agent"])
@pytest.mark.parametrize(
    "text", ["templates: [{id: a, content: b}]\n", "descriptors:\n  - agentId: b\n", "name: B\n"]
)
def test_no_render_changes_a_file_that_habitus_reads(run, team, write, format, text):
    file = write("other.yaml", text)
    assert run("render", team("ada"), "--format", format, "--out", file).exit_code == 1
    assert file.read_text() == text


def test_a_second_name_of_the_source_is_the_source(run, write):
    source = write("ada.yaml", "agentId: ada\n")
    (link := source.with_name("link.md")).hardlink_to(source)
    assert "read from this file" in run("render", source, "--out", link).stderr


@pytest.mark.parametrize("words", [("render", "shaper"), ("vocab", "export", "disc")])
def test_a_read_only_file_is_replaced_only_by_force(run, tmp_path, words):
    file = tmp_path / "out.txt"
    file.touch(0o444)
    assert "read-only" in run(*words, "-o", file).stderr
    assert run(*words, "-o", file, "--force").exit_code == 0
    assert (file.stat().st_size > 0, file.stat().st_mode & 0o777) == (True, 0o444)


def test_vocab_export_replaces_its_own_results_and_nothing_else(run, write, tmp_path):
    source = write("hats.yaml", "uri: urn:example:hats\nprefix: hats\nterms: [{value: felt}]\n")
    scheme, notes = tmp_path / "hats.ttl", write("notes.ttl", "@prefix a: <urn:a> .\n")
    assert [run("vocab", "export", n, "-o", scheme).exit_code for n in ("disc", source)] == [0, 0]
    for name, out in ((source, source), (scheme, scheme), ("disc", source), ("disc", notes)):
        before = out.read_text()
        assert (run("vocab", "export", name, "-o", out).exit_code, out.read_text()) == (1, before)


def test_write_text_guards_a_descriptor_but_lets_a_program_update_its_files(write):
    descriptor, log = write("a.yaml", "agentId: a\n"), write("log.txt", "Old\n")
    with pytest.raises(habitus.HabitusError, match="this file holds agents"):
        write_text(descriptor, "# A report\n")
    with pytest.raises(habitus.HabitusError, match="didn't write"):
        write_text(log, "New\n", replaces=lambda old: old.startswith("New"))
    write_text(descriptor, "agentId: b\n")
    write_text(log, "New\n")
    assert (descriptor.read_text(), log.read_text()) == ("agentId: b\n", "New\n")


@pytest.mark.parametrize("format", [*WHOLE, *DIALECTS, "crewai", "agents-md"])
def test_check_reports_what_is_left_of_an_agent_that_is_gone(run, team, write, format):
    out = write("out/README.md", "# About\n\nOur agents.\n").parent
    options = ("--format", format, "--out", out, "--url", "https://example.com/")
    run("render", team("ada", "bob"), *options)
    assert run("render", team("ada", "bob"), *options, "--check").exit_code == 0
    assert run("render", f"{team('ada', 'bob')}#ada", *options, "--check").exit_code == 0
    result = run("render", team("ada"), *options, "--check")
    [line] = [line for line in result.stderr.splitlines() if "is gone" in line]
    assert (result.exit_code, "bob" in line) == (1, True)
