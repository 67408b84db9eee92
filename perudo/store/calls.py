"""The stored state of calls. It is read and written under the lock on the caller's row."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, text

from perudo.store.codec import VERSION
from perudo.store.rows import CallRow, core

calls = core(CallRow)


class StoredCall(NamedTuple):
    player_id: int
    state: str
    version: int


_BY_SID = select(calls.c.player_id, calls.c.state, calls.c.version).where(calls.c.sid == bindparam("sid"))
_SAVE = text(
    "INSERT INTO calls (sid, player_id, at, version, state) VALUES (:sid, :player_id, :at, :version, :state) "
    "ON CONFLICT (sid) DO UPDATE SET at = excluded.at, version = excluded.version, state = excluded.state"
)


def get(db: Connection, sid: str) -> StoredCall | None:
    row = db.execute(_BY_SID, {"sid": sid}).first()
    return StoredCall(*row) if row else None


def save(db: Connection, sid: str, player_id: int, state: str, now: float) -> None:
    db.execute(_SAVE, {"sid": sid, "player_id": player_id, "at": now, "version": VERSION, "state": state})


def delete_for(db: Connection, player_id: int) -> None:
    db.execute(delete(calls).where(calls.c.player_id == player_id))
