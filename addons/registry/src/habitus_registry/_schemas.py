"""Sets of tables with their Alembic scripts: which revision a database is at, and upgrading it."""

from __future__ import annotations

import functools
import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from ._errors import StoreError

if TYPE_CHECKING:
    from alembic.script import ScriptDirectory

# Alembic keeps the running migration in a module's globals.
_alembic_lock = threading.Lock()


class Schema:
    """The tables of one add-on. `database` names the database in messages."""

    def __init__(
        self,
        folder: str | os.PathLike[str],
        version_table: str,
        database: str,
        then: Callable[[sa.Connection], None] | None,
    ) -> None:
        self.then = then
        self._folder = os.fspath(folder)
        self._table = version_table
        self._database = database
        self._newest = max(path.name for path in Path(folder).glob("[!_]*.py")).partition("_")[0]

    def revision(self, connection: sa.Connection) -> str | None:
        """Return the revision that a database is at. One from a newer release is refused."""
        if not sa.inspect(connection).has_table(self._table):
            return None
        found: str | None = connection.scalar(
            sa.select(sa.table(self._table, sa.column("version_num")))
        )
        if found not in (None, self._newest):
            known = [script.revision for script in self._scripts.walk_revisions()]
            if found not in known:
                raise StoreError(
                    f"the registry {self._database} was written by a newer release of Habitus "
                    f"({self._table} is {found!r}; this release knows up to "
                    f"{known[0]!r}). Upgrade Habitus. Nothing was changed."
                )
        return found

    def is_current(self, connection: sa.Connection) -> bool:
        return self.revision(connection) == self._newest

    def upgrade(self, connection: sa.Connection, to: str = "heads") -> None:
        from alembic.operations import Operations
        from alembic.runtime.migration import MigrationContext, MigrationStep

        def steps(current: tuple[str, ...], _: object) -> list[Any]:
            missing = list(self._scripts.iterate_revisions(to, current or "base"))[::-1]
            revisions = self._scripts.revision_map
            return [MigrationStep.upgrade_from_script(revisions, script) for script in missing]

        options = {"version_table": self._table, "fn": steps, "transactional_ddl": True}
        with _alembic_lock:
            self.revision(connection)
            context = MigrationContext.configure(connection, opts=options)
            with Operations.context(context):
                context.run_migrations()

    @functools.cached_property
    def _scripts(self) -> ScriptDirectory:
        from alembic.script import ScriptDirectory

        return ScriptDirectory(self._folder, version_locations=[self._folder])


def copy_upgraded(
    source: sa.Connection | None, target: sa.Connection, schemas: Iterable[Schema]
) -> None:
    """Fill the empty `target` with what `source` would hold after its upgrade."""
    schemas = list(schemas)
    if source is not None:
        for schema in schemas:
            if revision := schema.revision(source):
                schema.upgrade(target, revision)
        made = sa.MetaData()
        made.reflect(target)
        for table in made.sorted_tables:
            target.execute(table.delete())
            for rows in source.execute(sa.select(table)).mappings().partitions(1000):
                target.execute(table.insert(), [dict(row) for row in rows])
    for schema in schemas:
        schema.upgrade(target)
