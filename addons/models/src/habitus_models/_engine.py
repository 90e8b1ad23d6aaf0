"""Greedy decoding and choice probabilities for a transformers model, in batches."""

import datetime
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import jinja2
import torch
import transformers

from ._errors import ModelError
from ._int8 import quantize
from ._request import MIN_CHOICE_MASS, messages
from ._trie import reader_for

Json = Mapping[str, Any]

_BATCH = 16  # every token attends over its whole batch, so larger ones get slower
# Some chat templates tell the model the date, which would change its answers from day to day.
_TODAY = datetime.date(2025, 7, 1)
_DATE = re.compile(r"""strftime_now\(\s*(['"])(.*?)\1\s*\)""")


class Engine:
    """A loaded model and its tokenizer."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model = model
        self._tokenizer = tokenizer
        self._template = _DATE.sub(
            lambda call: json.dumps(_TODAY.strftime(call[2])), tokenizer.get_chat_template()
        )
        added = tokenizer.added_tokens_decoder.values()
        self._controls = [token.content for token in added if token.special]
        self._reader = reader_for(model)
        ends = model.generation_config.eos_token_id
        self._ends = {*(ends if isinstance(ends, list) else [ends]), tokenizer.eos_token_id}
        self._context = getattr(model.config.get_text_config(), "max_position_embeddings", None)

    @classmethod
    def load(cls, name: str, revision: str | None, precision: str) -> Self:
        on_gpu = torch.cuda.is_available() and precision != "int8"
        dtype = {"auto": "auto" if on_gpu else "float32", "int8": "auto"}.get(precision, precision)
        if precision == "int8" and "fbgemm" not in torch.backends.quantized.supported_engines:
            raise ModelError("int8 needs an x86 CPU and torch's fbgemm. Leave out --precision.")
        library: Any = transformers
        if not sys.stderr.isatty():
            library.logging.disable_progress_bar()
        try:
            tokenizer = library.AutoTokenizer.from_pretrained(name, revision=revision)
            if not tokenizer.chat_template:
                raise ModelError(f"hf:{name} has no chat template. Use an instruction-tuned model.")
            model = library.AutoModelForCausalLM.from_pretrained(
                name, revision=revision, dtype=dtype
            )
        except (OSError, ValueError) as error:
            raise ModelError(f"hf:{name} can't be loaded: {error}") from error
        if precision == "int8":
            quantize(model)
        return cls(model.to("cuda") if on_gpu else model, tokenizer)

    def encode(self, request: Json) -> list[int]:
        try:
            text = self._chat(messages(request, system_role=True))
        except jinja2.TemplateError:  # the template has no system role
            text = self._chat(messages(request, system_role=False))
        tokens: list[int] = self._tokenizer.encode(text, add_special_tokens=False, verbose=False)
        if self._context and len(tokens) + request["max_tokens"] > self._context:
            raise ModelError(
                f"The prompt has {len(tokens):,} tokens and the reply may take"
                f" {request['max_tokens']:,}, but this model holds only {self._context:,}."
            )
        return tokens

    def choice_tokens(self, choice: str) -> list[int]:
        """The single tokens that spell `choice`."""
        spellings = (
            self._tokenizer.encode(s + choice, add_special_tokens=False) for s in ("", " ")
        )
        return sorted({t[-1] for t in spellings if self._decode(t[-1:]) == choice})

    def answer(self, requests: Sequence[Json]) -> Iterator[tuple[int, Json]]:
        """Each request's index and reply, as they are ready."""
        prompts = [self.encode(request) for request in requests]
        by_system = defaultdict(list)
        for index in sorted(range(len(prompts)), key=prompts.__getitem__):
            by_system[requests[index]["system"]].append(index)
        for group in by_system.values():
            for start in range(0, len(group), _BATCH):
                batch = {index: prompts[index] for index in group[start : start + _BATCH]}
                self._reader.keep(prompts[group[start]])
                yield from self._decode_batch(batch, requests)

    def _decode_batch(
        self, prompts: Mapping[int, list[int]], requests: Sequence[Json]
    ) -> Iterator[tuple[int, Json]]:
        written: dict[int, list[int]] = {index: [] for index in prompts}
        while written:
            rows = self._reader.logits([prompts[index] + new for index, new in written.items()])
            for (index, new), logits in zip(list(written.items()), rows, strict=True):
                if reply := self._step(requests[index], new, logits):
                    del written[index]
                    yield index, reply

    def _step(self, request: Json, written: list[int], logits: torch.Tensor) -> Json | None:
        """Add a token to `written`; the reply, if that finishes it."""
        if request["choices"] and not written:
            spread = logits.softmax(-1)
            found = {c: float(spread[self.choice_tokens(c)].sum()) for c in request["choices"]}
            if sum(found.values()) >= MIN_CHOICE_MASS:
                return {"text": max(found, key=found.__getitem__), "probabilities": found}
        token = int(logits.argmax())
        if token in self._ends:
            return {"text": self._decode(written)}
        written.append(token)
        if len(written) >= request["max_tokens"]:
            return {"text": self._decode(written), "truncated": True}
        return None

    def _inert(self, text: str) -> str:
        """Break up the model's control tokens, so that no text can end its own turn."""
        for control in self._controls:
            text = text.replace(control, f"{control[0]}\N{ZERO WIDTH SPACE}{control[1:]}")
        return text

    def _chat(self, chat: list[dict[str, str]]) -> str:
        text: str = self._tokenizer.apply_chat_template(
            [message | {"content": self._inert(message["content"])} for message in chat],
            chat_template=self._template,
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
        )
        return text

    def _decode(self, tokens: list[int]) -> str:
        text: str = self._tokenizer.decode(
            tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        return text.strip()
