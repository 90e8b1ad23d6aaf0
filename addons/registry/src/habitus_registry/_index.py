"""The index that answers queries.

What an agent's descriptor means depends on the installed vocabularies, and processes that share a
database may have different ones. So each tenancy has a *view* per set of vocabularies, which notes
how many of the tenancy's changes it has seen, and catches up when it is next used.

A view gives each agent three *sheets* of facts: its personality, its work, and the words that it
has for its work. Equal sheets are stored once, so a query reads the distinct personalities, and
then only the agents that match.
Facts and sheets go by 64-bit hashes that include the view.
"""

from __future__ import annotations

import functools
import hashlib
import json
import os
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import sqlalchemy as sa

import habitus
from habitus import Catalog

from ._conditions import COMPARISONS, Condition
from ._errors import StoreError
from ._facts import ONE, PARTS, UNREADABLE, Fact, Facts, Part, Sheet, stored_facts
from ._meanings import read_stored
from ._tables import agents, batches, entries, facts, tenancies, views

FORMAT = 3
"""Raise this when the facts or their hashes change; the views are then made again."""

MAX_VIEWS = 4
_PROBE = 500


def fingerprint(catalog: Catalog, code: str) -> str:
    """Return a digest of all that facts depend on: the vocabularies, and the `code_digest`."""
    installed = {plugin.name for plugin in catalog.plugins}
    # A user's file comes before an installed plugin, so the same terms may own other words.
    vocabularies = [(v.to_dict(), v.plugin in installed) for v in catalog.vocabularies]
    parts = [FORMAT, habitus.__version__, code, vocabularies]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


# Cached, so that it stays true to the code that this process imported.
@functools.lru_cache(maxsize=16)
def code_digest(catalog: Catalog) -> str:
    """Return a digest of the plugins that compute axes or traits, with the data in their packages.

    A plugin whose code depends on anything outside its package must raise its version when that
    changes, or the index goes stale.

    Ask early: a process runs the code that it imported, whatever is installed over it later.
    """
    parts = []
    for plugin in catalog.plugins:
        if {"habitus_traits", "habitus_axes"} & set(plugin.hooks) and not plugin.error:
            file = getattr(plugin.module, "__file__", None)
            files = sorted(plugin.folder.rglob("*")) if plugin.folder else [file] * bool(file)
            digests = [_file_digest(Path(path or "")) for path in files]
            # An object has no source to tell it by, so it shares a view with no other.
            parts.append((plugin.name, plugin.version, "".join(digests) or os.urandom(8).hex()))
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def _file_digest(path: Path) -> str:
    if path.parent.name == "__pycache__" or not path.is_file():
        return ""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:  # Then the plugin can't read it either.
        return ""


def _hash(*parts: object) -> int:
    digest = hashlib.blake2b(ascii(parts).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


class View:
    """One tenancy under one catalogue, within one transaction."""

    def __init__(self, connection: sa.Connection, tenancy: str, fingerprint: str) -> None:
        self._connection = connection
        self._tenancy = tenancy
        self._id = _hash(tenancy, fingerprint)

    def is_current(self) -> bool:
        seen = sa.select(views.c.seen).where(views.c.view == self._id).scalar_subquery()
        query = sa.select(tenancies.c.changes, seen).where(tenancies.c.tenancy == self._tenancy)
        row = self._connection.execute(query).first()
        return row is None or row[0] == (row[1] or 0)

    def catch_up(self, changes: int, catalog: Catalog, known: Mapping[str, Facts]) -> None:
        """Index what has changed, with the tenancy locked. `known` holds facts worked out."""
        run, mine = self._connection.execute, views.c.view == self._id
        seen = run(sa.select(views.c.seen).where(mine)).scalar()
        if seen is None:
            self._make_room()
            run(views.insert().values(view=self._id, tenancy=self._tenancy, seen=0, time=0))
        in_tenancy = agents.c.tenancy == self._tenancy
        changed = sa.select(agents.c.agent_id).where(in_tenancy, agents.c.change > (seen or 0))
        names = run(changed).scalars().all()
        for batch in batches(names):
            found: dict[str, Facts | None] = {name: known.get(name) for name in batch}
            if unknown := [name for name in batch if name not in known]:
                query = sa.select(agents.c.agent_id, agents.c.descriptor, agents.c.meanings)
                query = query.where(in_tenancy, agents.c.agent_id.in_(unknown))
                for name, text, meanings in run(query):
                    found[name] = None if text is None else _read(text, meanings, name, catalog)
            self._put(found, replacing=bool(seen))
        run(views.update().where(mine).values(seen=changes, time=time.time()))
        if len(names) >= 1000 and self._connection.dialect.name == "postgresql":
            # Until autovacuum comes round, the planner would take these tables to be small.
            run(sa.text(f"ANALYZE (SKIP_LOCKED) {agents.name}, {entries.name}, {facts.name}"))

    def occurs(self, wanted: Sequence[Fact]) -> bool:
        """Say whether any agent has one of these facts."""
        return self._count(sa.select(facts.c.sheet).where(self._among(facts, wanted)), 1) > 0

    def unreadable(self) -> list[str]:
        """Return the agents that the installed plugins can't read."""
        sheet = self._digest({UNREADABLE: ONE})
        query = sa.select(entries.c.agent_id).where(entries.c.personality == sheet)
        return sorted(self._connection.scalars(query))

    def search(self, conditions: Sequence[Condition]) -> list[str]:
        """Return the ids that meet every condition, starting from the rarest."""
        starts = {}
        for part in PARTS:
            own = [condition for condition in conditions if condition.part == part]
            if usable := [self._having(condition) for condition in own if condition.needs_fact]:
                rarest = min(usable, key=self._count) if len(usable) > 1 else usable[0]
                starts[part] = rarest.where(*(self._meets(c, facts.c.sheet) for c in own))

        def reach(part: Part) -> int:
            sheets = self._connection.scalars(starts[part].limit(_PROBE)).all()
            return self._count(sa.select(entries.c.agent_id).where(entries.c[part].in_(sheets)))

        first = min(starts, key=reach) if len(starts) > 1 else next(iter(starts))
        rest = [self._meets(c, entries.c[c.part]) for c in conditions if c.part != first]
        query = sa.select(entries.c.agent_id).where(*rest)
        return sorted(
            name
            for sheets in batches(set(self._connection.scalars(starts[first])))
            for name in self._connection.scalars(query.where(entries.c[first].in_(sheets)))
        )

    def _among(self, table: sa.FromClause, wanted: Iterable[Fact]) -> sa.ColumnElement[bool]:
        return table.c.fact.in_([_hash(self._id, fact) for fact in wanted])

    def _having(self, condition: Condition) -> sa.Select[Any]:
        passes = COMPARISONS[condition.comparison](facts.c.weight, condition.bound)
        return sa.select(facts.c.sheet).where(self._among(facts, condition.facts), passes)

    def _meets(self, condition: Condition, sheet: sa.ColumnElement[int]) -> Any:
        other = facts.alias()
        weight = sa.select(sa.func.coalesce(sa.func.max(other.c.weight), 0)).where(
            other.c.sheet == sheet, self._among(other, condition.facts)
        )
        return COMPARISONS[condition.comparison](weight.scalar_subquery(), condition.bound)

    def _count(self, query: sa.Select[Any], limit: int = _PROBE) -> int:
        counted = sa.select(sa.func.count()).select_from(query.limit(limit).subquery())
        return self._connection.execute(counted).scalar_one()

    def _digest(self, sheet: Sheet) -> int:
        return _hash(self._id, sorted(sheet.items()))

    def _put(self, found: Mapping[str, Facts | None], replacing: bool) -> None:
        run = self._connection.execute
        before: set[int] = set()
        if replacing:
            theirs = (entries.c.view == self._id, entries.c.agent_id.in_(found))
            old = run(sa.select(*(entries.c[part] for part in PARTS)).where(*theirs))
            if before := {sheet for row in old for sheet in row}:
                run(entries.delete().where(*theirs))
        sheets: dict[int, Sheet] = {}
        rows = []
        for name, pair in found.items():
            if pair is not None:
                digests = list(map(self._digest, pair))
                sheets |= zip(digests, pair, strict=True)
                row: dict[str, int] = dict(zip(PARTS, digests, strict=True))
                rows.append({"view": self._id, "agent_id": name, **row})
        if rows:
            run(entries.insert(), rows)
        stored = sa.select(facts.c.sheet).where(facts.c.sheet.in_(sheets)).distinct()
        if new := [
            {"sheet": digest, "fact": _hash(self._id, fact), "weight": w, "view": self._id}
            for digest in sheets.keys() - set(run(stored).scalars())
            for fact, w in sheets[digest].items()
        ]:
            run(facts.insert(), new)
        if suspects := before - sheets.keys():
            unused = [~sa.exists().where(entries.c[part] == facts.c.sheet) for part in PARTS]
            run(facts.delete().where(facts.c.sheet.in_(suspects), *unused))

    def _make_room(self) -> None:
        query = sa.select(views.c.view).where(views.c.tenancy == self._tenancy)
        newest_first = self._connection.scalars(query.order_by(views.c.time.desc())).all()
        if stale := newest_first[MAX_VIEWS - 1 :]:
            for table in (facts, entries, views):
                self._connection.execute(table.delete().where(table.c.view.in_(stale)))


def _read(text: str, meanings: str | None, agent_id: str, catalog: Catalog) -> Facts:
    try:
        return stored_facts(read_stored(text, meanings, agent_id, catalog).descriptor, catalog)
    except StoreError:  # One damaged row must not block the writes that could mend it.
        return Facts({UNREADABLE: ONE}, {}, {})
