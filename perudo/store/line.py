"""The row that every process shares: the number's sending pace, and the worker's heartbeat."""

from sqlalchemy import Connection, select, update

from perudo.store.rows import LineRow, core

line = core(LineRow)

_FREE_AT = select(line.c.free_at)
_LOCK = _FREE_AT.with_for_update()
_UPDATE = update(line)


def salt(db: Connection) -> str:
    return str(db.execute(select(line.c.salt)).scalar_one())


def free_at(db: Connection) -> float:
    return float(db.execute(_FREE_AT).scalar_one())


def lock(db: Connection) -> float:
    """Take the turn to claim a text, and learn when the number is free."""
    return float(db.execute(_LOCK).scalar_one())


def occupy(db: Connection, until: float) -> None:
    db.execute(_UPDATE, {"free_at": until})


def beat(db: Connection, now: float) -> None:
    db.execute(_UPDATE, {"heartbeat": now})


def heartbeat(db: Connection) -> float:
    return float(db.execute(select(line.c.heartbeat)).scalar_one())
