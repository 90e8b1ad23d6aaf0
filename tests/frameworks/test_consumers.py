"""The examples and exports, in the hands of the real frameworks."""

import json
import os
import shutil
import subprocess
import sys
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from uv import find_uv_bin

import habitus

EXAMPLES = Path(__file__).parents[2] / "examples"
NO_TELEMETRY = {
    "CREWAI_DISABLE_TELEMETRY": "true",
    "CREWAI_DISABLE_TRACKING": "true",
    "CREWAI_DISABLE_VERSION_CHECK": "true",
    "CREWAI_TRACING_ENABLED": "false",
    "OTEL_SDK_DISABLED": "true",
    "ANONYMIZED_TELEMETRY": "false",
    "OPENAI_AGENTS_DISABLE_TRACING": "true",
}
LOAD_WITH_CREWAI = """
import json
from crewai import Agent
from crewai.project import CrewBase

@CrewBase
class Team:
    agents_config = "agents.yaml"
    tasks_config = None

built = {key: Agent(config=config) for key, config in Team().agents_config.items()}
for agent in built.values():
    agent.interpolate_inputs({"topic": "caches"})
fields = {"role", "goal", "backstory", "allow_delegation"}
print(json.dumps({key: {f: getattr(a, f) for f in fields} for key, a in built.items()}))
"""


@pytest.fixture(scope="session")
def crewai_python(tmp_path_factory):
    """CrewAI pins older releases of mcp and openai, so it gets an environment of its own."""
    folder = tmp_path_factory.mktemp("crewai")
    uv = find_uv_bin()
    # It supports no Python after 3.13.
    version = sys.executable if sys.version_info < (3, 14) else ">=3.11,<3.14"
    subprocess.run([uv, "venv", "--quiet", "--python", version, folder], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "-p", folder, "crewai>=1.15,<2"], check=True)
    yield shutil.which("python", path=folder / ("Scripts" if os.name == "nt" else "bin"))
    shutil.rmtree(folder)


@pytest.fixture
def script(tmp_path):
    """Run a script with no key, no telemetry and a home of its own, and return what it prints."""

    def run_script(*command, **settings):
        env = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
        env |= NO_TELEMETRY | {"HOME": str(tmp_path), "OPENAI_API_KEY": "none"} | settings
        done = subprocess.run(
            command, env=env, cwd=tmp_path, input="", capture_output=True, text=True, timeout=170
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run_script


@pytest.fixture
def tap(llama_server):
    """The real model behind a relay that records each exchange, and keeps the replies short."""

    class Relay(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            body = json.dumps(asked | {"max_tokens": 16, "temperature": 0}).encode()
            with urllib.request.urlopen(llama_server + self.path, body) as response:
                reply = response.read()
            server.system = asked["messages"][0]["content"]
            server.reply = json.loads(reply)["choices"][0]["message"]["content"].strip()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(reply)

    with HTTPServer(("127.0.0.1", 0), Relay) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def test_crewai_builds_and_interpolates_our_agents(
    run, team, write, awkward, script, crewai_python, tmp_path
):
    sources = (team(awkward.to_dict()), EXAMPLES / "team.yaml")
    assert run("render", *sources, "--format", "crewai", "--out", tmp_path).exit_code == 0
    printed = script(crewai_python, write("load.py", LOAD_WITH_CREWAI))
    agents = json.loads(printed.splitlines()[-1])
    assert list(agents) == ["zoe", "architect", "reviewer", "liaison", "operator", "scout"]
    assert agents["architect"]["allow_delegation"] is True
    zoe = agents["zoe"]
    assert awkward.name in zoe["role"]
    assert awkward.goals[0].description in zoe["goal"]
    assert awkward.description in zoe["backstory"]
    backstory = zoe["backstory"].replace("{ ", "{").replace(" }", "}")
    # The dashes make the line above them a heading, which the prompt nests.
    assert all(part in backstory for part in awkward.briefing.split("\n---\n"))


def test_crewai_fills_the_inputs_of_an_agent_that_gained_a_block(run, write, script, crewai_python):
    file = write("agents.yaml", (Path(__file__).with_name("data") / "crew-agents.yaml").read_text())
    assert run("render", file, "shaper", "--format", "crewai", "--out", file).exit_code == 0
    printed = script(crewai_python, write("load.py", LOAD_WITH_CREWAI))
    researcher = json.loads(printed.splitlines()[-1])["researcher"]
    assert researcher["goal"] == "Find what changed in caches this year."
    assert researcher["backstory"].startswith("You have read the field")
    assert "Shaper" in researcher["backstory"]


def test_the_crewai_example_runs_on_a_real_model(run, script, crewai_python, tap, tmp_path):
    run("render", EXAMPLES / "team.yaml", "--format", "crewai", "--out", tmp_path / "config")
    example = shutil.copy(EXAMPLES / "frameworks" / "crew.py", tmp_path)
    printed = script(
        crewai_python, example, "a cache", MODEL="openai/small", OPENAI_BASE_URL=tap.url
    )
    assert "Record each decision with the options that lost." in tap.system
    assert tap.reply
    assert tap.reply in printed


def test_the_openai_agents_example_runs_on_a_real_model(script, tap):
    example = EXAMPLES / "frameworks" / "openai_agents.py"
    printed = script(sys.executable, example, "small", tap.url, "Should we ship on Friday?")
    assert tap.system == habitus.render(habitus.compose("ENTJ", "shaper", name="Architect"))
    assert tap.reply
    assert printed.strip() == tap.reply
