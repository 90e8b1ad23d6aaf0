"""A team's JSON for 1,000 agents, against their prompts in Markdown."""

from __future__ import annotations

import json
import random
import sys
import tempfile
from pathlib import Path
from typing import Any

from _measure import HABITUS, Targets, measure

AGENTS = 1000
ROUNDS = 3
TYPES = [a + b + c + d for a in "EI" for b in "SN" for c in "TF" for d in "JP"]
DISC = ["dominance", "influence", "steadiness", "conscientiousness-disc"]
ROLES = ["shaper", "plant", "implementer", "teamworker", "specialist", "co-ordinator"]


def agents(*, blended: bool) -> list[dict[str, Any]]:
    """Each has a type and a role. Blended with a DISC style, no two have the same weights."""
    chance = random.Random(1)
    found = []
    for number in range(AGENTS):
        share = chance.uniform(0.2, 0.8) if blended else 1
        profile = {chance.choice(TYPES): share}
        if blended:
            profile[chance.choice(DISC)] = 1 - share
        disposition = {"dispositionProfile": profile}
        found.append(
            {
                "agentId": f"agent-{number}",
                "roles": chance.choice(ROLES),
                "disposition": disposition,
            }
        )
    return found


def main() -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "team.yaml")
        for name, blended in (("types and roles", False), ("weights that all differ", True)):
            file.write_text("".join(f"- {json.dumps(one)}\n" for one in agents(blended=blended)))
            commands = (["render", file], ["team", file, "--format", "json"])
            rounds = [[measure([HABITUS, *words]) for words in commands] for _ in range(ROUNDS)]
            render, team = map(min, zip(*rounds, strict=True))
            times = f"team {team.seconds:.2f} s over render {render.seconds:.2f} s"
            targets.at_most(f"{name}, {times}", team.seconds / render.seconds, 3)
            targets.at_most(f"{name}, peak MB", team.megabytes, 200)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
