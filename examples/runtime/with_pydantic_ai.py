"""A Pydantic AI agent that keeps its personality, on any OpenAI-compatible server.

python examples/runtime/with_pydantic_ai.py llama3.2 http://localhost:11434/v1 "Hi" "The date?"
"""

import asyncio
import datetime
import os
import sys

from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from habitus_runtime import Persona
from habitus_runtime.pydantic_ai import Reminder


def today() -> str:
    """Return today's date."""
    return datetime.date.today().isoformat()


async def chat(model: str, base_url: str, *questions: str) -> list:
    provider = OpenAIProvider(base_url, api_key=os.environ.get("OPENAI_API_KEY", "none"))
    persona = Persona("terse forthright", every=2)
    agent = Agent(
        OpenAIChatModel(model, provider=provider),
        instructions=persona.instructions,
        capabilities=[Reminder(persona)],
        tools=[today],
    )
    history = []
    for question in questions:
        async with agent.run_stream(question, message_history=history) as result:
            async for piece in result.stream_text(delta=True):
                print(piece, end="", flush=True)
        print()
        history = result.all_messages()
    return history


if __name__ == "__main__":
    asyncio.run(chat(*sys.argv[1:]))
