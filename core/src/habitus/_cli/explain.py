"""``habitus explain``."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from habitus._agent.derivation import resolve
from habitus._agent.descriptor import Descriptor
from habitus._agent.resolved import Agent, AxisValue, WeightedTerm
from habitus._cli.commands import command, format_option
from habitus._cli.output import echo
from habitus._cli.selection import agent_argument, select
from habitus._cli.session import catalog
from habitus._problems import warn
from habitus._render.prompts import advice, build_prompt
from habitus._render.sections import Yielded
from habitus._vocabulary.channels import CHANNELS

_BAR = 20


@command(example="habitus explain team.yaml#architect")
@agent_argument()
@format_option()
def explain(agent: tuple[str, ...], format: str) -> None:
    """Show where an agent's axes come from, and which sentences of its prompt yield to which."""
    selection = select(agent)

    def describe(descriptor: Descriptor) -> Any:
        resolved = resolve(descriptor, catalog=catalog())
        for problem in advice(resolved):
            warn(problem)
        yielded = build_prompt(resolved).yielded
        if format == "json":
            return resolved.to_dict() | {"yielded": [item.to_dict() for item in yielded]}
        return "\n".join(_lines(resolved, yielded)) + "\n"

    results = list(selection.each(describe))
    if format == "json":
        selection.echo_json(results)
    elif results:
        echo("\n".join(results))


def _lines(agent: Agent, yielded: Sequence[Yielded]) -> Iterator[str]:
    yield agent.id
    facts = {
        "slot": agent.descriptor.slot,
        **{channel.plural: _listed(agent.shares(name)) for name, channel in CHANNELS.items()},
        "emphasis": ", ".join(term.id for term in agent.emphasis),
        "inherits": _listed(agent.inherited),
        "traits": ", ".join(f"{key}={value}" for key, value in agent.traits().items()),
    }
    indent = len("inherits: " if agent.inherited or agent.emphasis else "profile: ")
    yield from (f"  {name + ':':<{indent}}{text}" for name, text in facts.items() if text)
    if not agent.axes:
        yield "\nNo axes: no profile term reaches one, and no value is stated."
    width = max((len(v.value) for values in agent.axes.values() for v in values), default=0)
    for axis, values in agent.axes.items():
        yield f"\n{agent.catalog.axes.get(axis, axis)} ({axis})"
        for value in values:
            bar = "█" * max(1, round(value.weight * _BAR))
            source = "stated" if axis in agent.overrides else _sources(value)
            yield f"  {value.value:<{width}}  {bar:·<{_BAR}}  {value.weight:.3f}  {source}"
        if replaced := agent.overrides.get(axis):
            derived = ", ".join(f"{value.value} {value.weight:.3g}" for value in replaced)
            yield f"  overrides the derived {derived}"
    origins = agent.descriptor.origins()
    notes: dict[str, Sequence[object]] = {
        "Conflicts (the profiles are averaged; state the axis to settle it)": agent.conflicts,
        "Tensions (advice only; a term that leans sets no axis)": agent.tensions,
        "Yielded (left out of the prompt)": yielded,
        "Stated by": [f"{field}: {place}" for field, place in origins.items()],
    }
    for title, items in notes.items():
        if items:
            yield f"\n{title}"
            yield from (f"  {item}" for item in items)


def _sources(value: AxisValue) -> str:
    terms = [key for key in value.sources if key.partition(":")[0] not in value.computed_by]
    return ", ".join([*terms, *(f"computed by {prefix}" for prefix in value.computed_by)])


def _listed(shares: Sequence[WeightedTerm]) -> str:
    if len(shares) == 1:
        return shares[0].term.id
    return ", ".join(f"{share.term.id} {share.weight:.3g}" for share in shares)
