"""`Persona.remind`: beside a render when nothing is due, and on a history ten times as long."""

from __future__ import annotations

import sys
import timeit
from collections.abc import Callable
from functools import partial

from _measure import Targets

import habitus
from habitus_runtime import Persona

ROUNDS = 15


def history(turns: int) -> list[dict[str, str]]:
    """A system prompt, and so many questions, of which the last has no answer yet."""
    roles = ["system", *["user", "assistant"] * turns][:-1]
    return [{"role": role, "content": f"Message {n}."} for n, role in enumerate(roles)]


def seconds(*calls: Callable[[], object]) -> list[float]:
    """Return each call's best time, from rounds that take turns and last about 20 ms each."""
    counts = [max(1, int(0.02 / min(timeit.repeat(call, number=1)))) for call in calls]
    rounds = [
        [timeit.timeit(call, number=n) / n for call, n in zip(calls, counts, strict=True)]
        for _ in range(ROUNDS)
    ]
    return list(map(min, zip(*rounds, strict=True)))


def main() -> None:
    targets = Targets()
    agent = habitus.compose("ENTJ", "shaper", name="Architect")
    persona = Persona(agent)

    def remind(turns: int, *, due: bool) -> Callable[[], object]:
        messages = history(turns)
        assert len(persona.remind(messages)) == len(messages) + due
        return partial(persona.remind, messages)

    # Counting the turns is linear, so the ratio is that of a history of one length.
    render, *times = seconds(
        partial(habitus.render, agent), *(remind(turns, due=False) for turns in (11, 51, 501))
    )
    for turns, time in zip((11, 51, 501), times, strict=True):
        what = f"not due, {2 * turns} messages, {time * 1e6:.2f} µs over {render * 1e6:.0f} µs"
        if turns == 11:
            targets.at_most(what, time / render, 0.01)
        else:
            print(f"{what}: {time / render:.3g}")
    for name, due in (("not due", False), ("due", True)):
        short, long = seconds(*(remind(turns + (not due), due=due) for turns in (500, 5000)))
        targets.at_most(f"{name}, 10,000 messages over 1,000", long / short, 15)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
