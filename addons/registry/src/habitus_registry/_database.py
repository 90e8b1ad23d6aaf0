"""Connections, transactions and migrations, the same on SQLite and PostgreSQL."""

from __future__ import annotations

import contextlib
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from habitus.addon import missing_extra

from ._address import describe, parse, without_secrets
from ._errors import StoreError

WAIT_SECONDS = 60
CONNECT_SECONDS = 10

_MIGRATION_LOCK = int.from_bytes(b"habitus")
# Alembic keeps the running migration in a module's globals.
_alembic_lock = threading.Lock()


class Database:
    """A registry's database, which other add-ons may keep their own tables in.

    Attributes:
        engine: The SQLAlchemy engine. Prefer `transaction`, which takes the right locks.
        name: Its path or URL, without a password.
    """

    def __init__(self, url: str | os.PathLike[str]) -> None:
        self._url = parse(url)
        self._open = threading.local()
        self._is_sqlite = self._url.drivername == "sqlite"
        self.name = describe(self._url)
        self.engine = self._sqlite() if self._is_sqlite else self._postgres()

    def __repr__(self) -> str:
        return f"<Database {self.name}>"

    def close(self) -> None:
        """Close the connections. A database in memory is then gone."""
        self.engine.dispose()

    @contextlib.contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sa.Connection]:
        """Commit at the end of the block, or roll back if it raises.

        A reader sees one snapshot. On SQLite a writer is alone from the start; on PostgreSQL it
        locks what it reads with ``with_for_update()``. A block within another, in one thread,
        joins it. A failure of the database is a `StoreError`, but for an ``IntegrityError``.
        """
        try:
            with self._join(write) if hasattr(self._open, "state") else self._begin(write) as joint:
                yield joint
        except sa.exc.IntegrityError:
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, sqlite3.Error) as error:
            raise self._explain(getattr(error, "orig", error)) from None

    def migrate(self, folder: str | os.PathLike[str], *, version_table: str) -> None:
        """Run the Alembic revision scripts in `folder` that the database lacks; no env.py needed.

        They run in one transaction, once, however many processes ask at the same time. Name the
        scripts ``REVISION_topic.py`` in rising order, and an up-to-date database costs one query.
        """
        newest = max(path.name for path in Path(folder).glob("[!_]*.py")).partition("_")[0]
        with self.transaction() as connection:
            if _versions(connection, version_table) == [newest]:
                return
        from alembic.operations import Operations
        from alembic.runtime.migration import MigrationContext, MigrationStep
        from alembic.script import ScriptDirectory

        scripts = ScriptDirectory(os.fspath(folder), version_locations=[os.fspath(folder)])
        known = list(scripts.walk_revisions())[::-1]

        def steps(current: tuple[str, ...], _: object) -> list[Any]:
            missing = list(scripts.iterate_revisions("heads", current or "base"))[::-1]
            return [MigrationStep.upgrade_from_script(scripts.revision_map, s) for s in missing]

        with _alembic_lock, self.transaction(write=True) as connection:
            if not self._is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            for version in _versions(connection, version_table):
                if version not in {script.revision for script in known}:
                    raise StoreError(
                        f"the registry {self.name} was written by a newer release of Habitus "
                        f"({version_table} is {version!r}; this release knows up to "
                        f"{known[-1].revision!r}). Upgrade Habitus. Nothing was changed."
                    )
            options = {"version_table": version_table, "fn": steps, "transactional_ddl": True}
            context = MigrationContext.configure(connection, opts=options)
            with Operations.context(context):
                context.run_migrations()
        if self._is_sqlite and self._url.database and not hasattr(self._open, "state"):
            self._use_write_ahead_log()

    @contextlib.contextmanager
    def _begin(self, write: bool) -> Iterator[sa.Connection]:
        with self.engine.connect() as connection:
            if self._is_sqlite:
                connection.execution_options(habitus_write=write)
            else:
                level = "READ COMMITTED" if write else "REPEATABLE READ"
                connection.execution_options(isolation_level=level)
            with connection.begin():
                self._open.state = connection, write
                try:
                    yield connection
                finally:
                    del self._open.state

    @contextlib.contextmanager
    def _join(self, write: bool) -> Iterator[sa.Connection]:
        connection, writing = self._open.state
        if write and not writing:
            raise RuntimeError("can't write within a reading transaction; open it with write=True")
        with connection.begin_nested():
            yield connection

    def _sqlite(self) -> sa.Engine:
        if path := self._url.database:
            if os.path.isdir(path):
                raise StoreError(f"the registry {path} is a folder. Name a file in it.")
            try:
                Path(path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            except OSError as error:
                raise StoreError(f"can't make the folder of {path}: {error.strerror}.") from None
        engine = sa.create_engine(
            self._url,
            poolclass=sa.QueuePool,
            # A database in memory is its one connection, so threads take turns with it.
            pool_size=5 if path else 1,
            max_overflow=-1 if path else 0,
            pool_timeout=WAIT_SECONDS,
            connect_args={
                "timeout": WAIT_SECONDS,
                "check_same_thread": False,
                "isolation_level": None,
            },
        )

        @sa.event.listens_for(engine, "connect")
        def connect(connection: sqlite3.Connection, _: object) -> None:
            connection.execute("PRAGMA foreign_keys = ON")

        @sa.event.listens_for(engine, "begin")
        def begin(connection: sa.Connection) -> None:
            # A reader that starts to write can fail at once, where one that says so first waits.
            write = connection.get_execution_options().get("habitus_write")
            connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")

        return engine

    def _use_write_ahead_log(self) -> None:
        """Let readers work beside a writer. This switch doesn't wait for locks by itself."""
        with contextlib.closing(self.engine.raw_connection()) as connection:
            for _ in range(100):
                with contextlib.suppress(sqlite3.OperationalError):
                    connection.cursor().execute("PRAGMA journal_mode = WAL").fetchall()
                    return
                time.sleep(0.05)

    def _postgres(self) -> sa.Engine:
        defaults = {"connect_timeout": CONNECT_SECONDS, "client_encoding": "utf8"}
        arguments = {key: value for key, value in defaults.items() if key not in self._url.query}
        try:
            return sa.create_engine(
                self._url,
                pool_pre_ping=True,
                pool_timeout=WAIT_SECONDS,
                # A prepared statement would keep the plan made while its table was small.
                connect_args=arguments | {"prepare_threshold": None},
            )
        except ImportError:
            raise missing_extra("psycopg", "postgres") from None
        except (sa.exc.ArgumentError, ValueError) as error:
            raise self._explain(error) from None

    def _explain(self, error: BaseException) -> StoreError:
        cause = without_secrets(str(error), self._url).strip().partition("\n")[0]
        cause = " ".join(cause.split()).rstrip(".")
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            return StoreError(
                f"the registry {self.name} is damaged, or is not a database ({cause}). "
                "Restore it from a backup, or name another with --registry."
            )
        if code.startswith("SQLITE_BUSY") or isinstance(error, sa.exc.TimeoutError):
            return StoreError(f"the registry {self.name} stayed busy for too long. Try again.")
        if type(error).__name__ in ("OperationalError", "ConnectionTimeout") and not code:
            return StoreError(
                f"can't reach the registry {self.name}: {cause}. "
                "Check the URL, and that the server is running."
            )
        return StoreError(f"can't use the registry {self.name}: {cause}.")


def _versions(connection: sa.Connection, table: str) -> list[str]:
    if not sa.inspect(connection).has_table(table):
        return []
    return list(connection.scalars(sa.select(sa.table(table, sa.column("version_num")))))
