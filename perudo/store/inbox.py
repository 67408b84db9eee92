"""The ids of texts that have been acted on."""

from sqlalchemy import Connection, text

from perudo.store import driver

# Both databases take this form, which SQLAlchemy offers only dialect by dialect.
_RECORD = text("INSERT INTO inbox (sid, at) VALUES (:sid, :at) ON CONFLICT DO NOTHING RETURNING 1")


def record(db: Connection, sid: str, now: float) -> bool:
    """False if the text is a repeat. A repeat that overlaps the first waits here until that one commits."""
    return bool(driver.rows(db, _RECORD, {"sid": sid, "at": now}))
