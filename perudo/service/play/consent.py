"""Ending our contact with a phone: an opt-out, a block, erasure, or doubt about whose it is."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from perudo.dialogue.replies import Note, SeatLost
from perudo.players.pin import Pin
from perudo.players.profile import Profile
from perudo.service.play import call_session, claims
from perudo.service.play.seating import stand
from perudo.service.transaction import Transaction
from perudo.store import games, guesses, handovers, players, sign_ins, tables, turned_away, watchers
from perudo.store.players import Player
from perudo.tables import people
from perudo.tables.commands import Forget, HoldSeat
from perudo.tables.deadlines import DAY
from perudo.tables.events import Exit
from perudo.tables.table import Phase, Table

NEW_OWNER_AFTER = 45 * DAY
"""Seconds of silence after which a carrier may have given a number to someone else."""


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
    _fall_silent(tx, player)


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
    player.usage.blocked = True
    call_session.end_all(tx, player)  # or someone on the line could sit down again by keypad
    stand(tx, player)
    _fall_silent(tx, player)


def erase(tx: Transaction, player: Player) -> None:
    """Erase a player. Only the hashed address is left, with any opt-out and the month's usage."""
    stand(tx, player)
    for table_id, seats in groupby(sorted({*player.profile.seats, *_club_seats(tx, player)}), key=itemgetter(0)):
        if stored := tx.table(table_id):
            for seat_id in (seat_ids := {seat_id for _, seat_id in seats}):
                tx.apply(stored, Forget(seat_id))
            games.forget(tx.db, table_id, seat_ids)
            _rename_gatherings(tx, stored.table)
    call_session.end_all(tx, player)
    # A guest's block holds only while their browser is known.
    blocked_guest = player.profile.guest and player.usage.blocked
    if not blocked_guest:
        sign_ins.delete_for(tx.db, player.id)
    claims.withdraw(tx, player)
    handovers.delete_from(tx.db, player.id)
    watchers.remove(tx.db, player.id)
    guesses.forget(tx.db, player.id)
    player.profile = Profile(guest=blocked_guest)
    turned_away.forget(tx.db, players.key_of(tx.db, player.id))
    player.address = player.via = player.usage.blocked_as = None
    tx.delivery(player).drop_everything()


def let_go(tx: Transaction, guest: Player) -> None:
    """Free the seat of a guest whose last browser has gone. Erase them too, unless someone could still claim them."""
    claims.withdraw(tx, guest)
    stand(tx, guest, Exit.WENT_ELSEWHERE)
    been_at = sorted({*guest.profile.clubs, *(table_id for table_id, _ in guest.profile.seats)})
    still_open = (each.table for each in map(tx.table, been_at) if each and each.table.phase is not Phase.CLOSED)
    if not (handovers.latest(tx.db, guest.id, tx.now) or any(guest.id in people.known(each) for each in still_open)):
        erase(tx, guest)


def long_silent(tx: Transaction, player: Player) -> bool:
    return player.address is not None and tx.now - player.seen_at >= NEW_OWNER_AFTER


def heard_from(tx: Transaction, player: Player) -> None:
    """Unmute a phone that writes or calls, and void its PIN and rings if it has been silent for long.

    A number's next owner must inherit neither.
    """
    if player.mailbox.muted:
        tx.delivery(player).unmute()
    if long_silent(tx, player) and not player.profile.lapsed:
        _void_call_settings(player)
        player.profile.lapsed = True


def greet(player: Player) -> list[Note]:
    """Return the notice that a long silence voided their settings, once. It is for the phone's proven holder."""
    lapsed, player.profile.lapsed = player.profile.lapsed, False
    return [Note.LONG_SILENT] if lapsed else []


def first_text(player: Player) -> list[Note]:
    """At a phone's first text, void any PIN or rings that were set by voice, and return the notices of that.

    Whoever set them may have forged the number, and its owner is writing now.
    """
    profile = player.profile
    if profile.texts:
        return []
    voided = {Note.RINGS_VOIDED: profile.ring, Note.PIN_VOIDED: profile.pin.hashed}
    _void_call_settings(player)
    return [note for note, was_set in voided.items() if was_set]


def _club_seats(tx: Transaction, player: Player) -> Iterator[tuple[int, int]]:
    """Yield each table and seat that this player has had in a club, which keeps them longer than a profile does."""
    for table_id in player.profile.clubs:
        club = stored.table.club if (stored := tx.table(table_id)) else None
        if club and (number := club.number_of(player.id)) is not None:
            yield from ((table_id, seat) for seat in club.members[number].seats)


def _rename_gatherings(tx: Transaction, table: Table) -> None:
    """Give a club's name as it is now to the gatherings that still wait, since it may have been an erased person's."""
    if table.club is None or table.club.gathered_at is None:
        return
    for member in filter(None, map(tx.player, table.club.gatherable)):
        tx.delivery(member).club_renamed(table.code, table.club.name)


def _void_call_settings(player: Player) -> None:
    player.profile.pin, player.profile.ring = Pin(), False


def _fall_silent(tx: Transaction, player: Player) -> None:
    claims.withdraw(tx, player)
    if not player.profile.guest:  # a blocked guest who was signed out would come straight back as a new one
        sign_ins.delete_for(tx.db, player.id)
    player.profile.texts = player.profile.texts_suspended = player.profile.ring = False
    tx.delivery(player).drop_everything()
