"""What a seat's page changes: it sends a tap, or shows that it is still open."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from perudo.dialogue.delivery import Delivery
from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Request
from perudo.engine.refusal import Refused
from perudo.service.channels import double_taps, onlookers
from perudo.service.channels.sign_ins import Browser, lifetime
from perudo.service.channels.viewing import Viewer
from perudo.service.play import claims
from perudo.service.play.actions import perform
from perudo.service.transaction import Transaction, transact
from perudo.store import sign_ins
from perudo.store.players import Player


@dataclass(frozen=True, slots=True)
class Tap:
    """The requests of one form. `table` and `turn` are what the form was drawn for, where that matters."""

    requests: Sequence[Request]
    table: str | None = None
    turn: int | None = None
    form: str = ""  # its digest, unless there is reason to send it twice


def arrive(browser: Browser, viewer: Viewer) -> list[Reply] | None:
    """Record that a page has made a new request, and return the replies that waited for it.

    Most requests change nothing. They write nothing, and get None.
    """
    behind = Delivery(viewer.player, None if viewer.in_line else viewer.view, browser.service.clock()).page_behind()
    if not (behind or viewer.claimed or viewer.renewal_due or viewer.report_due):
        return None

    def step(tx: Transaction) -> list[Reply]:
        if (player := browser.player(tx)) is None:
            return []
        if viewer.renewal_due:
            sign_ins.renew(tx.db, browser.key, tx.now + lifetime(player))
        if viewer.claimed and (stored := tx.hall_or_table_of(player)):  # a false claim: their own browser is here
            claims.drop(tx, stored, player.id)
        seated = onlookers.report_in(tx, player) if viewer.report_due else []
        return seated + (mark_shown(tx, player) if behind or seated else [])

    return transact(browser.service, step)


def tap(browser: Browser, tap: Tap) -> list[Reply | StrEnum]:
    """Carry out a form's requests, and return the replies. If one request is refused, all are undone."""

    def step(tx: Transaction) -> list[Reply]:
        if (player := browser.player(tx)) is None:
            raise Refused(PageRefusal.STALE)
        if double_taps.is_repeat(tx, player, tap.form):
            return mark_shown(tx, player)
        view = tx.view(player)
        if tap.table not in (None, view and view.code) or tap.turn not in (None, view and view.turn):
            raise Refused(PageRefusal.STALE)
        replies = [reply for request in tap.requests for reply in perform_or_undo(tx, player, request)]
        asks_again = Note.STILL_AWAITED in replies or Note.QUOTE in replies
        double_taps.note(tx, player, "" if asks_again else tap.form)
        return replies + mark_shown(tx, player)

    try:
        return list(transact(browser.service, step))
    except Refused as refused:
        return [refused.reason]


def perform_or_undo(tx: Transaction, player: Player, request: Request) -> list[Reply]:
    """Perform a request, and raise its refusal so that the transaction is undone."""
    replies = perform(tx, player, request)
    for reply in replies:
        if isinstance(reply, StrEnum) and not isinstance(reply, Note):
            raise Refused(reply)
    return replies


def mark_shown(tx: Transaction, player: Player) -> list[Reply]:
    """Note that their page shows the table as it now is, and return the replies that waited for it."""
    stored = tx.table(player.table_id)
    return tx.delivery(player).shown(stored.last_event if stored else 0)
