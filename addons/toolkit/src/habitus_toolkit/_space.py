"""Where terms and agents stand on the axes, and how far apart that is."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping

from habitus import Agent, Catalog, Descriptor, HabitusError, Term, Vocabulary, compose, resolve
from habitus.addon import CHANNELS, ranked

Distribution = Mapping[str, float]
Position = Mapping[str, Distribution]
"""Weighted values per axis, heaviest first."""

Subject = str | Term | Descriptor | Agent

# As in the core's JSON. Rounding before sorting also makes equal distances tie.
PLACES = 6

FACETED = tuple(name for name, channel in CHANNELS.items() if channel.faceted)
"""The channels whose terms are compared by their facets, and not by the axes."""
LEANING = tuple(name for name, channel in CHANNELS.items() if channel.axes == "leans")
TONES = "style"
"""The channel that the JSON keys ``tones`` and ``lostTones`` hold."""


def as_agent(subject: Subject, catalog: Catalog) -> Agent:
    """Resolve a term or a descriptor."""
    if isinstance(subject, Agent):
        subject = subject.descriptor
    elif not isinstance(subject, Descriptor):
        subject = compose(subject, catalog=catalog)
    return resolve(subject, catalog=catalog)


def as_agents(subjects: Iterable[Subject], catalog: Catalog) -> list[Agent]:
    """Resolve several."""
    return [as_agent(subject, catalog) for subject in subjects]


def term_position(term: Term, catalog: Catalog) -> Position:
    """Return a term's projection, in the catalogue's order of axes."""
    if (channel := CHANNELS.get(term.channel)) and not channel.axes:
        return {}  # Even if it specialises a term that does reach an axis.
    projection = catalog.projection(term)
    return {axis: projection[axis] for axis in in_order(projection, catalog) if projection[axis]}


def position_if_sound(term: Term, catalog: Catalog) -> Position:
    """Like `term_position`, for surveys of every term, which one broken term must not stop."""
    try:
        return term_position(term, catalog)
    except HabitusError:  # It expands to something that isn't installed.
        return {}


def agent_position(agent: Agent) -> Position:
    """Return an agent's axes."""
    return {axis: {v.value: v.weight for v in values} for axis, values in agent.axes.items()}


def noun_of(vocabulary: Vocabulary) -> str:
    """Return what one of a vocabulary's terms is called."""
    channel = CHANNELS.get(vocabulary.channel)
    return vocabulary.noun or (channel.noun if channel else "term")


def in_order(axes: Iterable[str], catalog: Catalog) -> list[str]:
    """Return each axis once: the catalogue's in its order, then any that nothing declares."""
    wanted = set(axes)
    return [axis for axis in catalog.axes if axis in wanted] + sorted(wanted - catalog.axes.keys())


def axis_values(catalog: Catalog) -> dict[str, dict[str, Term]]:
    """Return the installed values of each axis."""
    found: dict[str, dict[str, Term]] = {}
    for vocabulary in catalog.vocabularies:
        for term in vocabulary.terms:
            for axis in catalog.projection(term) if term.axis else ():
                found.setdefault(axis, {}).setdefault(term.value, term)
    return found


def leads(position: Position) -> dict[str, str]:
    """Return the heaviest value on each axis."""
    return {axis: next(iter(values)) for axis, values in position.items()}


def mean(parts: Iterable[tuple[Distribution, float]]) -> dict[str, float]:
    """Return the weighted mean, heaviest first; equal weights go alphabetically."""
    totals: dict[str, float] = {}
    for values, share in parts:
        for value, weight in values.items():
            totals[value] = totals.get(value, 0.0) + weight * share
    return ranked(totals)


def axis_distance(a: Distribution, b: Distribution) -> float:
    """Return the share of weight that must move to turn one into the other (total variation).

    Values have no order, so each is equally far from all the others.
    """
    return max(0.0, 1 - math.fsum(min(weight, b.get(value, 0.0)) for value, weight in a.items()))


def distance(a: Position, b: Position) -> float:
    """Return the mean over the axes that either has; one that the other lacks counts as 1."""
    axes = a.keys() | b.keys()
    total = math.fsum(axis_distance(a.get(axis, {}), b.get(axis, {})) for axis in axes)
    return round(total / len(axes), PLACES) if axes else 0.0
