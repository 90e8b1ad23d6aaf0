"""Greedy decoding and choice probabilities for a transformers model, in batches."""

import sys
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from operator import eq
from typing import Any, Self

import torch
import transformers

from ._chat import Chat
from ._errors import ModelError
from ._hardware import place
from ._int8 import quantize
from ._request import MIN_CHOICE_MASS
from ._thoughts import OPENINGS
from ._trie import reader_for

Json = Mapping[str, Any]

_BATCH_TOKENS = 8192  # a batch of long prompts that share little is smaller, to bound its memory


@dataclass
class _Job:
    index: int
    choices: Sequence[str]
    prompt: list[int]
    limit: int
    room_to_think: int
    opening: str  # what the template wrote of the reply
    shared: int = 0  # tokens in common with the job before it
    written: list[int] = field(default_factory=list)


class Engine:
    """A loaded model and its tokenizer."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model = model
        self.chat = Chat(tokenizer)
        self._reader = reader_for(model)
        ends = model.generation_config.eos_token_id
        self._ends = {*(ends if isinstance(ends, list) else [ends]), tokenizer.eos_token_id}
        config = model.config.get_text_config()
        self._context: int = getattr(config, "max_position_embeddings", None) or sys.maxsize

    @classmethod
    def load(cls, name: str, revision: str | None, precision: str) -> Self:
        device, precision = place(precision)
        library: Any = transformers
        if not sys.stderr.isatty():
            library.logging.disable_progress_bar()
        # Unless it is told not to run a model's own code, transformers asks on standard output.
        source = {"revision": revision, "trust_remote_code": False}
        try:
            tokenizer = library.AutoTokenizer.from_pretrained(name, **source)
            if not tokenizer.chat_template:
                raise ModelError(f"hf:{name} has no chat template. Use an instruction-tuned model.")
            dtype = "auto" if precision in ("native", "int8") else precision
            model = library.AutoModelForCausalLM.from_pretrained(name, dtype=dtype, **source)
        except (OSError, ValueError) as error:
            if "trust_remote_code" in str(error):
                raise ModelError(
                    f"hf:{name} needs code of its own, which Habitus never runs. Put it behind a"
                    " server, and use openai:MODEL with --base-url."
                ) from error
            raise ModelError(f"hf:{name} can't be loaded: {error}") from error
        if precision == "int8":
            quantize(model)
        return cls(model.to(device), tokenizer)

    def answer(
        self, requests: Sequence[Json], room_to_think: int = 0
    ) -> Iterator[tuple[int, Json]]:
        """Each request's index and reply, as they are ready."""
        jobs = [self._job(index, request, room_to_think) for index, request in enumerate(requests)]
        jobs.sort(key=lambda job: job.prompt)
        for before, job in pairwise(jobs):
            job.shared = sum(takewhile(bool, map(eq, before.prompt, job.prompt)))
        waiting = deque(jobs)
        active: list[_Job] = []
        while waiting or active:
            # A finished job's seat is filled at once, because a full batch costs least per token.
            while waiting and self._has_seat(active):
                active.append(waiting.popleft())
            rows = self._reader.logits([job.prompt + job.written for job in active])
            replies = [self._step(job, logits) for job, logits in zip(active, rows, strict=True)]
            stepped = list(zip(active, replies, strict=True))
            yield from ((job.index, reply) for job, reply in stepped if reply)
            active = [job for job, reply in stepped if not reply]

    def _job(self, index: int, request: Json, room_to_think: int) -> _Job:
        prompt, limit = self.chat.encode(request), request["max_tokens"]
        spare = self._context - len(prompt) - limit
        if spare < 0:
            raise ModelError(
                f"The prompt has {len(prompt):,} tokens and the reply may take {limit:,}, but this"
                f" model holds only {self._context:,}."
            )
        opening = self.chat.opening(prompt)
        return _Job(index, request["choices"], prompt, limit, min(room_to_think, spare), opening)

    def _has_seat(self, active: Sequence[_Job]) -> bool:
        tokens = sum(len(job.prompt) - job.shared + len(job.written) for job in active)
        return len(active) < self._reader.batch and tokens < _BATCH_TOKENS

    def _step(self, job: _Job, logits: torch.Tensor) -> Json | None:
        """Add a token to the job; the reply, if that finishes it."""
        if job.choices and not (job.written or job.opening):
            spread = logits.softmax(-1)
            found = {c: float(spread[self.chat.choice_tokens(c)].sum()) for c in job.choices}
            if sum(found.values()) >= MIN_CHOICE_MASS:
                return {"text": max(found, key=found.__getitem__), "probabilities": found}
        token = int(logits.argmax())
        if token in self._ends:
            return {"text": self._text(job)}
        job.written.append(token)
        if len(job.written) < job.limit:
            return None
        text = self._text(job)
        if text.startswith(OPENINGS) and len(job.written) < job.limit + job.room_to_think:
            job.limit, job.room_to_think = job.limit + job.room_to_think, 0
            return None
        return {"text": text, "truncated": True}

    def _text(self, job: _Job) -> str:
        return job.opening + self.chat.decode(job.written)
