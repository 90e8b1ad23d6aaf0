"""The ``habitus`` process: its streams, and how it ends."""

from __future__ import annotations

import contextlib
import gc
import io
import os
import sys
import threading

from habitus._cli.app import app
from habitus._plugins.stdout import StdoutError, Switch, claim_stdout


def main() -> None:
    """Run the command line with a standard output that only commands can reach.

    Results are always UTF-8. Commands print them from the main thread, so what another thread
    prints is no result, and goes to standard error.
    """
    # What the imports made lasts as long as the process, so no collection need look at it again.
    gc.freeze()
    _stand_in_for_closed_streams()
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    original = sys.stdout
    if sys.stdout is not sys.__stdout__:
        app(prog_name="habitus")
        return
    original.flush()
    results = claim_stdout()
    sys.stdout = Switch(results, owner=threading.get_ident())
    try:
        try:
            app(prog_name="habitus")
        finally:
            sys.stdout = original
            with contextlib.suppress(BrokenPipeError):
                results.close()
    except KeyboardInterrupt:
        sys.exit(130)
    except StdoutError as error:
        sys.exit(f"error: {error}")


def _stand_in_for_closed_streams() -> None:
    """Open the null device in place of each standard stream that the caller closed.

    Otherwise the next file to be opened would get its number. Input is then empty, and messages
    are dropped. Output is opened for reading, so that a result still fails to be written.
    """
    for number, name, mode, access in (
        (0, "stdin", "r", os.O_RDONLY),
        (1, "stdout", "w", os.O_RDONLY),
        (2, "stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            if (opened := os.open(os.devnull, access)) != number:
                os.dup2(opened, number)
                os.close(opened)
            os.set_inheritable(number, True)
            stream = open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
