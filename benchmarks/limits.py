"""What a refusal costs, and how time and memory grow below the limits."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Callable, Iterable
from itertools import chain, repeat
from pathlib import Path

from _measure import HABITUS, Targets, measure

MIB = 2**20
BOMB = ["a0: &a0 [x, x]\n", *(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))]

# Files are written in pieces, since a child's peak memory starts from its parent's.
REFUSED: dict[str, Iterable[str]] = {
    "over-size.yaml": repeat("#" * MIB, 200),
    "nesting.yaml": repeat("[" * MIB, 31),
    "nesting.json": repeat("[" * MIB, 31),
    "nesting.toml": chain(["a = "], repeat("[" * MIB, 31)),
    "aliases.yaml": BOMB,
    "briefing.yaml": chain(["name: A\nbriefing: "], repeat("x" * MIB, 31)),
    "briefing.json": chain(['{"name": "A", "briefing": "'], repeat("x" * MIB, 31), ['"}']),
    "template.yaml": [
        f"name: A\ntemplates: [{{ref: t, content: '{'${a}' * 20_000}', args: {{a: {'x' * MIB}}}}}]"
    ],
    "variables.yaml": [
        f"variables: {{a: {'x' * MIB}}}\ndescriptor: {{name: '{'${var.a}' * 20_000}'}}"
    ],
    "inherited.yaml": chain(
        ["- agentId: b\n  abstract: true\n  goals:\n"],
        (f"  - g{n}\n" for n in range(2_000)),
        (f"- {{agentId: a{n}, extends: b}}\n" for n in range(2_000)),
    ),
    "entities.rdf": chain(
        ['<!DOCTYPE r [<!ENTITY e0 "x">'],
        (f'<!ENTITY e{n} "&e{n - 1};&e{n - 1};">' for n in range(1, 60)),
        ["]><r>&e59;</r>"],
    ),
}
GROWING: dict[str, Callable[[int], str]] = {
    "agents.json": lambda n: "[" + ",\n".join(f'{{"agentId": "a{i}"}}' for i in range(n)) + "]",
    "agents.toml": lambda n: "".join(f'[[descriptors]]\nagentId = "a{i}"\n' for i in range(n)),
    "constraints.yaml": lambda n: (
        "name: A\nconstraints:\n" + "".join(f"- c{i}\n" for i in range(n))
    ),
    "extends.yaml": lambda n: (
        "- {agentId: b, goals: [g]}\n"
        + "".join(f"- {{agentId: a{i}, extends: b}}\n" for i in range(n))
    ),
    "chain.yaml": lambda n: (
        "".join(f"- {{agentId: a{i}, extends: a{i + 1}}}\n" for i in range(n))
        + f"- {{agentId: a{n}, goals: [g]}}\n"
    ),
    "bases.yaml": lambda n: (
        "".join(f"- {{agentId: b{i}, abstract: true, goals: [g{i}]}}\n" for i in range(n))
        + f"- {{agentId: a, extends: [{', '.join(f'b{i}' for i in range(n))}]}}\n"
    ),
    "warnings.yaml": lambda n: "name: A\n" + "".join(f"key{i}: x\n" for i in range(n)),
    "free-text.yaml": lambda n: (
        "name: A\ndisposition:\n  autonomy:\n" + "".join(f"    v{i}: 1\n" for i in range(n))
    ),
}


def main() -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as folder:
        for name, pieces in REFUSED.items():
            file = Path(folder, name)
            with file.open("w") as stream:
                stream.writelines(pieces)
            command = ["vocab", "list", "--vocabulary"] if file.suffix == ".rdf" else ["check"]
            usage = measure([HABITUS, *command, file], status=1)
            assert "limit" in usage.stderr, usage.stderr
            targets.at_most(
                f"refusing {name} ({usage.seconds:.2f} s), peak MB", usage.megabytes, 200
            )
        for name, make in GROWING.items():
            file, usages = Path(folder, name), []
            for count in (2_000, 20_000):
                file.write_text(make(count))
                usages.append(measure([HABITUS, "render", file]))
            small, large = usages
            targets.at_most(
                f"{name}, time for 20,000 over 2,000", large.seconds / small.seconds, 15
            )
            targets.at_most(f"{name}, memory likewise", large.megabytes / small.megabytes, 10)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
