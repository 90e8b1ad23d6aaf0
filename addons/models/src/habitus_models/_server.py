"""What the remote back ends share: keys, errors, and coping with the server that they meet."""

import importlib
import os
import re
import threading
from collections.abc import Mapping, Set
from typing import Any, ClassVar
from urllib.parse import urlsplit

import attrs

from habitus.addon import missing_extra

from ._errors import ModelError
from ._request import messages
from ._thoughts import NO_ROOM_LEFT, OPENINGS, ROOM_TO_THINK, lacks_opening, split_thoughts
from ._threads import stop_if_abandoned

Json = Mapping[str, Any]

_LEAST_ROOM = 256
_SMALLEST_CONTEXT = 256
_PADDING = " and so on" * 8
_TINY_QUESTION = {"system": "", "user": "Say OK.", "choices": (), "max_tokens": 1024}

# A tokenizer seldom makes fewer tokens than this finds pieces: a word, three digits, a few marks,
# or two characters of a script that has no spaces.
_UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uac00-\ud7af"
_PIECE = re.compile(rf"[{_UNSPACED}]{{1,2}}|\d{{1,3}}|[^\W\d{_UNSPACED}]{{1,12}}|[^\w\s]{{2,8}}")

_RAN_OUT = "output limit was reached"  # OpenAI may answer 400 when thoughts fill the limit
_OVERFLOW = re.compile(r"too large|too long|context[ _](length|size|window)", re.IGNORECASE)
_NO_SYSTEM_ROLE = re.compile(
    r"system\W*(role|message|prompt)|system_instruction|developer instruction"
    r"|\brole\b.*\bsystem\b|roles must alternate",
    re.IGNORECASE,
)


@attrs.frozen(kw_only=True)
class Answer:
    """A response of either API.

    Attributes:
        thought: The server says that the model thought, outside of `text`.
        prompt_tokens: The server's count of what the model read, or 0 if it gave none.
    """

    text: str
    probabilities: Mapping[str, float] = attrs.field(factory=dict)
    truncated: bool = False
    refused: bool = False
    problem: str = ""
    thought: bool = False
    prompt_tokens: int = 0


class Server:
    """A back end behind an SDK, which retries, and heeds a Retry-After that isn't too long.

    It learns as it goes whether the model thinks, and what the server refuses.
    """

    takes_history = True

    _scheme: ClassVar[str]
    _client_class: ClassVar[str]
    _key_arguments: ClassVar[tuple[str, ...]] = ("api_key",)

    def __init__(self, name: str, options: Json) -> None:
        try:
            self._sdk = importlib.import_module(self._scheme)
        except ImportError as error:
            raise ModelError(*missing_extra(self._scheme, "models").problems) from error
        self._name, self._spec = name, f"{self._scheme}:{name}"
        key_argument = next(filter(self._setting, self._key_arguments), "api_key")
        self._key_variable = f"{self._scheme}_{key_argument}".upper()
        self._key = self._setting(key_argument)
        base_url = options["base_url"] or self._setting("base_url") or None
        if not (self._key or base_url):
            raise ModelError(
                f"{self._spec} needs a key: set {self._key_variable}, or give your own server's"
                " address with --base-url."
            )
        if not (self._key.isascii() and self._key.isprintable()):
            raise ModelError(f"{self._key_variable} holds a character that no key has.")
        self.fingerprint = _address(base_url) if base_url else ""
        hooks = {"request": [lambda request: stop_if_abandoned()]}  # before each retry too
        self._client = getattr(self._sdk, self._client_class)(
            base_url=base_url,
            timeout=options["timeout"],
            max_retries=options["retries"],
            http_client=self._sdk.DefaultHttpxClient(event_hooks=hooks),
            **{key_argument: self._key or "none"},
        )
        self._may_add_room = not options["max_tokens"]
        self._rejected: set[str] = set()
        self._thinks = False
        self._hides_opening: bool | None = None
        self._lock = threading.Lock()

    def __call__(self, request: Json) -> Json:
        try:
            reply = attrs.asdict(self._answer(request))
        except self._sdk.APITimeoutError:
            problem = "the call timed out. Raise --timeout, or lower --concurrency."
        except self._sdk.APIConnectionError:
            problem = f"can't reach {self.fingerprint or 'the API'}. Is the server running?"
        except self._sdk.APIStatusError as error:
            problem = self._explain(error)
        except (self._sdk.APIError, AttributeError, LookupError, TypeError, ValueError):
            problem = "the server's answer is not this API's. Check --base-url."
        else:
            del reply["thought"], reply["prompt_tokens"]
            return reply
        # Raised outside the handlers, so that no traceback carries the SDK's request and its key.
        raise ModelError(f"{self._spec}: {problem}")

    def _send(self, request: Json, limit: int, without: Set[str]) -> Answer:
        """Make one call, `without` the ``system`` role or any parameters that it names."""
        raise NotImplementedError

    def _blamed(self, said: str, without: Set[str]) -> set[str]:
        """The optional parameters that an error's words, in lower case, reject next."""
        return set()

    def _setting(self, name: str) -> str:
        return os.environ.get(f"{self._scheme}_{name}".upper(), "").strip()

    def _answer(self, request: Json) -> Answer:
        had_room = self._thinks or not self._may_add_room
        answer = self._from_whole_prompt(request)
        thought = answer.thought or bool(split_thoughts(answer.text)[0])
        if answer.truncated and not (thought or answer.probabilities or answer.problem):
            # Servers that show no thoughts at all give an empty reply when the room runs out.
            thought = answer.text in ("", *OPENINGS) or self._template_opens_thoughts()
            if thought:
                answer = attrs.evolve(answer, text="")
        if not thought:
            return answer
        self._thinks = True
        if answer.truncated and not had_room:
            return self._answer(request)
        # The first token may have been a thought's, so its probabilities are left out.
        spent = answer.truncated and not answer.text
        problem = answer.problem or (NO_ROOM_LEFT if spent else "")
        return attrs.evolve(answer, probabilities={}, problem=problem)

    def _template_opens_thoughts(self) -> bool:
        """Whether thoughts come with no opening tag, so that cut-off ones look like an answer.

        Only a finished reply shows that, so one tiny question is asked, once.
        """
        with self._lock:
            if self._hides_opening is None:
                try:
                    text = self._adapted(_TINY_QUESTION).text
                except self._sdk.BadRequestError:  # a context this small holds no thoughts
                    text = ""
                self._hides_opening = lacks_opening(text)
            return self._hides_opening

    def _from_whole_prompt(self, request: Json) -> Answer:
        """Ask, and make sure that the server didn't drop part of the prompt without a word.

        A count of tokens that looks wrong is checked by asking again with a few more words: if the
        count stays the same, the part that holds them never reached the model.
        """
        had_system_role = "system" not in self._rejected
        answer = self._with_room(request)
        count = answer.prompt_tokens
        if not _is_suspicious(count, request):
            return answer
        if self._with_room(_padded(request)).prompt_tokens == count:
            if count < _SMALLEST_CONTEXT:  # this server makes its counts up
                return answer
            raise ModelError(
                f"{self._spec}: the server cut the prompt to {count:,} tokens, so the model saw"
                " only part of it. Give the model a longer context (in Ollama, set"
                " OLLAMA_CONTEXT_LENGTH), or send less text."
            )
        if not (request["system"] and had_system_role):
            return answer
        longer = {**request, "system": request["system"] + _PADDING}
        if self._with_room(longer).prompt_tokens == count:
            self._rejected.add("system")
        # Another thread may have found that out meanwhile.
        return self._from_whole_prompt(request) if "system" in self._rejected else answer

    def _with_room(self, request: Json) -> Answer:
        """Ask with as much room to think as the model needs and its context has."""
        room = ROOM_TO_THINK if self._may_add_room else 0
        while True:
            thinks = self._thinks
            try:
                return self._adapted(request, room)
            except self._sdk.APIStatusError as error:
                if room and not thinks and _RAN_OUT in _words(error.body):
                    self._thinks = True
                elif self._thinks and room > _LEAST_ROOM and _is_overflow(error):
                    room //= 2
                else:
                    raise

    def _adapted(self, request: Json, room: int = 0) -> Answer:
        """Call, and from then on do without each optional thing that the server rejects."""
        while True:
            without = set(self._rejected)
            if without & {"max_tokens", "any limit"} == {
                "max_tokens"
            }:  # as OpenAI's reasoning models have it
                self._thinks = True
            limit = request["max_tokens"] + (room if self._thinks else 0)
            try:
                return self._send(request, limit, without)
            except self._sdk.APIStatusError as error:
                said = _words(error.body).lower()
                is_refusal = error.status_code in (400, 403, 422)
                blamed = self._blamed(said, without) if is_refusal else set()
                # A chat template's refusal can come as the server's own failure.
                if (is_refusal or error.status_code == 500) and _NO_SYSTEM_ROLE.search(said):
                    blamed.add("system")
                if _is_overflow(error) or blamed <= without:
                    raise
                self._rejected |= blamed

    def _explain(self, error: Any) -> str:
        advice = {
            401: f" Check {self._key_variable}.",
            404: " Check the model's name and --base-url.",
            429: " Lower --concurrency, or run again later: finished calls are cached.",
        }.get(error.status_code, "")
        if wait := error.response.headers.get("retry-after", "")[:40]:
            advice += f" It asks to wait (Retry-After: {wait})."
        if _is_overflow(error):
            advice = " The model's context is too short: send less text, or lower --max-tokens."
        said = self._quoted(error.body) or self._quoted(error.message)
        return f"the server answered {error.status_code}.{advice} ({said})"

    def _quoted(self, error: object) -> str:
        """An error's words for a message. Servers quote a rejected key back."""
        said = _words(error)
        return (said.replace(self._key, "***") if self._key else said)[:300]


def _words(error: object) -> str:
    """What an error's body says, however it is nested, without any request that it echoes."""
    if isinstance(error, Mapping):
        keys = ("error", "message", "detail", "loc", "msg", "param", "metadata", "raw")
        error = [error.get(key) for key in keys]
    if isinstance(error, list):
        return " ".join(filter(None, map(_words, error)))
    return " ".join(error.split()) if isinstance(error, str) else ""


def _is_overflow(error: Any) -> bool:
    return error.status_code in (400, 413, 422) and bool(_OVERFLOW.search(_words(error.body)))


def _is_suspicious(count: int, request: Json) -> bool:
    """Whether a prompt's count of tokens is too low for its text, or is a context's size."""
    texts = [message["content"] for message in messages(request, system_role=True)]
    if count < _SMALLEST_CONTEXT:
        words = sum(len(text.split()) for text in texts)
        return words - len(request["system"].split()) <= count < words and count > 0
    least = sum(max(len(text.split()), len(_PIECE.findall(text))) for text in texts)
    # Ollama keeps a whole context of a prompt that overflows, or half of one and a few tokens.
    return count < least or (count + 1) % 512 <= 8


def _padded(request: Json) -> Json:
    """`request` with a longer first turn, which is the one that a server drops first."""
    if not request.get("history"):
        return {**request, "user": request["user"] + _PADDING}
    (role, text), *later = request["history"]
    return {**request, "history": [(role, text + _PADDING), *later]}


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
