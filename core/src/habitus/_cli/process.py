"""The ``habitus`` process: its streams, and how it ends."""

from __future__ import annotations

import contextlib
import io
import sys
import threading
from typing import TextIO

from habitus._cli.app import app
from habitus._plugins.stdout import Switch, claim_stdout


def main() -> None:
    """Run the command line with a standard output that only commands can reach.

    Results are always UTF-8. Commands print them from the main thread, so what another thread
    prints is no result, and goes to standard error.
    """
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.stdout is not sys.__stdout__ or sys.stdout is None or sys.stderr is None:
        app(prog_name="habitus")
        return
    original = sys.stdout
    original.flush()
    results = claim_stdout()
    sys.stdout = Switch(results, owner=threading.get_ident())
    try:
        app(prog_name="habitus")
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        sys.stdout = original
        _close(results)


def _close(results: TextIO) -> None:
    try:
        with contextlib.suppress(BrokenPipeError):
            results.close()
    except OSError as error:
        sys.exit(f"error: can't write to standard output: {error.strerror}.")
