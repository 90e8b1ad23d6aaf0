"""Attention over a trie that spends next to nothing on what the mask hides.

A token sees only its ancestors, which are a small part of a trie that holds many sequences. So
neighbouring tokens are put in blocks, and each block attends over just the places that it sees.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import torch
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.cache_utils import DynamicLayer
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

_NAME = "habitus_trie"
_LONGEST_RUN = 128
# Measured on a CPU, in units of one token attending to one place.
_COST_TO_GATHER = 6
_COST_OF_A_BLOCK = 500


class Block(NamedTuple):
    tokens: slice
    places: torch.Tensor | slice
    mask: torch.Tensor


def attend_in_blocks(model: Any) -> bool:
    """Have `model` take `blocks_of` a mask as ``trie_blocks``. False if its attention can't."""
    if model.config._attn_implementation == "sdpa":
        AttentionInterface.register(_NAME, _attention)
        AttentionMaskInterface.register(_NAME, sdpa_mask)
        model.set_attn_implementation(_NAME)
    return bool(model.config._attn_implementation == _NAME)


def blocks_of(sees: torch.Tensor, mask: torch.Tensor) -> list[Block]:
    """Split a mask, given as booleans and in the additive form that the model takes."""
    blocks = []
    for tokens in _neighbours(sees):
        seen = sees[tokens].any(0).nonzero()[:, 0]
        low, high = int(seen[0]), int(seen[-1]) + 1
        count = tokens.stop - tokens.start
        gather = len(seen) * (count + _COST_TO_GATHER) < (high - low) * (count + 1)
        places = seen.to(mask.device) if gather else slice(low, high)
        blocks.append(Block(tokens, places, mask[tokens, places]))
    return blocks


def _neighbours(sees: torch.Tensor) -> Iterator[slice]:
    """Runs of one sequence's tokens, joined wherever that is cheaper than keeping them apart."""

    def cost(tokens: int, seen: torch.Tensor) -> int:
        return int(seen.count_nonzero()) * (tokens + _COST_TO_GATHER) + _COST_OF_A_BLOCK

    follows = sees.diagonal(sees.shape[1] - len(sees) - 1)[1 - len(sees) :].tolist()
    cuts = [n for n in range(1, len(sees)) if not follows[n - 1] or n % _LONGEST_RUN == 0]
    cuts.append(len(sees))
    start, seen = 0, sees[cuts[0] - 1]
    for low, high in pairwise(cuts):
        run = sees[high - 1]
        if cost(high - start, seen | run) <= cost(low - start, seen) + cost(high - low, run):
            seen = seen | run
        else:
            yield slice(start, low)
            start, seen = low, run
    yield slice(start, len(sees))


def _attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    trie_blocks: list[Block] | None = None,
    **options: Any,
) -> Any:
    special = any(options.get(name) is not None for name in ("position_bias", "softcap"))
    if trie_blocks is None or special:
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)
    heads, shared = query.shape[1], key.shape[1]
    parts = []
    for tokens, places, mask in trie_blocks:
        # Heads that share their keys are stacked as further rows, so no key is repeated.
        part = torch.nn.functional.scaled_dot_product_attention(
            query[:, :, tokens].reshape(1, shared, -1, query.shape[-1]),
            _at(key, places),
            _at(value, places),
            attn_mask=mask.repeat(heads // shared, 1),
            scale=options.get("scaling"),
        )
        parts.append(part.reshape(1, heads, len(mask), -1).transpose(1, 2))
    return torch.cat(parts, dim=1).contiguous(), None


def _at(states: torch.Tensor, places: torch.Tensor | slice) -> torch.Tensor:
    if isinstance(places, slice):
        return states[:, :, places]
    return states[0].transpose(0, 1).index_select(0, places).transpose(0, 1)[None]


class GrowingLayer(DynamicLayer):  # type: ignore[no-untyped-call]
    """One layer's keys and values, with room to spare, so that a new token copies no old ones."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._stores: list[torch.Tensor] = []  # by place first, which makes gathering quick

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *args: Any, **kwargs: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        new = [states[0].transpose(0, 1) for states in (key_states, value_states)]
        low = self.get_seq_length()
        high = low + len(new[0])
        if not self._stores or high > len(self._stores[0]):
            old, self._stores = (
                self._stores,
                [n.new_empty(high * 3 // 2, *n.shape[1:]) for n in new],
            )
            for store, earlier in zip(self._stores, old, strict=False):
                store[:low] = earlier[:low]
        for store, states in zip(self._stores, new, strict=True):
            store[low:high] = states
        return self._show(high)

    def keep(self, places: list[int]) -> None:
        for store in self._stores:
            store[: len(places)] = store[places]
        self._show(len(places))

    def bytes_per_token(self) -> int:
        return sum(store[0].nbytes for store in self._stores)

    def _show(self, count: int) -> tuple[torch.Tensor, torch.Tensor]:
        keys, values = (store[:count].transpose(0, 1)[None] for store in self._stores)
        self.keys, self.values, self.is_initialized = keys, values, True
        return keys, values
