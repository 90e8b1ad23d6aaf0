"""A team's JSON, a piece at a time. Its lists of pairs can run to a hundred megabytes."""

from __future__ import annotations

import functools
import itertools
import json
from collections.abc import Iterator

import attrs

from habitus.addon import dump_json
from habitus_toolkit._friction import Frictions
from habitus_toolkit._space import PLACES
from habitus_toolkit._team import Team

_BATCH = 200
_DIGITS = f".{PLACES}"


def team_json(team: Team, frictions: Frictions) -> Iterator[str]:
    """Yield what `dump_json` makes of the whole analysis, in pieces that each end a line."""
    rest = dump_json(attrs.evolve(team, near_duplicates=(), friction=()).to_dict())
    before, after = rest.split('  "nearDuplicates": [],\n  "friction": [],\n')
    yield before
    yield from _list("nearDuplicates", _duplicates(team))
    yield from _list("friction", _friction(frictions))
    yield after


def _duplicates(team: Team) -> Iterator[str]:
    names = {name: _quoted(name) for name in team.agents}

    # Cached, as thousands of pairs share a few lists, and indented JSON is slow.
    @functools.cache
    def roles(ids: tuple[str, ...]) -> str:
        return dump_json(ids).rstrip().replace("\n", "\n      ")

    for pair in team.near_duplicates:
        yield f"""\
    {{
      "a": {names[pair.a]},
      "b": {names[pair.b]},
      "distance": {pair.distance!r},
      "roles": {roles(pair.roles)}
    }}"""


def _friction(frictions: Frictions) -> Iterator[str]:
    names, kinds, stands = [*map(_quoted, frictions.names)], frictions.kinds, frictions.stands

    # Cached, as it is needed for each clash of each pair where no two members are alike.
    @functools.lru_cache(maxsize=1024)
    def opening(axis: int, a: str | None, b: str | None) -> str:
        return f"""\
        {{
          "axis": {_quoted(frictions.axes[axis])},
          "a": {_quoted(a)},
          "b": {_quoted(b)},
          "why": {_quoted(frictions.reasons[axis][a][b])},
          "weight": """

    exposed = [
        [(axis, a, weight, frictions.reasons[axis][a]) for axis, (a, weight) in enumerate(kind)]
        for kind in stands
    ]

    def ending(first: int, second: int, score: float) -> str:
        other, found = stands[second], []
        for axis, a, mine, rivals in exposed[first]:
            b, theirs = other[axis]
            if b in rivals:
                weight = mine * theirs
                # From 0.1 to 1, significant digits are decimal places, and far quicker to write.
                number = format(weight, _DIGITS) if weight >= 0.1 else repr(round(weight, PLACES))
                found.append(opening(axis, a, b) + number)
        clashes = "\n        },\n".join(found)
        return f"""\
      "score": {score!r},
      "clashes": [
{clashes}
        }}
      ]
    }}"""

    # Pairs of the same two kinds have one score, so they come close together.
    # Writing their ending once saves most of the time of a large team.
    end = functools.lru_cache(maxsize=1024)(ending) if len(stands) < len(kinds) / 2 else ending
    for a, b, score in frictions.pairs():
        yield f"""\
    {{
      "a": {names[a]},
      "b": {names[b]},
{end(kinds[a], kinds[b], score)}"""


def _list(key: str, items: Iterator[str]) -> Iterator[str]:
    batch = list(itertools.islice(items, _BATCH))
    yield f'  "{key}": [\n' if batch else f'  "{key}": [],\n'
    while batch:
        text, batch = ",\n".join(batch), list(itertools.islice(items, _BATCH))
        yield text + (",\n" if batch else "\n  ],\n")


def _quoted(text: str | None) -> str:
    return json.dumps(text, ensure_ascii=False)
