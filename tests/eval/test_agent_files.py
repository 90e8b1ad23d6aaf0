"""Another tool's agent file is measured as it ships."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

FRONT, PROSE = "---\nname: ada\ndescription: Reviews.\n---\n", "# Ada\n\nRead the diff."


@pytest.fixture
def evaluate(run, tmp_path):
    """Run `eval run` on a loopback server; return the result and the system prompts that it got."""
    prompts = set()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            prompts.update(m["content"] for m in request["messages"] if m["role"] == "system")
            message = {"role": "assistant", "content": "A"}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            reply = {"choices": [{"index": 0, "finish_reason": "stop", "message": message}]}
            self.wfile.write(json.dumps(reply).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        model = ("--model", "openai:m", "--base-url", f"http://127.0.0.1:{server.server_port}/v1")
        env = {"HABITUS_CACHE": str(tmp_path / "cache")}
        yield lambda *words: (run("eval", "run", *words, *model, env=env), prompts)
        server.shutdown()


def body(file):
    return file.read_text().removeprefix(FRONT).strip()


@pytest.mark.parametrize("command", [["apply"], ["render", "--format", "claude-agent", "-o", None]])
def test_the_block_is_sent_as_it_stands_beside_the_file_without_it(run, write, evaluate, command):
    file = write("ada.md", f"{FRONT}\n{PROSE}\n")
    run(*(word or file for word in command), file, "terse")
    result, prompts = evaluate(file, "--judge", "tasks", "--max-drop", "0")
    assert (result.exit_code, "**Terse:**" in body(file)) == (0, True)
    assert prompts == {body(file), PROSE}


def test_the_default_judges_send_the_block_too(run, write, evaluate):
    file = write("ada.md", f"{FRONT}\n{PROSE}\n")
    run("apply", file, "thorough", "forthright", "no-flattery")
    result, prompts = evaluate(file)
    assert (result.exit_code, body(file) in prompts) == (0, True)


def test_with_more_terms_the_agent_is_rendered_anew(run, write, evaluate):
    file = write("ada.md", f"{FRONT}\n{PROSE}\n")
    run("apply", file, "terse")
    _, prompts = evaluate(file, "warm", "--judge", "tasks")
    assert [("**Warm:**" in p, p.count("**Terse:**")) for p in sorted(prompts, key=len)] == [
        (False, 0),
        (True, 1),
    ]
