"""The ``habitus`` process: its streams, and how it ends."""

from __future__ import annotations

import contextlib
import gc
import io
import os
import sys
import threading
from typing import Any

from habitus._cli.app import app


class _MainThreadOnly:
    """Commands print from the main thread, so what another thread prints is no result."""

    def __init__(self, results: io.TextIOWrapper) -> None:
        self._results = results

    def __getattr__(self, name: str) -> Any:
        in_main = threading.current_thread() is threading.main_thread()
        return getattr(self._results if in_main else sys.stderr, name)


def main() -> None:
    """Run the command line with a standard output that only commands can reach.

    Results go through a copy of file descriptor 1, always as UTF-8. The descriptor itself then
    leads to standard error, which catches what a plugin writes to it directly or prints at exit.
    """
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.stdout is not sys.__stdout__ or sys.stdout is None or sys.stderr is None:
        app(prog_name="habitus")
        return
    # What is imported lives until the end, so no collection need visit it, not even the last.
    gc.freeze()
    original = sys.stdout
    original.flush()
    results = open(os.dup(1), "w", encoding="utf-8", errors="surrogateescape", newline="\n")  # noqa: SIM115
    os.dup2(2, 1)
    sys.stdout = _MainThreadOnly(results)
    try:
        app(prog_name="habitus")
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        sys.stdout = original
        _close(results)


def _close(results: io.TextIOWrapper) -> None:
    try:
        with contextlib.suppress(BrokenPipeError):
            results.close()
    except OSError as error:
        sys.exit(f"error: can't write to standard output: {error.strerror}.")
