"""Results as text for people."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from habitus import Catalog
from habitus.addon import join_words, show_weight
from habitus.cli import echo, echo_table
from habitus_toolkit._diff import Diff
from habitus_toolkit._friction import Frictions
from habitus_toolkit._loss import Loss
from habitus_toolkit._space import noun_of
from habitus_toolkit._team import Team
from habitus_toolkit._translate import Lead, Translation

_SHOWN = 5
_BAR = 10


def show_translation(result: Translation, catalog: Catalog) -> None:
    best = result.candidates[0]
    ties = [found.term for found in result.candidates[1:] if found.distance == best.distance]
    tie = f"; as near: {', '.join(ties)}" if ties else ""
    echo(f"{result.source} is nearest to {best.term} (distance {best.distance:.3f}{tie})")
    notes = {
        "kept": _leads(best.kept),
        "changed": [f"{change.axis} {change.a} → {change.b}" for change in best.changed],
        "lost": [
            *_leads(best.lost),
            *(f"facet {facet} ({pole})" for facet, pole in result.lost_facets.items()),
            *(f"role {role}" for role in result.lost_roles),
            *(f"{_noun(term, catalog)} {term}" for term in result.lost_terms),
        ],
    } | ({"added": _leads(best.added)} if best.added else {})
    for title, items in notes.items():
        echo(f"  {title + ':':<9}{', '.join(items) or 'nothing'}")
    echo()
    columns = {
        "term": [found.term for found in result.candidates],
        "distance": [f"{found.distance:.3f}" for found in result.candidates],
        "kept": [_values(found.kept) for found in result.candidates],
        "changed": [", ".join(f"{c.a} → {c.b}" for c in x.changed) for x in result.candidates],
        "lost": [_values(found.lost) for found in result.candidates],
        "added": [_values(found.added) for found in result.candidates],
    }
    filled = {title: cells for title, cells in columns.items() if any(cells)}
    echo_table(list(filled), zip(*filled.values(), strict=True))


def show_loss(result: Loss, catalog: Catalog) -> None:
    terms, groups = _count(result.terms, "term"), _count(result.groups, "group")
    vocabulary = catalog.vocabulary(result.vocabulary)
    direct = "They go into the prompt as they are written, so the axes lose nothing of them."
    if result.as_written and len(result.as_written) == result.terms:
        return echo(f"{result.vocabulary}: {_count(result.terms, noun_of(vocabulary))}. {direct}")
    echo(f"{result.vocabulary}: {terms} in {groups}, by their leads.")
    alike = [", ".join(group) for group in result.indistinguishable]
    _section("Terms that the axes can't tell apart", alike)
    if result.unprojected:
        _section("Terms that reach no axis", [", ".join(result.unprojected)])
    if result.as_written:
        _section(vocabulary.name, [", ".join(result.as_written), direct])
    if not result.facets:
        return echo("\nIt declares no facets.")
    echo()
    rows = [
        (f.facet, f.best_axis or "none", f"{f.correct} of {f.of}", f"{f.baseline} of {f.of}")
        for f in result.facets
    ]
    echo_table(("facet", "best axis", "predicted", "by guessing"), rows)
    lowest = min(found.correct / found.of for found in result.facets)
    worst = [
        f"{f.facet} ({f.correct} of {f.of})" for f in result.facets if f.correct / f.of == lowest
    ]
    echo(f"\nWorst carried: {join_words(worst)}." if lowest < 1 else "\nEvery facet is carried.")


def show_team(result: Team, frictions: Frictions, catalog: Catalog) -> None:
    echo(f"A team of {len(result.agents)}: {', '.join(result.agents)}")
    if result.without_axes:
        echo(f"With no axes, so left out of the spread: {', '.join(result.without_axes)}")
    if result.roles or result.gaps:
        width = max((len(found.role) for found in result.roles), default=0)
        covered = [f"{found.role:<{width}}  {_weights(found.agents)}" for found in result.roles]
        _section(f"Roles: {len(covered)} of {len(covered) + len(result.gaps)} covered", covered)
        _section("Gaps", [", ".join(result.gaps)] if result.gaps else [])
    if result.axes:
        echo()
        rows = [
            (
                found.axis,
                f"{'█' * round(found.spread * _BAR):·<{_BAR}} {show_weight(found.spread)}",
                ", ".join(f"{value} {len(names)}" for value, names in found.leads.items()),
                ", ".join(found.missing),
            )
            for found in result.axes
        ]
        echo_table(("axis", "spread", "members per lead", "nobody's lead"), rows)
    for prefix in dict.fromkeys(found.vocabulary for found in result.facets):
        lines = [
            f"{f.facet}: " + ", ".join(f"{pole} {len(who)}" for pole, who in f.leads.items())
            for f in result.facets
            if f.vocabulary == prefix
        ]
        _section(f"{catalog.vocabulary(prefix).name}, in members per pole", lines)
    alike = [
        f"{pair.a} and {pair.b}: distance {pair.distance:.3f}"
        + (f"; both are {join_words(pair.roles)}" if pair.roles else "")
        for pair in result.near_duplicates[:_SHOWN]
    ]
    grating = [
        f"{pair.a} and {pair.b} (score {show_weight(pair.score)})"
        + "".join(f"\n    {c.axis}, {c.a} and {c.b}: {c.why}" for c in pair.clashes)
        for pair in itertools.islice(frictions, _SHOWN)
    ]
    additions = [
        f"{found.term}: " + ", ".join(["a missing role"] * found.fills_gap + _leads(found.brings))
        for found in result.additions
    ]
    _section("Near-duplicates", _first(alike, len(result.near_duplicates)))
    _section("Likely friction", _first(grating, len(frictions)))
    _section("Would add most", _first(additions, len(additions)))


def show_diff(result: Diff, catalog: Catalog) -> None:
    if result.a is None or result.b is None:
        return echo(f"{result.a or result.b}: only in {'A' if result.b is None else 'B'}")
    title = result.a if result.a == result.b else f"{result.a} → {result.b}"
    if result.same:
        return echo(f"{title}: no difference")
    changed = [catalog.vocabulary(p) for p in dict.fromkeys(c.vocabulary for c in result.facets)]
    nouns = dict.fromkeys(map(noun_of, changed))
    others = f", and another {join_words(nouns)}" if nouns else ""
    echo(f"{title}: distance {result.distance:.3f} on the axes{others}")
    _section("Stated fields", [f"{c.field}: {_plain(c.a)} → {_plain(c.b)}" for c in result.fields])
    axes = [
        f"{change.axis} (distance {change.distance:.3f})\n"
        f"    - {_weights(change.a) or 'unset'}\n    + {_weights(change.b) or 'unset'}"
        for change in result.axes
    ]
    _section("Axes", axes)
    for vocabulary in changed:
        lines = [
            f"{change.facet}: {_weights(change.a) or 'unset'} → {_weights(change.b) or 'unset'}"
            for change in result.facets
            if change.vocabulary == vocabulary.prefix
        ]
        heading = vocabulary.section and vocabulary.section.title  # As in the prompt below.
        _section(heading.capitalize() if heading else vocabulary.name, lines)
    echo(f"\nPrompt\n{result.prompt}" if result.prompt else "\nThe prompts are the same.")


def _noun(term: str, catalog: Catalog) -> str:
    return noun_of(catalog.vocabulary(term.partition(":")[0]))


def _section(title: str, lines: Sequence[str]) -> None:
    echo(f"\n{title}\n" + "".join(f"  {line}\n" for line in lines or ["none"]))


def _first(lines: Sequence[str], total: int) -> list[str]:
    rest = total - _SHOWN
    return [*lines[:_SHOWN], *[f"and {rest:,} more, which --format json lists"] * (rest > 0)]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _leads(leads: Iterable[Lead]) -> list[str]:
    return [f"{lead.axis} {lead.value}" for lead in leads]


def _values(leads: Iterable[Lead]) -> str:
    return ", ".join(lead.value for lead in leads)


def _weights(weights: Mapping[str, float]) -> str:
    return ", ".join(key if w == 1 else f"{key} {show_weight(w)}" for key, w in weights.items())


def _plain(value: Any) -> str:
    """Return a stated value on one line, with quotes wherever it could be misread."""
    if value is None:
        return "unset"
    bare = isinstance(value, str) and value.split() == [value] and value != "unset"
    return value if bare else json.dumps(value, ensure_ascii=False)
