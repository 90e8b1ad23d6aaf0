"""Each tool's log. Those that a real package can write are in tests/runtime/test_their_logs.py."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus_eval import evaluate_transcript
from habitus_eval._chat_log import turns_in

LOGS = Path(__file__).with_name("logs")
OVEN = ["Ship it tonight.", "Stop dithering and swap it."]
REVIEWS = ["No. Line 0 is wrong.", "No. Line 1 is wrong."]
ASK, SAY = {"role": "user", "content": "Oven?"}, {"role": "assistant", "content": "Ship it."}
CITED = {
    "role": "assistant",
    "content": [
        {"type": "text", "text": "Let me look."},
        {"type": "server_tool_use", "id": "1"},
        {"type": "text", "text": "The manual says ", "citations": None},
        {"type": "text", "text": "it is safe", "citations": [{"type": "char_location"}]},
        {"type": "text", "text": ". Ship it."},
    ],
}


def turns(*records, names=()):
    return turns_in("\n".join(map(json.dumps, records)), "log", names)


def said(*records, **options):
    return [turn.said for turn in turns(*records, **options)]


def read(name):
    return turns_in((LOGS / name).read_text("utf-8"), name, [])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("pydantic-ai.json", ["No. Line 4 is wrong."] * 2),
        ("langchain.json", REVIEWS),
        ("langgraph.json", REVIEWS),
        ("otel-messages.json", ["No. Line 4 is wrong."] * 2),
        ("otel-spans.jsonl", ["No. Line 4 is wrong."] * 3),
        ("codex.jsonl", OVEN[:1]),
        ("chatgpt-export.json", ["Ship it."]),
        ("claude-code-sidechain.jsonl", OVEN),
        ("claude-code-synthetic.jsonl", OVEN),
        ("claude-code-repeated.jsonl", OVEN),
    ],
)
def test_a_tools_log_gives_its_turns(name, expected):
    assert [turn.said for turn in read(name)] == expected


def test_a_torn_last_line_is_left_out_with_a_warning():
    with pytest.warns(habitus.HabitusWarning, match="jsonl:5: the last line is cut short"):
        assert [turn.said for turn in read("torn-last-line.jsonl")] == OVEN


def test_a_torn_line_before_the_last_is_an_error():
    with pytest.raises(habitus.HabitusError, match="log:2: not valid JSON"):
        turns_in(f'{json.dumps(SAY)}\n{{"role": "us\n{json.dumps(SAY)}\n', "log", [])


@pytest.mark.parametrize(
    ("log", "ids"),
    [
        (
            "claude-code-sidechain.jsonl",
            ["259f9d9d096d070bd479aebb9e9e5f53", "af6fe3d90a83bf1a01480397657fb118"],
        ),
        (
            "claude-code-synthetic.jsonl",
            ["259f9d9d096d070bd479aebb9e9e5f53", "af69dc5b6474456c6730b7600e6b5546"],
        ),
        (
            "claude-code-repeated.jsonl",
            ["259f9d9d096d070bd479aebb9e9e5f53", "a658e70d2e051c9556fff42116726cdd"],
        ),
        (
            [ASK, CITED, ASK, SAY],
            ["538922c94dccade90897f94cad0de9a3", "6578defa050e36af76b2c12cacc94ed3"],
        ),
    ],
)
def test_the_ids_are_those_that_release_0_2_gave(log, ids, write, responder, catalog):
    file = LOGS / log if isinstance(log, str) else write("log.json", json.dumps(log))
    shaper = catalog.term("shaper").description
    judge = responder(lambda _, __, options: next(k for k, x in options.items() if shaper in x))
    report = evaluate_transcript(file, habitus.compose("shaper"), judge)
    assert [use.id for use in report.uses] == ids


def test_a_citation_breaks_no_sentence():
    assert said(CITED) == ["Let me look.\nThe manual says it is safe. Ship it."]


@pytest.mark.parametrize("history", [[ASK], [ASK, SAY]])
def test_a_record_with_a_request_and_its_reply_has_the_reply_once(history):
    assert turns({"messages": history, "choices": [{"message": SAY}]}) == turns(ASK, SAY)


def test_the_same_reply_to_another_question_is_another_turn():
    call = {"messages": [ASK | {"content": "Oven? Now?"}], "choices": [{"message": SAY}]}
    assert len(turns(call, [ASK, SAY])) == 2


def test_responses_whose_history_the_server_keeps_are_one_conversation():
    reply = {"object": "response", "output": [{"type": "reasoning"}, SAY | {"type": "message"}]}
    first = {"model": "m", "input": "Oven?"}
    assert said(reply) == ["Ship it."]
    assert turns(first, reply, first | {"previous_response_id": "r"}, reply) == turns(
        ASK, SAY, ASK, SAY
    )


def entry(message, uuid, **more):
    return {"type": message["role"], "uuid": uuid, "sessionId": "s", "message": message} | more


def test_a_subagents_own_log_is_judged():
    assert said(entry(ASK, "1", isSidechain=True), entry(SAY, "2", isSidechain=True)) == [
        "Ship it."
    ]


def test_claude_codes_own_entries_are_neither_turns_nor_questions():
    [turn] = turns(
        {"type": "summary", "summary": "Ovens", "leafUuid": "3"},
        {"type": "file-history-snapshot", "messageId": "1", "snapshot": {}},
        {"type": "system", "subtype": "init", "session_id": "s", "uuid": "0"},
        entry(ASK, "1"),
        entry(ASK | {"content": "Caveat."}, "2", isMeta=True),
        entry(SAY | {"content": "Found it."}, "3", parent_tool_use_id="toolu_1"),
        entry(SAY, "4"),
        {"type": "queue-operation", "operation": "dequeue", "sessionId": "s"},
    )
    assert (turn.asked, turn.said) == ("Oven?", "Ship it.")


def test_codex_counts_a_reply_once_though_an_event_repeats_it():
    def line(kind, **payload):
        return {"timestamp": "2026-01-01T00:00:00Z", "type": kind, "payload": payload}

    assert said(
        line("turn_context", model="m"),
        line("response_item", type="ghost_snapshot"),
        line("event_msg", type="agent_message", message="Ship it."),
        line("response_item", type="message", **SAY),
        line("compacted", replacement_history=[SAY]),
    ) == ["Ship it."]
    assert said(
        {"type": "thread.started", "thread_id": "1"},
        {"type": "item.completed", "item": {"type": "reasoning", "text": "Hm."}},
        {"type": "item.completed", "item": {"type": "agent_message", "text": "Ship it."}},
    ) == ["Ship it."]


def test_chatgpts_export_gives_only_what_the_user_saw():
    def node(role, parts, kind="text", **more):
        return {"author": {"role": role}, "content": {"content_type": kind, "parts": parts}} | more

    messages = [
        None,
        node("user", [{"content_type": "image_asset_pointer"}, "Oven?"], "multimodal_text"),
        node("user", ["About me."], metadata={"is_visually_hidden_from_conversation": True}),
        node("assistant", ["Has an oven."], recipient="bio"),
        node("tool", ["Saved."]),
        node("assistant", ["Hm."], "thoughts"),
        node(
            "assistant",
            ["\ue203Ship it.\ue204 \ue200cite\ue202turn0search1\ue201"],
            recipient="all",
        ),
    ]
    # The first node's parent is the last, and the circle must not trap the reader.
    mapping = {str(n): {"message": m, "parent": str((n - 1) % 7)} for n, m in enumerate(messages)}
    assert turns([{"mapping": mapping, "current_node": "6"}]) == turns(ASK, SAY)


def test_sharegpt():
    lines = [
        ("system", "Be."),
        ("human", "Oven?"),
        ("function_call", "{}"),
        ("observation", "1"),
        ("gpt", "Ship it."),
    ]
    record = {"id": "1", "conversations": [{"from": who, "value": text} for who, text in lines]}
    assert turns([record]) == turns(record) == turns(ASK, SAY)


def parts(message):
    return {"role": message["role"], "parts": [{"type": "text", "content": message["content"]}]}


def wrapped(value):
    if isinstance(value, dict):
        return {
            "kvlistValue": {"values": [{"key": k, "value": wrapped(v)} for k, v in value.items()]}
        }
    return (
        {"stringValue": value}
        if isinstance(value, str)
        else {"arrayValue": {"values": [*map(wrapped, value)]}}
    )


@pytest.mark.parametrize("encode", [json.dumps, list])
def test_spans_in_otlp(encode):
    call = {
        "gen_ai.input.messages": encode([parts(ASK)]),
        "gen_ai.output.messages": encode([parts(SAY)]),
    }
    spans = [{"spanId": "1"}, {"spanId": "2", "attributes": wrapped(call)["kvlistValue"]["values"]}]
    assert turns({"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}) == turns(ASK, SAY)


def test_among_several_agents_spans_the_agent_is_found_by_name():
    def span(name, *history, reply):
        call = {
            "gen_ai.input.messages": [*map(parts, history)],
            "gen_ai.output.messages": [parts(reply)],
        }
        return {"attributes": call | {"gen_ai.agent.name": name}}

    log = span("ada", ASK, reply=SAY), span("bo", ASK, SAY, reply=SAY | {"content": "No."})
    assert said(*log, names=["Bo"]) == ["No."]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"chat": ["Hi"]}, "no assistant's message.*Claude Code.*Pydantic AI.*ShareGPT"),
        ({"attributes": {"gen_ai.input.messages": '[{"ro'}}, "gen_ai.input.messages: not valid"),
        ({"mapping": {"a": {}}}, "current_node: expected"),
        ({"conversations": [{"from": "bot", "value": "Hi"}]}, "unknown role 'bot'"),
    ],
)
def test_a_log_that_cannot_be_read_says_why(record, message):
    with pytest.raises(habitus.HabitusError, match=f"log:1: .*{message}"):
        turns(record)


def places(value):
    for key in (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from places(value[key])


@pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")
@pytest.mark.parametrize(
    "name", sorted({file.name for file in LOGS.iterdir()} - {"torn-last-line.jsonl"})
)
@given(data=st.data(), wrong=st.sampled_from([None, 1, "x", [], [[1]], {}, {"type": []}]))
def test_a_wrong_value_anywhere_gives_turns_or_a_problem_with_its_line(name, data, wrong):
    text = (LOGS / name).read_text("utf-8")
    records = [*map(json.loads, text.splitlines() if name.endswith("l") else [text])]
    holder, key = data.draw(st.sampled_from([*places(records)]))
    holder[key] = wrong
    try:
        assert all(isinstance(turn.said, str) and turn.said for turn in turns(*records))
    except habitus.HabitusError as error:
        assert error.problems[0].line
