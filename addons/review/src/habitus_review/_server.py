"""The MCP server: the tools, and each reviewer as a prompt."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TextIO, TypeVar

import anyio
import anyio.to_thread
from mcp import MCPError, types
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.stdio import stdio_server

import habitus
from habitus import HabitusError

from ._agent_tools import AgentTools
from ._arguments import checked
from ._review_tools import ReviewTools
from ._reviews import Reviews

T = TypeVar("T")

_INSTRUCTIONS = """\
Habitus lends you a reviewer's personality and keeps the record of the review. It calls no model: \
you are the reviewer. Call start_debate for one reviewer, or start_review_pipeline for several in \
turn. Read the document yourself, follow the instructions that come back, and record each finding \
with raise_point as REV. Whoever answers for the document uses respond_to as IMP. Documents must \
be in {root}."""

_READING = ("list_", "get_", "find_", "render_", "check_", "suggest_")
_DOCUMENT = types.PromptArgument(
    name="resourcePath", description="The document to review.", required=False
)


@checked
def create_server(reviews: Reviews) -> MCPServer:
    """Return the server, to run with the SDK's own methods or with `serve_http`."""
    return Server(reviews)


class Server(MCPServer):
    def __init__(self, reviews: Reviews) -> None:
        super().__init__(
            "habitus",
            instructions=_INSTRUCTIONS.format(root=reviews._root.folder),
            version=habitus.__version__,
            log_level=None,
        )
        self._reviews = reviews
        for tools in (ReviewTools(reviews), AgentTools(reviews.registry)):
            for name in vars(type(tools)):
                if not name.startswith("_"):
                    self._offer(getattr(tools, name))

    def serve_stdio(self, wire: TextIO) -> None:
        """Answer standard input on `wire`, until the input ends."""

        async def serve() -> None:
            async with stdio_server(stdout=anyio.wrap_file(wire)) as (requests, replies):
                server = self._lowlevel_server
                await server.run(requests, replies, server.create_initialization_options())

        anyio.run(serve)

    async def list_prompts(self) -> list[types.Prompt]:
        """Ask the registry each time, as other processes add reviewers."""
        return [
            types.Prompt(
                name=reviewer.id,
                title=reviewer.name,
                description=reviewer.description,
                arguments=[_DOCUMENT],
            )
            for reviewer in await _in_thread(self._reviews.reviewers)
        ]

    async def get_prompt(
        self, name: str, arguments: dict[str, Any] | None = None, context: Any = None
    ) -> types.GetPromptResult:
        path = (arguments or {}).get(_DOCUMENT.name)
        text = await _in_thread(lambda: self._reviews.instructions(name, [path] if path else []))
        message = types.PromptMessage(role="user", content=types.TextContent(text=text))
        return types.GetPromptResult(messages=[message])

    def _offer(self, method: Callable[..., Any]) -> None:
        @functools.wraps(method)
        def tool(**arguments: Any) -> Any:
            try:
                return method(**arguments)
            except HabitusError as error:  # The SDK hides the message of any other exception.
                raise ToolError(str(error)) from None

        hints = types.ToolAnnotations(
            read_only_hint=method.__name__.startswith(_READING),
            destructive_hint=False,
            open_world_hint=False,
        )
        self.add_tool(tool, description=inspect.getdoc(method), annotations=hints)


async def _in_thread(function: Callable[[], T]) -> T:
    try:
        return await anyio.to_thread.run_sync(function)
    except HabitusError as error:
        raise MCPError(code=types.INVALID_PARAMS, message=str(error)) from None
