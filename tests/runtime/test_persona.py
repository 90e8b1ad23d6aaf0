import copy
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus_runtime import Persona

ASK, SAY = {"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}
PICTURE = {"role": "user", "content": [{"type": "text", "text": "This?"}, {"type": "image"}]}


def chat_round(ids):
    calls = {"role": "assistant", "tool_calls": [{"id": x, "type": "function"} for x in ids]}
    return [calls, *({"role": "tool", "tool_call_id": x, "content": "1"} for x in ids)]


def responses_round(ids):
    calls = [{"type": "function_call", "call_id": x} for x in ids]
    results = [{"type": "function_call_output", "call_id": x, "output": "1"} for x in ids]
    return [{"type": "reasoning"}, *calls, *results]


def anthropic_round(ids):
    calls = {"role": "assistant", "content": [{"type": "tool_use", "id": x} for x in ids]}
    results = (
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": x}]} for x in ids
    )
    return [calls, *results]


@given(
    tool_round=st.sampled_from([chat_round, responses_round, anthropic_round]),
    turns=st.lists(st.lists(st.integers(1, 3), max_size=3), max_size=7),
    question=st.sampled_from([ASK, PICTURE]),
)
def test_it_follows_each_request_of_a_due_turn_and_nothing_else(
    persona, tool_round, turns, question
):
    history, requests = [{"role": "system", "content": "Be."}], set()
    for turn, rounds in enumerate(turns, 1):
        steps = [
            tool_round([f"{turn}.{n}.{k}" for k in range(calls)]) for n, calls in enumerate(rounds)
        ]
        for step in ([question], *steps):
            history += step
            requests |= {len(history)} if turn % 2 == 0 else set()
        history.append(SAY)
    before = copy.deepcopy(history)
    for end in range(len(history) + 1):
        so_far = history[:end]
        sent = persona.remind(so_far)
        assert sent is not so_far
        assert so_far == sent[:end] == before[:end]
        assert sent[end:] == [{"role": "user", "content": persona.reminder}] * (end in requests)


def test_the_sdks_own_objects_may_be_in_the_history(persona):
    from anthropic.types import ToolUseBlock
    from openai.types.chat import ChatCompletionMessage
    from openai.types.responses import ResponseFunctionToolCall

    ids, function = ["a", "b"], {"name": "f", "arguments": "{}"}
    calls = [{"id": x, "type": "function", "function": function} for x in ids]
    blocks = [ToolUseBlock(type="tool_use", id=x, name="f", input={}) for x in ids]
    items = [ResponseFunctionToolCall(type="function_call", call_id=x, **function) for x in ids]
    for made, tool_round in [
        ([ChatCompletionMessage(role="assistant", tool_calls=calls)], chat_round),
        ([{"role": "assistant", "content": blocks}], anthropic_round),
        (items, responses_round),
    ]:
        history = [ASK, SAY, ASK, *made, *tool_round(ids)[-2:]]
        assert persona.remind(history[:-1]) == history[:-1]
        assert persona.remind(history)[-1]["content"] == persona.reminder


def test_one_persona_serves_many_conversations_at_once():
    persona = Persona("terse")
    histories = [[*[ASK, SAY] * (n % 10), ASK] for n in range(200)]
    with ThreadPoolExecutor(8) as pool:
        sent = list(pool.map(persona.remind, histories))
    assert [m[-1] != ASK for m in sent] == [n % 5 == 4 for n in range(200)]
    sent[4][-1]["content"] = "Changed by its caller."
    assert persona.remind(histories[4])[-1]["content"] == persona.reminder


def test_an_agent_is_a_descriptor_a_path_or_terms(write, monkeypatch):
    agent = habitus.compose("ENTJ", "terse", name="Ada")
    file = write("team.yaml", "[{name: Ada, disposition: {mbtiType: ENTJ}}, {name: Bo}]")
    own = write("ada.yaml", "{name: Ada, disposition: {mbtiType: ENTJ, styleProfile: terse}}")
    monkeypatch.chdir(own.parent)
    expected = habitus.render(agent, detail="brief")
    assert expected != habitus.render(agent)
    for given_as in (agent, habitus.resolve(agent), own, "ada.yaml", [f"{file}#ada", "terse"]):
        assert Persona(given_as).instructions == expected


@pytest.mark.parametrize(("word", "is_folder"), [("technical", True), ("terse", False)])
def test_a_folder_with_a_terms_name_is_read_as_on_the_command_line(
    word, is_folder, run, write, monkeypatch
):
    monkeypatch.chdir(write(f"{word}/ada.yaml", "name: Ada").parents[1])
    instructions = Persona(word).instructions
    assert ("Ada" in instructions) == is_folder
    assert instructions == run("render", word, "--detail", "brief").stdout


def test_a_descriptors_own_detail_wins():
    plain, stated = habitus.compose("ENTJ"), habitus.compose("ENTJ", detail="standard")
    assert Persona(stated).instructions == habitus.render(plain) != Persona(plain).instructions


@pytest.mark.parametrize(
    ("typed", "terms"),
    [
        ("ENTJ  terse", ["ENTJ", "terse"]),
        ("ENTJ, terse", ["ENTJ", "terse"]),
        ("te=0.7 ni=0.3", ["te=0.7", "ni=0.3"]),
        ("Monitor Evaluator", ["monitor-evaluator"]),
        (("urn:casehub:vocab:mbti#entj", "terse"), ["ENTJ", "terse"]),
    ],
)
def test_terms_are_read_as_people_type_them(typed, terms):
    assert Persona(typed).instructions == habitus.render(habitus.compose(*terms), detail="brief")


@pytest.mark.parametrize(
    ("call", "code", "message"),
    [
        (lambda: Persona("ters"), "unknown-term", "terse"),
        (lambda: Persona("gone.yaml"), "unreadable", "gone.yaml"),
        (lambda: Persona("team.yaml"), "bad-value", "holds 2 agents. Pick one as FILE#ID"),
        (lambda: Persona(" "), "no-descriptor", "empty"),
        (lambda: Persona(None), "bad-value", "not None"),
        (lambda: Persona("terse", every=0), "bad-value", "1 or more"),
        (lambda: Persona("terse", every="5"), "bad-value", "whole number"),
        (lambda: Persona("terse").remind("Hi"), "bad-value", "not a str"),
        (lambda: Persona("terse").remind(ASK), "bad-value", "not a dict"),
    ],
)
def test_a_mistake_is_named(call, code, message, write, monkeypatch):
    monkeypatch.chdir(write("team.yaml", "[{name: Ada}, {name: Bo}]").parent)
    with pytest.raises(habitus.HabitusError, match=message) as raised:
        call()
    assert raised.value.problems[0].code == code
