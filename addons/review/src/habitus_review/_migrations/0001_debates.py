"""Pipelines, debates, points and entries."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _create(table: str, *rest: Any, **required: Any) -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        table,
        sa.Column("serial", serial, primary_key=True),
        sa.Column("tenancy", sa.Text, nullable=False),
        *(sa.Column(name, kind, nullable=False) for name, kind in required.items()),
        *rest,
    )


def _refer(column: str, table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["tenancy", column], [f"{table}.tenancy", f"{table}.{column}"])


def upgrade() -> None:
    _create(
        "review_pipelines",
        sa.Column("ended_at", sa.Text),
        sa.UniqueConstraint("tenancy", "pipeline_id"),
        pipeline_id=sa.Text,
        agent_ids=sa.JSON,
    )
    _create(
        "review_debates",
        *(sa.Column(name, sa.Text) for name in ("intent", "pipeline_id", "ended_at", "note")),
        sa.UniqueConstraint("tenancy", "debate_id"),
        _refer("pipeline_id", "review_pipelines"),
        debate_id=sa.Text,
        agent_id=sa.Text,
        spec_path=sa.Text,
        documents=sa.JSON,
        started_at=sa.Text,
    )
    _create(
        "review_points",
        sa.Column("location", sa.Text),
        sa.UniqueConstraint("tenancy", "point_id"),
        _refer("debate_id", "review_debates"),
        point_id=sa.Text,
        debate_id=sa.Text,
        agent_role=sa.Text,
        round=sa.Integer,
        content=sa.Text,
        priority=sa.Text,
        scope=sa.Text,
    )
    _create(
        "review_entries",
        _refer("point_id", "review_points"),
        _refer("debate_id", "review_debates"),
        point_id=sa.Text,
        debate_id=sa.Text,
        agent_role=sa.Text,
        round=sa.Integer,
        entry_type=sa.Text,
        content=sa.Text,
    )
    op.create_index("review_debates_by_pipeline", "review_debates", ["tenancy", "pipeline_id"])
    op.create_index("review_points_by_debate", "review_points", ["tenancy", "debate_id"])
    op.create_index("review_entries_by_point", "review_entries", ["tenancy", "point_id"])
