"""Calls in threads that an interrupt stops at once."""

import threading
from collections.abc import Callable, Generator, Sequence
from contextvars import ContextVar
from queue import SimpleQueue
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_abandoned: ContextVar[threading.Event] = ContextVar("abandoned")


class _Abandoned(BaseException):
    """It is no Exception, so that an SDK's retry loop lets it through."""


def stop_if_abandoned() -> None:
    """End this thread's call if nobody waits for it any more."""
    if (event := _abandoned.get(None)) and event.is_set():
        raise _Abandoned


def in_threads(
    function: Callable[[Item], Result], items: Sequence[Item], count: int
) -> Generator[tuple[int, Result], None, None]:
    """Each item's index and result, as they are ready.

    After a failure no call starts, but those under way are paid for, so their results come before
    it is raised. The threads are daemons, unlike an executor's, which Python waits for as it exits.
    """
    waiting = enumerate(items)
    lock, abandoned = threading.Lock(), threading.Event()
    results: SimpleQueue[tuple[int, Result] | None] = SimpleQueue()
    failures: list[BaseException] = []

    def work() -> None:
        _abandoned.set(abandoned)
        try:
            while not (failures or abandoned.is_set()):
                with lock:
                    task = next(waiting, None)
                if task is None:
                    break
                results.put((task[0], function(task[1])))
        except BaseException as error:
            failures.append(error)
        finally:
            results.put(None)

    threads = [threading.Thread(target=work, daemon=True) for _ in items[:count]]
    try:
        for thread in threads:
            thread.start()
        for _ in threads:
            yield from iter(results.get, None)
    finally:
        abandoned.set()
    if failures:
        raise failures[0]
