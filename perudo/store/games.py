"""Each table's games, numbered from 1: where they lie in its log, and what their players were called.

Events name only seats, so that forgetting a person rewrites these rows and never the log.
"""

from collections.abc import Collection, Sequence

from sqlmodel import Session, col, select

from perudo.engine.events import GameWon
from perudo.store.codec import Codec
from perudo.store.rows import EventRow, GameRow
from perudo.tables.events import Event, GameDealt
from perudo.tables.table import Table

_WIN = Codec(GameWon)
_PAST_ANY_GAME = 2**31 - 1  # and the most that the column can be compared with


def record(db: Session, table_id: int, table: Table, after: int, new: Sequence[Event], now: float) -> None:
    """Add a row for each game that these events deal, and complete it when they win it. They follow event `after`."""
    for number, event in enumerate(new, start=after + 1):
        if isinstance(event, GameDealt):
            last = latest(db, table_id, number)
            db.add(
                GameRow(
                    table_id=table_id, number=last.number + 1 if last else 1, first_event=number, names=_names(table)
                )
            )
        elif isinstance(event, GameWon) and (game := latest(db, table_id, number)):
            game.last_event, game.ended_at, game.names = number, now, game.names | _names(table)


def latest(db: Session, table_id: int, through: int) -> GameRow | None:
    """The last game that had been dealt by event number `through`."""
    dealt = select(GameRow).where(GameRow.table_id == table_id, GameRow.first_event <= through)
    return db.exec(dealt.order_by(col(GameRow.number).desc()).limit(1)).first()


def finished(db: Session, table_id: int, most: int, before: int | None = None) -> Sequence[GameRow]:
    """List the last few finished games that are still kept, or the last before game `before`. The latest is first."""
    ended = select(GameRow).where(GameRow.table_id == table_id, col(GameRow.ended_at).is_not(None))
    if before is not None:
        ended = ended.where(GameRow.number < min(max(before, 0), _PAST_ANY_GAME))
    return db.exec(ended.order_by(col(GameRow.number).desc()).limit(most)).all()


def winners(db: Session, table_id: int, numbers: Collection[int]) -> dict[int, int]:
    """Find the seat that won each of these games."""
    its_win = (col(EventRow.table_id) == GameRow.table_id) & (col(EventRow.number) == GameRow.last_event)
    won = select(GameRow.number, EventRow.data).join(EventRow, its_win)
    won = won.where(GameRow.table_id == table_id, col(GameRow.number).in_(numbers))
    return {number: _WIN.load(data).seat for number, data in db.exec(won)}


def forget(db: Session, table_id: int, seat_ids: Collection[int]) -> None:
    """Take these seats' names out of every game at the table."""
    for game in db.exec(select(GameRow).where(GameRow.table_id == table_id)):
        game.names = {seat: name for seat, name in game.names.items() if int(seat) not in seat_ids}


def _names(table: Table) -> dict[str, str]:
    return {str(seat): name for seat, name in table.names_by_seat.items() if table.game and seat in table.game.hands}
