"""The core's rendering of a personality: the axes, and any vocabulary in plain form."""

from __future__ import annotations

import functools
from collections.abc import Collection, Sequence

from habitus._agent.resolved import Agent
from habitus._problems import join_words
from habitus._render.sections import Passage, RenderOptions, Section
from habitus._render.stated import CORE_SECTIONS, core_section
from habitus._vocabulary.terms import Term
from habitus._vocabulary.weights import show_weight

AXIS_WEIGHTS = "axis-weights"

_DELEGATION = {
    True: "You may hand parts of a task to other agents, and you answer for the result.",
    False: "You do the work yourself, and don't hand it to other agents.",
}


def how_you_operate(agent: Agent, options: RenderOptions) -> list[Section]:
    """Return the section with one line per axis."""
    count = 1 if AXIS_WEIGHTS in options.without else None
    labels = agent.catalog.axes
    passages = [
        _axis_line(
            labels.get(axis, axis), *[(value.label, value.weight) for value in values[:count]]
        )
        for axis, values in agent.axes.items()
    ]
    if (delegation := agent.descriptor.disposition.delegation) is not None:
        passages.append(Passage(text=_DELEGATION[delegation]))
    return core_section("how-you-operate", passages)


@functools.lru_cache(maxsize=1024)
def _axis_line(axis: str, *values: tuple[str, float]) -> Passage:
    return Passage(text=f"{axis}: {_mix(values)}", bullet=True)


def _mix(values: Sequence[tuple[str, float]]) -> str:
    if len(values) == 1:
        return values[0][0]
    if values[0][1] == values[-1][1]:
        return f"equally {join_words(label for label, _ in values)}"
    shown = [(label, show_weight(weight)) for label, weight in values]
    if len(shown) == 2:
        return "primarily {} ({}), with {} tendencies ({})".format(*shown[0], *shown[1])
    return ", ".join(f"{label} ({weight})" for label, weight in shown)


def plain_sections(agent: Agent, covered: Collection[str]) -> list[Section]:
    """Return a section for each vocabulary in use that no plugin's section covers."""
    groups: dict[str, list[tuple[Term, float | None]]] = {}
    types = [
        share for share in (*agent.stated_roles, *agent.stated_profile) if share.term.expands_to
    ]
    for share in (*types, *agent.roles, *agent.profile):
        if share.term.prefix not in covered:
            groups.setdefault(share.term.prefix, []).append((share.term, share.weight))
    for values in agent.axes.values():
        if (lead := values[0].term) and lead.behavior and lead.prefix not in covered:
            groups.setdefault(lead.prefix, []).append((lead, None))
    return [
        Section(
            key=_key(prefix), title=agent.catalog.vocabulary(prefix).name, passages=_plain(terms)
        )
        for prefix, terms in sorted(groups.items())
    ]


def _key(prefix: str) -> str:
    return f"{prefix}-vocabulary" if prefix in CORE_SECTIONS else prefix


def _plain(terms: list[tuple[Term, float | None]]) -> list[Passage]:
    passages = []
    for expands in (True, False):  # A term that expands is weighed apart from what it stands for.
        peers = [(term, weight) for term, weight in terms if bool(term.expands_to) is expands]
        weights = [weight for _, weight in peers if weight is not None]
        for term, weight in peers:
            label = term.label
            if weight is not None and len(weights) > 1:
                label += f" ({show_weight(weight / sum(weights))})"
            text = term.behavior or label
            passages.append(Passage(label=label if term.behavior else None, text=text, bullet=True))
    return passages
