"""How ``apply --check`` grows with the number of files."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from _measure import HABITUS, Targets, measure

PROSE = "## Steps\n\n" + "- Read the change, and say what could go wrong with it.\n" * 100
TERMS = (("thorough", "forthright"), ("ISTJ", "terse"), ("teaches", "warm"), ("ENTJ", "shaper"))


def checking(folder: Path, count: int) -> float:
    """Return the best of three times."""
    root = folder / f"{count}-files"
    for number in range(count):
        file = root / f"team-{number % len(TERMS)}" / "agents" / f"agent-{number}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        front = f"name: agent-{number}\ndescription: Use when: asked.\ntools: Read, Grep\n"
        file.write_text(f"---\n{front}---\n\n{PROSE}", "utf-8")
    for number, terms in enumerate(TERMS):
        measure([HABITUS, "apply", root / f"team-{number}", *terms])
    assert sum("habitus apply" in file.read_text("utf-8") for file in root.rglob("*.md")) == count
    return min(measure([HABITUS, "apply", root, "--check"]).seconds for _ in range(3))


def main() -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as name:
        small, large = (checking(Path(name), count) for count in (200, 2_000))
    targets.at_most(f"checking 2,000 files ({large:.1f} s) over 200", large / small, 15)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
