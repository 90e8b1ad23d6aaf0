"""The `openai:` and `anthropic:` back ends. Their SDKs retry, and heed Retry-After."""

import importlib
import math
import os
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from habitus.addon import missing_extra

from ._errors import ModelError
from ._request import MIN_CHOICE_MASS, messages

Json = Mapping[str, Any]

# Reasoning models count their hidden thoughts against the limit.
_ROOM_TO_THINK = 4096


class _Server:
    """What the two SDKs have in common."""

    takes_history = True

    def __init__(self, scheme: str, client: str, name: str, options: Json) -> None:
        try:
            self._sdk = importlib.import_module(scheme)
        except ImportError as error:
            raise ModelError(*missing_extra(scheme, "models").problems) from error
        self._name, self._spec = name, f"{scheme}:{name}"
        self._key_variable = f"{scheme.upper()}_API_KEY"
        self._key = os.environ.get(self._key_variable, "").strip()
        base_url = options["base_url"] or os.environ.get(f"{scheme.upper()}_BASE_URL") or None
        if not (self._key or base_url):
            raise ModelError(
                f"{self._spec} needs a key: set {self._key_variable}, or give your own server's"
                " address with --base-url."
            )
        if not (self._key.isascii() and self._key.isprintable()):
            raise ModelError(f"{self._key_variable} holds a character that no key has.")
        self.fingerprint = _address(base_url) if base_url else ""
        self._client = getattr(self._sdk, client)(
            api_key=self._key or "none",
            base_url=base_url,
            timeout=options["timeout"],
            max_retries=options["retries"],
        )

    def __call__(self, request: Json) -> Json:
        try:
            return self._call(request)
        except self._sdk.APITimeoutError:
            problem = "the call timed out. Raise --timeout, or lower --concurrency."
        except self._sdk.APIConnectionError:
            problem = f"can't reach {self.fingerprint or 'the API'}. Is the server running?"
        except self._sdk.APIStatusError as error:
            advice = {
                401: f" Check {self._key_variable}.",
                404: " Check the model's name and --base-url.",
                429: " Lower --concurrency, or run again later: finished calls are cached.",
            }.get(error.status_code, "")
            # Servers quote a rejected key back.
            said = error.message.replace(self._key, "***") if self._key else error.message
            problem = f"the server answered {error.status_code}.{advice} ({said[:300]})"
        except (self._sdk.APIError, AttributeError, LookupError, TypeError, ValueError):
            problem = "the server's answer is not this API's. Check --base-url."
        # Raised outside the handlers, so that no traceback carries the SDK's request and its key.
        raise ModelError(f"{self._spec}: {problem}")

    def _call(self, request: Json) -> Json:
        raise NotImplementedError


def _address(url: str) -> str:
    """`url` without the parts that can hold a secret."""
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise ModelError("--base-url must look like http://localhost:11434/v1")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"


class OpenAIBackend(_Server):
    """Chat completions: OpenAI, Ollama, llama.cpp, vLLM."""

    def __init__(self, name: str, options: Json) -> None:
        super().__init__("openai", "OpenAI", name, options)
        self._rejected: set[str] = set()

    def _call(self, request: Json) -> Json:
        choice = self._create(request).choices[0]
        refusal = getattr(choice.message, "refusal", None)
        tokens = choice.logprobs and choice.logprobs.content
        found = dict.fromkeys(request["choices"], 0.0)
        for rival in tokens[0].top_logprobs or () if tokens else ():
            if rival.token.strip() in found:
                found[rival.token.strip()] += math.exp(rival.logprob)
        return {
            "text": (refusal or choice.message.content or "").strip(),
            "probabilities": found if sum(found.values()) >= MIN_CHOICE_MASS else {},
            "truncated": choice.finish_reason == "length",
            "refused": bool(refusal) or choice.finish_reason == "content_filter",
        }

    def _create(self, request: Json) -> Any:
        """Call, and do without each optional parameter that this model turns out to reject."""
        chat = messages(request, system_role=True)
        while True:
            wanted = {"temperature": 0, "max_tokens": request["max_tokens"]}
            if request["choices"]:
                wanted["logprobs"] = True
            sent = {name: value for name, value in wanted.items() if name not in self._rejected}
            extra = {"top_logprobs": 20} if "logprobs" in sent else {}
            if "max_tokens" not in sent:
                extra["max_completion_tokens"] = request["max_tokens"] + _ROOM_TO_THINK
            try:
                return self._client.chat.completions.create(
                    model=self._name, messages=chat, **sent, **extra
                )
            except (self._sdk.BadRequestError, self._sdk.PermissionDeniedError) as error:
                blamed = {name for name in sent if name in error.message}
                if "max_completion_tokens" not in error.message:
                    blamed.discard("max_tokens")  # too large, not unknown
                if not blamed:
                    raise
                self._rejected |= blamed


class AnthropicBackend(_Server):
    """The Messages API, which has no token probabilities."""

    def __init__(self, name: str, options: Json) -> None:
        super().__init__("anthropic", "Anthropic", name, options)

    def _call(self, request: Json) -> Json:
        message = self._client.messages.create(
            model=self._name,
            max_tokens=request["max_tokens"],
            messages=messages({**request, "system": ""}, system_role=False),
            **({"system": request["system"]} if request["system"] else {}),
        )
        return {
            "text": "".join(part.text for part in message.content if part.type == "text").strip(),
            "truncated": message.stop_reason == "max_tokens",
            "refused": message.stop_reason == "refusal",
        }
