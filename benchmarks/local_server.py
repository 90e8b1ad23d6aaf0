"""The local back end beside llama.cpp's server: reading, and writing in a batch.

Both get the same weights at eight bits, the same threads and the same tokens. No two prompts start
alike, so neither gains from a shared prefix. It needs llama-server and llama-quantize on the PATH,
the package gguf, and a SmolLM2 model.

Usage: python benchmarks/local_server.py [NAME]
"""

import json
import runpy
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import torch
from _measure import Targets
from huggingface_hub import snapshot_download

from habitus_models._engine import Engine

TARGET = 2
BATCH = 32
SENTENCE = "The team met on Monday to plan the release, and nobody agreed on what came first. "

Prompts = Sequence[list[int]]

_llama = runpy.run_path(str(Path(__file__).resolve().parents[1] / "tests/model_fixtures.py"))


def ask_engine(engine: Engine, prompts: Prompts, length: int) -> None:
    requests = [{"tokens": prompt, "choices": (), "max_tokens": length} for prompt in prompts]
    assert all(reply["truncated"] for _, reply in engine.answer(requests))


def ask_server(address: str, prompts: Prompts, length: int) -> None:
    body = {"prompt": prompts, "n_predict": length, "ignore_eos": True, "temperature": 0}
    request = urllib.request.Request(f"{address}/completion", json.dumps(body).encode())
    with urllib.request.urlopen(request) as response:
        assert [reply["tokens_predicted"] for reply in json.load(response)] == [length] * len(
            prompts
        )


def rates(ask: Callable[[Prompts, int], None], text: list[int]) -> tuple[float, float]:
    """Tokens a second: read from 4 prompts of 512, and written in a batch of replies of 32."""

    def seconds(first_token: int, count: int, size: int, length: int) -> float:
        start = time.perf_counter()
        ask([[first_token + n, *text[: size - 1]] for n in range(count)], length)
        return time.perf_counter() - start

    seconds(1000, 2, 32, 2)  # warms up
    return 4 * 512 / seconds(2000, 4, 512, 1), BATCH * 32 / seconds(3000, BATCH, 2, 32)


def server_rates(folder: Path, text: list[int]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        whole, small = Path(scratch, "f16.gguf"), Path(scratch, "q8.gguf")
        _llama["write_gguf"](folder, whole)
        subprocess.run(["llama-quantize", whole, small, "Q8_0"], check=True, capture_output=True)
        options = ["--threads", str(torch.get_num_threads()), "--parallel", str(BATCH)]
        options += ["--ctx-size", str(BATCH * 768), "--cache-ram", "0"]
        with _llama["serving"](small, *options) as address:
            return rates(partial(ask_server, address), text)


def main(name: str = "HuggingFaceTB/SmolLM2-1.7B-Instruct") -> int:
    folder = snapshot_download(name, allow_patterns=["*.json", "model.safetensors", "*.txt"])
    engine = Engine.load(folder, None, "int8")
    text = engine.chat.encode({"system": "", "user": SENTENCE * 40})
    # Like the server, the engine takes tokens as they are, and writes on past the end of a reply.
    vars(engine.chat)["encode"] = lambda request: request["tokens"]
    engine._ends = set()
    ours, theirs = rates(partial(ask_engine, engine), text), server_rates(Path(folder), text)

    print(f"{name}, threads: {torch.get_num_threads()}")
    targets = Targets()
    for what, rate, rival in zip(("reading", "batched writing"), ours, theirs, strict=True):
        print(f"{what}: {rate:.0f} tokens a second, against llama.cpp's {rival:.0f}")
        targets.at_least(f"{what}, times as fast", rate / rival, TARGET)
    return int(targets.missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
