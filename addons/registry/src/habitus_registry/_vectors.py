"""The vectors of agents' texts, kept in the cache folder by their content."""

from __future__ import annotations

import contextlib
import hashlib
import sqlite3
from collections.abc import Iterator, Sequence

import numpy as np

from habitus.addon import cache_folder, warn

from ._encoder import Encoder, Vectors, default_encoder
from ._tables import batches


def embed(texts: Sequence[str], *, keep: bool = False) -> Vectors:
    """Return a row of length 1 for each text, from the model that routes by meaning.

    `keep` saves them in the cache folder, for texts that will be asked for again.
    """
    encoder = default_encoder()
    if not texts:
        return np.empty((0, 0), np.float32)
    return cached_vectors(encoder, texts) if keep else encoder.encode(texts)


def cached_vectors(encoder: Encoder, texts: Sequence[str]) -> Vectors:
    """Return a row for each text, and encode only those that the cache lacks."""
    keys = {t: hashlib.sha256(ascii((encoder.identity, t)).encode()).digest() for t in texts}
    found: dict[bytes, bytes] = {}
    with contextlib.suppress(OSError, sqlite3.Error), _cache() as cache:  # Writing will say why.
        for batch in batches(keys.values()):
            marks = ",".join("?" * len(batch))
            found.update(cache.execute(f"SELECT * FROM vectors WHERE key IN ({marks})", batch))
    if missing := sorted((text for text in keys if keys[text] not in found), key=len):
        vectors = encoder.encode(missing).astype("<f4")
        new = {keys[text]: row.tobytes() for text, row in zip(missing, vectors, strict=True)}
        found |= new
        try:
            with _cache() as cache:
                cache.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", new.items())
        except (OSError, sqlite3.Error) as error:
            warn(f"can't keep the agents' vectors in {cache_folder()}, which is slower: {error}.")
    joined = b"".join(found[keys[text]] for text in texts)
    return np.frombuffer(joined, "<f4").reshape(len(texts), -1)


@contextlib.contextmanager
def _cache() -> Iterator[sqlite3.Connection]:
    cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    with contextlib.closing(sqlite3.connect(cache_folder() / "vectors-1.db")) as cache, cache:
        cache.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
        yield cache
