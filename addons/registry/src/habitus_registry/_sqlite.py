"""Opening a SQLite file: waiting for its locks, and reading one that can't be written."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from ._errors import StoreError

T = TypeVar("T")

# SQLite waits for a lock in C, where Ctrl-C can't reach it, so it is given this long at a time.
_TURN_SECONDS = 0.1


def create_engine(url: sa.URL, wait: float) -> sa.Engine:
    """Return an engine whose statements wait `wait` seconds for a lock. No file is made yet."""
    path = url.database
    if path and os.path.isdir(path):
        raise StoreError(f"the registry {path} is a folder. Name a file in it.")
    read_only = bool(path and _is_read_only(path))
    pool: dict[str, Any] = {
        "poolclass": sa.QueuePool,
        # A database in memory is its one connection, so threads take turns with it.
        "pool_size": 5 if path else 1,
        "max_overflow": -1 if path else 0,
        "pool_timeout": wait,
    }
    # An immutable connection would never notice what the file's owner writes later.
    engine = sa.create_engine(url, **({"poolclass": sa.NullPool} if read_only else pool))

    @sa.event.listens_for(engine, "do_connect")
    def connect(*_: object) -> sqlite3.Connection:
        connection = sqlite3.connect(
            _target(path, read_only) if path else ":memory:",
            uri=read_only,
            timeout=_TURN_SECONDS,
            check_same_thread=False,
            isolation_level=None,
            factory=_Connection,
        )
        connection.wait = wait
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A reader that starts to write can fail at once, where one that says so first waits.
        write = connection.get_execution_options().get("habitus_write")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")

    return engine


def exists(path: str) -> bool:
    """A file that can't be looked at is an error, and not an empty registry."""
    try:
        os.stat(path)
    except FileNotFoundError:
        return False
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise StoreError(f"can't use the registry {path[:300]}: {cause}.") from None
    return True


def _is_read_only(path: str) -> bool:
    """A writer needs the folder too, for its log. A file marked read-only is so for root too."""
    if not exists(path):
        return False
    places = (path, os.path.dirname(os.path.realpath(path)))
    return not (os.stat(path).st_mode & 0o222 and all(os.access(p, os.W_OK) for p in places))


def _target(path: str, read_only: bool) -> str:
    if read_only:
        # Unless it is told that the file is at rest, even a reader makes files beside it.
        file = Path(path).resolve()
        in_use = any(os.path.exists(f"{file}-{log}") for log in ("wal", "journal"))
        return f"{file.as_uri()}?mode=ro{'' if in_use else '&immutable=1'}"
    try:
        Path(path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"can't make the folder of {path}: {error.strerror}.") from None
    return path


class _Connection(sqlite3.Connection):
    wait = 0.0

    def cursor(self, factory: Any = None) -> Any:
        return super().cursor(factory or _Cursor)

    def commit(self) -> None:
        self.when_free(super().commit)

    def when_free(self, action: Callable[..., T], *arguments: Any) -> T:
        deadline = time.monotonic() + self.wait
        while True:
            try:
                return action(*arguments)
            except sqlite3.OperationalError as error:
                busy = error.sqlite_errorname in ("SQLITE_BUSY", "SQLITE_BUSY_RECOVERY")
                if not busy or time.monotonic() > deadline:
                    raise
            time.sleep(0.01)  # A change of journal mode fails without waiting its turn.


class _Cursor(sqlite3.Cursor):
    connection: _Connection

    def execute(self, sql: str, parameters: Any = (), /) -> Any:
        return self.connection.when_free(super().execute, sql, parameters)
