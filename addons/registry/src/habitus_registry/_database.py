"""Connections, transactions and migrations, the same on SQLite and PostgreSQL."""

from __future__ import annotations

import contextlib
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator

import sqlalchemy as sa

from habitus.addon import missing_extra

from . import _sqlite
from ._address import describe, parse, without_secrets
from ._errors import ReadOnlyError, StoreError
from ._schemas import Schema, copy_upgraded

WAIT_SECONDS = 60
CONNECT_SECONDS = 10

_MIGRATION_LOCK = int.from_bytes(b"habitus")
# PostgreSQL's codes for a read-only transaction and for a missing privilege.
_MAY_NOT_WRITE = ("25006", "42501")


class Database:
    """A registry's database, which other add-ons may keep their own tables in.

    Attributes:
        name: Its path or URL, without a password.
    """

    def __init__(self, url: str | os.PathLike[str]) -> None:
        self._url = parse(url)
        self._open = threading.local()
        self._is_sqlite = self._url.drivername == "sqlite"
        self.name = describe(self._url)
        self._schemas: dict[str, Schema] = {}
        self._deferred = False
        self._engine = (
            _sqlite.create_engine(self._url, WAIT_SECONDS) if self._is_sqlite else self._postgres()
        )

    @property
    def engine(self) -> sa.Engine:
        """The SQLAlchemy engine. Prefer `transaction`, which takes the right locks."""
        if self._deferred and not self._in_transaction:
            with contextlib.suppress(ReadOnlyError):
                self._upgrade(*self._schemas.values())
        return self._engine

    def __repr__(self) -> str:
        return f"<Database {self.name}>"

    def close(self) -> None:
        """Close the connections. A database in memory is then gone."""
        self._engine.dispose()

    @contextlib.contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sa.Connection]:
        """Commit at the end of the block, or roll back if it raises.

        A reader sees one snapshot. On SQLite a writer is alone from the start; on PostgreSQL it
        locks what it reads with ``with_for_update()``. A block within another, in one thread,
        joins it. A failure of the database is a `StoreError`, but for an ``IntegrityError``.
        """
        if self._in_transaction:
            opening = self._join(write)
        elif self._deferred and not write:
            opening = self._as_if_upgraded()
        else:
            if self._deferred:
                self._upgrade(*self._schemas.values())
            opening = self._begin(self._engine, write)
        with self._explaining(), opening as connection:
            yield connection

    def migrate(
        self,
        folder: str | os.PathLike[str],
        *,
        version_table: str,
        defer: bool = False,
        then: Callable[[sa.Connection], None] | None = None,
    ) -> None:
        """Run the Alembic revision scripts in `folder` that the database lacks; no env.py needed.

        They run in one transaction, once, however many processes ask at the same time. Name the
        scripts ``REVISION_topic.py`` in rising order, and an up-to-date database costs one query.

        With `defer`, a database that holds no registry yet, or can't be written, is left alone
        until the first write. Until then, readers see a copy in memory on which the scripts ran,
        so the scripts must work on SQLite too.

        `then` is called after the scripts, in their transaction, to fill in what they can't know.
        """
        schema = Schema(folder, version_table, self.name, then)
        schemas = self._schemas | {version_table: schema}
        with self._explaining(), self._stored() as stored:
            current = stored is not None and schema.is_current(stored)
            unused = stored is None or not any(s.revision(stored) for s in schemas.values())
        if not current and defer and unused and (self._url.database or not self._is_sqlite):
            self._deferred = True
        elif not current:
            try:
                self._upgrade(*schemas.values())
            except ReadOnlyError:
                if not defer:
                    raise
                self._deferred = True
        self._schemas = schemas

    @property
    def _in_transaction(self) -> bool:
        return hasattr(self._open, "state")

    def _is_unused(self) -> bool:
        """Say whether it holds no registry yet."""
        if not self._deferred:
            return False
        with self._explaining(), self._stored() as stored:
            return stored is None or not any(s.revision(stored) for s in self._schemas.values())

    def _upgrade(self, *schemas: Schema) -> None:
        opening = self._join(True) if self._in_transaction else self._begin(self._engine, True)
        with self._explaining(), opening as connection:
            if not self._is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            for schema in schemas:
                if not schema.is_current(connection):
                    schema.upgrade(connection)
                    if schema.then:
                        schema.then(connection)
        self._deferred = False
        if self._is_sqlite and self._url.database and not self._in_transaction:
            self._use_write_ahead_log()

    @contextlib.contextmanager
    def _stored(self) -> Iterator[sa.Connection | None]:
        """Read the database as it is. Connecting to a missing file would make it."""
        if self._is_sqlite and self._url.database and not _sqlite.exists(self._url.database):
            yield None
        else:
            opening = self._join(False) if self._in_transaction else self._begin(self._engine)
            with opening as connection:
                yield connection

    @contextlib.contextmanager
    def _as_if_upgraded(self) -> Iterator[sa.Connection]:
        schemas = self._schemas.values()
        with self._stored() as stored:
            if stored is not None and all(schema.is_current(stored) for schema in schemas):
                self._deferred = False  # Another process has seen to it.
                yield stored
                return
            memory = _sqlite.create_engine(parse(":memory:"), WAIT_SECONDS)
            try:
                with self._begin(memory) as copy:
                    copy_upgraded(stored, copy, schemas)
                    yield copy
            finally:
                memory.dispose()

    @contextlib.contextmanager
    def _begin(self, engine: sa.Engine, write: bool = False) -> Iterator[sa.Connection]:
        with engine.connect() as connection:
            if engine.dialect.name == "sqlite":
                connection.execution_options(habitus_write=write)
            else:
                level = "READ COMMITTED" if write else "REPEATABLE READ"
                connection.execution_options(isolation_level=level)
            with connection.begin():
                self._open.state = connection, write
                try:
                    yield connection
                finally:
                    vars(self._open).pop("state", None)

    @contextlib.contextmanager
    def _join(self, write: bool) -> Iterator[sa.Connection]:
        connection, writing = self._open.state
        if write and not writing:
            raise RuntimeError("can't write within a reading transaction; open it with write=True")
        with connection.begin_nested():
            yield connection

    def _use_write_ahead_log(self) -> None:
        """Let readers work beside a writer."""
        with (
            contextlib.closing(self._engine.raw_connection()) as connection,
            contextlib.suppress(sqlite3.OperationalError),
        ):
            connection.cursor().execute("PRAGMA journal_mode = WAL").fetchall()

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

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.IntegrityError:
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, sqlite3.Error) as error:
            raise self._explain(getattr(error, "orig", error)) from None

    def _explain(self, error: BaseException) -> StoreError:
        cause = without_secrets(str(error), self._url).strip().partition("\n")[0]
        cause = " ".join(cause.split()).rstrip(".")
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            return StoreError(
                f"the registry {self.name} is damaged, or is not a database ({cause}). "
                "Restore it from a backup, or name another with --registry."
            )
        if code.startswith("SQLITE_READONLY") or getattr(error, "sqlstate", "") in _MAY_NOT_WRITE:
            return ReadOnlyError(
                f"the registry {self.name} doesn't allow this ({cause}). "
                "Check its permissions, or name another with --registry."
            )
        if code.startswith("SQLITE_BUSY") or isinstance(error, sa.exc.TimeoutError):
            return StoreError(f"the registry {self.name} stayed busy for too long. Try again.")
        if type(error).__name__ in ("OperationalError", "ConnectionTimeout") and not code:
            return StoreError(
                f"can't reach the registry {self.name}: {cause}. "
                "Check the URL, and that the server is running."
            )
        return StoreError(f"can't use the registry {self.name}: {cause}.")
