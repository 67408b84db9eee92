"""Who watches a full table from a browser, in line for a seat. They are no part of the table's state."""

from sqlmodel import Session, col, delete, select

from perudo.store.rows import WatcherRow


def get(db: Session, player_id: int) -> WatcherRow | None:
    return db.get(WatcherRow, player_id)


def add(db: Session, player_id: int, table_id: int, now: float) -> None:
    db.merge(WatcherRow(player_id=player_id, table_id=table_id, since=now, seen_at=now))


def line(db: Session, table_id: int, seen_since: float = 0) -> list[int]:
    """The players who watch this table and have been seen since then, the first to come first."""
    here = select(WatcherRow.player_id).where(WatcherRow.table_id == table_id, WatcherRow.seen_at >= seen_since)
    return list(db.exec(here.order_by(col(WatcherRow.since), col(WatcherRow.player_id))))


def remove(db: Session, player_id: int) -> bool:
    """Take a player out of the line, and return whether they were in one."""
    return bool(db.exec(delete(WatcherRow).where(col(WatcherRow.player_id) == player_id)).rowcount)


def clear(db: Session, table_id: int) -> None:
    db.exec(delete(WatcherRow).where(col(WatcherRow.table_id) == table_id))


def remove_absent(db: Session, table_id: int, seen_before: float) -> None:
    db.exec(delete(WatcherRow).where(col(WatcherRow.table_id) == table_id, col(WatcherRow.seen_at) < seen_before))
