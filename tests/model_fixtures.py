"""A small real model for tests and benchmarks, as a folder and on a llama.cpp server."""

import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def require(found, what):
    """A developer may lack the heavy parts. CI may not."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def small_folder():
    require(find_spec("torch") and find_spec("transformers"), "the extra local")
    from huggingface_hub import hf_hub_download

    # By name, as transformers does: a mirror of the hub may serve files and not list them.
    parts = ("config", "generation_config", "tokenizer", "tokenizer_config", "special_tokens_map")
    names = [*(f"{part}.json" for part in parts), "model.safetensors"]
    [folder] = {Path(hf_hub_download(SMALL, name)).parent for name in names}
    return folder


def write_gguf(folder, target):
    """Convert a Llama-shaped model with a byte-level tokenizer for llama.cpp."""
    import gguf
    from safetensors.torch import load_file

    config = json.loads((folder / "config.json").read_text())
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.CONTROL if t in special else kinds.NORMAL for t in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    settings = json.loads((folder / "tokenizer_config.json").read_text())
    writer.add_chat_template(settings["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in load_file(folder / "model.safetensors").items():
        if count := heads.get(name.split(".")[-2]):  # llama.cpp interleaves the rotary halves
            tensor = tensor.view(count, 2, -1, tensor.shape[1]).transpose(1, 2).flatten(0, 2)
        tensor = tensor.half() if tensor.dim() > 1 else tensor.float()
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), tensor.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture(scope="session")
def llama_server(small_folder, tmp_path_factory):
    """The address of a real llama.cpp server, which speaks both APIs, with the small model."""
    require(shutil.which("llama-server") and find_spec("gguf"), "llama-server or gguf")
    folder = tmp_path_factory.mktemp("llama")
    write_gguf(small_folder, folder / "small.gguf")
    options = ["--ctx-size", "4096", "--parallel", "2", "--threads", "1"]
    options += ["--n-predict", "48"]  # for requests that set no limit
    with serving(folder / "small.gguf", *options) as address:
        yield address
    (folder / "small.gguf").unlink()


@contextmanager
def serving(weights, *options):
    """Run llama.cpp's server on a GGUF file, and give its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    command = ["llama-server", "--model", weights, "--host", "127.0.0.1", "--port", str(port)]
    command += options
    log = weights.with_name("log")
    with log.open("w") as stream, subprocess.Popen(command, stdout=stream, stderr=stream) as server:
        try:
            deadline = time.monotonic() + 120
            while "listening on" not in log.read_text() or not is_healthy(address):
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield address
        finally:
            server.kill()


def is_healthy(address):
    try:
        urllib.request.urlopen(f"{address}/health", timeout=5).close()
    except OSError:
        return False
    return True


@pytest.fixture(scope="session")
def small_model():
    """The name of a real model that is quick on a CPU."""
    require(find_spec("torch") and find_spec("transformers"), "the extra local")
    return f"hf:{SMALL}"
