"""The `openai:` and `anthropic:` back ends: each API's requests and responses."""

import math
import re
from collections.abc import Sequence, Set

from ._errors import ModelError
from ._request import MIN_CHOICE_MASS, messages
from ._server import Answer, Json, Server

_CONTEXT_FULL = "The reply was cut off because the model's context is full. Send less text."
_REFUSED = "unsupported|not supported|not permitted|not allowed|unknown|unrecognized"
_NO_LIMIT = re.compile(rf"(?:{_REFUSED}).*max_tokens|max_tokens.*(?:{_REFUSED})")


class OpenAIBackend(Server):
    """Chat completions: OpenAI, Ollama, llama.cpp, vLLM, OpenRouter, Gemini, Mistral."""

    _scheme, _client_class = "openai", "OpenAI"

    def _send(self, request: Json, limit: int, without: Set[str]) -> Answer:
        name = "max_completion_tokens" if "max_tokens" in without else "max_tokens"
        parameters = {} if "any limit" in without else {name: limit}
        if "temperature" not in without:
            parameters["temperature"] = 0
        if request["choices"] and "logprobs" not in without:
            parameters |= {
                "logprobs": True,
                "top_logprobs": 5 if "many logprobs" in without else 20,
            }
        # As plain data, because servers stray from the SDK's types.
        response = self._client.chat.completions.create(
            model=self._name,
            messages=messages(request, system_role="system" not in without),
            **parameters,
        ).to_dict(warnings=False)
        if (error := response.get("error")) and not response.get("choices"):
            raise ModelError(f"{self._spec}: the server failed. ({self._quoted(error)})")
        choice = response["choices"][0]
        stop, error = choice.get("finish_reason"), choice.get("error") or error
        if stop == "error" or error:
            said = self._quoted(error) or "it gave no reason"
            return Answer(text="", problem=f"The server failed in mid-reply ({said}). Run again.")
        message, usage = choice["message"], response.get("usage") or {}
        parts = message.get("content") or ""
        parts = [{"type": "text", "text": parts}] if isinstance(parts, str) else parts
        text = "".join(part["text"] for part in parts if part["type"] == "text")
        return Answer(
            text=(message.get("refusal") or text).strip(),
            probabilities=_probabilities(choice, request["choices"]),
            truncated=stop in ("length", "model_length"),
            refused=bool(message.get("refusal")) or stop == "content_filter",
            problem=_CONTEXT_FULL if stop == "model_length" else "",
            thought=any(part["type"] == "thinking" for part in parts)
            or bool((message.get("reasoning") or message.get("reasoning_content") or "").strip())
            or _has_hidden_tokens(usage),
            prompt_tokens=usage.get("prompt_tokens") or 0,
        )

    def _blamed(self, said: str, without: Set[str]) -> set[str]:
        blamed = {"temperature"} if "temperature" in said else set()
        # Each of these has a second form, which is tried before it is given up.
        if "logprobs" in said:
            is_cap = "many logprobs" not in without and re.search(
                r"\d|too (many|large)|exceed", said
            )
            blamed.add("many logprobs" if is_cap else "logprobs")
        if "max_tokens" not in without:
            if "max_completion_tokens" in said or _NO_LIMIT.search(said):
                blamed.add("max_tokens")
        elif "max_completion_tokens" in said and re.search(_REFUSED, said):
            blamed.add("any limit")
        return blamed


def _probabilities(choice: Json, choices: Sequence[str]) -> dict[str, float]:
    tokens = (choice.get("logprobs") or {}).get("content") or [{}]
    found = dict.fromkeys(choices, 0.0)
    for rival in tokens[0].get("top_logprobs") or ():
        if rival["token"].strip() in found:
            found[rival["token"].strip()] += math.exp(rival["logprob"])
    return found if sum(found.values()) >= MIN_CHOICE_MASS else {}


def _has_hidden_tokens(usage: Json) -> bool:
    """OpenAI counts thoughts apart, and Gemini counts them in the total alone."""
    if (usage.get("completion_tokens_details") or {}).get("reasoning_tokens"):
        return True
    read, written, total = (
        usage.get(f"{n}_tokens") or 0 for n in ("prompt", "completion", "total")
    )
    return bool(read) and total > read + written


class AnthropicBackend(Server):
    """The Messages API, which has no token probabilities.

    Thinking is left at the model's default, because some models refuse to have it turned off.
    """

    _scheme, _client_class = "anthropic", "Anthropic"
    _key_arguments = ("api_key", "auth_token")

    def _send(self, request: Json, limit: int, without: Set[str]) -> Answer:
        chat = messages(request, system_role="system" not in without)
        system = {"system": chat.pop(0)["content"]} if chat[0]["role"] == "system" else {}
        response = self._client.messages.create(
            model=self._name, max_tokens=limit, messages=chat, **system
        ).to_dict(warnings=False)
        if error := response.get("error"):
            raise ModelError(f"{self._spec}: the server failed. ({self._quoted(error)})")
        parts, stop = response["content"], response.get("stop_reason")
        usage = response.get("usage") or {}
        read = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
        return Answer(
            text="".join(part["text"] for part in parts if part["type"] == "text").strip(),
            truncated=stop in ("max_tokens", "model_context_window_exceeded"),
            refused=stop == "refusal",
            problem=_CONTEXT_FULL if stop == "model_context_window_exceeded" else "",
            thought=any(part["type"] in ("thinking", "redacted_thinking") for part in parts),
            prompt_tokens=sum(usage.get(name) or 0 for name in read),
        )
