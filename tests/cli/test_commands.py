import contextlib
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import click
import jsonschema
import pytest
import yaml

from habitus._cli.app import app
from habitus._cli.output import echo_csv, echo_table

TEAM = Path(__file__).parents[2] / "examples/team.yaml"
HABITUS = [sys.executable, "-m", "habitus"]


def commands(group=app, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name), command


def test_every_command_has_an_example_and_the_shared_options(run):
    found = dict(commands())
    assert {("render",), ("vocab", "list")} <= found.keys()
    for path, command in found.items():
        text = run(*path, "--help").stdout
        assert "habitus " in text.partition("Example")[2], path
        assert "--vocabulary" in text, path
        assert "--strict" in text, path
        for option in command.params:
            assert not isinstance(option, click.Option) or option.help, (path, option.name)


@pytest.mark.parametrize(
    "words",
    [
        ["rendr"],
        ["render"],
        ["render", "ENTJ", "--format", "pdf"],
        ["compat", "ENTJ", "INTJ", "shaper"],
        ["render", "ENTJ", "--out", "card.json"],
        ["vocab", "lst"],
    ],
)
def test_wrong_usage_exits_with_two(run, words):
    assert run(*words).exit_code == 2


def test_a_misspelt_command_gets_the_nearest(run):
    assert "Did you mean 'render'?" in run("rendr").stderr


def test_terms_mix_with_a_file_in_any_order(run, write):
    file = write("a.yaml", "name: A\ndisposition: ENTJ")
    result = run(
        "render", "shaper", file, "bold", "--goal", "G", "--resource", "R", "--context", "C"
    )
    assert result.exit_code == 0
    for part in (
        "# A\n",
        "Shaper",
        "Risk appetite: bold\n",
        "Goal\n\nG\n",
        "- R\n",
        "Context\n\nC\n",
    ):
        assert part in result.stdout


def test_a_term_that_clashes_with_one_agent_leaves_the_others(run):
    result = run("explain", TEAM, "autonomous", "--format", "json")
    assert [agent["agentId"] for agent in result.json()] == [
        "architect",
        "reviewer",
        "liaison",
        "scout",
    ]
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{TEAM}:")
    assert "'directed' and 'autonomous'" in result.stderr


@pytest.mark.parametrize(
    "command", [["explain", "--format", "json"], ["render", "--format", "a2a"]]
)
def test_json_is_a_list_whenever_the_source_is_one(run, write, command):
    assert isinstance(run(*command, write("list.yaml", "- name: A")).json(), list)
    assert isinstance(run(*command, write("one.yaml", "name: A")).json(), dict)
    assert isinstance(run(*command, f"{TEAM}#scout").json(), dict)


def test_out_writes_one_file_each(run, tmp_path):
    assert run("render", TEAM, "--out", tmp_path / "prompts").exit_code == 0
    files = {path.name: path.read_text("utf-8") for path in (tmp_path / "prompts").iterdir()}
    assert len(files) == 5
    assert files["scout.md"] == run("render", f"{TEAM}#scout").stdout


def test_a_missing_file_is_named(run):
    result = run("render", "nowhere.yaml")
    assert result.exit_code == 1
    assert result.stderr.startswith("nowhere.yaml: can't read the file")


def test_explain_shows_bars_sources_overrides_conflicts_and_tensions(run):
    words = ("explain", "ENTJ", "dominance", "teamworker", "cautious")
    text = run(*words).stdout
    for part in ("█", "jungian:te", "overrides the derived bold", "Conflicts", "Tensions"):
        assert part in text
    data = run(*words, "--format", "json").json()
    assert data["axes"]["ruleFollowing"][1] == {
        "term": "strict",
        "weight": 0.2125,
        "from": ["jungian:te", "jungian:si"],
    }
    assert [conflict["axis"] for conflict in data["conflicts"]] == ["ruleFollowing", "autonomy"]
    assert [override["axis"] for override in data["overrides"]] == ["riskAppetite"]


def test_check_reports_every_file_as_json(run, write):
    bad, broken = write("bad.yaml", "name: A\nroles: shapr\nnmae: x"), write("broken.json", "{")
    conflicted = write("c.yaml", "name: C\ndisposition:\n  dispositionProfile: [te, dominance]")
    result = run("check", bad, broken, conflicted, "--format", "json")
    assert result.exit_code == 1
    assert [(e["file"], e["line"], e["path"]) for e in result.json()["errors"]] == [
        (str(bad), 2, "roles"),
        (str(broken), 1, None),
    ]
    assert len(result.json()["warnings"]) == 4
    assert [run("check", conflicted, *flag).exit_code for flag in ([], ["--strict"])] == [0, 1]


@pytest.mark.parametrize("plugins", [None, "disc", ""])
def test_init_writes_a_starter_that_passes_with_any_plugins(run, tmp_path, plugins):
    file, env = tmp_path / "my agent.yaml", {"HABITUS_PLUGINS": plugins}
    assert run("init", file, env=env).exit_code == 0
    assert run("check", "--strict", tmp_path, env=env).stdout.startswith("1 sound agent, 0 errors")
    text = file.read_text("utf-8")
    schema = json.loads((tmp_path / text.splitlines()[0].partition("=")[2]).read_text("utf-8"))
    jsonschema.validate(yaml.safe_load(text), schema)
    assert ("roles: belbin:" in text) == (plugins is None)


def test_init_never_overwrites_by_itself(run, write):
    file = write("agent.yaml", "mine")
    assert run("init", file).exit_code == 1
    assert file.read_text() == "mine"


def test_check_counts_the_problems_of_vocabularies_and_unused_templates(run, write, tmp_path):
    write("team/a.yaml", "name: A")
    templates = write("team/templates.yaml", "templates: [{id: t}]")
    for source in (tmp_path / "team", templates):
        (error,) = run("check", source, "--format", "json").json()["errors"]
        assert (error["file"], error["message"]) == (str(templates), "'content' is missing.")
    result = run("check", TEAM, "--vocabulary", "gone.yaml", "--format", "json")
    assert (result.exit_code, result.json()["errors"][0]["file"]) == (1, "gone.yaml")


def test_commas_part_terms_but_not_a_weights_decimals(run):
    assert run("render", "ENTJ=0,7,INTJ=0,3,plant").stdout == (
        run("render", "ENTJ=0.7", "INTJ=0.3", "plant", "--out", "-").stdout
    )
    assert "ENTJ (0.7)" in run("render", "ENTJ=0,7,INTJ=0,3").stdout


def test_two_vocabularies_give_their_cell(run):
    (cell,) = run("compat", "mbti", "disc", "--format", "json").json()["pairs"]
    assert cell["counts"] == {"conflicting": 64}


def test_cells_stay_text(capsys):
    echo_csv(["a"], [["=1+1"], [" @x"], [-1], ["a-b"]])
    echo_table(["a"], [["[red]x[/red]\x1b[2J"]])
    lines = capsys.readouterr().out.splitlines()
    assert lines[1:5] == ["'=1+1", "' @x", "-1", "a-b"]
    assert lines[-1] == "[red]x[/red]\\u001b[2J"


@pytest.mark.parametrize(("no_color", "styled"), [("", True), ("1", False)])
def test_colour_is_for_terminals_only_and_never_under_no_color(no_color, styled):
    import pty

    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm", "FORCE_COLOR": "1", "COLUMNS": "200"}
    command = [*HABITUS, "vocab", "list"]
    reader, terminal = pty.openpty()
    subprocess.run(command, stdout=terminal, env=env, check=True)
    assert (b"\x1b[" in os.read(reader, 65536)) == styled
    os.close(reader)
    os.close(terminal)
    assert b"\x1b[" not in subprocess.check_output(command, env=env)


@pytest.mark.parametrize("words", [["compat"], ["vocab", "show", "disc"], ["vocab", "list"]])
def test_a_narrow_terminal_breaks_no_word(run, words):
    import pty

    env = os.environ | {"NO_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}
    reader, terminal = pty.openpty()
    shown = b""
    with subprocess.Popen([*HABITUS, *words], stdout=terminal, env=env):
        os.close(terminal)
        with contextlib.suppress(OSError):  # That is how a terminal ends.
            while chunk := os.read(reader, 4096):
                shown += chunk
    os.close(reader)
    whole = set(re.findall("[a-z-]+", run(*words).stdout)) | {"hierarchical", "broken"}
    assert "conscientiousness" in shown.decode()
    assert set(re.findall("[a-z-]+", shown.decode())) <= whole


def test_a_closed_pipe_ends_quietly(write):
    file = write(
        "many.yaml", "".join(f"- {{agentId: a{n}, disposition: ENTJ}}\n" for n in range(200))
    )
    with subprocess.Popen(
        [*HABITUS, "render", file], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_plugins_own_thread_cannot_print_into_the_results(write, tmp_path):
    write("noisy-1.dist-info/METADATA", "Name: noisy\nVersion: 1")
    write("noisy-1.dist-info/entry_points.txt", "[habitus]\nnoisy = noisy")
    write(
        "noisy.py",
        """
        import threading, habitus
        thread = threading.Thread(target=lambda: print("noise", flush=True))
        thread.start(), thread.join()
        @habitus.hookimpl
        def habitus_traits(): pass
        """,
    )
    command = [*HABITUS, "explain", "shaper", "--format", "json"]
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    result = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    assert (json.loads(result.stdout)["agentId"], result.stderr) == ("shaper", "noise\n")


def test_ctrl_c_ends_quietly(tmp_path):
    os.mkfifo(tmp_path / "a.yaml")
    with subprocess.Popen(
        [*HABITUS, "render", tmp_path / "a.yaml"],
        stderr=subprocess.PIPE,
    ) as process:
        with open(tmp_path / "a.yaml", "w"):  # Returns once the command is reading.
            process.send_signal(signal.SIGINT)
            assert process.stderr.read() == b""
        assert process.wait() == 130


@pytest.mark.parametrize(
    ("typed", "offered"), [("habitus ren", "render"), ("habitus render shap", "shaper")]
)
def test_the_shell_completes_commands_and_terms(run, typed, offered):
    assert "_HABITUS_COMPLETE" in run("completion", "zsh").stdout
    env = {
        "_HABITUS_COMPLETE": "bash_complete",
        "COMP_WORDS": typed,
        "COMP_CWORD": str(typed.count(" ")),
    }
    assert subprocess.check_output(HABITUS, env=os.environ | env, text=True).split() == [
        f"plain,{offered}"
    ]


@pytest.mark.parametrize("words", [["--help"], ["render", "ENTJ", "shaper"]])
def test_help_and_render_import_no_heavy_library(words):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *HABITUS[1:], *words],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {
        line.rpartition("|")[2].strip().partition(".")[0] for line in result.stderr.splitlines()
    }
    assert "click" in imported
    heavy = {"networkx", "rdflib", "rich", "sqlalchemy", "alembic", "mcp", "pydantic", "httpx"}
    assert not imported & (
        heavy | {"openai", "anthropic", "torch", "transformers", "numpy", "jinja2"}
    )


@pytest.mark.parametrize(
    ("format", "option"),
    [("a2a", "--goal"), ("a2a", "--resource"), ("a2a", "--context"), ("prose", "--url")],
)
def test_an_option_that_the_format_leaves_out_gets_a_warning(run, format, option):
    address = ["--url", "http://localhost"] if format == "a2a" else []
    plain = run("render", "ENTJ", "--format", format, *address)
    given = run("render", "ENTJ", "--format", format, *address, option, "http://localhost/x")
    assert (given.exit_code, given.stdout) == (0, plain.stdout)
    assert plain.stderr == ""
    assert "leaves out" in given.stderr
    assert option in given.stderr
