"""Answers REVIEW. The work takes far longer than a move, so it is done with no lock held."""

from functools import partial

from perudo.dialogue.replies import Reviewed
from perudo.engine.refusal import Refused
from perudo.review.grades import MoveGrade
from perudo.review.report import review_game
from perudo.service.context import Service
from perudo.service.transaction import Transaction
from perudo.store import events, games
from perudo.store.tables import StoredTable
from perudo.tables.permissions import check_review
from perudo.tables.refusal import Denied


def of_last_game(tx: Transaction, stored: StoredTable, seat: int) -> Reviewed:
    check_review(stored.table, seat)
    for game in games.finished(tx.db, stored.id, most=1):
        span = (stored.id, game.first_event, game.last_event or 0)
        if summary := tx.unlocked((*span, seat), partial(_summary, tx.service, span, seat)):
            return Reviewed(stored.table.token, game.number, seat, *summary)
    raise Refused(Denied.NOTHING_TO_REVIEW)


def _summary(service: Service, span: tuple[int, int, int], seat: int) -> tuple[int, MoveGrade | None] | None:
    """Work out the seat's accuracy and costliest move. `span` is the table, and the game's first and last events."""
    review = review_game(service.database.read(lambda db: events.span(db, *span)), seat)
    return (review.accuracy, next(iter(review.costliest), None)) if review else None
