"""A LangChain agent that keeps its personality, on any OpenAI-compatible server.

python examples/runtime/with_langchain.py llama3.2 http://localhost:11434/v1 "Hi" "The date?"
"""

import asyncio
import datetime
import os
import sys

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

from habitus_runtime import Persona
from habitus_runtime.langchain import Reminder


def today() -> str:
    """Return today's date."""
    return datetime.date.today().isoformat()


async def chat(model: str, base_url: str, *questions: str) -> list:
    key = os.environ.get("OPENAI_API_KEY", "none")
    persona = Persona("terse forthright", every=2)
    agent = create_agent(
        ChatOpenAI(model=model, base_url=base_url, api_key=key),
        system_prompt=persona.instructions,
        middleware=[Reminder(persona)],
        tools=[today],
        checkpointer=InMemorySaver(),
    )
    thread = {"configurable": {"thread_id": "1"}}
    for question in questions:
        asked = {"messages": [{"role": "user", "content": question}]}
        async for piece, source in agent.astream(asked, thread, stream_mode="messages"):
            if source["langgraph_node"] == "model":
                print(piece.text, end="", flush=True)
        print()
    return agent.get_state(thread).values["messages"]


if __name__ == "__main__":
    asyncio.run(chat(*sys.argv[1:]))
