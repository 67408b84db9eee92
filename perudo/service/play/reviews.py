"""Answers REVIEW. The work takes far longer than a move, so it is done with no lock held."""

from functools import partial

from perudo.dialogue.replies import Reviewed
from perudo.engine.refusal import Refused
from perudo.review.grades import MoveGrade
from perudo.review.report import review_game
from perudo.service.context import Service
from perudo.service.transaction import Transaction
from perudo.store import events, games, tables
from perudo.store.players import Player
from perudo.store.rows import GameRow
from perudo.tables.permissions import check_review
from perudo.tables.refusal import Denied


def of_last_game(tx: Transaction, player: Player) -> Reviewed:
    """Review the last game at the player's seat, or at the one before: a tournament or a club may have moved them."""
    if seated := tx.seat(player):
        check_review(seated.table)
    for table_id, seat in reversed(player.profile.seats[-2:]):
        for game in games.finished(tx.db, table_id, most=1):
            if str(seat) in game.names:
                return _review(tx, game, seat)
    raise Refused(Denied.NOTHING_TO_REVIEW)


def _review(tx: Transaction, game: GameRow, seat: int) -> Reviewed:
    span = (game.table_id, game.first_event, game.last_event or 0)
    summary = tx.unlocked((*span, seat), partial(_summary, tx.service, span, seat))
    if summary and (stored := tables.get(tx.db, game.table_id)):
        return Reviewed(stored.table.token, game.number, seat, *summary)
    raise Refused(Denied.NOTHING_TO_REVIEW)


def _summary(service: Service, span: tuple[int, int, int], seat: int) -> tuple[int, MoveGrade | None] | None:
    """Work out the seat's accuracy and costliest move. `span` is the table, and the game's first and last events."""
    review = review_game(service.database.read(lambda db: events.span(db, *span)), seat)
    return (review.accuracy, next(iter(review.costliest), None)) if review else None
