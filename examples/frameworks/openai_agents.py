"""An OpenAI Agents SDK agent with a Habitus personality, on any OpenAI-compatible server.

python examples/frameworks/openai_agents.py llama3.2 http://localhost:11434/v1 "Ship on Friday?"
"""

import os
import sys

from agents import Agent, ModelSettings, OpenAIChatCompletionsModel, RunConfig, Runner
from openai import AsyncOpenAI

import habitus

model, base_url, question = sys.argv[1:]
client = AsyncOpenAI(base_url=base_url, api_key=os.environ.get("OPENAI_API_KEY", "none"))

architect = habitus.compose("ENTJ", "shaper", name="Architect")
agent = Agent(
    name=architect.name,
    instructions=habitus.render(architect),
    model=OpenAIChatCompletionsModel(model, client),
    model_settings=ModelSettings(max_tokens=100),
)
print(Runner.run_sync(agent, question, run_config=RunConfig(tracing_disabled=True)).final_output)
