import contextlib
import os
import re
import signal
import subprocess
import sys
import time

import httpx2
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from habitus_registry import Registry
from habitus_review import Reviews, create_server

SPEC = "# Cache\n\nEntries never expire.\n\n## Expiry\n\nEntries expire after an hour.\n"


class Refused(Exception):
    """A tool error."""


class Caller:
    """The official client, for tests that aren't async. A tool is called as a method."""

    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def __getattr__(self, tool):
        def call(**arguments):
            result = self.portal.call(self.client.call_tool, tool, arguments)
            if result.is_error:
                raise Refused(result.content[0].text)
            return result.structured_content

        return call

    def refusal(self, tool, **arguments):
        with pytest.raises(Refused) as caught:
            getattr(self, tool)(**arguments)
        return str(caught.value)

    def point(self, debate, content="A finding.", **changes):
        """Raise a point with the usual values, and return its id."""
        usual = {"agentRole": "REV", "round": 1, "priority": "P2", "scope": "ISOLATED"}
        return self.raise_point(debateSessionId=debate, content=content, **usual | changes)[
            "pointId"
        ]

    def respond(self, debate, point, kind, content="A reply.", role="IMP"):
        """Respond to a point, and return its status."""
        turn = {"debateSessionId": debate, "agentRole": role, "round": 2, "pointId": point}
        return self.respond_to(**turn, entryType=kind, content=content)["status"]


@contextlib.contextmanager
def connected(target, **settings):
    with start_blocking_portal() as portal:
        client = Client(target, read_timeout_seconds=150, **settings)
        with portal.wrap_async_context_manager(client):
            yield Caller(portal, client)


class Deployment:
    """`habitus mcp` in other processes, on one registry and one transport."""

    def __init__(self, transport, root, folder):
        self.transport, self.folder = transport, folder
        self.command = [sys.executable, "-m", "habitus", "mcp", "--root", str(root)]
        self.env = os.environ | {"HABITUS_REGISTRY": str(folder / "registry.db")}
        # Without bytecode, each server would spend most of its life compiling its libraries.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.log = folder / "server.log"
        self.process, self.port = None, 0

    def start(self, *options):
        """Start the HTTP server; after a kill, on the port that it had."""
        command = [*self.command, "--transport", "http", "--port", str(self.port), *options]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=self.env, stderr=log)
        deadline = time.monotonic() + 120
        while not (found := re.search(r"serving (\S+:(\d+)/mcp) ", self.log.read_text())):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.05)
        self.url, self.port = found[1], int(found[2])

    @contextlib.contextmanager
    def connect(self, headers=None, **settings):
        with self.log.open("a") as log:
            if self.transport == "stdio":
                script = ["-c", 'echo $$ > "$0"; exec "$@"', str(self.folder / "pid")]
                server = StdioServerParameters(
                    command="sh", args=script + self.command, env=self.env
                )
                target = stdio_client(server, errlog=log)
            else:
                if self.process is None:
                    self.start()
                http = httpx2.AsyncClient(headers=headers, trust_env=False, timeout=150)
                target = streamable_http_client(
                    self.url, http_client=http, keep_open_on_network_error=True
                )
            with connected(target, **settings) as caller:
                yield caller

    def kill(self):
        if self.transport == "stdio":
            os.kill(int((self.folder / "pid").read_text()), signal.SIGKILL)
        else:
            self.stop()

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None


@pytest.fixture
def root(write):
    return write("root/spec.md", SPEC).parent


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """A SQLite file, which the command line uses too."""
    monkeypatch.setenv("HABITUS_REGISTRY", str(tmp_path / "registry.db"))
    monkeypatch.setenv("HABITUS_CACHE", str(tmp_path / "cache"))
    with Registry(tmp_path / "registry.db") as opened:
        yield opened


@pytest.fixture
def reviews(registry, root):
    return Reviews(registry, root=root)


@pytest.fixture
def mcp(reviews):
    """The official client, with the server in this process."""
    with connected(create_server(reviews)) as caller:
        yield caller


@pytest.fixture
def debate(mcp):
    return mcp.start_debate(specPath="spec.md")["debateSessionId"]


@pytest.fixture(params=["stdio", "http"])
def deployment(request, root, tmp_path):
    made = Deployment(request.param, root, tmp_path)
    yield made
    made.stop()
