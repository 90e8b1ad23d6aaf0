"""One tenancy's rows: reading them, and the rules by which one revision follows another."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from habitus import HabitusError
from habitus.addon import suggest

from ._errors import StaleWriteError, UnknownAgentError
from ._records import Action, Revision, decode
from ._tables import MAX_NAME, agents, batches, revisions, tenancies, uses

NO_SIGNAL = "{}"

# The largest limit that every database takes.
_MAX_ROWS = 2**31 - 1


class Row(NamedTuple):
    """An agent's row. One that was never stored has revision 0.

    `source` is the action that gave it this descriptor, and `parent` the revision that undoing
    that action leads back to. `meanings` records which term each of the descriptor's words meant.
    """

    agent_id: str
    revision: int = 0
    descriptor: str | None = None
    source: str = "add"
    parent: int | None = None
    pinned: bool = False
    signal: str = NO_SIGNAL
    meanings: str | None = None


class Change(NamedTuple):
    row: Row
    action: Action
    note: str


def rewritten(
    row: Row, action: Action, text: str | None, meanings: str | None, signal: str, note: str = ""
) -> Change:
    """Return the change that gives an agent another descriptor, or none."""
    parent = row.revision if row.descriptor is not None else None
    after = row._replace(
        descriptor=text, meanings=meanings, source=action, parent=parent, signal=signal
    )
    return noted(after._replace(pinned=row.pinned and text is not None), action, note)


def noted(row: Row, action: Action, note: str = "") -> Change:
    """Return the change that stores `row` as its next revision."""
    return Change(row._replace(revision=row.revision + 1), action, note)


def name_fault(name: str, kind: str) -> str | None:
    """Object to an id that some store couldn't hold, so that all stores take the same ones."""
    if not 0 < len(name) <= MAX_NAME:
        return f"{kind} must have 1 to {MAX_NAME} characters."
    if name != name.strip() or any(c < " " or "\ud800" <= c <= "\udfff" for c in name):
        return f"{kind} can't hold control characters, or start or end in a space: {name!a}."
    return None


_COLUMNS = [agents.c[field] for field in Row._fields]
_ONE = (agents.c.tenancy == sa.bindparam("t"), agents.c.agent_id == sa.bindparam("a"))
_READ = sa.select(*_COLUMNS).where(*_ONE)
_LOCK = _READ.with_for_update()
_WRITE = agents.update().where(*_ONE)
_SETTINGS = sa.select(tenancies.c.settings).where(tenancies.c.tenancy == sa.bindparam("t"))


def fill_meanings(connection: sa.Connection, record: Callable[[str], str | None]) -> None:
    """Give `record(descriptor)` to each row of every tenancy that is from before the record."""
    for table in (agents, revisions):
        keys = list(table.primary_key)
        lacking = sa.select(table.c.descriptor, *keys).order_by(*keys).limit(1000)
        lacking = lacking.where(table.c.meanings.is_(None), table.c.descriptor.is_not(None))
        fill = table.update().where(*(key == sa.bindparam(f"_{key.name}") for key in keys))
        rows = connection.execute(lacking).all()
        while rows:
            filled = [
                {f"_{key.name}": value for key, value in zip(keys, values, strict=True)}
                | {"meanings": record(text)}
                for text, *values in rows
            ]
            connection.execute(fill, filled)
            after = sa.tuple_(*keys) > sa.tuple_(*map(sa.literal, rows[-1][1:]))
            rows = connection.execute(lacking.where(after)).all()


class Ledger:
    """A tenancy within one transaction. Writers lock the tenancy first, and then its agents."""

    def __init__(self, connection: sa.Connection, tenancy: str) -> None:
        self.connection = connection
        self.tenancy = tenancy
        self.changes = 0

    @property
    def _own_row(self) -> sa.ColumnElement[bool]:
        return tenancies.c.tenancy == self.tenancy

    @property
    def _own_agents(self) -> sa.ColumnElement[bool]:
        return agents.c.tenancy == self.tenancy

    def lock(self) -> None:
        query = sa.select(tenancies.c.changes).where(self._own_row).with_for_update()
        if (changes := self.connection.scalar(query)) is None:
            dialect: Any = sqlite if self.connection.dialect.name == "sqlite" else postgresql
            first = dialect.insert(tenancies).values(tenancy=self.tenancy, changes=0, settings="{}")
            self.connection.execute(first.on_conflict_do_nothing())
            changes = self.connection.execute(query).scalar_one()
        self.changes = changes

    def settings(self) -> str:
        return self.connection.scalar(_SETTINGS, {"t": self.tenancy}) or "{}"

    def save_settings(self, text: str) -> None:
        self.connection.execute(tenancies.update().where(self._own_row).values(settings=text))

    def row(
        self,
        agent_id: str,
        *,
        lock: bool = False,
        revision: int | None = None,
        removed: bool = False,
    ) -> Row:
        """Return an agent's row, which must be at `revision` if that is given."""
        found = None
        if not name_fault(agent_id, ""):
            key = {"t": self.tenancy, "a": agent_id}
            found = self.connection.execute(_LOCK if lock else _READ, key).first()
        if found is None:
            raise self._unknown(agent_id)
        row = Row(*found)
        if revision is not None and revision != row.revision:
            raise StaleWriteError(
                f"{agent_id!r} is at revision {row.revision}, not {revision}, so nothing was "
                "written. Look at its history, and try again."
            )
        if row.descriptor is None and not removed:
            raise UnknownAgentError(
                f"the agent {agent_id!r} was removed. `habitus agents revert` brings it back."
            )
        return row

    def rows(self, names: Iterable[str], *, lock: bool = False) -> dict[str, Row]:
        query = sa.select(*_COLUMNS).where(self._own_agents)
        query = query.with_for_update() if lock else query
        return {
            found.agent_id: Row(*found)
            for batch in batches(names)
            for found in self.connection.execute(query.where(agents.c.agent_id.in_(batch)))
        }

    def everyone(self, limit: int | None) -> list[Row]:
        query = sa.select(*_COLUMNS).where(self._own_agents, agents.c.descriptor.is_not(None))
        query = query.order_by(agents.c.agent_id).limit(limit and min(limit, _MAX_ROWS))
        return [Row(*found) for found in self.connection.execute(query)]

    def history(self, agent_id: str) -> list[Revision]:
        self.row(agent_id, removed=True)
        return [
            Revision(
                revision=found.revision,
                action=found.action,
                note=found.note,
                time=datetime.fromisoformat(found.time),
                descriptor=found.descriptor and decode(found.descriptor, agent_id),
            )
            for found in self.connection.execute(self._past(agent_id))
        ]

    def restored(self, row: Row, to: int | None) -> Change:
        """Return the change that takes an agent back; by default, past its last rewriting."""
        name, target = row.agent_id, row.parent if to is None else to
        if target is None:
            raise HabitusError(f"{name!r} has no earlier descriptor to go back to.")
        if not 0 < target <= row.revision:
            raise HabitusError(f"{name!r} has the revisions 1 to {row.revision}, not {target}.")
        old = self.connection.execute(self._past(name).where(revisions.c.revision == target)).one()
        if old.descriptor is None:
            raise HabitusError(f"revision {target} of {name!r} is its removal. Choose another.")
        pinned = old.pinned if row.descriptor is None else row.pinned
        back = Row(name, row.revision, old.descriptor, old.source, old.parent, pinned)
        return noted(back._replace(meanings=old.meanings), "revert", f"Back to revision {target}.")

    def save_signal(self, agent_id: str, signal: str) -> None:
        self.connection.execute(_WRITE, {"t": self.tenancy, "a": agent_id, "signal": signal})

    def save_meanings(self, row: Row) -> None:
        """Complete the record of a descriptor that is otherwise unchanged. That is no revision."""
        run, key = self.connection.execute, {"t": self.tenancy, "a": row.agent_id}
        run(_WRITE, key | {"meanings": row.meanings})
        latest = {"tenancy": self.tenancy, "agent_id": row.agent_id, "revision": row.revision}
        run(revisions.update().filter_by(**latest).values(meanings=row.meanings))

    def note_uses(self, agent_id: str, ids: Iterable[str]) -> set[str]:
        """Store the ids of uses, with the agent locked. Return those that are new."""
        new = {hashlib.sha256(ascii(given).encode()).hexdigest()[:32]: given for given in ids}
        owner = {"tenancy": self.tenancy, "agent_id": agent_id}
        stored = sa.select(uses.c.use_id).filter_by(**owner)
        for batch in batches(list(new)):
            for digest in self.connection.scalars(stored.where(uses.c.use_id.in_(batch))):
                del new[digest]
        if new:
            self.connection.execute(uses.insert(), [owner | {"use_id": digest} for digest in new])
        return set(new.values())

    def save(self, changes: Sequence[Change]) -> None:
        """Store each change as the agent's state and in its history."""
        run = self.connection.execute
        self.changes += 1
        run(tenancies.update().where(self._own_row).values(changes=self.changes))
        time = datetime.now(UTC).isoformat(timespec="seconds")
        for batch in batches(changes):
            states = [change.row._asdict() | {"change": self.changes} for change in batch]
            if new := [s | {"tenancy": self.tenancy} for s in states if s["revision"] == 1]:
                run(agents.insert(), new)
            if old := [
                s | {"t": self.tenancy, "a": s["agent_id"]} for s in states if s["revision"] > 1
            ]:
                run(_WRITE, old)
            run(revisions.insert(), [self._revision(change, time) for change in batch])

    def _revision(self, change: Change, time: str) -> Mapping[str, Any]:
        state = {key: value for key, value in change.row._asdict().items() if key != "signal"}
        extra = {"action": change.action, "note": change.note, "time": time}
        return state | extra | {"tenancy": self.tenancy}

    def _past(self, agent_id: str) -> sa.Select[Any]:
        theirs = (revisions.c.tenancy == self.tenancy, revisions.c.agent_id == agent_id)
        return sa.select(revisions).where(*theirs).order_by(revisions.c.revision)

    def _unknown(self, agent_id: str) -> UnknownAgentError:
        names = [row.agent_id for row in self.everyone(1000)]
        hint = (
            suggest(agent_id, names)
            if names
            else " It has none; add some with `habitus agents add`."
        )
        return UnknownAgentError(f"no agent {agent_id!r} in the tenancy {self.tenancy!r}.{hint}")
