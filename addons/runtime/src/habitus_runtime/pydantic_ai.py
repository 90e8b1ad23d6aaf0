"""The reminder as a capability of Pydantic AI."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic_ai import ModelRequest, RunContext, UserPromptPart
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.models import ModelRequestContext

from ._persona import Persona

__all__ = ["Reminder"]


@dataclass(init=False)
class Reminder(AbstractCapability[Any]):
    """Use it as ``Agent(instructions=persona.instructions, capabilities=[Reminder(persona)])``."""

    persona: Persona

    def __init__(self, persona: Persona) -> None:
        self.persona = persona

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        """Add the reminder to this request alone, if it is due."""
        messages = request_context.messages
        turn = sum(any(isinstance(p, UserPromptPart) for p in m.parts) for m in messages)
        # A history that ends with a response is being resumed, and nothing may follow it.
        if not (self.persona.is_due(turn) and isinstance(messages[-1], ModelRequest)):
            return request_context
        reminder = ModelRequest(parts=[UserPromptPart(self.persona.reminder)])
        # Appending to `messages` in place would put the reminder in the stored history too.
        return replace(request_context, messages=[*messages, reminder])
