"""Keeping standard output for results: whatever a plugin prints goes to standard error."""

from __future__ import annotations

import io
import os
import sys
import threading
from typing import Any, TextIO

_lock = threading.Lock()

# The guard of each thread that is running a plugin's code. All switches share this table, so that
# one which a plugin kept as its `sys.stdout` at import goes on catching what it prints.
_guards: dict[int, QuietStdout] = {}


class StdoutError(OSError):
    """Standard output is closed or full."""

    def __str__(self) -> str:
        return f"can't write to standard output: {self.strerror}."


class _Results(io.FileIO):
    """Standard output, whose failures can be told from those of other files."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:  # The reader has seen enough, which is no fault.
            raise
        except OSError as error:
            raise StdoutError(error.errno, error.strerror) from None


def claim_stdout() -> TextIO:
    """Return a private copy of standard output, and lead every other way there to standard error.

    That holds until the process ends, for text that is already buffered, for references to
    ``sys.stdout`` that a plugin keeps, for child processes, and for what is printed at exit.
    """
    shared = sys.stdout.fileno()
    raw = _Results(os.dup(shared), "w")
    copy = io.TextIOWrapper(
        io.BufferedWriter(raw), "utf-8", "surrogateescape", "\n", line_buffering=raw.isatty()
    )
    for descriptor in {shared, 1}:
        os.dup2(2, descriptor)
    sys.stdout.flush()
    return copy


class Switch:
    """Stands in for standard output, and sends what a plugin's code prints to standard error.

    If the stream has an `owner`, which is a thread's id, every other thread is sent there too.
    """

    def __init__(self, stdout: Any, owner: int | None = None) -> None:
        self.stdout = stdout
        self.owner = owner

    def __getattr__(self, name: str) -> Any:
        thread = threading.get_ident()
        guard = _guards.get(thread)
        if guard is None:
            return getattr(self.stdout if self.owner in (None, thread) else sys.stderr, name)
        # A plugin that closes or wraps its standard output must not close standard error.
        if name == "buffer":
            return _Bytes()
        if name == "detach":
            return _Bytes
        if name in ("close", "reconfigure"):
            return lambda **settings: None
        guard.printed |= name in ("write", "writelines")
        return getattr(sys.stderr, name)


class _Bytes(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if guard := _guards.get(threading.get_ident()):
            guard.printed = True
        sys.stderr.write(bytes(data).decode("utf-8", "replace"))
        return len(data)


class QuietStdout:
    """While this is entered, what the thread prints goes to standard error."""

    __slots__ = ("_outer", "_switch", "printed")

    def __init__(self) -> None:
        self.printed = False

    def __enter__(self) -> QuietStdout:
        with _lock:
            current: Any = sys.stdout
            self._switch = current if type(current) is Switch else Switch(current)
            sys.stdout = self._switch
            self._outer = _guards.get(threading.get_ident())
            _guards[threading.get_ident()] = self
        return self

    def __exit__(self, *exception: object) -> None:
        with _lock:
            if self._outer is not None:
                _guards[threading.get_ident()] = self._outer
            else:
                del _guards[threading.get_ident()]
            # Assigning in either case also undoes a plugin's own assignment to sys.stdout.
            stays = _guards or self._switch.owner
            sys.stdout = self._switch if stays else self._switch.stdout
