import subprocess
import sys
import threading
import time
import types

import attrs
import pytest

import habitus
from habitus_models import ModelError, Request, open_model
from habitus_models._cache import Cache, key_of

REQUESTS = [Request(user=str(number)) for number in range(12)]


def echo(request):
    return {"text": request["user"]}


def plugged(backend, name="m", **options):
    """Open a back end the way that a stranger's plugin offers one."""

    @habitus.hookimpl(optionalhook=True)
    def habitus_model(scheme):
        return backend if scheme == "mine" else None

    plugin = types.ModuleType("mine")
    plugin.habitus_model = habitus_model
    catalog = habitus.Catalog(plugins=[], modules={"mine": plugin})
    return open_model(f"mine:{name}", catalog=catalog, **options)


def counting(calls):
    return lambda request: calls.append(request["user"]) or echo(request)


def test_replies_come_in_the_order_of_the_requests():
    def slower_first(request):
        time.sleep(0.03 - int(request["user"]) / 400)
        return echo(request)

    assert [reply.text for reply in plugged(slower_first).ask(REQUESTS)] == [
        request.user for request in REQUESTS
    ]


def test_concurrency_is_used_and_bounded():
    together, threads = threading.Barrier(3, timeout=20), set()

    def backend(request):
        threads.add(threading.get_ident())
        together.wait()
        return echo(request)

    plugged(backend, concurrency=3).ask(REQUESTS)
    assert len(threads) == 3


def test_nothing_is_asked_twice():
    calls = []
    for _ in range(2):
        assert len(plugged(counting(calls)).ask(REQUESTS * 2)) == 24
    assert len(calls) == 12


@pytest.mark.parametrize("change", [{"system": "x"}, {"choices": ("A",)}, {"max_tokens": 3}])
def test_the_whole_request_is_the_key(change):
    calls = []
    plugged(counting(calls)).ask([REQUESTS[0], attrs.evolve(REQUESTS[0], **change)])
    assert len(calls) == 2


def test_another_model_or_fingerprint_shares_no_replies():
    calls = []
    backend = counting(calls)
    plugged(backend, "one").complete("x")
    plugged(backend, "two").complete("x")
    backend.fingerprint = "new weights"
    plugged(backend, "two").complete("x")
    assert len(calls) == 3


def test_an_interrupted_run_resumes():
    def breaks(request):
        if request["user"] == "7":
            raise OSError("the line went dead")
        return echo(request)

    with pytest.raises(ModelError, match="mine:m: OSError: the line went dead"):
        plugged(breaks, concurrency=1).ask(REQUESTS)
    calls, seen = [], []
    plugged(counting(calls), concurrency=1, progress=lambda *n: seen.append(n)).ask(REQUESTS)
    assert calls == ["7", "8", "9", "10", "11"]
    assert (seen[0], seen[-1]) == ((7, 12), (12, 12))


def test_without_a_cache_no_reply_is_stored(tmp_path):
    plugged(echo, cache=False).complete("x")
    assert not list(tmp_path.rglob("*.sqlite"))


def test_a_damaged_cache_is_named_with_its_remedy(tmp_path):
    plugged(echo).complete("x")
    [file] = tmp_path.rglob("*.sqlite")
    file.write_text("not a database" * 100)
    with pytest.raises(ModelError, match=r"replies-1\.sqlite.*Delete the file"):
        plugged(echo).complete("x")


@pytest.mark.parametrize("reply", [None, "text", {"text": None}, {"text": "", "txet": 1}])
def test_a_back_ends_malformed_reply_is_an_error(reply):
    with pytest.raises(ModelError, match="not a valid one"):
        plugged(lambda request: reply).complete("x")


@pytest.mark.parametrize("spec", ["gpt-4o", "hf:", "llama3:8b"])
def test_a_model_without_a_known_back_end_gets_the_forms(spec):
    with pytest.raises(ModelError, match="Write hf:NAME_OR_FOLDER, openai:MODEL"):
        open_model(spec)


@pytest.mark.parametrize(
    ("scheme", "library", "extra"), [("openai", "openai", "models"), ("hf", "torch", "local")]
)
def test_a_missing_library_gets_its_install_line(monkeypatch, scheme, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ModelError, match=rf'pip install "habitus\[{extra}\]"'):
        open_model(f"{scheme}:m")


def test_rendering_imports_nothing_of_the_add_ons_but_their_entry_points():
    code = "import habitus, sys; habitus.render(habitus.compose('ENTJ')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch", "transformers", "openai", "anthropic"} & set(loaded)
    assert {name for name in loaded if name.startswith(("habitus_models.", "habitus_eval."))} == {
        "habitus_models._plugin",
        "habitus_eval._plugin",
    }


TALK = Request(user="And now?", history=[("user", "Hello."), ("assistant", "Hi.")])


def test_a_back_end_for_single_turns_gets_only_the_keys_that_it_knows():
    def strict(user, system, choices, max_tokens):
        return {"text": user}

    model = plugged(lambda request: strict(**request))
    assert model.ask([Request(user="x", sample=True)])[0].text == "x"
    with pytest.raises(ModelError, match="mine:m: this back end answers single messages"):
        model.ask([TALK])


def test_a_history_reaches_the_back_end_and_joins_the_key():
    def backend(request):
        return {"text": str(len(request.get("history", ())))}

    backend.takes_history = True
    replies = plugged(backend).ask([TALK, attrs.evolve(TALK, history=())])
    assert [reply.text for reply in replies] == ["2", "0"]


@pytest.mark.parametrize("turn", [("system", "x"), "hi", ("user", None), {"role": "user"}])
def test_a_malformed_turn_is_refused(turn):
    with pytest.raises(ModelError, match="is no turn"):
        Request(user="x", history=[turn])


def store_in_first_layout(user, **reply):
    request = {"user": user, "system": "", "choices": [], "max_tokens": 512}
    whole = {"probabilities": {}, "truncated": False, "refused": False} | reply
    Cache().put(key_of("mine:m", "", request), whole)


def test_stored_replies_are_found_and_the_unusable_ones_asked_again():
    store_in_first_layout("whole", text="Stored.")
    store_in_first_layout("sample", text="Stored and", truncated=True)
    store_in_first_layout("cut", text="Stored and", truncated=True)
    store_in_first_layout("empty", text="", truncated=True)
    requests = [
        Request(user=user, sample=user != "cut") for user in ("whole", "sample", "cut", "empty")
    ]
    replies = plugged(echo).ask(requests)
    assert [reply.text for reply in replies] == ["Stored.", "Stored and", "cut", "empty"]


@pytest.mark.parametrize(
    ("answer", "sample", "problem"),
    [
        ({"text": " "}, True, "wrote nothing"),
        ({"text": "", "refused": True}, True, "refused"),
        ({"text": "<think>Hm", "truncated": True}, True, "on thinking"),
        ({"text": "It is", "truncated": True}, False, "cut off"),
        ({"text": "It is", "problem": "It broke."}, True, "It broke."),
        ({"text": "It is", "truncated": True}, True, ""),
        ({"text": "A.", "truncated": True, "probabilities": {"A": 1}}, False, ""),
    ],
)
def test_a_reply_is_cached_unless_it_has_a_problem(answer, sample, problem):
    calls = []
    model = plugged(lambda request: calls.append(request) or answer)
    for _ in range(2):
        [reply] = model.ask([Request(user="x", sample=sample)])
        assert problem in reply.problem if problem else not reply.problem
    assert len(calls) == (2 if problem else 1)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>A?</think>\nB", "B"),
        ("A, or\nperhaps not.\n</think>\n\nB", "B"),
        ("Wrap it in <think> and </think>.", "Wrap it in <think> and </think>."),
        ("Line 3 has a stray `</think>`.", "Line 3 has a stray `</think>`."),
    ],
)
def test_thoughts_are_taken_off_any_back_ends_reply(text, answer):
    assert plugged(lambda request: {"text": text}).complete("x") == answer
