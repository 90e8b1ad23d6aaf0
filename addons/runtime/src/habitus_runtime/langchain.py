"""The reminder as middleware of LangChain's agents, which are LangGraph graphs."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from langchain.agents.middleware import AgentMiddleware, ModelRequest
from langchain_core.messages import HumanMessage, ToolMessage

from ._persona import Persona

__all__ = ["Reminder"]

R = TypeVar("R")


class Reminder(AgentMiddleware[Any, Any]):
    """Use it as ``create_agent(model, system_prompt=..., middleware=[Reminder(persona)])``."""

    def __init__(self, persona: Persona) -> None:
        super().__init__()
        self.persona = persona

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], R]
    ) -> R:
        """Add the reminder to this request alone, if it is due."""
        return handler(self._reminded(request))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[R]]
    ) -> R:
        """Do the same for an agent that is run asynchronously."""
        return await handler(self._reminded(request))

    def _reminded(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        messages = request.messages
        turn = sum(isinstance(message, HumanMessage) for message in messages)
        if self.persona.is_due(turn) and isinstance(messages[-1], HumanMessage | ToolMessage):
            return request.override(messages=[*messages, HumanMessage(self.persona.reminder)])
        return request
