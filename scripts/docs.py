"""Rewrite the generated parts of the README and the docs, or of the pages named."""

from __future__ import annotations

import re
import subprocess
import sys
from pathlib import Path

from reference import commands, modules

import habitus

ROOT = Path(__file__).resolve().parent.parent
PART = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def output(*words: str) -> str:
    return subprocess.check_output([sys.executable, "-m", "habitus", *words], encoding="utf-8")


def grid() -> str:
    """Return the matrix's first table, and the key beneath it."""
    return "\n\n".join(output("compat", "--format", "markdown").split("\n\n")[:2]) + "\n"


def prompt() -> str:
    text = output("render", "thorough", "forthright", "no-flattery", "--detail", "brief")
    return f"```markdown\n{text}```\n"


def terms() -> str:
    catalog, parts = habitus.Catalog(), []
    for vocabulary in catalog.vocabularies:
        rows = [
            f"### {vocabulary.name}\n",
            f"Prefix `{vocabulary.prefix}`, `{vocabulary.uri}`, channel {vocabulary.channel}, "
            f"plugin {vocabulary.plugin}.\n",
            f"| term | also | {'axis' if vocabulary.channel == 'axis' else 'leads'} | meaning |",
            "| --- | --- | --- | --- |",
        ]
        for term in vocabulary.terms:
            also = [word for word in term.words if word.lower().replace(" ", "-") != term.value]
            leads = ", ".join(next(iter(values)) for values in catalog.projection(term).values())
            cells = (f"`{term.value}`", ", ".join(also), term.axis or leads, term.description)
            rows.append(f"| {' | '.join(cells)} |")
        parts.append("\n".join(rows) + "\n")
    return "\n".join(parts)


def topics() -> str:
    catalog, sides = habitus.Catalog(), {}
    for vocabulary in catalog.vocabularies:
        habits = [habit for term in vocabulary.terms for habit in term.habits]
        for habit in (*habits, *vocabulary.neutral.values()):
            for topic, side in habit.stance.items():
                if topic not in catalog.axes:
                    sides.setdefault(topic, set()).add(side)
    rows = ["| topic | sides |", "| --- | --- |"]
    rows += [
        f"| `{t}` | {', '.join(sorted(sides[t]))} |" for t in sorted(sides) if len(sides[t]) > 1
    ]
    alone = ", ".join(f"`{t}: {min(sides[t])}`" for t in sorted(sides) if len(sides[t]) == 1)
    return (
        "\n".join(rows)
        + f"\n\nOn the other topics, built-in sentences take only one side: {alone}.\n"
    )


MAKERS = {maker.__name__: maker for maker in (commands, grid, modules, prompt, terms, topics)}


def refresh(text: str) -> str:
    return PART.sub(lambda part: f"{part[1]}\n{MAKERS[part[2]]()}\n{part[3]}", text)


if __name__ == "__main__":
    for page in map(Path, sys.argv[1:] or (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))):
        text = page.read_text("utf-8")
        if (new := refresh(text)) != text:
            page.write_text(new, "utf-8")
