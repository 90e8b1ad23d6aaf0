"""A closed or full standard stream gives a message, and never a traceback."""

import shlex
import subprocess
import sys

import pytest

COMMANDS = [
    "--help",
    "render ENTJ",
    "explain ENTJ",
    "check agent.yaml",
    "completion bash",
    "plugins",
    "vocab list",
    "vocab show disc",
    "vocab export disc",
    "vocab check terms.yaml",
    "schema",
    "import agent.md",
    "compat ENTJ shaper",
]


@pytest.fixture
def shell(tmp_path, write):
    write("agent.yaml", "agentId: a\ndisposition: ENTJ\n")
    write("agent.md", "---\nname: a\ndescription: Helps.\n---\nHelp.\n")
    write("terms.yaml", "uri: urn:x:terms\nterms: [one]\n")

    def run(line):
        command = f"{shlex.quote(sys.executable)} -m habitus {line}"
        return subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_standard_output_is_one_error(shell, command):
    result = shell(f"{command} >&- <&-")
    assert result.returncode == 1
    assert result.stderr == "error: can't write to standard output: Bad file descriptor.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", ["--help", "render ENTJ", "schema"])
def test_a_full_standard_output_is_one_error(shell, command):
    result = shell(f"{command} >/dev/full")
    assert result.returncode == 1
    assert result.stderr == "error: can't write to standard output: No space left on device.\n"


def test_a_command_that_prints_no_result_needs_no_stream(shell, tmp_path):
    assert shell("render ENTJ --out prompt.md <&- >&- 2>&-").returncode == 0
    assert "ENTJ" in (tmp_path / "prompt.md").read_text("utf-8")


def test_messages_never_go_among_the_results(shell):
    result = shell("render no-such-term 2>&-")
    assert (result.returncode, result.stdout) == (1, "")


@pytest.mark.parametrize("number", ["9" * 20, "9" * 5000, "1e999", "-1", "nan"])
def test_a_wild_number_is_used_or_refused(run, number):
    for words in (["ENTJ", "--max-words", number], [f"ENTJ={number}"]):
        result = run("render", *words)
        assert "ENTJ" in result.stdout if result.exit_code == 0 else "rror: " in result.stderr


def test_an_empty_name_for_the_starter_is_refused(run):
    result = run("init", "")
    assert result.exit_code == 2
    assert "the path is empty" in result.stderr
