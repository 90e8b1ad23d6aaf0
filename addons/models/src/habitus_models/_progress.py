"""How far a batch of calls has come, and how long the rest will take."""

import datetime
import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BETWEEN_LINES = 30


class Display:
    """A bar on a terminal. Elsewhere, as in CI, a line now and then, so a quick run has none."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._start: tuple[float, int] | None = None
        self._said = time.monotonic()

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        began, cached = self._start = self._start or (now, done)
        text = f"{done:,} of {total:,} calls"
        if done > cached:
            # The mean since the start, because a local model's replies come in bursts.
            left = (now - began) / (done - cached) * (total - done)
            text += f", about {datetime.timedelta(seconds=round(left))} left"
        if done == total:
            self.close()
        elif sys.stderr.isatty():
            bar = self._bar = self._bar or _started_bar()
            bar.update(bar.task_ids[0], completed=done, total=total, description=text)
        elif now - self._said >= _SECONDS_BETWEEN_LINES:
            self._said = now
            print(f"Asking the model: {text}.", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = self._start = None


def _started_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    columns = ("Asking the model", BarColumn(), "{task.description}")
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task("")
    bar.start()
    return bar
