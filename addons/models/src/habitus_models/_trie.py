"""Running a language model over many sequences so that no shared token is read twice.

The sequences form a trie: the persona, then each question's stem, then its options in either
order. The trie's nodes go through the model as one row, and an attention mask shows each node its
ancestors alone. Unlike a padded batch, this computes no padding and copies no prefix. The trie
outlives a call, so a conversation's next turn reads only what is new.
"""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from transformers import Cache, DynamicCache
from transformers.cache_utils import DynamicLayer, DynamicSlidingWindowLayer

from ._attention import GrowingLayer, attend_in_blocks, blocks_of

Tokens = Sequence[int]

_STEP = 256  # tokens in one forward pass; more only costs memory
_MEMORY = 2 << 30  # bytes of keys and values, beyond which the longest unused are forgotten
_CHAINS = 4  # sequences that a ChainReader remembers


class Reader(Protocol):
    """Gives the logits of the token that follows each of some sequences."""

    batch: int  # the most sequences that are worth passing at once

    def logits(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        """One row for each sequence."""


def _cache_name(model: Any) -> str:
    """What this release of transformers calls the key-value cache."""
    return "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"


def _rope_switch(model: Any) -> int | None:
    """The length past which a longrope model encodes every position anew, the earlier ones too."""
    rope = getattr(model.config.get_text_config(), "rope_parameters", None) or {}
    return rope["original_max_position_embeddings"] if rope.get("rope_type") == "longrope" else None


def _has_only(model: Any, *kinds: type) -> bool:
    """Whether all that `model` remembers of a sequence is in cache layers of these kinds."""
    layers = DynamicCache(config=model.config).layers
    return not getattr(model, "_is_stateful", False) and all(type(x) in kinds for x in layers)


def reader_for(model: Any) -> Reader:
    """The fastest reader that is exact for this architecture."""
    parameters = inspect.signature(model.forward).parameters
    takes_any_mask = (
        getattr(model, "_supports_attention_backend", False)
        and {"position_ids", "logits_to_keep"} <= parameters.keys()
        and not _rope_switch(model)
        and _has_only(model, DynamicLayer)
    )
    return TrieReader(model) if takes_any_mask else ChainReader(model)


@dataclass(slots=True)
class _Node:
    parent: int  # its place in the row, or -1
    token: int
    depth: int
    used: int  # the last call whose sequences went through it


class TrieReader:
    """Reads each distinct prefix once, and remembers it while there is memory to spare."""

    batch = 32

    def __init__(self, model: Any) -> None:
        self._model = model
        self._cache_name = _cache_name(model)
        self._takes_blocks = attend_in_blocks(model)
        self._calls = 0
        self._clear()

    def _clear(self) -> None:
        self._cache: Any = Cache(layer_class_to_replicate=GrowingLayer)
        self._row: list[_Node] = []
        self._places: dict[tuple[int, int], int] = {}  # by parent and token

    @torch.inference_mode()
    def logits(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        self._calls += 1
        start = len(self._row)
        found: dict[int, torch.Tensor] = {}
        try:
            ends = [self._insert(sequence, start) for sequence in sequences]
            for low in range(start, len(self._row), _STEP):
                high = min(low + _STEP, len(self._row))
                wanted = sorted({end for end in ends if low <= end < high})
                found.update(zip(wanted, self._forward(low, high, wanted or [low]), strict=False))
            self._forget()
        except BaseException:
            self._clear()  # some layers hold the new tokens and some don't
            raise
        return torch.stack([found[end] for end in ends]).float()

    def _insert(self, sequence: Tokens, start: int) -> int:
        place = -1
        for depth, token in enumerate(sequence):
            parent, place = place, self._places.setdefault((place, token), len(self._row))
            # Logits aren't kept, so a last token that an earlier call read is read again.
            if place == len(self._row) or (place < start and depth == len(sequence) - 1):
                place = len(self._row)
                self._row.append(_Node(parent, token, depth, self._calls))
            self._row[place].used = self._calls
        return place

    def _forget(self) -> None:
        """When memory is full, free a quarter of it, but nothing that this call used."""
        room = _MEMORY // sum(layer.bytes_per_token() for layer in self._cache.layers)
        if len(self._row) <= room:
            return
        newest_first = sorted((node.used for node in self._row), reverse=True)
        stale = min(newest_first[room * 3 // 4], self._calls - 1)
        kept = [place for place, node in enumerate(self._row) if node.used > stale]
        if len(kept) > len(self._row) * 0.9:
            return  # not worth the copying
        for layer in self._cache.layers:
            layer.keep(kept)
        moved = {old: new for new, old in enumerate(kept)}
        self._row, self._places = [self._row[place] for place in kept], {}
        for place, node in enumerate(self._row):
            node.parent = moved.get(node.parent, -1)
            self._places.setdefault((node.parent, node.token), place)

    def _sees(self, low: int, high: int) -> torch.Tensor:
        """For each node from `low` to `high`, which places hold itself and its ancestors."""
        sees = torch.zeros(high - low, high, dtype=torch.bool)
        rows = sees.numpy()
        for row, place in zip(rows, range(low, high), strict=True):
            line, parent = [place], self._row[place].parent
            if parent >= low:
                row[:] = rows[parent - low]
            else:
                while parent >= 0:
                    line.append(parent)
                    parent = self._row[parent].parent
            row[line] = True
        return sees

    def _forward(self, low: int, high: int, wanted: list[int]) -> torch.Tensor:
        model, nodes, sees = self._model, self._row[low:high], self._sees(low, high)
        mask = torch.zeros(sees.shape, dtype=model.dtype)
        mask = mask.masked_fill_(~sees, torch.finfo(model.dtype).min).to(model.device)
        logits: torch.Tensor = model(
            input_ids=torch.tensor([[node.token for node in nodes]], device=model.device),
            position_ids=torch.tensor([[node.depth for node in nodes]], device=model.device),
            attention_mask=mask[None, None],
            use_cache=True,
            logits_to_keep=torch.tensor(wanted, device=model.device) - low,
            **{self._cache_name: self._cache},
            **({"trie_blocks": blocks_of(sees, mask)} if self._takes_blocks else {}),
        ).logits[0]
        return logits


class ChainReader:
    """One sequence at a time, for the architectures that no mask can steer.

    Those have sliding windows, recurrent layers or longrope. A sequence that continues one of the
    last few is read from where that one ended.
    """

    batch = 1

    def __init__(self, model: Any) -> None:
        self._model = model
        parameters = inspect.signature(model.forward).parameters
        self._cache_name = _cache_name(model)
        self._is_recurrent = not _has_only(model, DynamicLayer, DynamicSlidingWindowLayer)
        self._options = {"logits_to_keep": 1} if "logits_to_keep" in parameters else {}
        self._switch = _rope_switch(model)
        self._caches: dict[tuple[int, ...], Any] = {}

    @torch.inference_mode()
    def logits(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        return torch.stack([self._read(tuple(sequence)) for sequence in sequences])

    def _read(self, sequence: tuple[int, ...]) -> torch.Tensor:
        starts = [known for known in self._caches if self._continues(known, sequence)]
        start = max(starts, key=len, default=())
        output = self._model(
            input_ids=torch.tensor([sequence[len(start) :]], device=self._model.device),
            use_cache=True,
            **self._options,
            **({self._cache_name: self._caches.pop(start)} if start else {}),
        )
        if (cache := output.get(self._cache_name)) is not None:
            self._caches = dict([*self._caches.items(), (sequence, cache)][-_CHAINS:])
        logits: torch.Tensor = output.logits[0, -1].float()
        return logits

    def _continues(self, known: tuple[int, ...], sequence: tuple[int, ...]) -> bool:
        if self._switch and len(known) <= self._switch < len(sequence):
            return False
        # A recurrent layer's cache takes one token at a time.
        if self._is_recurrent and len(sequence) > len(known) + 1:
            return False
        return len(known) < len(sequence) and sequence[: len(known)] == known
