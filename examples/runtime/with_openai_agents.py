"""An OpenAI Agents SDK agent that keeps its personality, on any OpenAI-compatible server.

python examples/runtime/with_openai_agents.py llama3.2 http://localhost:11434/v1 "Hi" "The date?"
"""

import asyncio
import datetime
import os
import sys

from agents import Agent, OpenAIChatCompletionsModel, RunConfig, Runner, function_tool
from openai import AsyncOpenAI

from habitus_runtime import Persona
from habitus_runtime.openai_agents import Reminder


@function_tool
def today() -> str:
    """Return today's date."""
    return datetime.date.today().isoformat()


async def chat(model: str, base_url: str, *questions: str) -> list:
    client = AsyncOpenAI(base_url=base_url, api_key=os.environ.get("OPENAI_API_KEY", "none"))
    persona = Persona("terse forthright", every=2)
    agent = Agent(
        name="Assistant",
        instructions=persona.instructions,
        model=OpenAIChatCompletionsModel(model, client),
        tools=[today],
    )
    config = RunConfig(call_model_input_filter=Reminder(persona), tracing_disabled=True)
    history = []
    for question in questions:
        history.append({"role": "user", "content": question})
        result = Runner.run_streamed(agent, history, run_config=config)
        async for event in result.stream_events():
            is_raw = event.type == "raw_response_event"
            if is_raw and event.data.type == "response.output_text.delta":
                print(event.data.delta, end="", flush=True)
        print()
        history = result.to_input_list()
    return history


if __name__ == "__main__":
    asyncio.run(chat(*sys.argv[1:]))
