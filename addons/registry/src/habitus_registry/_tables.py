"""The tables as this release uses them.

A change here needs a script in ``_migrations``, and a database written with it in
``tests/registry/data/``. The tests open every database there, also as read-only.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

T = TypeVar("T")

MIGRATIONS = Path(__file__).with_name("_migrations")
VERSION_TABLE = "habitus_registry_version"
MAX_NAME = 255

# Sorted by code point on both databases, whatever the server's locale.
_NAME = sa.String(MAX_NAME).with_variant(sa.String(MAX_NAME, collation="C"), "postgresql")

metadata = sa.MetaData()

# One row per tenancy, which its writers lock. `changes` counts their transactions.
tenancies = sa.Table(
    "habitus_tenancies",
    metadata,
    sa.Column("tenancy", _NAME, primary_key=True),
    sa.Column("changes", sa.BigInteger, nullable=False),
    sa.Column("settings", sa.Text, nullable=False),
)

# The present state. A removed agent keeps its row, with no descriptor.
# `meanings` records which term each word of the descriptor meant; see `_meanings`.
agents = sa.Table(
    "habitus_agents",
    metadata,
    sa.Column("tenancy", _NAME, primary_key=True),
    sa.Column("agent_id", _NAME, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("descriptor", sa.Text),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("parent", sa.Integer),
    sa.Column("pinned", sa.Boolean, nullable=False),
    sa.Column("signal", sa.Text, nullable=False),
    sa.Column("change", sa.BigInteger, nullable=False),
    sa.Column("meanings", sa.Text),
    sa.Index("habitus_agents_by_change", "tenancy", "change"),
)

revisions = sa.Table(
    "habitus_revisions",
    metadata,
    sa.Column("tenancy", _NAME, primary_key=True),
    sa.Column("agent_id", _NAME, primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("descriptor", sa.Text),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("parent", sa.Integer),
    sa.Column("pinned", sa.Boolean, nullable=False),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("note", sa.Text, nullable=False),
    sa.Column("time", sa.Text, nullable=False),
    sa.Column("meanings", sa.Text),
)

# The uses that came with an id, so that none counts twice. `use_id` is a digest of that id.
uses = sa.Table(
    "habitus_uses",
    metadata,
    sa.Column("tenancy", _NAME, primary_key=True),
    sa.Column("agent_id", _NAME, primary_key=True),
    sa.Column("use_id", _NAME, primary_key=True),
    sqlite_with_rowid=False,
)

# The rest is the index, which can always be made again from the agents. See `_index`.
views = sa.Table(
    "habitus_index_views",
    metadata,
    sa.Column("view", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("tenancy", _NAME, nullable=False),
    sa.Column("seen", sa.BigInteger, nullable=False),
    sa.Column("time", sa.Float, nullable=False),
)

entries = sa.Table(
    "habitus_index_entries",
    metadata,
    sa.Column("view", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("agent_id", _NAME, primary_key=True),
    sa.Column("personality", sa.BigInteger, nullable=False),
    sa.Column("work", sa.BigInteger, nullable=False),
    sa.Column("words", sa.BigInteger, nullable=False, server_default="0"),
    sa.Index("habitus_index_entries_by_personality", "personality"),
    sa.Index("habitus_index_entries_by_work", "work"),
    sa.Index("habitus_index_entries_by_words", "words"),
)

facts = sa.Table(
    "habitus_index_facts",
    metadata,
    sa.Column("sheet", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("fact", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("weight", sa.Integer, nullable=False),
    sa.Column("view", sa.BigInteger, nullable=False),
    sa.Index("habitus_index_facts_by_fact", "fact", "weight"),
    sqlite_with_rowid=False,
)


def batches(items: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    """Cut items into lists that fit in one statement."""
    rest = iter(items)
    while batch := list(itertools.islice(rest, size)):
        yield batch
