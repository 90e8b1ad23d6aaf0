"""The three adapters, each in its real framework."""

import asyncio
import runpy
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from habitus_runtime import Persona

ROOT = Path(__file__).parents[2]


def today() -> str:
    """Return today's date."""
    return "Monday"


@pytest.fixture
def check_requests(server, persona):
    """Check what the server got in the conversation of `questions`."""

    def check(key="messages"):
        sent = [request[key] for request in server.requests]
        reminder = {"role": "user", "content": persona.reminder}
        is_reminded = [{k: last.get(k) for k in reminder} == reminder for *_, last in sent]
        assert is_reminded == [False, True, True, False, True, False]
        histories = [m[:-1] if due else m for m, due in zip(sent, is_reminded, strict=True)]
        assert "Remember" not in str(histories)
        # So each request starts with all of the one before, but for its reminder.
        assert all(later[: len(earlier)] == earlier for earlier, later in pairwise(histories))
        results = [m.get("tool_call_id") or m.get("call_id") for m in histories[2][-2:]]
        assert results == ["call_2a", "call_2b"]
        system = server.requests[0].get("instructions") or sent[0][0]["content"]
        assert system.strip() == persona.instructions.strip()

    return check


@pytest.mark.parametrize("framework", ["pydantic_ai", "openai_agents", "langchain"])
def test_an_example_streams_calls_tools_and_stores_no_reminder(
    framework, example, server, check_requests, capsys
):
    history = example(framework)
    check_requests()
    assert all(request["stream"] for request in server.requests)
    assert capsys.readouterr().out == "".join(f"Answer {turn}.\n" for turn in range(1, 6))
    assert "Answer 5." in repr(history)
    assert "Remember" not in repr(history)


@pytest.mark.parametrize("framework", ["pydantic_ai", "openai_agents", "langchain"])
def test_an_example_runs_as_its_docstring_says(framework, server, monkeypatch, capsys):
    file = str(ROOT / "examples" / "runtime" / f"with_{framework}.py")
    monkeypatch.setattr("sys.argv", [file, "m", server.url, "Hi", "The date?"])
    runpy.run_path(file, run_name="__main__")
    assert capsys.readouterr().out == "Answer 1.\nAnswer 2.\n"


def test_pydantic_ai_without_streaming(server, persona, questions, check_requests):
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    from habitus_runtime.pydantic_ai import Reminder

    async def chat():
        model = OpenAIChatModel("m", provider=OpenAIProvider(server.url))
        agent = Agent(
            model,
            instructions=persona.instructions,
            capabilities=[Reminder(persona)],
            tools=[today],
        )
        history = []
        for question in questions:
            history += (await agent.run(question, message_history=history)).new_messages()
        return history

    assert "Remember" not in repr(asyncio.run(chat()))
    check_requests()


def test_langchain_run_synchronously(server, persona, questions, check_requests):
    from langchain.agents import create_agent
    from langchain_openai import ChatOpenAI

    from habitus_runtime.langchain import Reminder

    model = ChatOpenAI(model="m", base_url=server.url)
    agent = create_agent(
        model, [today], system_prompt=persona.instructions, middleware=[Reminder(persona)]
    )
    history = []
    for question in questions:
        history = agent.invoke({"messages": [*history, ("user", question)]})["messages"]
    check_requests()
    assert "Remember" not in repr(history)


@pytest.fixture
def run_agent(server, persona):
    """Put questions to an agent of the Agents SDK, on the Responses API, and return its session."""
    from agents import Agent, OpenAIResponsesModel, RunConfig, Runner, SQLiteSession, function_tool
    from openai import AsyncOpenAI

    async def chat(name, reminder, questions):
        model = OpenAIResponsesModel("m", AsyncOpenAI(base_url=server.url))
        agent = Agent(
            name, instructions=persona.instructions, model=model, tools=[function_tool(today)]
        )
        config = RunConfig(call_model_input_filter=reminder, tracing_disabled=True)
        session = SQLiteSession("one")
        for question in questions:
            await Runner.run(agent, question, session=session, run_config=config)
        items = await session.get_items()
        session.close()
        return items

    return lambda *arguments: asyncio.run(chat(*arguments))


def test_openai_agents_with_a_session(run_agent, persona, questions, check_requests):
    from habitus_runtime.openai_agents import Reminder

    stored = repr(run_agent("Ada", Reminder(persona), questions))
    check_requests("input")
    assert "Answer 5." in stored
    assert "Remember" not in stored


def test_openai_agents_each_get_their_own_reminder_or_none(run_agent, server):
    from habitus_runtime.openai_agents import Reminder

    personas = {"Ada": Persona("terse", every=1), "Bo": Persona("warm", every=1)}
    for name in ("Ada", "Bo", "Cy"):
        run_agent(name, Reminder(personas), ["Hi"])
    last = [request["input"][-1]["content"] for request in server.requests]
    assert last == [personas["Ada"].reminder, personas["Bo"].reminder, "Hi"]


def test_a_persona_imports_no_framework_and_no_other_add_on():
    script = """
import sys, habitus, habitus_runtime
habitus_runtime.Persona("terse", catalog=habitus.Catalog(plugins=["voice", "-frameworks"]))
print(sorted({"agents", "habitus_frameworks", "langchain", "openai", "pydantic"} & {*sys.modules}))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[]\n", "")
