import signal
import socket

import httpx2
import pytest

from habitus import HabitusError
from habitus_review import create_server, serve_http

TOKEN = "a-secret-of-some-length"
over_http = pytest.mark.parametrize("deployment", ["http"], indirect=True)


def status(deployment, **headers):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    headers |= {"Accept": "application/json, text/event-stream"}
    return httpx2.post(deployment.url, json=call, headers=headers, trust_env=False).status_code


@over_http
def test_it_binds_to_loopback_checks_host_and_origin_and_ends_quietly(deployment):
    deployment.start()
    assert deployment.url.startswith("http://127.0.0.1:")
    assert status(deployment) == 200
    assert status(deployment, Origin="http://localhost:6274") == 200
    assert status(deployment, Host="other.example") == 421
    assert status(deployment, Host=f"localhost.other.example:{deployment.port}") == 421
    assert status(deployment, Origin="https://other.example") == 403
    assert status(deployment, Origin="null") == 403
    deployment.process.send_signal(signal.SIGINT)
    assert deployment.process.wait(timeout=60) == 130
    assert "Traceback" not in deployment.log.read_text()


@over_http
def test_under_another_name_every_request_needs_the_token(deployment):
    deployment.env["HABITUS_MCP_TOKEN"] = TOKEN
    deployment.start("--allow-host", "review.example")
    bearer = {"Authorization": f"Bearer {TOKEN}"}
    assert status(deployment) == 401
    assert status(deployment, Authorization=f"Bearer {TOKEN}x") == 401
    assert status(deployment, Authorization="Bearer é".encode()) == 401
    assert status(deployment, Host="review.example", **bearer) == 200
    assert status(deployment, Host="other.example", **bearer) == 421
    assert status(deployment, Origin="https://other.example", **bearer) == 403
    with deployment.connect(headers=bearer) as mcp:
        assert len(mcp.list_reviewers()["reviewers"]) == 4
    assert TOKEN not in deployment.log.read_text()


@pytest.mark.parametrize(
    "options", [("--host", "0.0.0.0"), ("--host", "::"), ("--allow-host", "review.example")]
)
def test_another_address_is_refused_without_a_token(run, registry, options):
    result = run("mcp", *options)
    assert result.exit_code == 1
    assert "HABITUS_MCP_TOKEN" in result.stderr


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"host": ""}, "not loopback"),
        ({"token": "short"}, "16 or more"),
        ({"token": TOKEN, "allowed_hosts": ["https://review.example"]}, "is not a host"),
    ],
)
def test_weak_settings_are_refused(reviews, settings, told):
    with pytest.raises(HabitusError, match=told):
        serve_http(create_server(reviews), port=0, **settings)


def test_a_port_in_use_is_a_clear_error(run, registry):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("mcp", "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "can't listen on 127.0.0.1:" in result.stderr
