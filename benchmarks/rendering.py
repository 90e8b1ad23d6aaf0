"""Loading and rendering: beside PersonaNexus, and at scale. Needs `pip install personanexus`."""

from __future__ import annotations

import compileall
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import personanexus
from _measure import HABITUS, Targets, measure

import habitus

ROOT = Path(__file__).resolve().parent.parent
ROUNDS, PER_ROUND = 6, 320
STACKS = [
    (first + one, second + other, third + one, fourth + other)
    for first, second, third, fourth in (
        "tnsf",
        "tsnf",
        "fnst",
        "fsnt",
        "ntfs",
        "nfts",
        "stfn",
        "sftn",
    )
    for one, other in ("ei", "ie")
]

# One agent in both formats: a name, a job, four weights, a skill, a principle and a hard limit.
OURS = """\
agentId: agt_planner_{number}
name: Planner {number}
version: 1.0.0
description: Plans releases.
slot: Release planner
disposition:
  dispositionProfile: {{{s[0]}: {w[0]}, {s[1]}: {w[1]}, {s[2]}: {w[2]}, {s[3]}: {w[3]}}}
capabilities:
  - name: release-planning
    epistemicDomains: {{logistics: 0.7}}
goals:
  - name: on-time
    description: Ship on the agreed dates.
constraints:
  - name: no_skipping
    description: Never skip the release checks.
    severity: hard
briefing: Keep the release train on its dates.
"""
THEIRS = """\
schema_version: '1.0'
metadata:
  id: agt_planner_{number}
  name: Planner {number}
  version: 1.0.0
  description: Plans releases.
  created_at: 2026-01-01T00:00:00
  updated_at: 2026-01-01T00:00:00
  status: active
role:
  title: Release planner
  purpose: Ship on the agreed dates.
  scope:
    primary: [release-planning]
personality:
  profile: {{mode: jungian, jungian: {{ei: {w[0]}, sn: {w[1]}, tf: {w[2]}, jp: {w[3]}}}}}
communication:
  tone: {{default: direct}}
expertise:
  domains:
    - {{name: logistics, level: 0.7, category: primary}}
principles:
  - {{id: dates, priority: 1, statement: Keep the release train on its dates.}}
guardrails:
  hard:
    - id: no_skipping
      rule: Never skip the release checks.
      enforcement: output_filter
      severity: critical
"""


def write_agents(folder: Path, name: str, template: str) -> list[Path]:
    """Write agents whose weights all differ, so that no cache can answer for a second one."""
    files = [folder / f"{name}-{number}.yaml" for number in range(ROUNDS * PER_ROUND)]
    chance = random.Random(0)
    for number, file in enumerate(files):
        weights = sorted((n / 10_000 for n in chance.sample(range(500, 9_500), 4)), reverse=True)
        file.write_text(template.format(number=number, s=STACKS[number % 16], w=weights), "utf-8")
    return files


def cold_start(ours: Path, theirs: Path, targets: Targets) -> None:
    for package in (habitus, personanexus):
        compileall.compile_dir(package.__path__[0], quiet=1)
    commands: list[list[str | Path]] = [
        [HABITUS, "render", ours],
        [HABITUS.with_name("personanexus"), "compile", theirs],
    ]
    rounds = [[measure(command).seconds for command in commands] for _ in range(21)][1:]
    a, b = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"cold start, median of 20: habitus {a * 1000:.0f} ms, personanexus {b * 1000:.0f} ms")
    targets.at_most("cold render, as a share of personanexus compile", a / b, 0.5)


def in_process(ours: list[Path], theirs: list[Path], targets: Targets) -> None:
    def rate(work: Callable[[Path], object], files: list[Path]) -> float:
        start = time.perf_counter()
        for file in files:
            work(file)
        return len(files) / (time.perf_counter() - start)

    resolver = personanexus.IdentityResolver()
    rounds = [
        (
            rate(lambda file: habitus.render(habitus.load(file)[0]), ours[turn::ROUNDS]),
            rate(
                lambda file: personanexus.compile_identity(resolver.resolve_file(file)),
                theirs[turn::ROUNDS],
            ),
        )
        for turn in range(ROUNDS)
    ][1:]
    a, b = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    print(f"in process, median of 5: habitus {a:.0f} agents/s, personanexus {b:.0f} agents/s")
    targets.at_least("load and render, as a multiple of personanexus's rate", a / b, 4)


def at_scale(folder: Path, targets: Targets) -> None:
    sample = (ROOT / "tests/inputs/wrapped-profile.yaml").read_text("utf-8")
    usages = []
    for count in (1_000, 10_000):
        file = folder / f"many-{count}.yaml"
        file.write_text(
            "---\n".join(sample.replace("planner-01", f"planner-{n}") for n in range(count))
        )
        usages.append(measure([HABITUS, "render", file]))
    small, large = usages
    print(f"one file: 1,000 agents {small.seconds:.2f} s, 10,000 agents {large.seconds:.2f} s")
    targets.at_most("10,000 agents, as a multiple of 1,000", large.seconds / small.seconds, 15)
    targets.at_most("10,000 agents, peak MB", large.megabytes, 300)


def main() -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        ours = write_agents(folder, "habitus", OURS)
        theirs = write_agents(folder, "personanexus", THEIRS)
        cold_start(ours[0], theirs[0], targets)
        in_process(ours, theirs, targets)
        at_scale(folder, targets)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
