"""The stored state of calls. It is read and written under the lock on the caller's row."""

from sqlmodel import Session, select

from perudo.store.codec import VERSION
from perudo.store.rows import CallRow


def get(db: Session, sid: str) -> CallRow | None:
    return db.get(CallRow, sid, populate_existing=True)  # an earlier read may have come before the lock


def save(db: Session, sid: str, player_id: int, state: str, now: float) -> None:
    db.merge(CallRow(sid=sid, player_id=player_id, at=now, version=VERSION, state=state))


def of_player(db: Session, player_id: int) -> list[CallRow]:
    theirs = select(CallRow).where(CallRow.player_id == player_id)
    return list(db.exec(theirs.execution_options(populate_existing=True)))
