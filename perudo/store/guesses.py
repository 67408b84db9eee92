"""What onlookers made of each bid of a table's latest game. A guess is its maker's secret until it has been judged."""

from typing import NamedTuple

from sqlalchemy import Integer, bindparam, cast, func, update
from sqlmodel import Session, col, delete, select

from perudo.engine.events import Revealed
from perudo.store.rows import GuessRow, core

_row = core(GuessRow).c
_JUDGE = (
    update(core(GuessRow))
    .where(_row.table_id == bindparam("table"), _row.deal == bindparam("revealed"))
    .values(held=_row.bid.in_(bindparam("true_bids", expanding=True)))
)
_RIGHT = func.sum(cast(_row.believed == _row.held, Integer))


class Reader(NamedTuple):
    """Someone who has guessed, and how many of their judged guesses were right."""

    name: str
    right: int
    judged: int


def save(db: Session, guess: GuessRow) -> None:
    db.merge(guess)


def own(db: Session, table_id: int, deal: int, bid: int, player_id: int) -> bool | None:
    """Whether this player believes that bid, or None if they have not said."""
    row = db.get(GuessRow, (table_id, deal, bid, player_id))
    return row.believed if row else None


def judge(db: Session, table_id: int, reveal: Revealed) -> None:
    """Mark each guess of the round with whether its bid held, which makes it public."""
    true_bids = [number for number, (_, bid) in enumerate(reveal.bids) if reveal.holds(bid)]
    db.connection().execute(_JUDGE, {"table": table_id, "revealed": reveal.deal, "true_bids": true_bids})


def on_challenged_bid(db: Session, table_id: int, reveal: Revealed) -> list[tuple[str, bool]]:
    """List who guessed at the bid that this reveal ended on, each with whether they believed it."""
    on_it = (_row.table_id == table_id, _row.deal == reveal.deal, _row.bid == len(reveal.bids) - 1)
    judged = select(_row.name, _row.believed).where(*on_it, _row.held.is_not(None))
    return [(name, believed) for name, believed in db.exec(judged.order_by(_row.name))]


def best_reader(db: Session, table_id: int, player_id: int | None = None) -> Reader | None:
    """The onlooker who guessed right most often, and of equals wrong least. With `player_id`, just that one."""
    judged = select(func.max(_row.name), _RIGHT, func.count()).where(_row.table_id == table_id, _row.held.is_not(None))
    among = judged if player_id is None else judged.where(_row.player_id == player_id)
    best = db.exec(among.group_by(_row.player_id).order_by(_RIGHT.desc(), func.count(), _row.player_id)).first()
    return Reader(*best) if best else None


def clear(db: Session, table_id: int) -> None:
    db.exec(delete(GuessRow).where(col(GuessRow.table_id) == table_id))


def forget(db: Session, player_id: int) -> None:
    db.exec(delete(GuessRow).where(col(GuessRow.player_id) == player_id))
