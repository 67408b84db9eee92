"""The ids of texts that have been acted on."""

from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session

from perudo.store.rows import InboxRow, core

inbox = core(InboxRow)

_RECORD = {
    "sqlite": sqlite.insert(inbox).on_conflict_do_nothing().returning(inbox.c.sid),
    "postgresql": postgresql.insert(inbox).on_conflict_do_nothing().returning(inbox.c.sid),
}


def record(db: Session, sid: str, now: float) -> bool:
    """Record a text's id, or return False if it is a repeat.

    One that overlaps the first waits here until that commits.
    """
    connection = db.connection()
    return connection.scalar(_RECORD[connection.dialect.name], {"sid": sid, "at": now}) is not None
