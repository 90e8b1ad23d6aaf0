"""The local back end against one plain forward pass per item, on the same prompts.

Usage: python benchmarks/local_model.py [NAME_OR_FOLDER]
"""

import sys
import time

import torch

import habitus
from habitus_models._engine import Engine

TARGET = 5
TOLERANCE = 1e-3

QUESTION = "{} Which would you choose? Reply with one letter, A or B.\n\nA. {}\nB. {}"
OPTIONS = ("Talk it over with the others at once.", "Think it through alone first.")
TOPICS = [
    f"The {thing} {news}."
    for thing in ("release", "budget", "workshop", "contract")
    for news in ("is late", "has doubled in size", "was called off this morning")
]


def main(name: str = "HuggingFaceTB/SmolLM2-135M-Instruct") -> int:
    persona = habitus.render(habitus.compose("ENTJ"))
    requests = [
        # One token, so that both sides do the same work: give the choices' probabilities.
        {
            "system": persona,
            "user": QUESTION.format(topic, *order),
            "choices": "AB",
            "max_tokens": 1,
        }
        for topic in TOPICS
        for order in (OPTIONS, OPTIONS[::-1])
    ]
    engine = Engine.load(name, None, "float32")
    letters = {letter: engine.chat.choice_tokens(letter) for letter in "AB"}

    @torch.inference_mode()
    def plain(request: dict[str, object]) -> torch.Tensor:
        tokens = torch.tensor([engine.chat.encode(request)], device=engine.model.device)
        logits: torch.Tensor = engine.model(tokens, use_cache=False, logits_to_keep=1).logits
        return logits[0, -1].softmax(-1)

    plain(requests[0])  # warms both sides up
    start = time.perf_counter()
    replies = dict(engine.answer(requests))
    batched = time.perf_counter() - start
    start = time.perf_counter()
    spreads = [plain(request) for request in requests]
    alone = time.perf_counter() - start

    same, gap = 0, 0.0
    for index, spread in enumerate(spreads):
        if found := replies[index].get("probabilities"):
            expected = {letter: float(spread[tokens].sum()) for letter, tokens in letters.items()}
            same += replies[index]["text"] == max(expected, key=expected.__getitem__)
            gap = max(gap, *(abs(found[letter] - expected[letter]) for letter in letters))
        else:  # the model began with something other than a letter
            same += replies[index]["text"] == engine.chat.decode([int(spread.argmax())])

    print(f"{name}: {len(requests)} calls of about {len(engine.chat.encode(requests[0]))} tokens")
    print(f"one pass per item {alone:.1f} s, shared prefix and batches {batched:.1f} s")
    print(f"speed-up: {alone / batched:.1f} (target: at least {TARGET})")
    print(f"same answers: {same} of {len(requests)} (target: all)")
    print(f"largest difference in probability: {gap:.1e} (target: under {TOLERANCE:.0e})")
    return int(alone / batched < TARGET or same < len(requests) or gap >= TOLERANCE)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
