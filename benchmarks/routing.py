"""Routing by words at 10,000 and 100,000 agents, on SQLite and on PostgreSQL.

Every agent has a name of its own, a description and a capability with an example. At either size,
twenty of them match each request: the first names work, the second work and a personality, and the
third a personality alone.
"""

from __future__ import annotations

import contextlib
import statistics
import sys
import tempfile
from collections.abc import Iterator

from _measure import Targets
from registry import SIZES, TYPES, postgres_fixture, timed

from habitus import Capability, Descriptor, Disposition, Weighted
from habitus_registry import Registry

REQUESTS = (
    "my harpsichord is out of tune",
    "someone careful to tune a harpsichord",
    "someone compromising",
)


def fleet(size: int) -> Iterator[Descriptor]:
    for number in range(size):
        rare = number % (size // 20) == 7
        work = "Tunes harpsichords" if rare else f"Answers questions on product{number % 500}"
        mode = "compromising" if rare else "collaborating"
        yield Descriptor(
            agent_id=f"agent-{number * 7919 % size:06}",
            description=f"{work} for region{number % 40}.",
            capabilities=[
                Capability(name=f"skill-{number % 50}", examples=(f"Where is order{number % 90}?",))
            ],
            disposition=Disposition(
                profile=(Weighted(term=TYPES[number % 16]),),
                values={"conflictMode": (Weighted(term=mode),)},
            ),
        )


def measure(store: str, registries: list[Registry], targets: Targets) -> None:
    imports = [timed(r.add, list(fleet(n)))[0] for r, n in zip(registries, SIZES, strict=True)]
    print(f"{store}: imports take {imports[0]:.1f} s and {imports[1]:.1f} s")
    for request in REQUESTS:
        rounds = [[timed(r.route, request) for r in registries] for _ in range(21)]
        assert all(len(routing.matches) == 20 for pair in rounds for _, routing in pair)
        small, large = (statistics.median(pair[n][0] for pair in rounds) for n in (0, 1))
        print(f"{store}, {request!r}: {small * 1000:.1f} ms and {large * 1000:.1f} ms")
        targets.at_most(f"{store}, {request!r}: 100,000 over 10,000", large / small, 3)


def main() -> None:
    targets = Targets()
    with contextlib.ExitStack() as stack:
        enter = stack.enter_context
        folder, server = enter(tempfile.TemporaryDirectory()), enter(postgres_fixture.server())
        measure("SQLite", [enter(Registry(f"{folder}/{size}.db")) for size in SIZES], targets)
        urls = [enter(postgres_fixture.empty_schema(server)) for _ in SIZES]
        measure("PostgreSQL", [enter(Registry(url)) for url in urls], targets)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
