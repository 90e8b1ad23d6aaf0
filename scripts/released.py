#!/usr/bin/env python3
"""Record the present wording, so that later releases still know the files that this one renders."""

import habitus
from habitus._builtin.writing.guessing import RELEASED, Lexicon


def main() -> None:
    lines = RELEASED.read_text("ascii").splitlines()
    head = [line for line in lines if line.startswith("#")]
    entries = Lexicon(habitus.Catalog()).entries().union(lines).difference(head)
    RELEASED.write_text("\n".join([*head, *sorted(entries), ""]), "ascii")


if __name__ == "__main__":
    main()
