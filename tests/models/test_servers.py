"""The ways in which real servers differ, each played by a mock in that server's own shapes."""

import signal
import subprocess
import sys
import threading
import time

import click
import pytest
from click.testing import CliRunner

from habitus_models import ModelError, Request, open_model
from habitus_models.cli import model_options

CHOICE = Request(
    system="You love coffee.",
    user="A. tea\nB. coffee",
    choices=("A", "B"),
    max_tokens=16,
    sample=True,
)
THOUGHTS = "A is the first option, so the user may want that"


def completion(content, stop="stop", usage=None, **message):
    choice = {"message": {"role": "assistant", "content": content, **message}}
    return 200, {"choices": [choice | {"finish_reason": stop}], "usage": usage}, {}


def message(stop, *parts):
    return 200, {"type": "message", "content": list(parts), "stop_reason": stop}, {}


def text(words):
    return {"type": "text", "text": words}


def error(status, words):
    return status, {"error": {"message": words}}, {}


def limit_of(body):
    return body.get("max_tokens") or body["max_completion_tokens"]


def limits(server):
    return [limit_of(call["body"]) for call in server.seen]


CLAUDE_THINKS = {"type": "thinking", "thinking": "", "signature": "x"}
MISTRAL_THINKS = {"type": "thinking", "thinking": [text(THOUGHTS)]}
HIDDEN = {"completion_tokens_details": {"reasoning_tokens": 16}}
IN_TOTAL = {"prompt_tokens": 20, "completion_tokens": 1, "total_tokens": 36}

# Each model's scheme, its response when it is short of room, and its response when it has enough.
THINKERS = {
    "ollama": (
        "openai",
        completion("", "length", reasoning=THOUGHTS),
        completion("B", reasoning=THOUGHTS),
    ),
    "claude": (
        "anthropic",
        message("max_tokens", CLAUDE_THINKS),
        message("end_turn", CLAUDE_THINKS, text("B")),
    ),
    "mistral": (
        "openai",
        completion([MISTRAL_THINKS], "length"),
        completion([MISTRAL_THINKS, text("B")]),
    ),
    "both tags": (
        "openai",
        completion(f"<think>{THOUGHTS}", "length"),
        completion(f"<think>{THOUGHTS}</think>\n\nB"),
    ),
    "closing tag alone": (
        "openai",
        completion(THOUGHTS, "length"),
        completion(f"{THOUGHTS}\n</think>\n\nB"),
    ),
    "gemma's channel": (
        "openai",
        completion(f"<|channel>thought\n{THOUGHTS}", "length"),
        completion(f"<|channel>thought\n{THOUGHTS}<channel|>B"),
    ),
    "mistral's tags": (
        "openai",
        completion(f"[THINK]{THOUGHTS}", "length"),
        completion(f"[THINK]{THOUGHTS}[/THINK]B"),
    ),
    "openai": ("openai", completion("", "length", HIDDEN), completion("B", usage=HIDDEN)),
    "gemini": ("openai", completion(None, "length", IN_TOTAL), completion("B", usage=IN_TOTAL)),
    "no sign": ("openai", completion("", "length"), completion("B")),
}


@pytest.fixture(params=THINKERS)
def thinker(request, scripted_server):
    scheme, short, whole = THINKERS[request.param]

    def answer(body):
        if "thinking" in body:
            return error(400, "thinking.type.disabled is not supported for this model.")
        return whole if limit_of(body) > 500 else short

    server = scripted_server(answer)
    server.open = lambda **options: open_model(f"{scheme}:m", base_url=server.url, **options)
    return server


def test_a_thinking_model_gets_room_by_itself_and_keeps_it(thinker):
    model = thinker.open()
    [reply] = model.ask([CHOICE])
    assert (reply.text, reply.problem) == ("B", "")
    thinker.seen.clear()
    assert model.complete("Again.", max_tokens=16) == "B"
    assert limits(thinker) == [16 + 4096]


def test_max_tokens_overrides_the_room_and_thoughts_that_fill_it_are_not_cached(thinker):
    model = thinker.open(max_tokens=40)
    for _ in range(2):
        [reply] = model.ask([CHOICE])
        assert not reply.text
        assert "on thinking" in reply.problem
    asked = [
        call["body"]
        for call in thinker.seen
        if CHOICE.user in str(call["body"]["messages"][-1]["content"])
    ]
    assert [limit_of(body) for body in asked] == [40, 40]


def test_a_model_that_does_not_think_keeps_its_limit_and_its_samples_are_cached(scripted_server):
    server = scripted_server(lambda body: completion("Well, I", "length"))
    requests = [Request(user=user, max_tokens=3, sample=True) for user in "abc"]
    for _ in range(2):
        replies = open_model("openai:m", base_url=server.url).ask(requests)
        assert {(reply.text, reply.problem) for reply in replies} == {("Well, I", "")}
    assert sorted(limits(server)) == [3, 3, 3, 1024]


def test_openais_error_for_thoughts_that_fill_the_limit_gets_room(scripted_server):
    said = "Could not finish the message because max_tokens or model output limit was reached."
    server = scripted_server(lambda b: completion("B") if limit_of(b) > 500 else error(400, said))
    assert open_model("openai:m", base_url=server.url).ask([CHOICE])[0].text == "B"


def test_the_option_max_tokens_reaches_the_server(scripted_server):
    @click.command()
    @model_options
    def ask(open_model):
        open_model().complete("go")

    server = scripted_server(lambda body: completion("B"))
    options = ["--model", "openai:m", "--base-url", server.url, "--max-tokens", "77"]
    CliRunner().invoke(ask, options, catch_exceptions=False)
    assert limits(server) == [77]


def counting(count):
    """A server that reports what `count` makes of the messages' lengths, at 1.25 tokens a word."""

    def answer(body):
        sizes = [(m["role"], len(m["content"].split()) * 5 // 4 + 4) for m in body["messages"]]
        return completion("NONE", usage={"prompt_tokens": count(sizes)})

    return answer


def total(sizes):
    return sum(size for _, size in sizes)


@pytest.mark.parametrize("kept", [4096, 2050, 2051], ids=["the context", "half", "half and a BOS"])
@pytest.mark.parametrize("words", [3400, 20_000])
def test_a_prompt_that_ollama_cuts_is_an_error(scripted_server, words, kept):
    server = scripted_server(counting(lambda s: total(s) if total(s) <= 4096 else kept))
    model = open_model("openai:m", base_url=server.url)
    assert model.complete("word " * 3000) == "NONE"
    assert len(server.seen) == 1
    with pytest.raises(ModelError, match=f"cut the prompt to {kept:,} .*OLLAMA_CONTEXT_LENGTH"):
        model.complete("word " * words)


@pytest.mark.parametrize(
    "document", ["审查这份文件。" * 2000, '{"a":[1,2],"b":"c"},' * 2000], ids=["Chinese", "JSON"]
)
def test_a_cut_is_noticed_in_text_that_has_no_spaces(scripted_server, document):
    server = scripted_server(counting(lambda sizes: 3000))
    with pytest.raises(ModelError, match="cut the prompt to 3,000"):
        open_model("openai:m", base_url=server.url).complete(document)


def test_a_server_that_caps_its_logprobs_still_gives_them(scripted_server):
    def answer(body):
        if body["top_logprobs"] > 5:
            return error(400, "Invalid value for 'top_logprobs': must be less than or equal to 5.")
        status, data, headers = completion("B")
        rivals = [{"token": "B", "logprob": 0}]
        data["choices"][0]["logprobs"] = {"content": [{"top_logprobs": rivals}]}
        return status, data, headers

    [reply] = open_model("openai:m", base_url=scripted_server(answer).url).ask([CHOICE])
    assert reply.probabilities == {"A": 0, "B": 1}


def test_a_server_that_refuses_both_names_of_the_limit_gets_none(scripted_server):
    def answer(body):
        named = [key for key in body if key.startswith("max_")]
        return error(400, f"Unsupported parameter: {named[0]}") if named else completion("B")

    server = scripted_server(answer)
    model = open_model("openai:m", base_url=server.url)
    assert [model.complete(user) for user in "ab"] == ["B", "B"]
    assert len(server.seen) == 4


def test_a_long_retry_after_ends_the_run_and_is_quoted(scripted_server):
    server = scripted_server(lambda body: (429, {}, {"Retry-After": "600"}))
    with pytest.raises(ModelError, match="Retry-After: 600"):
        open_model("openai:m", base_url=server.url).complete("go")
    assert len(server.seen) == 1


def test_two_messages_in_a_row_become_one_where_roles_must_alternate(scripted_server):
    refusal = error(400, "Conversation roles must alternate user/assistant/user/assistant/...")
    server = scripted_server(lambda b: refusal if len(b["messages"]) > 1 else completion("B"))
    request = Request(system="1", history=[("user", "2")], user="3")
    open_model("openai:m", base_url=server.url).ask([request])
    assert server.seen[-1]["body"]["messages"] == [{"role": "user", "content": "1\n\n2\n\n3"}]


def test_a_conversation_whose_first_turns_ollama_drops_is_an_error(scripted_server):
    server = scripted_server(counting(lambda sizes: total(sizes[-3:])))
    history = [("user", "word " * 500), ("assistant", "word " * 500)] * 3
    with pytest.raises(ModelError, match="cut the prompt"):
        open_model("openai:m", base_url=server.url).ask([Request(user="So?", history=history)])


def test_a_whole_prompt_that_happens_to_have_a_contexts_size_is_answered(scripted_server):
    server = scripted_server(counting(total))
    assert open_model("openai:m", base_url=server.url).complete("word " * 816) == "NONE"
    assert len(server.seen) == 2


def test_a_system_prompt_that_the_servers_template_drops_goes_to_the_user(scripted_server):
    server = scripted_server(counting(lambda sizes: total(s for s in sizes if s[0] != "system")))
    persona = "You love coffee. " * 30
    open_model("openai:m", base_url=server.url).complete("Tea?", system=persona)
    assert server.seen[-1]["body"]["messages"] == [
        {"role": "user", "content": f"{persona}\n\nTea?"}
    ]


@pytest.mark.parametrize(
    "refusal",
    [
        error(400, "System role not supported"),
        error(500, "System role not supported"),
        error(400, "Unsupported value: 'messages[0].role' does not support 'system' here."),
        error(400, "Conversation roles must alternate user/assistant/user/assistant/..."),
        (400, [{"error": {"message": "Developer instruction is not enabled for models/m"}}], {}),
    ],
)
def test_a_system_prompt_that_the_server_refuses_goes_to_the_user(scripted_server, refusal):
    server = scripted_server(
        lambda body: refusal if body["messages"][0]["role"] == "system" else completion("B")
    )
    [reply] = open_model("openai:m", base_url=server.url, retries=0).ask([CHOICE])
    assert reply.text == "B"
    assert server.seen[-1]["body"]["messages"][0]["content"].startswith(CHOICE.system)


@pytest.mark.parametrize("scheme", ["openai", "anthropic"])
def test_a_history_is_sent_in_order(scripted_server, scheme):
    response = completion("B") if scheme == "openai" else message("end_turn", text("B"))
    server = scripted_server(lambda body: response)
    request = Request(system="s", history=[("user", "1"), ("assistant", "2")], user="3")
    open_model(f"{scheme}:m", base_url=server.url).ask([request])
    body = server.seen[0]["body"]
    sent = [("system", body["system"])] if "system" in body else []
    sent += [(turn["role"], turn["content"]) for turn in body["messages"]]
    assert sent == [("system", "s"), ("user", "1"), ("assistant", "2"), ("user", "3")]


@pytest.mark.parametrize(
    ("scheme", "response", "problem"),
    [
        ("anthropic", message("model_context_window_exceeded", text("A is")), "context is full"),
        ("openai", completion("A is", "model_length"), "context is full"),
        ("openai", completion("A is", "error"), "failed in mid-reply"),
    ],
)
def test_a_fragment_has_a_problem_and_is_asked_again(scripted_server, scheme, response, problem):
    server = scripted_server(lambda body: response)
    for _ in range(2):
        assert problem in open_model(f"{scheme}:m", base_url=server.url).ask([CHOICE])[0].problem
    assert len(server.seen) == 2


@pytest.mark.parametrize("scheme", ["openai", "anthropic"])
def test_an_error_in_a_200_body_is_quoted(scripted_server, scheme):
    server = scripted_server(lambda body: error(200, "Provider returned error"))
    with pytest.raises(ModelError, match=r"the server failed\. \(Provider returned error\)"):
        open_model(f"{scheme}:m", base_url=server.url).complete("go")


def gemini_error(words):
    return 400, [{"error": {"code": 400, "message": words, "status": "INVALID_ARGUMENT"}}], {}


def validation_error(body):
    detail = {"loc": ["body", "logprobs"], "msg": "Extra inputs are not permitted", "input": body}
    return 422, {"object": "error", "message": {"detail": [detail]}}, {}


@pytest.mark.parametrize(
    "refuse",
    [lambda body: gemini_error("Logprobs is not enabled for this model"), validation_error],
)
def test_only_the_parameter_that_a_server_refuses_is_dropped(scripted_server, refuse):
    server = scripted_server(lambda body: refuse(body) if "logprobs" in body else completion("B"))
    assert open_model("openai:m", base_url=server.url).ask([CHOICE])[0].text == "B"
    assert set(server.seen[-1]["body"]) == {"model", "messages", "max_tokens", "temperature"}


def test_an_error_in_an_array_is_quoted(scripted_server):
    server = scripted_server(lambda body: gemini_error("API key not valid."))
    with pytest.raises(ModelError, match=r"400\. \(API key not valid\.\)"):
        open_model("openai:m", base_url=server.url).complete("go")


def vllm(body):
    if limit_of(body) <= 2000:
        return THINKERS["ollama"][2 if limit_of(body) > 500 else 1]
    said = f"'max_tokens' or 'max_completion_tokens' is too large: {limit_of(body)}."
    return 400, {"object": "error", "message": said, "type": "BadRequestError"}, {}


def test_vllms_overflow_is_explained_and_not_sent_again(scripted_server):
    server = scripted_server(vllm)
    with pytest.raises(ModelError, match="context is too short"):
        open_model("openai:m", base_url=server.url).complete("go", max_tokens=3000)
    assert limits(server) == [3000]


def test_the_room_to_think_shrinks_to_fit_the_context(scripted_server):
    server = scripted_server(vllm)
    assert open_model("openai:m", base_url=server.url).ask([CHOICE])[0].text == "B"
    assert limits(server) == [16, 4112, 2064, 1040]


def test_anthropics_auth_token_is_sent_as_a_bearer_and_never_shown(scripted_server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "made-up")
    server = scripted_server(lambda body: error(401, "made-up is wrong"))
    with pytest.raises(ModelError, match=r"Check ANTHROPIC_AUTH_TOKEN\. \(\*\*\* is wrong"):
        open_model("anthropic:m", base_url=server.url).complete("go")
    assert server.seen[0]["headers"]["Authorization"] == "Bearer made-up"
    assert "x-api-key" not in server.seen[0]["headers"]


INTERRUPTED = """
import signal, sys, time
from habitus_models import Request, open_model
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
try:
    open_model(sys.argv[1], base_url=sys.argv[2]).ask([Request(user=str(n)) for n in range(9)])
except KeyboardInterrupt:
    print("stopped", flush=True)
    sys.stdin.read()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("scheme", ["openai", "anthropic"])
def test_an_interrupt_waits_for_no_call_and_sends_nothing_more(scripted_server, scheme):
    together, stopped, ended = (
        threading.Barrier(5, timeout=90),
        threading.Event(),
        threading.Event(),
    )

    def answer(body):
        if not stopped.is_set():
            together.wait()
        # One call hangs for good, and the others are told to try again.
        (ended if body["messages"][0]["content"] == "0" else stopped).wait()
        return 429, {}, {"Retry-After": "0.01"}

    server = scripted_server(answer)
    command = [sys.executable, "-c", INTERRUPTED, f"{scheme}:m", server.url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        try:
            together.wait()
            child.send_signal(signal.SIGINT)
            assert child.stdout.readline() == b"stopped\n"
            stopped.set()
            time.sleep(0.5)
            child.stdin.close()
            assert child.wait(30) == 0
        finally:
            child.kill()
            stopped.set()
            ended.set()
    assert len(server.seen) == 4
