"""Which browser is which player, and the one-time links that sign one in. Only hashes of their secrets are kept."""

from typing import cast

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select

from perudo.store.rows import SignInRow, core

_row = core(SignInRow).c
PLAYER_OF = select(_row.player_id).where(_row.key == bindparam("key"), _row.expires_at > bindparam("now"))


def player_of(db: Session, key: str, now: float) -> int | None:
    return cast(int | None, db.connection().scalar(PLAYER_OF, {"key": key, "now": now}))


def save(db: Session, key: str, player_id: int, expires_at: float, link: bool = False) -> None:
    db.merge(SignInRow(key=key, player_id=player_id, expires_at=expires_at, link=link))


def remove(db: Session, key: str) -> bool:
    """False if it was gone, so that of two who race for one link only one has it."""
    return db.exec(delete(SignInRow).where(col(SignInRow.key) == key)).rowcount > 0


def delete_links(db: Session, player_id: int) -> None:
    db.exec(delete(SignInRow).where(col(SignInRow.player_id) == player_id, col(SignInRow.link)))


def delete_for(db: Session, player_id: int) -> None:
    db.exec(delete(SignInRow).where(col(SignInRow.player_id) == player_id))


def any_browser(db: Session, player_id: int, now: float) -> bool:
    theirs = select(SignInRow.key).where(SignInRow.player_id == player_id, SignInRow.expires_at > now)
    return db.exec(theirs.where(~col(SignInRow.link))).first() is not None
