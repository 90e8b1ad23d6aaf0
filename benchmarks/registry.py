"""Queries and imports at 10,000 and 100,000 agents, on SQLite and on PostgreSQL.

The fleet has the sixteen types with stated axes in many mixes, and one agent in a hundred has
weights that are its own. Twenty agents match each query, at either size: the first has one rare
condition, and the second only common ones, which rarely meet.
"""

from __future__ import annotations

import contextlib
import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from _measure import Targets

import habitus
from habitus import Agent, Capability, Descriptor, Disposition, Weighted
from habitus_registry import Registry

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
import postgres_fixture  # type: ignore[import-not-found, unused-ignore]

SIZES = (10_000, 100_000)
TYPES = ["".join(letters) for letters in itertools.product("EI", "SN", "TF", "JP")]
MODES = ["competing", "collaborating", "avoiding", "accommodating"]

QUERIES: dict[str, list[str]] = {
    "a rare lead": ["conflictMode=compromising", "riskAppetite.bold>=0.3"],
    "a rare combination": ["type=ESFJ", "conflictMode=competing"],
}


def in_python(agent: Agent) -> bool:
    """The second query, as a program without the index would ask it."""
    return agent.leads["conflictMode"] == "competing" and agent.traits()["type"] == "ESFJ"


def fleet(size: int) -> Iterator[Descriptor]:
    for number in range(size):
        kind, mode = TYPES[number % 16], MODES[number // 16 % 4]
        bold = number / size if number % 100 == 1 else number // 64 % 10 / 10
        if number % (size // 40) == 0:
            odd = number // (size // 40) % 2
            kind, mode, bold = ("ESFJ", "competing", 0.5) if odd else (kind, "compromising", 0.5)
        elif (kind, mode) == ("ESFJ", "competing"):
            mode = "avoiding"
        risk = (Weighted(term="bold", weight=bold), Weighted(term="measured", weight=1 - bold))
        yield Descriptor(
            agent_id=f"agent-{number * 7919 % size:06}",
            slot=f"slot-{number % 7}",
            capabilities=[Capability(name=f"skill-{number % 50}", tags=(f"tag-{number % 9}",))],
            disposition=Disposition(
                profile=(Weighted(term=kind),),
                values={"conflictMode": (Weighted(term=mode),), "riskAppetite": risk},
            ),
        )


def timed(function: Callable[..., Any], *args: Any, **kwargs: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = function(*args, **kwargs)
    return time.perf_counter() - start, result


def load_and_filter(registry: Registry) -> list[str]:
    return [r.agent_id for r in registry.find() if in_python(habitus.resolve(r.descriptor))]


def measure(store: str, registries: list[Registry], targets: Targets) -> None:
    imports = [timed(r.add, list(fleet(n)))[0] for r, n in zip(registries, SIZES, strict=True)]
    print(f"{store}: imports take {imports[0]:.1f} s and {imports[1]:.1f} s")
    growth = imports[1] / imports[0] * SIZES[0] / SIZES[1]
    targets.at_most(f"{store}: import time per agent, 100,000 over 10,000", growth, 1.5)
    scan, expected = timed(load_and_filter, registries[1])
    print(f"{store}: loading and filtering 100,000 agents in Python takes {scan:.1f} s")
    assert [r.agent_id for r in registries[1].find(where=QUERIES["a rare combination"])] == expected
    for name, where in QUERIES.items():
        rounds = [[timed(r.find, where=where) for r in registries] for _ in range(31)]
        assert all(len(found) == 20 for pair in rounds for _, found in pair)
        small, large = (statistics.median(pair[n][0] for pair in rounds) for n in (0, 1))
        print(f"{store}, {name}: {small * 1000:.1f} ms and {large * 1000:.1f} ms")
        targets.at_most(f"{store}, {name}: 100,000 over 10,000", large / small, 3)
        targets.at_most(f"{store}, {name}: query over loading and filtering", large / scan, 1 / 20)


def main() -> None:
    targets = Targets()
    with contextlib.ExitStack() as stack:
        enter = stack.enter_context
        folder, server = enter(tempfile.TemporaryDirectory()), enter(postgres_fixture.server())
        stores = {
            "SQLite": [f"{folder}/{size}.db" for size in SIZES],
            "PostgreSQL": [enter(postgres_fixture.empty_schema(server)) for _ in SIZES],
        }
        for store, urls in stores.items():
            measure(store, [enter(Registry(url)) for url in urls], targets)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
