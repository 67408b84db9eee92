"""Each table's log of events, numbered from 1."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, get_args

from sqlalchemy import Executable, bindparam, func, insert, select
from sqlmodel import Session

from perudo.engine.events import Revealed
from perudo.store.codec import Codec
from perudo.store.rows import EventRow, core
from perudo.tables.events import Event, GameDealt

events = core(EventRow)
_CODECS: dict[str, Codec[Any]] = {kind.__name__: Codec(kind) for kind in get_args(Event)}

LONGEST_CATCH_UP = 400
"""The most events that anyone is told at once: more than a game of eight. Further behind, they hear only the end."""

_INSERT = insert(events)
_OF_TABLE = (
    select(events.c.kind, events.c.data).where(events.c.table_id == bindparam("table")).order_by(events.c.number)
)
_BETWEEN = _OF_TABLE.where(events.c.number > bindparam("after"), events.c.number <= bindparam("through"))
_deals = events.alias()
_LAST_DEAL = select(func.max(_deals.c.number)).where(
    _deals.c.table_id == bindparam("table"),
    _deals.c.kind == GameDealt.__name__,
    _deals.c.number <= bindparam("through"),
)
_LATEST_GAME = _OF_TABLE.where(events.c.number.between(_LAST_DEAL.scalar_subquery(), bindparam("through")))
_LATEST_REVEALS = _LATEST_GAME.where(events.c.kind == Revealed.__name__)


def append(db: Session, table_id: int, after: int, new: Sequence[Event], now: float) -> None:
    rows = [
        {"table_id": table_id, "number": number, "at": now, "kind": kind, "data": _CODECS[kind].dump(event)}
        for number, event in enumerate(new, start=after + 1)
        for kind in [type(event).__name__]
    ]
    if rows:
        db.connection().execute(_INSERT, rows)


def between(db: Session, table_id: int, after: int, through: int) -> list[Event]:
    """The events after number `after`, up to `through`, for someone catching up. Only the last 400 at most."""
    if after >= through:
        return []
    return _load(db, _BETWEEN, table=table_id, after=max(after, through - LONGEST_CATCH_UP), through=through)


def span(db: Session, table_id: int, first: int, last: int) -> list[Event]:
    """Every event from number `first` to `last`."""
    return _load(db, _BETWEEN, table=table_id, after=first - 1, through=last)


def latest_reveals(db: Session, table_id: int, through: int) -> list[Revealed]:
    """The reveals of the latest game, up to event `through`."""
    return _load(db, _LATEST_REVEALS, table=table_id, through=through)


def _load(db: Session, query: Executable, **values: int) -> list[Any]:
    return [_decode(kind, data) for kind, data in db.connection().execute(query, values)]


@lru_cache(maxsize=1024)
def _decode(kind: str, data: str) -> Any:
    """Decode an event once for all who read it. The key is its whole text, so the answer is never stale."""
    return _CODECS[kind].load(data)
