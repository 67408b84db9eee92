"""The routes on which sends are failing for a reason that is no player's. They change under the number's lock."""

from enum import StrEnum, auto

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select

from perudo.store.rows import FaultRow, core

_route = core(FaultRow).c.route
_FAILING = select(_route).where(_route == bindparam("route"))


class Route(StrEnum):
    """A way of reaching phones. Each can fail while the others work."""

    TEXTS = auto()
    WHATSAPP = auto()
    RINGS = auto()


def get(db: Session, route: Route) -> FaultRow | None:
    """Read a route's fault, if any. Every send asks and there is seldom one, so a plain statement looks first."""
    return db.get(FaultRow, route.value) if db.connection().scalar(_FAILING, {"route": route.value}) else None


def every(db: Session) -> list[FaultRow]:
    return list(db.exec(select(FaultRow).order_by(col(FaultRow.since))))


def clear(db: Session) -> None:
    db.exec(delete(FaultRow))
