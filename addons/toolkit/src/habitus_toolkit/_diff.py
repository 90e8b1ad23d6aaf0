"""What differs between two agents."""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs

from habitus import Agent, Catalog, compose, render
from habitus_toolkit._arguments import check_agent, check_catalog
from habitus_toolkit._json import Result
from habitus_toolkit._lineage import Lineage
from habitus_toolkit._space import (
    FACETED,
    PLACES,
    TONES,
    Subject,
    agent_position,
    as_agent,
    axis_distance,
    distance,
    in_order,
)

# The lists whose entries are matched by a name, and the key that holds it.
_NAMED = {"capabilities": "name", "goals": "name", "constraints": "name", "templates": "ref"}
_MAPPINGS = ("disposition", "axisVocabularies")


@attrs.frozen(kw_only=True)
class FieldChange:
    """A stated `field`, as `a` and `b` have it in a file; None where one doesn't state it."""

    field: str
    a: Any
    b: Any


@attrs.frozen(kw_only=True)
class AxisChange:
    """An `axis` with other weights in `a` than in `b`, heaviest first, and their `distance`."""

    axis: str
    a: Mapping[str, float]
    b: Mapping[str, float]
    distance: float


@attrs.frozen(kw_only=True)
class ToneChange:
    """A `facet` of style, with the weight of each pole in `a` and in `b`."""

    facet: str
    a: Mapping[str, float]
    b: Mapping[str, float]


@attrs.frozen(kw_only=True)
class FacetChange(ToneChange):
    """The same for any faceted `channel`, with the prefix of the `vocabulary` that draws it."""

    channel: str
    vocabulary: str


@attrs.frozen(kw_only=True)
class Diff(Result):
    """Two agents, compared.

    Attributes:
        a: The first one's id; None if there is none.
        b: The second's.
        same: Whether nothing differs.
        distance: How far apart they are on the axes, from 0 to 1.
        fields: The stated fields that differ. Two spellings of one term don't.
        axes: The axes that differ, stated or derived.
        facets: The facets of style and conduct that differ. They set no axis, so add no distance.
        tones: Those of style alone.
        prompt: A unified diff of their Markdown prompts; empty if those are equal.
    """

    a: str | None
    b: str | None
    same: bool
    distance: float
    fields: tuple[FieldChange, ...]
    axes: tuple[AxisChange, ...]
    tones: tuple[ToneChange, ...]
    prompt: str
    facets: tuple[FacetChange, ...] = ()


def diff(a: Subject | None, b: Subject | None, *, catalog: Catalog | None = None) -> Diff:
    """Compare two agents or terms. None stands for an agent that was added or removed."""
    catalog = check_catalog(catalog)
    agents = [
        None if side is None else as_agent(check_agent(name, side), catalog)
        for name, side in (("a", a), ("b", b))
    ]
    first, second = (agent.id if agent else None for agent in agents)
    old, new = (_stated(agent) if agent else {} for agent in agents)
    here, there = (agent_position(agent) if agent else {} for agent in agents)
    before, after = (render(agent).splitlines() if agent else [] for agent in agents)
    fields = tuple(change for key in old | new for change in _changes(key, old, new))
    axes = tuple(
        AxisChange(axis=axis, a=here.get(axis, {}), b=there.get(axis, {}), distance=apart)
        for axis in in_order([*here, *there], catalog)
        if (apart := round(axis_distance(here.get(axis, {}), there.get(axis, {})), PLACES))
    )
    facets = tuple(_facets(agents, Lineage(catalog)))
    lines = difflib.unified_diff(
        before, after, f"a/{first or ''}", f"b/{second or ''}", lineterm=""
    )
    prompt = "".join(f"{line}\n" for line in lines)
    return Diff(
        a=first,
        b=second,
        same=not (fields or axes or facets or prompt),
        distance=distance(here, there),
        fields=fields,
        axes=axes,
        facets=facets,
        tones=tuple(ToneChange(facet=c.facet, a=c.a, b=c.b) for c in facets if c.channel == TONES),
        prompt=prompt,
    )


def _facets(agents: Sequence[Agent | None], lineage: Lineage) -> Iterator[FacetChange]:
    for channel in FACETED:
        was, now = (lineage.agent_poles(agent, channel) if agent else {} for agent in agents)
        for facet, owner in sorted(lineage.owners(filter(None, agents), channel).items()):
            a, b = was.get(facet, {}), now.get(facet, {})
            if round(axis_distance(a, b), PLACES) > 0 and a != b:
                yield FacetChange(facet=facet, a=a, b=b, channel=channel, vocabulary=owner)


def _stated(agent: Agent) -> dict[str, Any]:
    """Return what an agent states, by path. Composing spells each term one way."""
    found: dict[str, Any] = {}
    for key, value in compose(agent.descriptor, catalog=agent.catalog).to_dict().items():
        if key in _MAPPINGS:
            found |= {f"{key}.{inner}": item for inner, item in value.items()}
        elif key in _NAMED:
            seen: Counter[str] = Counter()  # A template may be used twice.
            for item in value:
                seen[name := item[_NAMED[key]]] += 1
                found[f"{key}.{name}" + (f"[{seen[name] - 1}]" if seen[name] > 1 else "")] = item
        else:
            found[key] = value
    return found


def _changes(path: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[FieldChange]:
    a, b = old.get(path), new.get(path)
    if a and b and path.partition(".")[0] in _NAMED:
        for key in a | b:
            if a.get(key) != b.get(key):
                yield FieldChange(field=f"{path}.{key}", a=a.get(key), b=b.get(key))
    elif a != b:
        yield FieldChange(field=path, a=a, b=b)
