"""What the registry hands out, and the text that it stores descriptors as."""

from __future__ import annotations

import json
from datetime import datetime
from typing import Any, Literal, NamedTuple

import attrs

from habitus import Catalog, Descriptor, HabitusError, resolve
from habitus.addon import CHANNELS

from ._errors import StoreError

Action = Literal["add", "seed", "update", "remove", "evolve", "decline", "revert", "pin", "unpin"]


def encode(descriptor: Descriptor) -> str:
    """Return a descriptor as ASCII JSON, which any database's encoding keeps whole."""
    return json.dumps(descriptor.to_dict(), separators=(",", ":"))


def decode(text: str, agent_id: str) -> Descriptor:
    try:
        return Descriptor.from_dict(json.loads(text))
    except (ValueError, HabitusError) as error:
        raise damaged(agent_id, error) from None


def damaged(agent_id: str, error: Exception) -> StoreError:
    return StoreError(
        f"the stored descriptor of {agent_id!r} is damaged ({error}). "
        "Add it again with --replace, or remove it."
    )


class Stored(NamedTuple):
    """A stored descriptor as today's vocabularies must read it.

    Attributes:
        descriptor: It has a term's full name wherever the bare word would now name another.
        losses: A message for each term that is gone, and without which it doesn't load.
        doubts: A message for each word whose meaning has changed, though the agent loads.
    """

    descriptor: Descriptor
    losses: tuple[str, ...]
    doubts: tuple[str, ...]


@attrs.frozen(kw_only=True)
class Record:
    """An agent as the registry holds it now.

    Attributes:
        descriptor: What its author stated, with any reflections applied. A word that another
            term has taken since is replaced by the id of the term that it meant.
        revision: The number of its latest change, from 1.
        pinned: Whether it is kept from evolving.
    """

    descriptor: Descriptor
    revision: int
    pinned: bool
    _catalog: Catalog = attrs.field(eq=False, repr=False)
    _changes: tuple[str, ...] = attrs.field(default=(), eq=False, repr=False)

    @property
    def agent_id(self) -> str:
        """Its id, which never changes."""
        return self.descriptor.id

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form. ``problems`` says what the installed plugins can't read of it."""
        stated = self.descriptor
        data: dict[str, Any] = {
            "agentId": self.agent_id,
            "tenancyId": stated.tenancy_id,
            "name": stated.name,
            "slot": stated.slot,
            "revision": self.revision,
            "pinned": self.pinned,
            "capabilities": [capability.name for capability in stated.capabilities],
        }
        try:
            agent = resolve(stated, catalog=self._catalog)
            return data | {
                # A role that expands is listed as the roles that it stands for.
                **{
                    channel.plural: [s.term.id for s in agent.shares(name, stated=name != "role")]
                    for name, channel in CHANNELS.items()
                },
                "leads": agent.leads,
                "traits": agent.traits(),
                "problems": [*self._changes, *map(str, agent.warnings)],
            }
        except HabitusError as error:
            problems = [*self._changes, *map(str, error.problems)]
            data |= {channel.plural: [] for channel in CHANNELS.values()}
            return data | {"leads": {}, "traits": {}, "problems": problems}


@attrs.frozen(kw_only=True)
class Revision:
    """One change of an agent.

    Attributes:
        revision: Its number, from 1.
        action: What was done.
        note: The reflection's summary, or the revision that was restored.
        time: When, in UTC.
        descriptor: The agent afterwards; None after a removal.
    """

    revision: int
    action: Action
    note: str
    time: datetime
    descriptor: Descriptor | None

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return {
            "revision": self.revision,
            "action": self.action,
            "note": self.note,
            "time": self.time.isoformat(),
            "descriptor": self.descriptor and self.descriptor.to_dict(),
        }


@attrs.frozen(kw_only=True)
class Outcome:
    """What adding or seeding did with one descriptor. ``kept`` is a seed that gave way."""

    agent_id: str
    tenancy_id: str
    revision: int
    result: Literal["added", "updated", "unchanged", "kept"]

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        names = {"agentId": self.agent_id, "tenancyId": self.tenancy_id}
        return names | {"revision": self.revision, "result": self.result}
