"""What ``habitus compat`` prints."""

from __future__ import annotations

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from habitus._builtin.compatibility.agreement import rounded
from habitus._builtin.compatibility.matrix import Cell, Matrix
from habitus._builtin.compatibility.pairs import Comparison, Verdict, overlap_of
from habitus._builtin.compatibility.ranking import Ranking
from habitus._kernel import echo_csv
from habitus.addon import join_words, show_weight
from habitus.cli import echo, echo_json, echo_table

_WIDEST_GRID = 10
_WIDE = 140  # Columns of a terminal that holds the counts too.
_MOST_NAMED = 3  # Of terms that tie.
_MOST_WORDS = 8
_NONE = "-"
_MEANINGS = {
    "broken": "a render hook raises, or one side's signal is missing from the prompt",
    "hierarchical": "one specialises the other",
    "conflicting": "they differ on the lead of an axis that both set",
    "redundant": "they agree on every axis that both set",
    "additive": "they set no axis in common, so each adds its own signal",
}


def pair(found: Comparison, format: str) -> None:
    """Print two terms' verdict, agreement, shared axes, tensions and lost sentences."""
    if format == "json":
        return echo_json(found.to_dict())
    if format == "csv":
        rows = [
            (found.a, found.b, found.verdict, *row, rounded(found.agreement), len(found.yielded))
            for row in found.shared or [("", "", "")]
        ]
        return echo_csv(
            ("a", "b", "verdict", "axis", "leadA", "leadB", "agreement", "yielded"), rows
        )
    echo(f"{found.a} + {found.b}: {found.verdict} ({found.fault or _MEANINGS[found.verdict]})")
    if found.agreement is not None:
        echo(f"Agreement: {_agreement(found)}")
    if found.shared:
        echo()
        leads = [(axis, a, b, "agree" if a == b else "conflict") for axis, a, b in found.shared]
        _table(("axis", found.a, found.b, ""), leads, format)
    if found.tensions:
        echo("\nTensions (advice only; a term that leans sets no axis)")
        echo("".join(f"- {tension}\n" for tension in found.tensions))
    if found.yielded:
        echo("\nSentences that are lost")
        lines = (str(item) if format == "text" else _inert(str(item)) for item in found.yielded)
        echo("".join(f"- {line}\n" for line in lines))
    elif not found.fault:
        echo("\nNeither loses a sentence.")


def ranking(
    found: Ranking, format: str, *, whole: bool, siblings: Sequence[Comparison] = ()
) -> None:
    """Print a term's partners: all if `whole`, or else each vocabulary's best and worst.

    The terms that oppose it are listed too, and those include its own vocabulary's `siblings`.
    """
    if format == "json":
        return echo_json(found.to_dict())
    if format == "csv":
        rows = [
            (found.term, p.b, p.verdict, rounded(p.agreement), len(p.yielded))
            for p in found.partners
        ]
        return echo_csv(("term", "partner", "verdict", "agreement", "yielded"), rows)
    if not found.partners:
        return echo(f"There is no other term to compare {found.term} with.")
    sound = [partner for partner in found.partners if not partner.fault]
    if whole:
        echo(f"Partners of {found.term}, best first\n\n")
        listed = [(p.b, _agreement(p), p.verdict, _lost(p)) for p in found.partners]
        _table(("term", "agreement", "verdict", "sentences lost"), listed, format)
    elif any(partner.agreement is not None for partner in sound):
        _best_and_worst(found.term, sound, format)
    elif sound:
        echo(f"{found.term} shares no axis with any other plugin's term, so none ranks higher.")
    if sound and not whole:
        _opponents(found.term, [*siblings, *sound], format)
    faults: dict[str, list[str]] = {}
    for partner in found.partners:
        if partner.fault:
            faults.setdefault(partner.fault, []).append(partner.b)
    _notes([f"Broken beside {_some(ids)}: {fault}." for fault, ids in faults.items()], format)


def _opponents(term: str, partners: Sequence[Comparison], format: str) -> None:
    """Print the partners beside which a sentence is lost, by vocabulary and topic."""
    opposed = [partner for partner in partners if partner.yielded]
    intact = len(partners) - len(opposed)
    echo(f"\nNo sentence is lost beside {intact:,} of {len(partners):,} terms.")
    groups: dict[tuple[str, str], list[str]] = {}
    for partner in opposed:
        prefix, _, value = partner.b.partition(":")
        groups.setdefault((prefix, _topics(partner)), []).append(value)
    if groups:
        echo()
        rows = [(prefix, _some(ids), topics) for (prefix, topics), ids in sorted(groups.items())]
        _table(("vocabulary", "opposed terms", "on"), rows, format)
        echo(f"\nTo see the sentences and who wins, run: habitus compat {term} {opposed[0].b}")


def _topics(found: Comparison) -> str:
    return ", ".join(sorted({item.topic for item in found.yielded}))


def _lost(found: Comparison) -> str:
    return f"{len(found.yielded)}, on {_topics(found)}" if found.yielded else ""


def _best_and_worst(term: str, partners: Sequence[Comparison], format: str) -> None:
    ranked: dict[str, list[Comparison]] = {}
    for partner in partners:
        group = ranked.setdefault(partner.b.partition(":")[0], [])
        group += [partner] if partner.agreement is not None else []

    def tied(group: Sequence[Comparison], end: Comparison) -> str:
        names = [p.b.partition(":")[2] for p in group if overlap_of(p).rank == overlap_of(end).rank]
        return f"{_percent(end.agreement)}: {_some(names)}"

    rows = []
    for prefix, group in sorted(ranked.items()):
        if group:
            level = overlap_of(group[0]).rank == overlap_of(group[-1]).rank
            worst = "" if level else tied(group, group[-1])
            rows.append((prefix, tied(group, group[0]), worst))
    echo(f"Best and worst partners of {term}, by agreement\n\n")
    _table(("vocabulary", "best", "worst"), rows, format)
    echo()
    if apart := sorted(prefix for prefix, group in ranked.items() if not group):
        echo(f"It shares no axis with {join_words(apart, 'or')}.")
    echo("--with VOCABULARY ranks every term of one.")


def cell(
    found: Matrix, best: Sequence[Comparison], worst: Sequence[Comparison], format: str
) -> None:
    """Print the one cell of two vocabularies, and its best and worst pairs."""

    def entry(p: Comparison) -> dict[str, Any]:
        return {"a": p.a, "b": p.b, "verdict": p.verdict, "agreement": rounded(p.agreement)}

    lists = {"best": best, "worst": worst}
    if format == "json":
        return echo_json(found.to_dict() | {key: [*map(entry, lists[key])] for key in lists})
    matrix(found, format, grid=False)
    for key, pairs in lists.items():
        if pairs and format != "csv":
            echo()
            rows = [(f"{p.a} + {p.b}", _agreement(p), p.verdict, _lost(p)) for p in pairs]
            _table((f"{key} pairs", "agreement", "verdict", "sentences lost"), rows, format)


def matrix(found: Matrix, format: str, *, grid: bool = True) -> None:
    """Print the grid, and the cells from the furthest above chance to the furthest below."""
    if format == "json":
        return echo_json(found.to_dict())
    if format == "csv":
        return _matrix_csv(found)
    if not found.pairs:
        return echo("There is nothing to compare: fewer than two vocabularies are installed.")
    narrow = format == "text" and sys.stdout.isatty() and shutil.get_terminal_size().columns < _WIDE
    if grid and len(found.names) <= _WIDEST_GRID:
        _grid(found, format, narrow)
    header = (
        "a",
        "b",
        "nothing lost",
        "agreement (chance)",
        "verdict",
        "tensions",
        "pairs of terms",
    )
    rows = [_row(one) for one in sorted(found.pairs, key=_below_chance)]
    shown = 5 if narrow else len(header)
    _table(header[:shown], [row[:shown] for row in rows], format)
    echo("\nAgreement is the share of the axes that two terms reach on which they lean alike.")
    echo("In brackets is what chance would give. A dash means that they share no axis.")
    _notes([note for one in found.pairs for note in _cell_notes(one)], format)


def _matrix_csv(found: Matrix) -> None:
    verdicts = get_args(Verdict)
    header = ("a", "b", "verdict", "conflictingShare", *verdicts, "exampleA", "exampleB", "sampled")
    echo_csv(
        (*header, "agreement", "chanceAgreement", "tensions", "sharedWords", "opposed"),
        [
            (
                c.a,
                c.b,
                c.verdict,
                rounded(c.conflicting_share),
                *(c.counts.get(v, 0) for v in verdicts),
                *c.example,
                str(c.sampled).lower(),
                rounded(c.agreement),
                rounded(c.chance_agreement),
                c.tensions,
                " ".join(c.shared_words),
                c.opposed,
            )
            for c in found.pairs
        ],
    )


def _grid(found: Matrix, format: str, narrow: bool) -> None:
    """Print the lower triangle. A narrow one heads its columns with the numbers of its rows."""
    names = found.names
    titles = [f"{n} {name}" if narrow and n > 1 else name for n, name in enumerate(names, 1)]
    rows = []
    for index, name in enumerate(names[1:], 1):
        cells = [found.cell(name, other) for other in names[:index]]
        texts = [one.verdict if one.verdict == "broken" else _intact(one) for one in cells]
        rows.append([titles[index], *texts, *[""] * (len(names) - 1 - index)])
    columns = [names[0], *map(str, range(2, len(names)))] if narrow else names[:-1]
    _table(("", *columns), rows, format)
    echo("\nEach figure is the share of pairs of terms that combine with no sentence lost.\n\n")


def _intact(one: Cell) -> str:
    return _percent(1 - (one.opposed + one.counts.get("broken", 0)) / one.total)


def _below_chance(one: Cell) -> float:
    if one.agreement is None or one.chance_agreement is None:
        return 1
    return one.chance_agreement - one.agreement


def _row(one: Cell) -> tuple[str, ...]:
    return (
        one.a,
        one.b,
        _intact(one),
        _NONE
        if one.agreement is None
        else f"{_percent(one.agreement)} ({_percent(one.chance_agreement)})",
        one.verdict,
        f"{one.tensions:,}" if one.tensions else "",
        ", ".join(f"{count:,} {verdict}" for verdict, count in one.counts.items()),
    )


def _cell_notes(one: Cell) -> Iterator[str]:
    if one.fault:
        yield f"{one.a} + {one.b}: {' + '.join(one.example)} is broken: {one.fault}."
    if one.shared_words:
        words = _some([repr(word) for word in one.shared_words], _MOST_WORDS)
        yield f"{one.a} + {one.b}: both use {words}."
    if one.sampled:
        yield (
            f"{one.a} + {one.b}: a sample of {one.rendered:,} of {one.total:,} pairs was "
            "rendered; --exhaustive renders all."
        )


def _agreement(found: Comparison) -> str:
    equal, shared = overlap_of(found)
    if not shared:
        return _NONE
    return f"{_percent(found.agreement)} ({equal} of {shared} {'axis' if shared == 1 else 'axes'})"


def _percent(share: float | None) -> str:
    """Round, but keep 0% for none and 100% for all."""
    if share is None:
        return _NONE
    return f"{float(show_weight(share if share in (0, 1) else min(max(share, 0.01), 0.99))):.0%}"


def _some(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    if len(names) > most + 1:
        return f"{', '.join(names[:most])} and {len(names) - most:,} more"
    return ", ".join(names)


def _notes(notes: Sequence[str], format: str) -> None:
    if notes:
        echo("\n" + "\n".join(note if format == "text" else f"- {_inert(note)}" for note in notes))


def _table(header: Sequence[str], rows: Sequence[Sequence[str]], format: str) -> None:
    if format == "text":
        return echo_table(header, rows)
    for row in (header, ["---"] * len(header), *rows):
        echo(f"| {' | '.join(map(_inert, row))} |")


def _inert(text: str) -> str:
    """Return text that Markdown shows as it is, on one line."""
    return re.sub(r"[\\|<>*_`\[\]&]", r"\\\g<0>", " ".join(text.split()))
