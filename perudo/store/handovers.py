"""The agreed claims that can still be undone, each by a browser that it signed out."""

from collections.abc import Sequence

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, func, select, update

from perudo.store.rows import HandoverRow
from perudo.tables.deadlines import DAY

UNDO_DAYS = 30

_OF_BROWSER = (
    select(HandoverRow)
    .where(col(HandoverRow.browser) == bindparam("browser"), col(HandoverRow.at) > bindparam("since"))
    .order_by(col(HandoverRow.at), col(HandoverRow.number))
)


def record(db: Session, handover: HandoverRow, browsers: Sequence[str]) -> None:
    """Keep a handover for each of these browsers, and cancel any erasure that an earlier claimant asked for."""
    theirs = col(HandoverRow.player_id) == handover.player_id
    number = (db.exec(select(func.max(col(HandoverRow.number))).where(theirs)).one() or 0) + 1
    db.exec(update(HandoverRow).where(theirs).values(then_erase=False))
    for browser in browsers or [""]:
        db.add(HandoverRow.model_validate(handover, update={"number": number, "browser": browser}))


def of_browser(db: Session, browser: str, now: float) -> Sequence[HandoverRow]:
    """The handovers that this browser may undo, oldest first."""
    return db.exec(_OF_BROWSER, params={"browser": browser, "since": _expired_by(now)}).all()


def latest(db: Session, player_id: int, now: float) -> HandoverRow | None:
    """This guest's last handover, unless its days are over."""
    theirs = select(HandoverRow).where(col(HandoverRow.player_id) == player_id, col(HandoverRow.at) > _expired_by(now))
    return db.exec(theirs.order_by(col(HandoverRow.number).desc())).first()


def pass_on(db: Session, old_browser: str, new_browser: str) -> None:
    """Keep a browser's handovers when its secret changes."""
    db.exec(update(HandoverRow).where(col(HandoverRow.browser) == old_browser).values(browser=new_browser))


def delete_from(db: Session, player_id: int, number: int = 0) -> None:
    """Delete this guest's handover of that number, and all that came after it."""
    db.exec(delete(HandoverRow).where(col(HandoverRow.player_id) == player_id, col(HandoverRow.number) >= number))


def mark_contested(db: Session, player_id: int) -> None:
    """Note on this guest's remaining handovers that a later claim has been undone."""
    db.exec(update(HandoverRow).where(col(HandoverRow.player_id) == player_id).values(contested=True))


def due_for_erasure(db: Session, now: float) -> list[int]:
    """The guests whose claimants asked to be forgotten, and whom nobody took back in time."""
    return list(
        db.exec(select(HandoverRow.player_id).where(HandoverRow.then_erase, col(HandoverRow.at) <= _expired_by(now)))
    )


def prune(db: Session, now: float) -> None:
    db.exec(delete(HandoverRow).where(col(HandoverRow.at) <= _expired_by(now), ~col(HandoverRow.then_erase)))


def _expired_by(now: float) -> float:
    return now - UNDO_DAYS * DAY
