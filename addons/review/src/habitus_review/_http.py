"""Streamable HTTP: who may connect, and the socket that they connect to."""

import hmac
import ipaddress
import re
import socket
import sys
from collections.abc import Iterable

import uvicorn
from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from habitus import HabitusError

from ._arguments import checked

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_MIN_TOKEN = 16


@checked
def serve_http(
    server: MCPServer,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    token: str | None = None,
    allowed_hosts: Iterable[str] = (),
) -> None:
    """Serve at ``/mcp`` until interrupted. Port 0 takes a free one; the address goes to stderr.

    Host and Origin must name loopback, `host` or one of `allowed_hosts`. If any of those is not
    loopback, `token` is required; where it is given, every request must bear it.
    """
    host = host.strip("[]")
    names = list(dict.fromkeys([*_LOOPBACK, host, *map(_host_name, allowed_hosts)]))
    if token is None and (public := [name for name in names if not _is_loopback(name)]):
        raise HabitusError(
            f"{public[0]!r} is not loopback, so clients must send a bearer token. "
            f"Set HABITUS_MCP_TOKEN to a secret of {_MIN_TOKEN} characters or more."
        )
    if token is not None and not re.fullmatch(rf"[!-~]{{{_MIN_TOKEN},}}", token):
        raise HabitusError(f"the token needs {_MIN_TOKEN} or more ASCII characters, and no space.")
    hosts = [_in_url(name) + any_port for name in names for any_port in ("", ":*")]
    security = TransportSecuritySettings(
        allowed_hosts=hosts,
        allowed_origins=[f"{scheme}://{name}" for name in hosts for scheme in ("http", "https")],
    )
    # All state is in the database, so a client carries on after a restart.
    app: ASGIApp = server.streamable_http_app(
        stateless_http=True, json_response=True, transport_security=security
    )
    config = uvicorn.Config(
        _guarded(app, token) if token else app,
        log_config=None,
        access_log=False,
        ws="none",
        timeout_graceful_shutdown=3,
    )
    with _listen(host, port) as listener:
        address = f"http://{_in_url(host)}:{listener.getsockname()[1]}/mcp"
        print(f"serving {address} to requests for {', '.join(names)}", file=sys.stderr, flush=True)
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError, ValueError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise HabitusError(f"can't listen on {_in_url(host)}:{port}: {reason}.") from None
    # Accepted sockets inherit this; without it, each reply waits for a delayed acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            matches = hmac.compare_digest(given.strip().encode(), token.encode())
            if scheme.lower() != "bearer" or not matches:
                challenge = {"WWW-Authenticate": "Bearer"}
                refusal = PlainTextResponse("The bearer token is missing or wrong.", 401, challenge)
                return await refusal(scope, receive, send)
        await app(scope, receive, send)

    return guard


def _host_name(given: str) -> str:
    name = given.strip("[]")
    if not re.fullmatch(r"[A-Za-z0-9._-]+|[0-9A-Fa-f]*:[0-9A-Fa-f]*:[0-9A-Fa-f:.]*", name):
        raise HabitusError(f"{given!r} is not a host. Give a name or address, with no port.")
    return name


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
