"""Keeping what plugins print out of standard output."""

from __future__ import annotations

import io
import sys
import threading
from typing import Any

_lock = threading.Lock()

# By thread. Every switch reads it, so a stream that a plugin kept from its import is caught too.
_guards: dict[int, QuietStdout] = {}


class _Switch:
    """Stands in for standard output, and sends only the threads inside a plugin elsewhere."""

    def __init__(self, stdout: Any) -> None:
        self.stdout = stdout

    def __getattr__(self, name: str) -> Any:
        guard = _guards.get(threading.get_ident())
        if guard is None:
            return getattr(self.stdout, name)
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
            self._switch = current if type(current) is _Switch else _Switch(current)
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
            # Also undoes a plugin's own assignment to sys.stdout.
            sys.stdout = self._switch if _guards else self._switch.stdout
