"""The matrix of 50 vocabularies of 50 terms, and a cold start beside them. Needs uv."""

from __future__ import annotations

import collections
import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from _measure import HABITUS, Targets, measure

import habitus
from habitus.addon import dump_yaml

ROOT = Path(__file__).resolve().parent.parent
VOCABULARIES = TERMS = 50
PAIRS = 10_000
RUNS = 30
FOUR = ["belbin", "conscientiousness", "disc", "jungian"]
AXES = {
    "socialOrient": ["collaborative", "independent", "facilitative"],
    "ruleFollowing": ["strict", "principled", "flexible"],
    "riskAppetite": ["conservative", "measured", "bold"],
    "autonomy": ["directed", "semi-autonomous", "autonomous"],
    "conflictMode": ["competing", "collaborating", "compromising", "avoiding", "accommodating"],
}
# Its slot is free text, which has to be compared with every installed role.
AGENT = """\
name: Architect
slot: platform-architect
roles: shaper
disposition: {mbtiType: ENTJ, riskAppetite: bold}
"""


def vocabulary(number: int) -> str:
    """Return one file. Every fifth holds roles, and each builds on the one before it."""
    draw = random.Random(number)
    terms = [
        {
            "value": f"kind-{number}-{index}",
            "label": f"Kind {index} of set {number}",
            "description": "A made-up term, with a description of the usual length for one.",
            "habits": [
                {
                    "text": f"Report what came of it ({number}.{index}.{n}).",
                    "stance": {f"topic-{topic}": draw.choice(("this", "that"))},
                }
                for n, topic in enumerate(draw.sample(range(20), 3))
            ],
            "aliases": [f"sort-{number}-{index}"],
            "keywords": ["plan", "report"],
            "projects": {
                axis: dict(zip(draw.sample(AXES[axis], 2), (0.7, 0.3), strict=True))
                for axis in draw.sample(sorted(AXES), draw.randint(1, 5))
            },
        }
        for index in range(TERMS)
    ]
    if number:
        terms[0]["specializes"] = [f"set{number - 1}:kind-{number - 1}-1"]
    channel = "role" if number % 5 == 4 else "profile"
    return dump_yaml({"uri": f"urn:example:vocab:set{number}", "channel": channel, "terms": terms})


def wheel(number: int, folder: Path) -> Path:
    """Write a data-only plugin. A build back end would take a second for each."""
    name = f"habitus_set{number}"
    info = f"{name}-1.0.dist-info"
    files = {
        f"{name}/__init__.py": '"""A data-only plugin."""\n',
        f"{name}/vocabulary.yaml": vocabulary(number),
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": f"[habitus]\nset{number} = {name}\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    path = folder / f"{name}-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for member, text in files.items():
            archive.writestr(member, text)
    return path


def install(folder: Path, packages: list[Path]) -> Path:
    """Make an environment with compiled bytecode, and return its ``habitus``."""
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    options = ["--compile-bytecode", "--reinstall", "--python", folder]
    subprocess.run([*uv, "pip", "install", *options, *packages], check=True)
    return folder / "bin" / "habitus"


def matrix(folder: Path, targets: Targets) -> None:
    files = [folder / f"set{number}.yaml" for number in range(VOCABULARIES)]
    for number, file in enumerate(files):
        file.write_text(vocabulary(number))

    # Each way gets a catalogue of its own, with the files already read.
    bulk, single = (habitus.Catalog(plugins=[], vocabularies=files) for _ in range(2))
    terms = [item.terms for item in single.vocabularies]
    assert len(bulk.vocabularies) == VOCABULARIES
    start = time.perf_counter()
    cells = habitus.compatibility(catalog=bulk).pairs
    seconds = time.perf_counter() - start
    total = sum(cell.total for cell in cells)

    draw = random.Random(0)
    pairs = [[draw.choice(side) for side in draw.sample(terms, 2)] for _ in range(PAIRS)]
    start = time.perf_counter()
    verdicts = collections.Counter(habitus.compare(a, b, catalog=single).verdict for a, b in pairs)
    one_by_one = (time.perf_counter() - start) * total / PAIRS
    assert not verdicts["broken"], "a broken pair skips the work that is being timed"
    print(f"{total:,} pairs: {seconds:.2f} s as a matrix, {one_by_one:.0f} s pair by pair")
    targets.at_least("matrix, times faster than pair by pair", one_by_one / seconds, 100)

    options = itertools.chain.from_iterable(("--vocabulary", file) for file in files)
    os.environ["HABITUS_PLUGINS"] = ""
    usage = measure([HABITUS, "compat", "--format", "json", *options])
    del os.environ["HABITUS_PLUGINS"]
    targets.at_most("habitus compat, peak MB", usage.megabytes, 500)


def cold_start(folder: Path, targets: Targets) -> None:
    own = [ROOT / "core", *(ROOT / "plugins" / name for name in FOUR)]
    wheels = [wheel(number, folder) for number in range(VOCABULARIES)]
    programs = [install(folder / "few", own), install(folder / "many", own + wheels)]
    agent = folder / "agent.yaml"
    agent.write_text(AGENT)
    first = [measure([program, "render", agent]) for program in programs]
    assert not any(usage.stderr for usage in first), first
    rounds = [[measure([p, "render", agent]).seconds for p in programs] for _ in range(RUNS)]
    few, many = (statistics.median(times) * 1000 for times in zip(*rounds, strict=True))
    print(
        f"cold render: {few:.0f} ms with four plugins, {many:.0f} ms with {VOCABULARIES} more "
        f"({first[1].seconds * 1000:.0f} ms on the first run, which writes the index)"
    )
    targets.at_most(f"cold render, {VOCABULARIES} more against four", many / few, 1.3)


def main() -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as name:
        for key in [key for key in os.environ if key.startswith("HABITUS_")]:
            del os.environ[key]
        os.environ["HABITUS_CACHE"] = os.path.join(name, "cache")
        cold_start(Path(name), targets)
        matrix(Path(name), targets)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
