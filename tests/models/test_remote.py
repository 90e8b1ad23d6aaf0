import itertools
import math
import time
import traceback

import pytest

from habitus_models import ModelError, Request, open_model

CAPITAL = "What is the capital of France?"
CHOICE = Request(
    system="Reply with one letter.",
    user="Pick one. Reply with one letter, A or B.\n\nA. tea\nB. coffee",
    choices=("A", "B"),
    max_tokens=4,
)


def said(text, **choice):
    message = {"role": "assistant", "content": text}
    return 200, {"choices": [{"message": message, "finish_reason": "stop", **choice}]}, {}


def failed(status, message, **headers):
    return status, {"error": {"message": message}}, headers


def test_openai_talks_to_a_real_server(llama_server):
    model = open_model("openai:small", base_url=f"{llama_server}/v1")
    [reply] = model.ask([Request(user=CAPITAL, max_tokens=12)])
    assert "Paris" in reply.text
    assert model.ask([Request(user=CAPITAL, max_tokens=1)])[0].truncated


def test_anthropic_talks_to_a_real_server(llama_server):
    model = open_model("anthropic:small", base_url=llama_server)
    [reply] = model.ask([Request(system="Be brief.", user=CAPITAL, max_tokens=1)])
    assert reply.truncated
    assert "Paris" in model.complete(CAPITAL, max_tokens=12)
    assert not reply.probabilities


def test_a_real_server_gives_the_probabilities_of_the_local_back_end(llama_server, small_folder):
    [remote] = open_model("openai:small", base_url=f"{llama_server}/v1").ask([CHOICE])
    [local] = open_model(f"hf:{small_folder}", precision="float32").ask([CHOICE])
    assert set(remote.probabilities) == {"A", "B"}
    assert remote.probabilities == pytest.approx(local.probabilities, abs=0.03)


def test_an_evaluation_runs_against_a_real_server(llama_server, run, write):
    items = write("items.csv", "facet,text,a,a_pole,b,b_pole\nEI,You like,crowds,E,quiet,I\n")
    prompt = write("prompt.txt", "You love crowds.")
    result = run(
        *("eval", "run", "ENTJ", "--items", items, "--prompt", prompt, "--format", "json"),
        *("--model", "openai:small", "--base-url", f"{llama_server}/v1"),
    )
    [found] = result.json()["results"]
    assert len(found["calls"]) == 6
    assert result.exit_code == 0
    assert list(found["measures"][0]["scores"]) == ["persona", "label", "none"]


def test_a_rate_limit_is_waited_out(scripted_server):
    answers = iter([failed(429, "slow down", **{"Retry-After": "1"}), said("done")])
    server = scripted_server(lambda body: next(answers))
    assert open_model("openai:m", base_url=server.url).complete("go") == "done"
    first, second = server.seen
    assert second["at"] - first["at"] >= 1


def test_retries_are_bounded(scripted_server):
    server = scripted_server(lambda body: failed(429, "no", **{"Retry-After": "0.01"}))
    with pytest.raises(ModelError, match=r"429.*Lower --concurrency"):
        open_model("openai:m", base_url=server.url, retries=2).complete("go")
    assert len(server.seen) == 3


@pytest.mark.parametrize("scheme", ["openai", "anthropic"])
def test_a_silent_server_times_out(scripted_server, scheme):
    server = scripted_server(lambda body: time.sleep(2) or said("late"))
    with pytest.raises(ModelError, match="timed out"):
        open_model(f"{scheme}:m", base_url=server.url, timeout=0.1, retries=0).complete("go")


@pytest.mark.parametrize("scheme", ["openai", "anthropic"])
def test_a_key_reaches_the_server_and_nothing_else(scripted_server, monkeypatch, scheme):
    key = "sk-" + "made-up-for-this-test"
    monkeypatch.setenv(f"{scheme.upper()}_API_KEY", key)
    server = scripted_server(lambda body: failed(401, f"the key {key} is wrong"))
    with pytest.raises(ModelError, match=f"Check {scheme.upper()}_API_KEY") as caught:
        open_model(f"{scheme}:m", base_url=server.url).complete("go")
    assert key in str(server.seen[0]["headers"])
    assert key not in "".join(traceback.format_exception(caught.value))


def test_no_secret_reaches_the_cache_or_a_report(scripted_server, monkeypatch, run, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hush")
    url = scripted_server(lambda body: said("A")).url.replace("//", "//me:hush@")
    result = run(
        *("eval", "run", "ENTJ", "--split", "tuning", "--model", "openai:m", "--base-url", url),
        *("-o", tmp_path / "report.json", "-o", tmp_path / "report.html"),
    )
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert result.exit_code == 0
    assert {".json", ".html", ".sqlite"} <= {path.suffix for path in files}
    assert not [path for path in files if b"hush" in path.read_bytes()]
    assert "hush" not in result.output


@pytest.mark.parametrize("scheme", ["openai", "anthropic"])
def test_a_missing_key_is_named_before_any_call(scheme):
    with pytest.raises(ModelError, match=f"^{scheme}:m needs a key: set {scheme.upper()}_API_KEY"):
        open_model(f"{scheme}:m")


@pytest.mark.parametrize("url", ["localhost:8080", "http://", "http://[", "http://localhost:x"])
def test_a_malformed_address_is_refused(url):
    with pytest.raises(ModelError, match="--base-url must look like"):
        open_model("openai:m", base_url=url)


def test_parameters_that_a_reasoning_model_rejects_are_dropped_once(scripted_server):
    def answer(body):
        if "max_tokens" in body:
            return failed(400, "Unsupported: 'max_tokens'. Use 'max_completion_tokens' instead.")
        rejected = [name for name in ("temperature", "logprobs") if name in body]
        return failed(400, f"Unsupported: '{rejected[0]}'") if rejected else said("B")

    server = scripted_server(answer)
    model = open_model("openai:m", base_url=server.url, cache=False)
    assert [model.ask([CHOICE])[0].text for _ in range(2)] == ["B", "B"]
    assert len(server.seen) == 5
    assert server.seen[-1]["body"]["max_completion_tokens"] > 1000


def test_spellings_of_a_choice_are_added_up(scripted_server):
    shares = {"A": 0.5, " A": 0.1, "B": 0.3, "The": 0.1}
    rivals = [{"token": token, "logprob": math.log(share)} for token, share in shares.items()]
    logprobs = {"content": [{**rivals[0], "top_logprobs": rivals}]}
    server = scripted_server(lambda body: said("A", logprobs=logprobs))
    [reply] = open_model("openai:m", base_url=server.url).ask([CHOICE])
    assert reply.probabilities == pytest.approx({"A": 0.6, "B": 0.3})


def test_thoughts_are_no_part_of_a_reply(scripted_server):
    server = scripted_server(lambda body: said("<think>A, or\nperhaps not</think>\nB"))
    assert open_model("openai:m", base_url=server.url).complete("go") == "B"


@pytest.mark.parametrize(
    ("scheme", "response"),
    [
        ("openai", said(None, finish_reason="content_filter")),
        ("anthropic", (200, {"content": [], "stop_reason": "refusal"}, {})),
    ],
)
def test_a_providers_refusal_is_marked(scripted_server, scheme, response):
    server = scripted_server(lambda body: response)
    assert open_model(f"{scheme}:m", base_url=server.url).ask([CHOICE])[0].refused


@pytest.mark.parametrize(
    ("scheme", "data"), list(itertools.product(["openai", "anthropic"], [{}, "a page"]))
)
def test_an_answer_from_another_kind_of_server_is_an_error(scripted_server, scheme, data):
    server = scripted_server(lambda body: (200, data, {}))
    with pytest.raises(ModelError, match="not this API's"):
        open_model(f"{scheme}:m", base_url=server.url).complete("go")
