"""The record of which term each of a descriptor's words meant."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # A script knows no vocabularies, so the registry fills these, in the same transaction.
    for table in ("habitus_agents", "habitus_revisions"):
        op.add_column(table, sa.Column("meanings", sa.Text))
