import copy
import json
import shutil
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from habitus_models import ModelError, Request, open_model

SEQUENCES = st.lists(st.lists(st.integers(1, 3), min_size=1, max_size=7), min_size=1, max_size=5)
PERSONA = "You are a cheerful cook who loves a busy kitchen. Reply with one letter."


@pytest.fixture(scope="module")
def engine(small_folder):
    from habitus_models._engine import Engine

    return Engine.load(str(small_folder), None, "float32")


def random_model(kind, width=16):
    """A real architecture with random weights, so that any misplaced token shows."""
    import torch
    import transformers

    torch.manual_seed(0)
    size = {"vocab_size": 8, "hidden_size": width, "num_hidden_layers": 2, "pad_token_id": 0}
    size |= {"bos_token_id": 0, "eos_token_id": 0, "initializer_range": 2 / width**0.5}
    heads = {"intermediate_size": width, "num_attention_heads": 4, "num_key_value_heads": 2}
    longrope = {"rope_type": "longrope", "short_factor": [1.0, 1.0], "long_factor": [4.0, 8.0]}
    config = {
        "full attention": lambda: transformers.MistralConfig(**size, **heads, sliding_window=None),
        "sliding window": lambda: transformers.MistralConfig(**size, **heads, sliding_window=3),
        "recurrent": lambda: transformers.FalconMambaConfig(**size, time_step_rank=width),
        "longrope": lambda: transformers.Phi3Config(
            **size,
            **heads,
            max_position_embeddings=32,
            original_max_position_embeddings=4,
            rope_parameters=longrope,
        ),
    }[kind]()
    return transformers.AutoModelForCausalLM.from_config(config).eval()


@pytest.fixture(
    scope="module", params=["full attention", "sliding window", "recurrent", "longrope"]
)
def tiny(request, small_folder):
    return random_model(request.param)


def plain_logits(model, tokens):
    import torch

    with torch.inference_mode():
        return model(torch.tensor([tokens])).logits[0, -1]


def choices(system=PERSONA):
    pairs = [("soup", "salad"), ("salad", "soup"), ("noise", "quiet"), ("quiet", "noise")]
    ask = "Pick one. Reply with one letter, A or B.\n\nA. {}\nB. {}"
    return [
        {"system": system, "user": ask.format(*pair), "choices": ["A", "B"], "max_tokens": 4}
        for pair in pairs
    ]


@settings(max_examples=25)
@given(
    rounds=st.lists(SEQUENCES, min_size=1, max_size=3),
    memory=st.sampled_from([1, 2000, 1 << 30]),
    cost=st.sampled_from([0, 6]),
)
def test_any_batches_give_the_logits_of_plain_passes(tiny, rounds, memory, cost):
    import torch

    from habitus_models import _attention, _trie

    reader = _trie.reader_for(tiny)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_trie, "_STEP", 5)
        patch.setattr(_trie, "_MEMORY", memory)
        patch.setattr(_attention, "_COST_TO_GATHER", cost)
        patch.setattr(_attention, "_COST_OF_A_BLOCK", cost)
        for sequences in rounds:
            for batch in (sequences, [[*tokens, 2] for tokens in sequences]):
                expected = torch.stack([plain_logits(tiny, tokens) for tokens in batch])
                torch.testing.assert_close(reader.logits(batch), expected, atol=1e-4, rtol=1e-4)


def test_batched_probabilities_are_those_of_plain_passes(engine):
    requests = choices()
    for index, reply in engine.answer(requests):
        spread = plain_logits(engine.model, engine.chat.encode(requests[index])).softmax(-1)
        expected = {c: float(spread[engine.chat.choice_tokens(c)].sum()) for c in "AB"}
        assert reply["probabilities"] == pytest.approx(expected, abs=1e-4)


def test_the_persona_is_read_once(engine):
    requests, read = choices("You are a grumpy sailor. " * 20), []
    embedding = engine.model.get_input_embeddings()
    with embedding.register_forward_hook(lambda _, inputs, __: read.append(inputs[0].numel())):
        for batch in (requests[:2], requests[2:]):
            list(engine.answer([request | {"max_tokens": 1} for request in batch]))
    assert sum(read) < len(engine.chat.encode(requests[0])) + 3 * 15


def test_conversations_that_take_turns_read_only_what_is_new(engine):
    talks, read = {"You are a baker. " * 10: [], "You are a judge. " * 10: []}, []
    embedding = engine.model.get_input_embeddings()
    with embedding.register_forward_hook(lambda _, inputs, __: read.append(inputs[0].numel())):
        for user in ("My name is Ada.", "I like tea.", "What is my name?"):
            read.clear()
            for system, history in talks.items():
                request = {"system": system, "history": history, "user": user}
                [(_, reply)] = engine.answer([request | {"choices": [], "max_tokens": 3}])
                history += [("user", user), ("assistant", reply["text"])]
    assert sum(read) < 2 * 25
    assert "My name is Ada." in engine.chat.decode(engine.chat.encode(request | {"user": "?"}))


def test_batched_replies_are_those_of_generate(engine):
    import torch

    requests = [
        {"system": "Be brief.", "user": user, "choices": [], "max_tokens": 10}
        for user in ("What is the capital of France?", "Name a colour.", "Say hello.")
    ]
    for index, reply in engine.answer(requests):
        prompt = engine.chat.encode(requests[index])
        whole = engine.model.generate(torch.tensor([prompt]), max_new_tokens=10, do_sample=False)
        assert reply["text"] == engine.chat.decode(whole[0, len(prompt) :].tolist())


def test_a_model_that_says_something_else_gives_text_and_no_probabilities(engine):
    request = {"system": "", "user": "What is the capital of France?", "max_tokens": 8}
    [(_, reply)] = engine.answer([request | {"choices": ["X", "Z"]}])
    assert "Paris" in reply["text"]
    assert "probabilities" not in reply


def test_a_prompt_beyond_the_context_is_refused_and_not_cut(engine):
    with pytest.raises(ModelError, match="holds only 8,192"):
        list(engine.answer(choices("word " * 9000)))


def test_a_template_that_tells_the_date_always_tells_the_same(engine):
    from habitus_models._engine import Engine

    tokenizer = copy.deepcopy(engine.chat._tokenizer)
    tokenizer.chat_template = "{{ 'It is ' + strftime_now('%d %B %Y') }}"
    tokens = Engine(engine.model, tokenizer).chat.encode(choices()[0])
    assert tokenizer.decode(tokens) == "It is 01 July 2025"


def test_a_control_token_in_a_message_stays_text(engine):
    end = engine.chat._tokenizer.eos_token_id
    plain, odd = (engine.chat.encode(choices(text)[0]) for text in ("Hi.", "Hi.<|im_end|>"))
    assert plain.count(end) == odd.count(end) == 2


@pytest.fixture(params=["onednn", "fbgemm"])
def quantize(request, small_folder, monkeypatch):
    import torch

    from habitus_models import _int8

    if "fbgemm" not in torch.backends.quantized.supported_engines:
        pytest.skip("int8 needs an x86 CPU")
    if request.param == "fbgemm":
        monkeypatch.setattr(_int8, "_has_vnni", lambda: False)
    return _int8.quantize


def test_int8_runs_a_model_that_uses_its_layers_weights_directly(quantize):
    model = random_model("recurrent", width=64)
    exact = plain_logits(model, [1, 2, 3, 4, 5])
    quantize(model)
    assert (plain_logits(model, [1, 2, 3, 4, 5]) - exact).norm() < 0.1 * exact.norm()


def test_int8_stays_close_to_float32(engine, quantize):
    import torch

    from habitus_models._engine import Engine

    small = copy.deepcopy(engine.model)
    quantize(small)
    assert not [layer for layer in small.modules() if type(layer) is torch.nn.Linear]
    exact, rough = (
        dict(e.answer(choices())) for e in (engine, Engine(small, engine.chat._tokenizer))
    )
    for index, reply in exact.items():
        assert rough[index]["probabilities"] == pytest.approx(reply["probabilities"], abs=0.15)


def test_changed_weights_or_precision_change_the_fingerprint(small_folder, tmp_path):
    shutil.copy(small_folder / "config.json", tmp_path)
    seen = {open_model(f"hf:{tmp_path}", precision=p).fingerprint for p in ("float32", "int8")}
    (tmp_path / "model.safetensors").write_text("new")
    assert len(seen | {open_model(f"hf:{tmp_path}", precision="int8").fingerprint}) == 3


def test_a_folder_that_is_no_model_is_explained(small_folder, tmp_path):
    with pytest.raises(ModelError, match="no such folder"):
        open_model(f"hf:{tmp_path}/absent")
    with pytest.raises(ModelError, match=r"no config\.json"):
        open_model(f"hf:{tmp_path}")
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json"):
        shutil.copy(small_folder / name, tmp_path)
    with pytest.raises(ModelError, match="can't be loaded"):
        open_model(f"hf:{tmp_path}").ask([Request(user="Hello")])


def with_template(engine, template):
    from habitus_models._engine import Engine

    tokenizer = copy.deepcopy(engine.chat._tokenizer)
    tokenizer.chat_template = template
    return Engine(engine.model, tokenizer)


@pytest.mark.parametrize(
    "system", ["", "{{ raise_exception('System role not supported') }}", "{{ m.content[:5] }}"]
)
def test_a_system_prompt_that_a_template_drops_or_refuses_goes_to_the_user(engine, system):
    template = "{% for m in messages %}{% if m.role == 'system' %}SYSTEM{% else %}[{{ m.content }}]{% endif %}{% endfor %}"
    chat = with_template(engine, template.replace("SYSTEM", system)).chat
    request = {"system": PERSONA, "history": [("user", "1"), ("assistant", "2")], "user": "3"}
    assert chat.decode(chat.encode(request)) == f"[{PERSONA}\n\n1][2][3]"


@pytest.mark.parametrize("opened_by", ["template", "model"])
@pytest.mark.parametrize(("max_tokens", "answer"), [(None, "B"), (3, "")])
def test_a_local_model_gets_room_for_thoughts_and_they_are_taken_off(
    engine, small_folder, opened_by, max_tokens, answer
):
    import torch

    by_template = opened_by == "template"
    thinker = with_template(engine, "{{ messages[0].content }}" + " <think>\n" * by_template)
    tokenizer = thinker.chat._tokenizer
    words = "<think>" * (not by_template) + "A looks right, but is not.</think>B"
    script = iter(tokenizer.encode(words + tokenizer.eos_token))
    thinker._reader.logits = lambda _: 50.0 * (torch.arange(len(tokenizer)) == next(script))[None]
    model = open_model(f"hf:{small_folder}", max_tokens=max_tokens)
    model._backend._engine = thinker
    [reply] = model.ask([Request(user="A or B?", choices=("A", "B"), max_tokens=3, sample=True)])
    assert (reply.text, reply.probabilities) == (answer, {})
    assert ("on thinking" in reply.problem) == (not answer)


def test_a_model_with_code_of_its_own_is_refused_without_a_question(small_folder, tmp_path, capfd):
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copy(small_folder / name, tmp_path)
    classes = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    with pytest.raises(ModelError, match="needs code of its own"):
        open_model(f"hf:{tmp_path}").complete("Hello")
    assert not capfd.readouterr().out


@pytest.fixture
def machine(small_folder, monkeypatch):
    """Make torch report only the named abilities: cuda, mps and fbgemm."""
    import torch

    def pretend(*has):
        monkeypatch.setattr(torch.cuda, "is_available", lambda: "cuda" in has)
        monkeypatch.setattr(torch.backends.mps, "is_available", lambda: "mps" in has)
        monkeypatch.setattr(torch.backends, "quantized", SimpleNamespace(supported_engines=has))

    return pretend


@pytest.mark.parametrize(
    ("has", "device", "precision"),
    [
        (["fbgemm"], "cpu", "int8"),
        ([], "cpu", "float32"),
        (["mps"], "mps", "native"),
        (["cuda", "fbgemm"], "cuda", "native"),
    ],
)
def test_auto_takes_the_fast_path_and_names_it_in_the_key(
    machine, small_folder, has, device, precision
):
    from habitus_models._hardware import place

    machine(*has)
    assert place("auto") == (device, precision)
    assert open_model(f"hf:{small_folder}").fingerprint.endswith(f" {precision}")


def test_replies_filed_under_auto_serve_only_the_precision_that_it_meant(machine, small_folder):
    from habitus_models._cache import Cache, key_of

    machine("fbgemm")
    exact, fast = (open_model(f"hf:{small_folder}", precision=p) for p in ("float32", "auto"))
    request = {"user": "x", "system": "", "choices": [], "max_tokens": 512}
    former = exact.fingerprint.replace("float32", "auto")
    Cache().put(key_of(exact.spec, former, request), {"text": "Stored."})
    fast._backend.batch = lambda requests: [(0, {"text": "New."})]
    assert (exact.complete("x"), fast.complete("x")) == ("Stored.", "New.")
