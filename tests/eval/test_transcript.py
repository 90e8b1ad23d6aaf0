import io
import json

import pytest

import habitus
from habitus_eval import evaluate_transcript, judge_replies

ENTJ = habitus.compose("ENTJ")


@pytest.fixture
def chat(catalog):
    """Make messages in which the agent's turns show these terms; None shows none."""

    def make(*terms):
        return [
            message
            for number, term in enumerate(terms)
            for message in (
                {"role": "user", "content": f"Question {number}?"},
                {"role": "assistant", "content": catalog.term(term).description if term else "Ok."},
            )
        ]

    return make


@pytest.fixture
def uses(write, reader):
    def of(log, agent=ENTJ):
        text = log if isinstance(log, str) else json.dumps(log, indent=1)
        return evaluate_transcript(write("log.json", text), agent, reader).uses

    return of


def lines(values):
    return "\n".join(map(json.dumps, values)) + "\n"


def test_each_turn_gets_the_term_that_it_shows_or_none(chat, uses):
    found = uses(chat("te", None, "fi"))
    assert [(use.turn, use.term) for use in found] == [(1, "jungian:te"), (3, "jungian:fi")]


def test_a_longer_log_keeps_its_ids_and_a_repeated_reply_gets_its_own(chat, uses):
    short, long = uses(chat("te", "te")), uses(chat("te", "te", "te"))
    assert long[:2] == short
    assert len({use.id for use in long}) == 3


def test_each_term_of_one_turn_has_its_own_id(uses, catalog):
    said = " ".join(catalog.term(name).description for name in ("te", "shaper"))
    found = uses([{"role": "assistant", "content": said}], habitus.compose("ENTJ", "shaper"))
    assert len({use.id for use in found}) == len({use.term for use in found}) == 2


def in_blocks(messages):
    thought = {"type": "thinking", "thinking": "Hm."}
    return [m | {"content": [thought, {"type": "text", "text": m["content"]}]} for m in messages]


TOOLS = [
    {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
    {"role": "tool", "content": "42"},
    {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "input": {}}]},
    {"role": "user", "content": [{"type": "tool_result", "content": "42"}]},
    {"type": "function_call", "name": "add"},
]


@pytest.mark.parametrize(
    "shape",
    [
        lines,
        lambda m: "\ufeff" + lines(m).replace("\n", "\r\n\r\n"),
        lambda m: {"model": "m", "messages": [{"role": "system", "content": "Be."}, *m]},
        lambda m: {"system": "Be.", "messages": in_blocks(m)},
        lambda m: [m[0], *TOOLS, *m[1:]],
        lambda m: lines({"type": x["role"], "message": x} for x in m),
        lambda m: lines([*m[:3], {"choices": [{"message": m[3]}]}]),
        lambda m: lines({"messages": m[:end]} for end in (2, 4)),
        lambda m: [{"messages": m}],
        lambda m: [m[0], m[1] | {"content": "<think>Hm.</think>" + m[1]["content"]}, *m[2:]],
    ],
)
def test_a_log_reads_the_same_in_every_shape(chat, uses, shape):
    messages = chat("te", "ni")
    assert uses(shape(messages)) == uses(messages) != ()


def test_among_several_assistants_the_agent_is_found_by_name(chat, uses):
    messages = chat("te", "fi")
    messages[1]["name"], messages[3]["name"] = "critic", "Team_Lead"
    assert [use.term for use in uses(messages, habitus.compose("ENTJ", name="Team Lead"))] == [
        "jungian:fi"
    ]
    with pytest.raises(habitus.HabitusError, match="'Team_Lead' and 'critic' speak here"):
        uses(messages)


def test_entries_that_are_no_messages_are_not_dropped_silently(chat, uses):
    with pytest.warns(habitus.HabitusWarning, match="log.json:3: 1 of the log's entries"):
        uses(lines([*chat("te"), {"summary": "A chat."}]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: the log has no assistant's message"),
        ('{"role": "user", "content": "Hi"}\n{"role": "assis', ":2: not valid JSON"),
        ("User: hello", ":1: not valid JSON"),
        ('{}\n{"role": "asistant", "content": "Hi"}', ":2: role: .*Did you mean 'assistant'"),
        ('{"role": "assistant", "content": 5}', ":1: content: expected text"),
        pytest.param("[" * 200_000, ":1: a value is nested too deeply", id="deep"),
    ],
)
def test_a_faulty_log_is_named_with_its_line(uses, text, message):
    with pytest.raises(habitus.HabitusError, match="log.json" + message):
        uses(text)


def test_the_command_shows_the_turns_and_the_trend(chat, reader, run, use_model, write):
    use_model(reader)
    log = write("log.jsonl", lines(chat(*["te"] * 6, None, *["fi"] * 11)))
    saved = log.with_name("r.json")
    text = run("eval", "transcript", log, "ENTJ", "-o", saved).stdout
    shown = [" ".join(line.split()) for line in text.splitlines()]
    assert "7 no term Ok." in shown
    assert "Trend of jungian: from 1.00 to 0.00, it fades." in shown
    assert run("eval", "show", saved).stdout == text
    data = run("eval", "transcript", log, "ENTJ", "--format", "json").json()
    assert (data["agentId"], list(data["uses"][0])) == ("entj", ["id", "turn", "term"])


def test_the_judge_reads_replies_from_anywhere(reader, responder, catalog):
    replies = [catalog.term("plant").description, "Done."]
    agent = habitus.compose("shaper")
    assert judge_replies(agent, replies, reader) == [{"belbin": "belbin:plant"}, {"belbin": None}]
    assert judge_replies(agent, replies, responder(lambda *_: "Pardon?")) == [{}, {}]


def test_a_log_may_come_through_a_pipe(chat, uses, reader, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines(chat("te")).encode())))
    assert evaluate_transcript("-", ENTJ, reader).uses == uses(chat("te")) != ()
