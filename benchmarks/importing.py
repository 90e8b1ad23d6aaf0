"""How importing grows with the number of files, and what CrewAI's format costs beside Markdown."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from _measure import HABITUS, Targets, measure

PROSE = "## Steps\n\n" + "- Read the change, and say what could go wrong with it.\n" * 100
TYPES = ("ENTJ", "INTP", "ISFJ", "ESFP")


def importing(folder: Path, count: int) -> float:
    source = folder / f"{count}-files"
    for number in range(count):
        file = source / f"plugin-{number // 10}" / "agents" / f"agent-{number}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        front = f"name: agent-{number}\ndescription: Use when: asked.\ntools: Read, Grep\n"
        file.write_text(f"---\n{front}---\n\n{PROSE}", "utf-8")
    out = folder / f"{count}-descriptors"
    seconds = measure([HABITUS, "import", source, "--out", out]).seconds
    assert len(list(out.iterdir())) == count
    return seconds


def rendering(folder: Path, format: str) -> float:
    """Return the best of three times for 1,000 agents."""
    team = folder / "team.yaml"
    entry = "- {{agentId: a{}, roles: shaper, goals: [Ship], disposition: {{mbtiType: {}}}}}\n"
    team.write_text("".join(entry.format(n, TYPES[n % 4]) for n in range(1_000)), "utf-8")
    return min(measure([HABITUS, "render", team, "--format", format]).seconds for _ in range(3))


def main() -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large = (importing(folder, count) for count in (200, 2_000))
        targets.at_most(f"importing 2,000 files ({large:.1f} s) over 200", large / small, 15)
        markdown, crewai = (rendering(folder, format) for format in ("markdown", "crewai"))
        what = f"rendering 1,000 agents for CrewAI ({crewai:.1f} s) over Markdown"
        targets.at_most(what, crewai / markdown, 3)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
