"""Replies on disk, so that nothing is asked twice and an interrupted run resumes."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from habitus.addon import cache_folder

from ._errors import ModelError


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


class Cache:
    """JSON values by key, shared safely between threads and processes."""

    def __init__(self, folder: Path | None = None) -> None:
        # A new layout gets a new file name, so releases never misread each other's entries.
        self._path = (folder or cache_folder()) / "replies-1.sqlite"

    def get(self, keys: Sequence[str]) -> dict[str, Any]:
        """The stored values among `keys`. Looking creates no file."""
        if not self._path.exists():
            return {}
        with self._connection() as db:
            query = "SELECT key, value FROM entries WHERE key = ?"
            return {k: json.loads(value) for key in keys for k, value in db.execute(query, [key])}

    def put(self, key: str, value: object) -> None:
        with self._connection() as db:
            db.execute("INSERT OR REPLACE INTO entries VALUES (?, ?)", [key, json.dumps(value)])

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with closing(sqlite3.connect(self._path, timeout=60, isolation_level=None)) as db:
                db.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT)")
                yield db
        except (OSError, sqlite3.Error) as error:
            raise ModelError(
                f"{self._path}: can't use the cache: {error}. Delete the file, set HABITUS_CACHE"
                " to another folder, or pass --no-cache."
            ) from error
