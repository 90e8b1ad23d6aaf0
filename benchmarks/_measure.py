"""Timing processes, and printing figures beside their targets."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

HABITUS = Path(sys.executable).with_name("habitus")


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    stderr: str


def measure(command: Sequence[str | Path], status: int = 0) -> Usage:
    """Run a command once, and return its wall time and peak memory."""
    start = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        assert process.stderr is not None
        stderr = process.stderr.read()
        _, result, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(result)
    seconds = time.perf_counter() - start
    if process.returncode != status:
        sys.exit(f"{command} exited with {process.returncode}:\n{stderr}")
    return Usage(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6, stderr)


class Targets:
    """Prints each figure, and remembers a miss for the exit status."""

    def __init__(self) -> None:
        self.missed = False

    def at_most(self, what: str, figure: float, limit: float) -> None:
        self._show(what, figure, f"at most {limit:g}", figure <= limit)

    def at_least(self, what: str, figure: float, limit: float) -> None:
        self._show(what, figure, f"at least {limit:g}", figure >= limit)

    def _show(self, what: str, figure: float, target: str, met: bool) -> None:
        self.missed |= not met
        print(f"{what}: {figure:.3g} (target: {target}){'' if met else ' MISSED'}", flush=True)
