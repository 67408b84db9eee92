"""Opting out of our texts and rings, opting in again, and being blocked by the operator."""

from perudo.dialogue.replies import SeatLost
from perudo.service.play import call_session, claims
from perudo.service.play.seating import stand
from perudo.service.transaction import Transaction
from perudo.store import guesses, sign_ins, tables, watchers
from perudo.store.players import Player
from perudo.tables.commands import HoldSeat
from perudo.tables.table import Phase


def opt_out(tx: Transaction, player: Player, hold_seat: bool = False) -> None:
    """End every text and ring. With `hold_seat`, opting in again soon enough puts them back in their game."""
    player.usage.opted_out = True
    if seated := tx.seat(player):
        stored, seat = seated
        hall = tx.hall_or_table(stored)
        player.profile.opted_out_at = hall.id
        if hold_seat:
            tx.apply(stored, HoldSeat(seat.id))
            tx.apply(hall, HoldSeat(seat.id))  # which outlasts their heat
    if not hold_seat:
        stand(tx, player)
    _end_contact(tx, player)


def opt_in(tx: Transaction, player: Player) -> SeatLost | None:
    """Allow texts again, and say what became of their seat if opting out lost it."""
    player.usage.opted_out = False
    tx.delivery(player).drop_replies()  # a confirmation that has yet to leave
    table_id, player.profile.opted_out_at = player.profile.opted_out_at, None
    if held := tx.table(player.table_id):
        tx.delivery(player).sat_down(held.last_event)  # they are told how it stands, and not all that they missed
    if held or table_id is None:
        return None
    stored = tables.get(tx.db, table_id)
    if stored is None or stored.table.phase is Phase.CLOSED or stored.table.tournament_over:
        return SeatLost(None)
    return SeatLost(stored.table.code, stored.table.tournament is not None)


def block(tx: Transaction, player: Player) -> None:
    """Take a player off their call and out of their table, and answer them no more."""
    player.usage.blocked = True
    call_session.end_all(tx, player)  # or someone on the line could sit down again by keypad
    stand(tx, player)
    watchers.remove(tx.db, player.id)
    guesses.forget(tx.db, player.id)  # which would put their name on the board
    _end_contact(tx, player)


def _end_contact(tx: Transaction, player: Player) -> None:
    """Send them nothing more, and sign a phone's browsers out."""
    claims.withdraw(tx, player)
    if not player.profile.guest:  # a blocked guest who was signed out would come straight back as a new one
        sign_ins.delete_for(tx.db, player.id)
    player.profile.texts = player.profile.texts_suspended = player.profile.ring = False
    tx.delivery(player).drop_everything()
