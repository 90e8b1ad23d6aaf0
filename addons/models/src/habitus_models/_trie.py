"""Running a language model over many sequences so that no shared token is read twice.

The sequences form a trie: the persona, then each question's stem, then its options in either
order. The trie's nodes go through the model as one row, and an attention mask shows each node its
ancestors alone. Unlike a padded batch, this computes no padding and copies no prefix.
"""

import inspect
from collections.abc import Sequence
from typing import Any, Protocol

import torch
from transformers import DynamicCache
from transformers.cache_utils import DynamicLayer

Tokens = Sequence[int]

_STEP = 512  # tokens in one forward pass; more only costs memory


class Reader(Protocol):
    """Gives the logits of the token that follows each of some sequences."""

    def keep(self, prefix: Tokens) -> None:
        """Forget all that is no part of `prefix`."""

    def logits(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        """One row for each sequence."""


def _cache_name(model: Any) -> str:
    """What this release of transformers calls the key-value cache."""
    return "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"


def reader_for(model: Any) -> Reader:
    """The fastest reader that is exact for this architecture."""
    parameters = inspect.signature(model.forward).parameters
    takes_any_mask = (
        getattr(model, "_supports_attention_backend", False)
        and {"position_ids", "logits_to_keep"} <= parameters.keys()
        and not getattr(model, "_is_stateful", False)
        and all(type(layer) is DynamicLayer for layer in DynamicCache(config=model.config).layers)
    )
    return TrieReader(model) if takes_any_mask else ChainReader(model)


class TrieReader:
    """Reads each distinct prefix once, and remembers it until told to forget."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._cache_name = _cache_name(model)
        self._cache = DynamicCache()
        self._nodes: dict[tuple[int, int], int] = {}  # (parent, token) -> place in the row
        self._row: list[tuple[int, int]] = []
        self._depths: list[int] = []
        self._sees = torch.zeros(0, 0, dtype=torch.bool)

    def keep(self, prefix: Tokens) -> None:
        path: list[int] = []
        for token in prefix:
            place = self._nodes.get((path[-1] if path else -1, token))
            if place is None:
                break
            path.append(place)
        if not path:
            self._cache = DynamicCache()
        layer: Any
        for layer in self._cache.layers:
            layer.keys, layer.values = layer.keys[:, :, path], layer.values[:, :, path]
        self._row = [(depth - 1, token) for depth, token in enumerate(prefix[: len(path)])]
        self._depths = list(range(len(path)))
        self._nodes = {node: place for place, node in enumerate(self._row)}
        self._sees = torch.ones(len(path), len(path), dtype=torch.bool).tril()

    @torch.inference_mode()
    def logits(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        start = len(self._row)
        ends = [self._insert(sequence, start) for sequence in sequences]
        size = len(self._row)
        sees = torch.zeros(size, size, dtype=torch.bool)
        sees[:start, :start] = self._sees
        for place in range(start, size):
            if (parent := self._row[place][0]) >= 0:
                sees[place] = sees[parent]
            sees[place, place] = True
        found: dict[int, torch.Tensor] = {}
        try:
            for low in range(start, size, _STEP):
                high = min(low + _STEP, size)
                wanted = sorted({end for end in ends if low <= end < high})
                rows = self._forward(low, sees[low:high, :high], wanted or [low])
                found.update(zip(wanted, rows, strict=False))
        except BaseException:
            self.keep(())  # some layers hold the new tokens and some don't
            raise
        self._sees = sees
        return torch.stack([found[end] for end in ends]).float()

    def _insert(self, sequence: Tokens, start: int) -> int:
        place = -1
        for depth, token in enumerate(sequence):
            node = (place, token)
            place = self._nodes.get(node, -1)
            # Logits aren't kept, so a last token that an earlier call read is read again.
            if place < 0 or (place < start and depth == len(sequence) - 1):
                place = self._nodes[node] = len(self._row)
                self._row.append(node)
                self._depths.append(depth)
        return place

    def _forward(self, low: int, sees: torch.Tensor, wanted: list[int]) -> torch.Tensor:
        model, high = self._model, low + len(sees)
        mask = torch.zeros(sees.shape, dtype=model.dtype)
        mask.masked_fill_(~sees, torch.finfo(model.dtype).min)
        logits: torch.Tensor = model(
            input_ids=torch.tensor([[t for _, t in self._row[low:high]]], device=model.device),
            position_ids=torch.tensor([self._depths[low:high]], device=model.device),
            attention_mask=mask[None, None].to(model.device),
            use_cache=True,
            logits_to_keep=torch.tensor(wanted, device=model.device) - low,
            **{self._cache_name: self._cache},
        ).logits[0]
        return logits


class ChainReader:
    """One sequence at a time, for sliding windows and recurrent layers, which no mask can steer."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._cache_name = _cache_name(model)
        self._caches: dict[tuple[int, ...], Any] = {}

    def keep(self, prefix: Tokens) -> None:
        self._caches = {}

    @torch.inference_mode()
    def logits(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        earlier, self._caches = self._caches, {}
        rows = []
        for sequence in sequences:
            cache = earlier.pop(tuple(sequence[:-1]), None)
            new = sequence if cache is None else sequence[-1:]
            output = self._model(
                input_ids=torch.tensor([new], device=self._model.device),
                use_cache=True,
                **({} if cache is None else {self._cache_name: cache}),
            )
            self._caches[tuple(sequence)] = output.get(self._cache_name)
            rows.append(output.logits[0, -1].float())
        return torch.stack(rows)
