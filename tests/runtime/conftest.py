import asyncio
import json
import runpy
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from habitus_runtime import Persona

EXAMPLES = Path(__file__).parents[2] / "examples" / "runtime"


@pytest.fixture(autouse=True)
def no_telemetry(monkeypatch):
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "true")
    for name in ("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING_V2"):
        monkeypatch.setenv(name, "false")
    monkeypatch.setenv("OPENAI_API_KEY", "none")


@pytest.fixture(scope="session")
def persona():
    """The one that the examples make."""
    return Persona("terse forthright", every=2)


def answer(history):
    """Return the reply's text and its calls' ids. A question about the date needs two calls."""
    said = [m for m in history if not str(m.get("content")).startswith("Remember")]
    turn = sum(m.get("role") == "user" for m in said)
    if said[-1].get("role") == "user" and "date" in str(said[-1]["content"]):
        return None, [f"call_{turn}a", f"call_{turn}b"]
    return f"Answer {turn}.", []


def completion(request):
    text, ids = answer(request["messages"])
    function = {"name": "today", "arguments": "{}"}
    calls = [
        {"index": n, "id": x, "type": "function", "function": function} for n, x in enumerate(ids)
    ]
    message = {"role": "assistant", "content": text} | ({"tool_calls": calls} if calls else {})
    head = {"id": f"c{len(request['messages'])}", "created": 1, "model": "m"}
    end = {"index": 0, "finish_reason": "tool_calls" if calls else "stop"}
    if not request.get("stream"):
        return json.dumps(
            head | {"object": "chat.completion", "choices": [end | {"message": message}]}
        )
    deltas = [message | {"content": text[:3]}, {"content": text[3:]}] if text else [message]
    choices = [*({"index": 0, "delta": delta} for delta in deltas), end | {"delta": {}}]
    chunks = (head | {"object": "chat.completion.chunk", "choices": [x]} for x in choices)
    return "".join(f"data: {line}\n\n" for line in (*map(json.dumps, chunks), "[DONE]"))


def response(request):
    text, ids = answer(request["input"])
    key = len(request["input"])
    part = {"type": "output_text", "text": text, "annotations": []}
    message = {"type": "message", "id": f"m{key}", "role": "assistant", "status": "completed"}
    calls = [
        {"type": "function_call", "call_id": x, "name": "today", "arguments": "{}"} for x in ids
    ]
    output = calls or [message | {"content": [part]}]
    return json.dumps(
        {"id": f"r{key}", "object": "response", "created_at": 1, "model": "m", "output": output}
    )


@pytest.fixture
def server():
    """A loopback server that speaks OpenAI's two APIs, with `.url` and the `.requests` it got."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            found.requests.append(request)
            body = (response if self.path.endswith("responses") else completion)(request)
            self.send_response(200)
            kind = "text/event-stream" if request.get("stream") else "application/json"
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as found:
        found.url, found.requests = f"http://127.0.0.1:{found.server_port}/v1", []
        threading.Thread(target=found.serve_forever, args=[0.01], daemon=True).start()
        yield found
        found.shutdown()


@pytest.fixture
def questions():
    """The reminder is due in the second turn, which calls tools, and in the fourth."""
    return ["Hello", "The date?", "Thanks", "Bye", "Really"]


@pytest.fixture
def example(server, questions):
    """Hold the conversation with a framework's example, and return the history that it stored."""

    def chat(framework):
        names = runpy.run_path(str(EXAMPLES / f"with_{framework}.py"))
        return asyncio.run(names["chat"]("m", server.url, *questions))

    return chat
