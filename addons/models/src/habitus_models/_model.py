"""A model: a back end behind the cache, with bounded concurrency."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from typing import Any

import attrs
import cattrs
from attrs.filters import exclude

from ._cache import Cache, key_of
from ._errors import ModelError
from ._plugin import Backend
from ._request import Reply, Request
from ._thoughts import NO_ROOM_LEFT, split_thoughts
from ._threads import in_threads

Json = Mapping[str, Any]

Progress = Callable[[int, int], object]

_converter = cattrs.Converter(forbid_extra_keys=True)


class Model:
    """A language model. Get one from `open_model`.

    Attributes:
        spec: Its name with the back end's, such as ``openai:llama3``.
        fingerprint: What else decides its replies: the weights' revision and precision, or the
            server's address.
    """

    def __init__(
        self,
        spec: str,
        backend: Backend,
        *,
        cache: Cache | None = None,
        concurrency: int = 1,
        progress: Progress | None = None,
        max_tokens: int | None = None,
    ) -> None:
        self.spec = spec
        self.fingerprint = str(getattr(backend, "fingerprint", ""))
        self._backend = backend
        self._cache = cache
        self._max_tokens = max_tokens
        self._concurrency = concurrency
        self._progress = progress or (lambda done, total: None)

    def __repr__(self) -> str:
        return f"<Model {self.spec}>"

    def ask(self, requests: Sequence[Request], *, cache: bool = True) -> list[Reply]:
        """The replies, in order. Each usable one is cached as it arrives, unless `cache` is false.

        A reply that is empty or was cut off raises nothing: its `Reply.problem` says why.

        Raises:
            ModelError: A call failed even after its retries, or the back end takes no history.
        """
        store = self._cache if cache else None
        plain = [self._plain(request) for request in requests]
        keys = [key_of(self.spec, self.fingerprint, request) for request in plain]
        distinct = dict(zip(keys, plain, strict=True))
        whole = {key for key, request in zip(keys, requests, strict=True) if not request.sample}
        known = {
            key: reply
            for key, answer in (self._stored(store, distinct) if store else {}).items()
            if not _problem(reply := self._read(answer), sample=key not in whole)
        }
        missing = [key for key in distinct if key not in known]
        if missing:
            self._progress(len(known), len(distinct))
            with closing(self._answers([distinct[key] for key in missing])) as answers:
                for index, answer in answers:
                    key = missing[index]
                    reply = known[key] = self._read(answer)
                    if store and not _problem(reply, sample=key not in whole):
                        store.put(key, attrs.asdict(reply, filter=exclude("problem")))
                    self._progress(len(known), len(distinct))
        if len(known) < len(distinct):
            raise ModelError(f"{self.spec}: the back end left requests unanswered.")
        return [
            attrs.evolve(known[key], problem=_problem(known[key], sample=request.sample))
            for key, request in zip(keys, requests, strict=True)
        ]

    def complete(self, user: str, *, system: str = "", max_tokens: int = 512) -> str:
        """The text of the reply to one message."""
        return self.ask([Request(user=user, system=system, max_tokens=max_tokens)])[0].text

    def _stored(self, store: Cache, requests: Mapping[str, Json]) -> dict[str, Any]:
        """The cached answers to `requests`, which are given by their keys."""
        found = store.get(list(requests))
        if former := getattr(self._backend, "_former_fingerprint", None):
            keys = {key_of(self.spec, former, request): key for key, request in requests.items()}
            return {keys[old]: answer for old, answer in store.get(list(keys)).items()} | found
        return found

    def _plain(self, request: Request) -> Json:
        """The request as a back end gets it, which is also its part of the cache's key."""
        plain = {
            "user": request.user,
            "system": request.system,
            "choices": tuple(request.choices),
            "max_tokens": self._max_tokens or request.max_tokens,
        }
        if not request.history:
            return plain
        if not getattr(self._backend, "takes_history", False):
            raise ModelError(
                f"{self.spec}: this back end answers single messages, and can't continue a"
                " conversation. Use another, or have its plugin read the request's 'history' and"
                " set takes_history."
            )
        return plain | {"history": request.history}

    def _read(self, answer: object) -> Reply:
        try:
            if isinstance(answer, Mapping) and isinstance(answer.get("text"), str):
                return _without_thoughts(_converter.structure(answer, Reply))
        except cattrs.BaseValidationError:
            pass
        raise ModelError(f"{self.spec}: the back end's reply {answer!r:.200} is not a valid one.")

    def _answers(self, requests: Sequence[Json]) -> Generator[tuple[int, Json], None, None]:
        try:
            if batch := getattr(self._backend, "batch", None):
                yield from batch(requests)
            else:
                yield from in_threads(self._backend, requests, self._concurrency)
        except ModelError:
            raise
        except Exception as error:  # a plugin's back end may raise anything
            raise ModelError(f"{self.spec}: {type(error).__name__}: {error}") from error


def _without_thoughts(reply: Reply) -> Reply:
    thoughts, text = split_thoughts(reply.text)
    if not thoughts:
        return attrs.evolve(reply, text=text)
    problem = reply.problem or (NO_ROOM_LEFT if reply.truncated and not text else "")
    # The first token was a thought's, so its probabilities say nothing of the answer.
    return attrs.evolve(reply, text=text, probabilities={}, problem=problem)


def _problem(reply: Reply, *, sample: bool) -> str:
    """Why `reply` is no whole answer, or nothing if it is one."""
    if reply.problem or reply.probabilities:
        return reply.problem
    if not reply.text.strip():
        if reply.refused:
            return "The model refused, and wrote nothing."
        return NO_ROOM_LEFT if reply.truncated else "The model wrote nothing."
    if reply.truncated and not sample:
        return "The reply was cut off at its limit. Raise --max-tokens."
    return ""
