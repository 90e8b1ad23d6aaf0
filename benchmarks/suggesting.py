"""`habitus suggest` by words: on a phrase beside a cold render, and on a file ten times as long."""

from __future__ import annotations

import statistics
import sys
import tempfile
import timeit
from functools import partial
from pathlib import Path

from _measure import HABITUS, Targets, measure

from habitus_toolkit import suggest

ROUNDS = 21
PHRASE = "careful, blunt, doesn't flatter"
SECTION = """\
## Part {n}

You review change {n} for the billing team. Read the diff first, then the tests.

- Be direct, and never sugarcoat finding {n}.
- If you aren't sure, say so. Ask before you delete table{n}.
- File a ticket for each defect, with its line and a short, friendly note.

"""


def main() -> None:
    targets = Targets()
    commands = [[HABITUS, "render", "ENTJ", "shaper"], [HABITUS, "suggest", PHRASE]]
    rounds = [[measure(command).seconds for command in commands] for _ in range(ROUNDS + 1)]
    render, phrase = map(statistics.median, zip(*rounds[1:], strict=True))
    what = f"a phrase over a cold render, {phrase * 1000:.0f} ms over {render * 1000:.0f} ms"
    targets.at_most(what, phrase / render, 1.5)

    shapes = {"sections": SECTION, "one sentence": "not blunt but warm, ask {n} before "}
    with tempfile.TemporaryDirectory() as folder:
        for shape, part in shapes.items():
            times = []
            for size in (300, 3000):
                file = Path(folder, f"{size}.md")
                file.write_text("".join(part.format(n=n) for n in range(size)), "utf-8")
                assert suggest(file).terms
                times.append(min(timeit.repeat(partial(suggest, file), number=1, repeat=3)))
            what = f"{shape}: ten times the text, {times[1]:.2f} s over {times[0]:.2f} s"
            targets.at_most(what, times[1] / times[0], 15)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
