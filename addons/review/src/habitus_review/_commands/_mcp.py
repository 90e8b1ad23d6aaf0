"""``habitus mcp``."""

import os
import signal
import sys

import click

from habitus import cli
from habitus.addon import claim_stdout
from habitus_registry.cli import open_registry, registry_options

from .._http import serve_http
from .._reviews import Reviews
from .._server import Server


@cli.command(
    example="""
    habitus mcp --root ~/project
    habitus mcp --transport http --port 8000
    """
)
@click.option(
    "--root",
    type=click.Path(file_okay=False),
    default=".",
    metavar="DIR",
    help="The folder that documents must be in; by default, the current one.",
)
@click.option(
    "--transport",
    type=click.Choice(["stdio", "http"], case_sensitive=False),
    help="stdio, or streamable HTTP. By default stdio, unless an option for HTTP is given.",
)
@click.option("--host", help="HTTP: the address to listen on; by default 127.0.0.1.")
@click.option("--port", type=click.IntRange(0, 65535), help="HTTP: by default 8000; 0 picks one.")
@click.option(
    "--allow-host",
    multiple=True,
    metavar="NAME",
    help="HTTP: another name that clients reach the server by; repeatable.",
)
@registry_options
def mcp(
    root: str,
    transport: str | None,
    host: str | None,
    port: int | None,
    allow_host: tuple[str, ...],
) -> None:
    """Serve reviewers and the registry to MCP clients.

    The client is the reviewer; the server calls no model. Over HTTP, any host but loopback needs a
    bearer token in HABITUS_MCP_TOKEN.
    """
    for_http = bool(host or allow_host) or port is not None
    if transport == "stdio" and for_http:
        raise click.UsageError("--host, --port and --allow-host are for --transport http.")
    wire = None if transport == "http" or for_http else claim_stdout()
    server = Server(Reviews(open_registry(), root=root))
    if wire:
        if sys.stdin.isatty():
            print("waiting for an MCP client on standard input; Ctrl-C stops", file=sys.stderr)
        # The SDK's reader can't be interrupted, and every acknowledged change is committed.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return server.serve_stdio(wire)
    serve_http(
        server,
        host=host or "127.0.0.1",
        port=8000 if port is None else port,
        token=os.environ.get("HABITUS_MCP_TOKEN") or None,
        allowed_hosts=allow_host,
    )
