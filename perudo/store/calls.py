"""The stored state of calls. It is read and written under the lock on the caller's row."""

from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlmodel import Session

from perudo.store.codec import VERSION
from perudo.store.rows import CallRow, core, inserts

_calls = core(CallRow)


class StoredCall(NamedTuple):
    sid: str
    at: float
    version: int
    state: str


_SELECT = select(*_calls.c[StoredCall._fields])
_BY_SID = _SELECT.where(_calls.c.sid == bindparam("sid"))
_OF_PLAYER = _SELECT.where(_calls.c.player_id == bindparam("player"))
_SAVE = {
    dialect: insert.on_conflict_do_update(index_elements=["sid"], set_=insert.excluded)
    for dialect, insert in inserts(CallRow).items()
}


def get(db: Session, sid: str) -> StoredCall | None:
    found = db.connection().execute(_BY_SID, {"sid": sid}).first()
    return StoredCall(*found) if found else None


def save(db: Session, sid: str, player_id: int, state: str, now: float) -> None:
    row = {"sid": sid, "player_id": player_id, "at": now, "version": VERSION, "state": state}
    connection = db.connection()
    connection.execute(_SAVE[connection.dialect.name], row)


def of_player(db: Session, player_id: int) -> list[StoredCall]:
    return [StoredCall(*row) for row in db.connection().execute(_OF_PLAYER, {"player": player_id})]
