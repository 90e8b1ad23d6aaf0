"""The words of each agent's work in the index, and the ids of recorded uses."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_NAME = sa.String(255).with_variant(sa.String(255, collation="C"), "postgresql")


def upgrade() -> None:
    # The index is made again when it is next used.
    for table in ("facts", "entries", "views"):
        op.execute(f"DELETE FROM habitus_index_{table}")
    words = sa.Column("words", sa.BigInteger, nullable=False, server_default="0")
    op.add_column("habitus_index_entries", words)
    op.create_index("habitus_index_entries_by_words", "habitus_index_entries", ["words"])
    op.create_table(
        "habitus_uses",
        sa.Column("tenancy", _NAME, primary_key=True),
        sa.Column("agent_id", _NAME, primary_key=True),
        sa.Column("use_id", _NAME, primary_key=True),
        sqlite_with_rowid=False,
    )
