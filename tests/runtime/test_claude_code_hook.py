"""The hook setting, as the docs print it and as Claude Code runs it: in a shell, with JSON in."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from habitus_runtime import Persona

PAGE = (Path(__file__).parents[2] / "docs" / "runtime.md").read_text("utf-8")
FILES = dict(re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', PAGE, re.MULTILINE | re.DOTALL))


@pytest.fixture
def submit(tmp_path):
    [group] = json.loads(FILES[".claude/settings.json"])["hooks"]["UserPromptSubmit"]
    [hook] = group["hooks"]
    assert hook["type"] == "command"
    env = os.environ | {
        "CLAUDE_PROJECT_DIR": str(tmp_path / "my project"),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    event = json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": "Hi"})
    options = {"env": env, "cwd": tmp_path, "input": event, "capture_output": True, "text": True}
    return lambda: subprocess.run(hook["command"], shell=True, **options)


def test_it_prints_the_reminder_from_any_folder(submit, write):
    agent = write("my project/reviewer.yaml", FILES["reviewer.yaml"])
    done = submit()
    assert (done.returncode, done.stdout, done.stderr) == (0, Persona(agent).reminder + "\n", "")


def test_a_missing_file_does_not_block_the_prompt(submit):
    done = submit()
    # Claude Code drops the user's prompt on status 2, and only reports any other.
    assert (done.returncode, done.stdout) == (1, "")
    assert "reviewer.yaml" in done.stderr
