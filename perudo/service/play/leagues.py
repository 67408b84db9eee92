"""Finding a player's league: the tournament or the club that has their standings."""

from perudo.service.transaction import Transaction
from perudo.store import tables
from perudo.store.players import Player
from perudo.tables.table import Phase, Table
from perudo.tables.view import TableView, view_of


def table_of(tx: Transaction, player: Player) -> Table | None:
    """The table that has this player's standings: their tournament's hall, their own club, or their latest one."""
    if (own := tx.table(player.table_id)) and (own.table.club or tx.hall(own)):
        return tx.hall_or_table(own).table
    for stored in (tables.get(tx.db, table_id) for table_id in reversed(player.profile.clubs)):
        club = stored.table.club if stored and stored.table.phase is not Phase.CLOSED else None
        if stored and club and club.number_of(player.id) is not None:
            return stored.table
    return None


def view_for(tx: Transaction, player: Player) -> TableView | None:
    """Their league's table as they see it, from their seat there or the last that they had."""
    if (table := table_of(tx, player)) is None:
        return None
    if seat := table.find_seat(player.id):
        return view_of(table, seat.id)
    if table.club and (number := table.club.number_of(player.id)) is not None:
        return view_of(table, table.club.members[number].seats[-1])
    return view_of(table, None)
