"""Which browser is which player, and the one-time links that sign one in. Only hashes of their secrets are kept."""

from typing import cast

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select, update

from perudo.store.rows import SignInRow, core

_row = core(SignInRow).c
IS_VALID = (_row.key == bindparam("key")) & (_row.expires_at > bindparam("now"))
_PLAYER_OF = select(_row.player_id).where(IS_VALID)


def player_of(db: Session, key: str, now: float) -> int | None:
    return cast(int | None, db.connection().scalar(_PLAYER_OF, {"key": key, "now": now}))


def renew(db: Session, key: str, expires_at: float) -> None:
    db.exec(update(SignInRow).where(col(SignInRow.key) == key).values(expires_at=expires_at))


def save(db: Session, key: str, player_id: int, expires_at: float, link: bool = False) -> None:
    db.merge(SignInRow(key=key, player_id=player_id, expires_at=expires_at, link=link))


def remove(db: Session, key: str) -> bool:
    """Delete a sign-in, and return whether it was there, so that of two who race for one link only one has it."""
    return db.exec(delete(SignInRow).where(col(SignInRow.key) == key)).rowcount > 0


def move(db: Session, from_player: int, to_player: int) -> None:
    db.exec(update(SignInRow).where(col(SignInRow.player_id) == from_player).values(player_id=to_player))


def delete_links(db: Session, player_id: int) -> None:
    db.exec(delete(SignInRow).where(col(SignInRow.player_id) == player_id, col(SignInRow.link)))


def delete_for(db: Session, player_id: int) -> None:
    db.exec(delete(SignInRow).where(col(SignInRow.player_id) == player_id))


def browsers(db: Session, player_id: int, now: float) -> list[str]:
    """The keys of the browsers that are signed in as this player."""
    theirs = select(SignInRow.key).where(SignInRow.player_id == player_id, SignInRow.expires_at > now)
    return list(db.exec(theirs.where(~col(SignInRow.link))))
