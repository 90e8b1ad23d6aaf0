"""Agents, their revisions, and the index."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_NAME = sa.String(255).with_variant(sa.String(255, collation="C"), "postgresql")


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def upgrade() -> None:
    op.create_table(
        "habitus_tenancies",
        _key("tenancy", _NAME),
        *_required(changes=sa.BigInteger, settings=sa.Text),
    )
    op.create_table(
        "habitus_agents",
        _key("tenancy", _NAME),
        _key("agent_id", _NAME),
        *_required(revision=sa.Integer, source=sa.Text, pinned=sa.Boolean),
        *_required(signal=sa.Text, change=sa.BigInteger),
        sa.Column("parent", sa.Integer),
        sa.Column("descriptor", sa.Text),
    )
    op.create_index("habitus_agents_by_change", "habitus_agents", ["tenancy", "change"])
    op.create_table(
        "habitus_revisions",
        _key("tenancy", _NAME),
        _key("agent_id", _NAME),
        _key("revision", sa.Integer),
        *_required(source=sa.Text, pinned=sa.Boolean, action=sa.Text, note=sa.Text, time=sa.Text),
        sa.Column("parent", sa.Integer),
        sa.Column("descriptor", sa.Text),
    )
    op.create_table(
        "habitus_index_views",
        _key("view", sa.BigInteger),
        *_required(tenancy=_NAME, seen=sa.BigInteger, time=sa.Float),
    )
    op.create_table(
        "habitus_index_entries",
        _key("view", sa.BigInteger),
        _key("agent_id", _NAME),
        *_required(personality=sa.BigInteger, work=sa.BigInteger),
    )
    for part in ("personality", "work"):
        op.create_index(f"habitus_index_entries_by_{part}", "habitus_index_entries", [part])
    op.create_table(
        "habitus_index_facts",
        _key("sheet", sa.BigInteger),
        _key("fact", sa.BigInteger),
        *_required(weight=sa.Integer, view=sa.BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_index("habitus_index_facts_by_fact", "habitus_index_facts", ["fact", "weight"])
