"""Score `habitus suggest` on labelled phrases: python benchmarks/_score_suggestions.py FILE.tsv

Each row has a text, the terms of which any one is right as the first, and optionally the terms
that would be the opposite of what was asked. Terms are parted by spaces, and an empty second cell
means that the text names no trait. Without a third cell, the opposites are the other ends of the
right terms' facets. A first row that starts with "text" is a header.
"""

from __future__ import annotations

import argparse
import sys
from typing import NamedTuple

from _measure import Targets

from habitus import Catalog, Term
from habitus.addon import Phrasebook, read_text
from habitus_toolkit import suggest

FIRST_RIGHT = {"words": 0.75, "meaning": 0.85}


class Case(NamedTuple):
    text: str
    right: set[Term]
    opposite: set[Term]


def cases_in(path: str, catalog: Catalog) -> list[Case]:
    book, cases = Phrasebook(catalog.vocabularies), []
    rows = [[*line.split("\t"), "", ""] for line in read_text(path).splitlines() if line.strip()]
    for text, *cells in rows[rows[0][0] == "text" :]:
        right, opposite = ({catalog.term(word) for word in cell.split()} for cell in cells[:2])
        opposite = opposite or {other for term in right if (other := book.opposite(term))}
        cases.append(Case(text, right, opposite - right))
    return cases


def score(cases: list[Case], match: str, catalog: Catalog, targets: Targets, show: bool) -> None:
    right = opposite = left_alone = 0
    for case in cases:
        found = suggest(case.text, match=match, catalog=catalog).terms  # type: ignore[arg-type]
        first = found[0].term if found else None
        right += first in case.right
        opposite += first in case.opposite
        left_alone += not (first or case.right)
        if show and first not in (case.right or {None}):
            got = f"{first.value} from {found[0].words} {found[0].score}" if first else "nothing"
            wanted = " ".join(sorted(term.value for term in case.right)) or "nothing"
            print(f"{'!' if first in case.opposite else ' '} {case.text} [{wanted}] -> {got}")
    traits = sum(bool(case.right) for case in cases)
    if traits:
        what = f"by {match}, of {traits} traits"
        targets.at_least(f"{what}, first term right", right / traits, FIRST_RIGHT[match])
        targets.at_most(f"{what}, first term the opposite", opposite / traits, 0.02)
    if others := len(cases) - traits:
        targets.at_least(f"by {match}, of {others} others, no term", left_alone / others, 0.8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--match", choices=FIRST_RIGHT, help="Score only this matcher.")
    parser.add_argument("--misses", action="store_true", help="List what it gets wrong.")
    options, catalog, targets = parser.parse_args(), Catalog(), Targets()
    cases = cases_in(options.file, catalog)
    for match in [options.match] if options.match else FIRST_RIGHT:
        score(cases, match, catalog, targets, options.misses)
    sys.exit(targets.missed)


if __name__ == "__main__":
    main()
