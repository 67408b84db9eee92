"""The first tables."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", ID, primary_key=True),
        sa.Column("code", sa.String, unique=True),
        sa.Column("open", sa.Boolean, unique=True),
        sa.Column("token", sa.String, nullable=False, unique=True),
        sa.Column("phase", sa.String, nullable=False),
        sa.Column("logged", sa.Integer, nullable=False),
        sa.Column("deadline", sa.Double, index=True),
        sa.Column("active_at", sa.Double, nullable=False),
        sa.Column("expected_segments", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "events",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "players",
        sa.Column("id", ID, primary_key=True),
        sa.Column("key", sa.String, nullable=False, unique=True),
        sa.Column("address", sa.String),
        sa.Column("via", sa.String),
        sa.Column("table_id", sa.BigInteger),
        sa.Column("barred", sa.Boolean, nullable=False),
        sa.Column("urgency", sa.Integer, nullable=False),
        sa.Column("waiting_since", sa.Double, nullable=False),
        sa.Column("ready_at", sa.Double, nullable=False),
        sa.Column("busy_until", sa.Double, nullable=False),
        sa.Column("on_call_until", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    waiting = sa.text("urgency < 3")
    op.create_index(
        "ix_players_queue", "players", ["urgency", "waiting_since"], sqlite_where=waiting, postgresql_where=waiting
    )
    op.create_table(
        "inbox",
        sa.Column("sid", sa.String, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "outbox",
        sa.Column("id", ID, primary_key=True),
        sa.Column("player_id", sa.BigInteger, nullable=False),
        sa.Column("table_id", sa.BigInteger),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("segments", sa.Integer, nullable=False),
        sa.Column("ring", sa.Boolean, nullable=False),
        sa.Column("status", sa.Integer, nullable=False),
        sa.Column("error", sa.Integer),
        sa.Column("sid", sa.String),
        sa.Column("lease_until", sa.Double),
        sa.Column("contents", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    leased = sa.text("lease_until IS NOT NULL")
    op.create_index("ix_outbox_leases", "outbox", ["lease_until"], sqlite_where=leased, postgresql_where=leased)
    op.create_table(
        "calls",
        sa.Column("sid", sa.String, primary_key=True),
        sa.Column("player_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "spend",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("lane", sa.Integer, primary_key=True),
        sa.Column("units", sa.Integer, nullable=False),
        sa.Column("micros", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    line = op.create_table(
        "line",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("salt", sa.String, nullable=False),
        sa.Column("free_at", sa.Double, nullable=False),
        sa.Column("heartbeat", sa.Double, nullable=False),
    )
    op.bulk_insert(line, [{"id": 1, "salt": secrets.token_hex(16), "free_at": 0, "heartbeat": 0}])
