"""Standard output as a wire that only the protocol can reach."""

import os
import sys
from typing import TextIO


def claim_stdout() -> TextIO:
    """Return a private copy of standard output, and lead every other way there to standard error.

    That holds until the process ends, for text that is already buffered, for references to
    ``sys.stdout`` that a plugin keeps, for child processes, and for what is printed at exit.
    """
    shared = sys.stdout.fileno()
    wire = open(os.dup(shared), "w", encoding="utf-8", newline="\n")  # noqa: SIM115
    for descriptor in {shared, 1}:
        os.dup2(2, descriptor)
    sys.stdout.flush()
    return wire
