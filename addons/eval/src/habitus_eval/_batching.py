"""Running many judges side by side, so that a model gets their requests in a few large batches.

A judge is a generator: it yields a model and the requests that it needs next, and is sent the
replies. It never calls a model itself.
"""

from collections import defaultdict
from collections.abc import Generator, Sequence
from typing import TypeVar

from habitus_models import Model, Reply, Request

T = TypeVar("T")

Asking = Generator[tuple[Model, Sequence[Request]], list[Reply], T]


class Batcher:
    """Answers judges' requests, and asks nothing twice even where the cache is off."""

    def __init__(self) -> None:
        self._heard: dict[Model, dict[Request, Reply]] = defaultdict(dict)

    def one(self, job: Asking[T]) -> T:
        return self.together([job])[0]

    def together(self, jobs: Sequence[Asking[T]]) -> list[T]:
        """Return what each job returns, in order."""
        done: dict[int, T] = {}
        waiting: dict[int, tuple[Model, Sequence[Request]]] = {}
        while len(done) < len(jobs):
            for number, job in enumerate(jobs):
                try:
                    if number in waiting:
                        model, requests = waiting.pop(number)
                        waiting[number] = job.send([self._heard[model][r] for r in requests])
                    elif number not in done:
                        waiting[number] = next(job)
                except StopIteration as stop:
                    done[number] = stop.value
            for model in dict.fromkeys(model for model, _ in waiting.values()):
                self._ask(
                    model, [r for m, wanted in waiting.values() if m is model for r in wanted]
                )
        return [done[number] for number in range(len(jobs))]

    def _ask(self, model: Model, requests: Sequence[Request]) -> None:
        heard = self._heard[model]
        if new := [request for request in dict.fromkeys(requests) if request not in heard]:
            heard.update(zip(new, model.ask(new), strict=True))
