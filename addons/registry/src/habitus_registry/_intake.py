"""Checking descriptors on their way in, and deciding what each does to the stored agent."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

import attrs

from habitus import Catalog, Descriptor, HabitusError, Problem, resolve

from ._errors import StaleWriteError, StoreError
from ._facts import Facts, Sheet, facts_of
from ._ledger import NO_SIGNAL, Change, Row, name_fault, rewritten
from ._meanings import has_shifted, meanings_of
from ._records import Action, decode, encode

DEFAULT_TENANCY = "default"

Mode = Literal["add", "replace", "seed"]
Result = Literal["added", "updated", "unchanged", "kept"]


class Arrival(NamedTuple):
    """A sound descriptor, ready to store."""

    descriptor: Descriptor
    text: str
    meanings: str
    facts: Facts


def admit(
    descriptors: Descriptor | Iterable[Descriptor], tenancy: str | None, catalog: Catalog
) -> list[Arrival]:
    """Check them all, before any lock is taken. One error holds every problem."""
    arrivals: dict[tuple[str, str], Arrival] = {}
    problems: list[Problem] = []
    sheets: dict[frozenset[Any], Sheet] = {}
    for given in [descriptors] if isinstance(descriptors, Descriptor | str) else descriptors:
        try:
            agent = resolve(given, catalog=catalog)
            descriptor = _placed(given, tenancy)
            if (key := (descriptor.tenancy_id, descriptor.id)) in arrivals:
                message = (
                    f"the agent id {descriptor.id!r} is given twice in the tenancy {key[0]!r}."
                )
                raise HabitusError(given.problem(message, ("agentId",)))
            facts = facts_of(attrs.evolve(agent, descriptor=descriptor))
        except HabitusError as error:
            problems += [p if p.file else _naming(p, given.id) for p in error.problems]
        else:
            shared = (sheets.setdefault(frozenset(sheet.items()), sheet) for sheet in facts)
            meanings = meanings_of(descriptor, catalog)
            arrivals[key] = Arrival(descriptor, encode(descriptor), meanings, Facts(*shared))
    if problems:
        raise HabitusError(*problems)
    return list(arrivals.values())


def differs(arrival: Arrival, row: Row, catalog: Catalog) -> bool:
    """Say whether a descriptor is other than the stored one, in its words or what they mean."""
    return row.descriptor != arrival.text or has_shifted(row.meanings, catalog)


def decide(
    arrival: Arrival, row: Row, mode: Mode, catalog: Catalog
) -> tuple[Result, Change | None]:
    if not differs(arrival, row, catalog):
        return "unchanged", None
    if row.descriptor == arrival.text:
        # Adding it again accepts what its words mean now. A program seeds without anyone asking.
        if mode == "seed":
            return "kept", None
        change = replacing(arrival, row, "add")
        return "updated", change._replace(row=change.row._replace(source=row.source))
    if mode == "seed" and row.revision and (row.source != "seed" or row.pinned):
        return "kept", None
    change = replacing(arrival, row, "seed" if mode == "seed" else "add")
    if mode == "add" and row.source == "evolve" and _same_personality(arrival, row):
        # An edit of its exported form. It is still evolved, for the next file that comes.
        change = change._replace(row=change.row._replace(source="evolve"))
    elif mode == "add" and row.source in ("evolve", "update"):
        done = "evolved" if row.source == "evolve" else "been edited"
        message = (
            f"{row.agent_id!r} has {done} in the registry, and this would undo that, so nothing "
            "was written. `habitus agents export` gives its present form; --replace overwrites it."
        )
        raise StaleWriteError(arrival.descriptor.problem(message))
    return "added" if row.descriptor is None else "updated", change


def replacing(arrival: Arrival, row: Row, action: Action) -> Change:
    """Return the change to this descriptor. Recorded uses stay while the personality does."""
    signal = row.signal if _same_personality(arrival, row) else NO_SIGNAL
    return rewritten(row, action, arrival.text, arrival.meanings, signal)


def _same_personality(arrival: Arrival, row: Row) -> bool:
    try:
        stored = row.descriptor and decode(row.descriptor, row.agent_id).disposition
    except StoreError:
        return False
    return stored == arrival.descriptor.disposition


def belongs_in(descriptor: Descriptor, tenancy: str) -> bool:
    """Say whether an agent states this tenancy, or none at all."""
    if descriptor.tenancy_id != DEFAULT_TENANCY or tenancy == DEFAULT_TENANCY:
        return descriptor.tenancy_id == tenancy
    # A problem has a field's path only if the file has that field.
    return descriptor.problem("", ("tenancyId",)).path is None


def _placed(descriptor: Descriptor, tenancy: str | None) -> Descriptor:
    """Write down its tenancy and its id, which would otherwise follow its name or its terms."""
    stated = descriptor.tenancy_id
    if tenancy is not None and not belongs_in(descriptor, tenancy):
        message = f"{descriptor.id!r} belongs to the tenancy {stated!r}, not to {tenancy!r}."
        raise HabitusError(descriptor.problem(message, ("tenancyId",)))
    for key, name in (("agentId", descriptor.id), ("tenancyId", stated)):
        if fault := name_fault(name, "an id"):
            raise HabitusError(descriptor.problem(fault, (key,)))
    return attrs.evolve(descriptor, agent_id=descriptor.id, tenancy_id=tenancy or stated)


def _naming(problem: Problem, agent_id: str) -> Problem:
    return attrs.evolve(problem, message=f"{problem.message} (agent {agent_id[:80]!r})")
