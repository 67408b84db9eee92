"""Erasing a player from every row that knows them."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from perudo.players.profile import Profile
from perudo.service.play import call_session, claims
from perudo.service.play.seating import stand
from perudo.service.transaction import Transaction
from perudo.store import games, guesses, handovers, players, sign_ins, turned_away, watchers
from perudo.store.players import Player
from perudo.tables import people
from perudo.tables.commands import Forget
from perudo.tables.events import Exit
from perudo.tables.table import Phase, Table


def erase(tx: Transaction, player: Player) -> None:
    """Erase a player. Only the hashed address is left, with any opt-out and the month's usage."""
    stand(tx, player)
    _erase_from_tables(tx, player)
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
    player.usage.line.proven = player.usage.line.unproven = ""  # a call's id leads to the number at Twilio
    tx.delivery(player).drop_everything()


def let_go(tx: Transaction, guest: Player) -> None:
    """Free the seat of a guest whose last browser has gone. Erase them too, unless someone could still claim them."""
    claims.withdraw(tx, guest)
    stand(tx, guest, Exit.WENT_ELSEWHERE)
    been_at = sorted({*guest.profile.clubs, *(table_id for table_id, _ in guest.profile.seats)})
    still_open = (each.table for each in map(tx.table, been_at) if each and each.table.phase is not Phase.CLOSED)
    if not (handovers.latest(tx.db, guest.id, tx.now) or any(guest.id in people.known(each) for each in still_open)):
        erase(tx, guest)


def _erase_from_tables(tx: Transaction, player: Player) -> None:
    """Take the player's name off every seat that they are known to have had, and off those tables' games."""
    had = sorted({*player.profile.seats, *_club_seats(tx, player)})
    for table_id, seats in groupby(had, key=itemgetter(0)):
        if stored := tx.table(table_id):
            seat_ids = {seat_id for _, seat_id in seats}
            for seat_id in seat_ids:
                tx.apply(stored, Forget(seat_id))
            games.forget(tx.db, table_id, seat_ids)
            _rename_gatherings(tx, stored.table)


def _club_seats(tx: Transaction, player: Player) -> Iterator[tuple[int, int]]:
    """Yield each table and seat that this player has had in a club, which keeps them longer than a profile does."""
    for table_id in player.profile.clubs:
        club = stored.table.club if (stored := tx.table(table_id)) else None
        if club and (number := club.number_of(player.id)) is not None:
            yield from ((table_id, seat) for seat in club.members[number].seats)


def _rename_gatherings(tx: Transaction, table: Table) -> None:
    """Update the club's name in any word of a gathering that still waits, as it may have had the erased name in it."""
    if table.club is None or table.club.gathered_at is None:
        return
    for member in filter(None, map(tx.player, table.club.gatherable)):
        tx.delivery(member).club_renamed(table.code, table.club.name)
