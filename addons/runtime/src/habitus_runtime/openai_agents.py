"""The reminder as an input filter of the OpenAI Agents SDK."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from agents.run import CallModelData, ModelInputData

from ._persona import Persona

__all__ = ["Reminder"]


@dataclass(frozen=True)
class Reminder:
    """Use it as ``RunConfig(call_model_input_filter=Reminder(persona))``.

    A filter serves every agent of a run. Where agents hand off to each other, give a mapping from
    an agent's name to its persona; an agent that it doesn't name gets no reminder.
    """

    persona: Persona | Mapping[str, Persona]

    def __call__(self, data: CallModelData[Any]) -> ModelInputData:
        given, request = self.persona, data.model_data
        persona = given.get(data.agent.name) if isinstance(given, Mapping) else given
        return replace(request, input=persona.remind(request.input)) if persona else request
