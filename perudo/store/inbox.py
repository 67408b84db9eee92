"""The ids of texts that have been acted on."""

from sqlmodel import Session

from perudo.store.rows import InboxRow, core, inserts

_RECORD = {
    dialect: insert.on_conflict_do_nothing().returning(core(InboxRow).c.sid)
    for dialect, insert in inserts(InboxRow).items()
}


def record(db: Session, sid: str, now: float) -> bool:
    """Record a text's id, or return False if it is a repeat. A repeat that overlaps the first waits here for it."""
    connection = db.connection()
    return connection.scalar(_RECORD[connection.dialect.name], {"sid": sid, "at": now}) is not None
