"""Keeping what plugins print out of standard output."""

from __future__ import annotations

import sys
import threading
from typing import Any

_lock = threading.Lock()


class _Switch:
    """Stands in for standard output, and sends only the threads inside a plugin elsewhere."""

    def __init__(self, stdout: Any) -> None:
        self.stdout = stdout
        self.guards: dict[int, QuietStdout] = {}

    def __getattr__(self, name: str) -> Any:
        guard = self.guards.get(threading.get_ident())
        if guard is None:
            return getattr(self.stdout, name)
        guard.printed |= name in ("write", "writelines", "buffer")
        return getattr(sys.stderr, name)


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
            self._outer = self._switch.guards.get(threading.get_ident())
            self._switch.guards[threading.get_ident()] = self
        return self

    def __exit__(self, *exception: object) -> None:
        with _lock:
            if self._outer is not None:
                self._switch.guards[threading.get_ident()] = self._outer
                return
            del self._switch.guards[threading.get_ident()]
            if not self._switch.guards:
                sys.stdout = self._switch.stdout
