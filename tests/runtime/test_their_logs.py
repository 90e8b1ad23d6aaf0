"""What the real packages write of a conversation with reminders, `eval transcript` reads."""

import io
import json

import pytest

from habitus_eval._chat_log import turns_in


@pytest.fixture
def check(questions):
    """Check that a log has the turns, and so the ids, of the plain conversation."""
    plain = [
        {"role": role, "content": text}
        for turn, question in enumerate(questions, 1)
        for role, text in (("user", question), ("assistant", f"Answer {turn}."))
    ]

    def check_log(log):
        assert turns_in(log, "log", []) == turns_in(json.dumps(plain), "plain", [])

    return check_log


def test_pydantic_ai(example, check):
    from pydantic_ai import ModelMessagesTypeAdapter

    check(ModelMessagesTypeAdapter.dump_json(example("pydantic_ai")).decode())


def test_opentelemetry_spans_of_pydantic_ai(example, check):
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
    from pydantic_ai import Agent, InstrumentationSettings

    log, provider = io.StringIO(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter(out=log)))
    Agent.instrument_all(InstrumentationSettings(tracer_provider=provider))
    try:
        example("pydantic_ai")
    finally:
        Agent.instrument_all(False)
    assert "Remember" in log.getvalue()
    check(log.getvalue())


def test_langchain_and_langgraph(example, check):
    from langchain_core.load import dumps
    from langchain_core.messages import messages_to_dict

    messages = example("langchain")
    state = {"messages": [message.model_dump() for message in messages]}
    check(json.dumps(messages_to_dict(messages)))
    check(dumps({"messages": messages}))
    check(json.dumps(state))
    check(json.dumps({"values": state, "next": []}))


def test_openai_agents(example, check):
    check(json.dumps(example("openai_agents")))


@pytest.mark.parametrize(
    ("key", "records"),
    [
        ("messages", lambda request, reply: [request | reply]),
        ("messages", lambda request, reply: [{"request": request, "response": reply}]),
        ("input", lambda request, reply: [request | reply]),
        ("input", lambda request, reply: [{"request": request, "response": reply}]),
        ("input", lambda request, reply: [request, reply]),
    ],
)
def test_calls_through_openais_sdk(key, records, server, persona, questions, check):
    from openai import OpenAI

    history, log = [], []
    with OpenAI(base_url=server.url) as client:
        for question in questions:
            history.append({"role": "user", "content": question})
            while True:
                create = (client.responses if key == "input" else client.chat.completions).create
                reply = create(model="m", **{key: persona.remind(history)})
                log += records(server.requests[-1], reply.to_dict())
                if key == "input":
                    history += reply.output
                    ids = [item.call_id for item in reply.output if item.type == "function_call"]
                    results = [
                        {"type": "function_call_output", "call_id": x, "output": "1"} for x in ids
                    ]
                else:
                    history.append(reply.choices[0].message)
                    ids = [call.id for call in history[-1].tool_calls or ()]
                    results = [{"role": "tool", "tool_call_id": x, "content": "1"} for x in ids]
                if not results:
                    break
                history += results
    assert sum("Remember" in str(request) for request in server.requests) == 3
    check("\n".join(map(json.dumps, log)))
