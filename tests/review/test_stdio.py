import json
import signal
import subprocess

import pytest

pytestmark = pytest.mark.parametrize("deployment", ["stdio"], indirect=True)

NOISY = """
import atexit, os, subprocess, sys, threading
import habitus

kept = sys.stdout

def noise(when):
    print(f"print {when}")
    print(f"kept {when}", file=kept, flush=True)
    print(f"original {when}", file=sys.__stdout__, flush=True)
    os.write(1, f"descriptor {when}\\n".encode())
    subprocess.run(["echo", f"child {when}"])

noise("import")
early = threading.Thread(target=noise, args=["loading"])
early.start()
early.join()
atexit.register(print, "print exit")
atexit.register(os.write, 1, b"descriptor exit")

@habitus.hookimpl
def habitus_sections(agent):
    noise("hook")
    thread = threading.Thread(target=noise, args=["thread"])
    thread.start()
    thread.join()
"""
HELLO = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "test", "version": "1"},
}


def start(deployment):
    with deployment.log.open("w") as log:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
        server = subprocess.Popen(deployment.command, env=deployment.env, text=True, **pipes)
    assert "serverInfo" in send(server, id=1, method="initialize", params=HELLO)["result"]
    send(server, method="notifications/initialized")
    return server


def send(server, **message):
    print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
    return json.loads(server.stdout.readline()) if "id" in message else None


def test_only_protocol_reaches_standard_output(deployment, write):
    site = write("site/noisy.py", NOISY).parent
    write("site/noisy-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: noisy\nVersion: 1\n")
    write("site/noisy-1.dist-info/entry_points.txt", "[habitus]\nnoisy = noisy\n")
    deployment.env["PYTHONPATH"] = str(site)
    with start(deployment) as server:
        call = {"name": "start_debate", "arguments": {"specPath": "spec.md"}}
        reply = send(server, id=2, method="tools/call", params=call)
        assert reply["result"]["structuredContent"]["reviewer"]["agentId"] == "structural"
        assert server.communicate(timeout=60)[0] == ""
    assert server.returncode == 0
    log = deployment.log.read_text()
    for way in ("print", "kept", "original", "descriptor", "child"):
        assert all(f"{way} {when}" in log for when in ("import", "loading", "hook", "thread"))
    assert "print exit" in log


def test_ctrl_c_ends_the_server_quietly(deployment):
    with start(deployment) as server:
        server.send_signal(signal.SIGINT)
        server.wait(timeout=60)
    assert deployment.log.read_text() == ""
