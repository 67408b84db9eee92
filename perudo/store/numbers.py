"""The row that every process shares: the number's sending pace, and the worker's heartbeat."""

from sqlmodel import Session, select, update

from perudo.store.rows import NumberRow, core

_FREE_AT = select(core(NumberRow).c.free_at)
_LOCK = _FREE_AT.with_for_update()
_OCCUPY = update(core(NumberRow))


def salt(db: Session) -> str:
    return db.exec(select(NumberRow.salt)).one()


def free_at(db: Session) -> float:
    return float(db.connection().execute(_FREE_AT).scalar_one())


def lock(db: Session) -> float:
    """Lock the number, so that one process at a time chooses the next text, and return when it is free to send."""
    return float(db.connection().execute(_LOCK).scalar_one())


def occupy(db: Session, until: float) -> None:
    """Note that the number may send nothing more until then."""
    db.connection().execute(_OCCUPY, {"free_at": until})


def get(db: Session) -> NumberRow:
    return db.exec(select(NumberRow)).one()


def locked(db: Session) -> NumberRow:
    """Lock the whole row, and return it to be changed."""
    return db.exec(select(NumberRow).with_for_update()).one()


def try_writing(db: Session, now: float) -> None:
    db.exec(update(NumberRow).values(checked_at=now))


def beat(db: Session, now: float) -> None:
    db.exec(update(NumberRow).values(heartbeat=now))


def heartbeat(db: Session) -> float:
    return db.exec(select(NumberRow.heartbeat)).one()


def set_prune_failures(db: Session, failures: int) -> None:
    db.exec(update(NumberRow).values(prune_failures=failures))
