"""Deleting what is no longer needed. The privacy page and the docs quote these times."""

from sqlalchemy import Connection, delete, select

from perudo.store.calls import calls
from perudo.store.events import events
from perudo.store.outbox import outbox
from perudo.store.players import players
from perudo.store.rows import InboxRow, core
from perudo.store.tables import tables
from perudo.tables.deadlines import DAY
from perudo.tables.table import Phase

CALL_DAYS = 1
MESSAGE_DAYS = 7  # ids and outcomes; the words are never kept
TABLE_DAYS = 30  # events, and closed tables since they were last used
PLAYER_DAYS = 365  # since we last heard from them
USAGE_DAYS = 31  # the hash and usage of a phone whose number is erased: until its month's share has run out

_inbox = core(InboxRow)


def prune(db: Connection, now: float) -> None:
    def before(days: int) -> float:
        return now - days * DAY

    db.execute(delete(calls).where(calls.c.at < before(CALL_DAYS)))
    db.execute(delete(_inbox).where(_inbox.c.at < before(MESSAGE_DAYS)))
    db.execute(delete(outbox).where(outbox.c.at < before(MESSAGE_DAYS), outbox.c.lease_until.is_(None)))
    db.execute(delete(events).where(events.c.at < before(TABLE_DAYS)))
    db.execute(delete(tables).where(tables.c.phase == Phase.CLOSED.value, tables.c.active_at < before(TABLE_DAYS)))
    db.execute(
        delete(players).where(players.c.address.is_(None), ~players.c.barred, players.c.seen_at < before(USAGE_DAYS))
    )


def long_gone(db: Connection, now: float) -> list[int]:
    """Players whose time to be erased has come."""
    gone = select(players.c.id).where(players.c.address.is_not(None), players.c.seen_at < now - PLAYER_DAYS * DAY)
    return list(db.execute(gone.limit(1000)).scalars())
