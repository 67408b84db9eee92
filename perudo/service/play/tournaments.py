"""Opening a tournament, its host's commands from whichever table they sit at, and dealing each round."""

from perudo.clubs.tournament import Stage
from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Ask, Bots, Kick, Request, Set
from perudo.language import naming
from perudo.service.play import affording, finding, seating
from perudo.service.transaction import Transaction
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables import commands as c
from perudo.tables import heats
from perudo.tables.hall import can_become_hall
from perudo.tables.house import Setting
from perudo.tables.refusal import Denied

_FOR_THE_HALL = (Ask.GO, Ask.AGAIN, Ask.END_ROUND, Ask.END_TOURNAMENT)


def open_hall(tx: Transaction, player: Player, name: str | None) -> list[Reply]:
    """Open a tournament for this player.

    A host whose friends have just sat down keeps the table, so that they and the television come along.
    """
    seated = tx.seat(player)
    tournament = seated and seated.table.tournament
    entered = tournament and tournament.stage is Stage.ENTRY  # so they mean that one, and not a rival to it
    if entered or (seated and can_become_hall(seated.table, seated.seat.id)):
        replies: list[Reply] = [*(seating.rename(tx, player, name) if name else []), Note.SEATED]
    else:
        replies = seating.open_private(tx, player, name)
    if (stored := tx.table(player.table_id)) and not stored.table.tournament:
        tx.apply(stored, c.OpenHall())
        affording.quote(tx, stored)
    return replies


def perform(tx: Transaction, player: Player, request: Request) -> list[Reply] | None:
    """Carry out a request that is for the player's whole tournament, or return None if this is not one."""
    if not (request in _FOR_THE_HALL or isinstance(request, Kick | Bots | Set)):
        return None  # so that a move locks only its own heat
    if (seated := tx.seat(player)) is None or (hall := tx.hall(seated.stored)) is None:
        return None
    seat = seated.seat.id
    match request:
        case Ask.GO:
            return _start(tx, player, hall, seat)
        case Ask.AGAIN:
            return [Denied.TOURNAMENT_OVER if hall.table.tournament_over else Note.STATUS]
        case Ask.END_ROUND | Ask.END_TOURNAMENT:
            tx.apply(hall, c.EndRound(seat) if request is Ask.END_ROUND else c.EndTournament(seat))
            return [Note.STATUS]
        case Kick(name):
            tx.apply(hall, c.Remove(seat, naming.meant(name, hall.table.names)))
            affording.quote(tx, hall)
            return [Note.REMOVED]
        case Bots(count, level):
            tx.apply(hall, c.AddBots(seat, count or 1, level))
            return [Note.FILLED]
        case Set(setting, value):
            tx.apply(hall, c.Configure(seat, setting, value))
            affording.quote(tx, hall, always_tell=(sizing := setting in (Setting.ROUNDS, Setting.DICE)))
            return [Note.QUOTE if sizing else Note.SETTINGS]
    return None


def deal_round(tx: Transaction, hall: StoredTable) -> None:
    """Draw the next round, deal each of its heats at a new table, and send the hall's people to them."""
    dealt = []
    for command in heats.draw(hall.id, hall.table, tx.service.chance, tx.service.secret):
        heat = finding.new_table(tx)
        tx.apply(heat, command)
        dealt.append(heats.summary(heat.id, heat.table))
    tx.apply(hall, c.BeginRound(tuple(dealt)))


def _start(tx: Transaction, player: Player, hall: StoredTable, seat: int) -> list[Reply]:
    """Answer GO in a hall: deal the first round, unless the host has yet to hear its cost or it costs too much."""
    tx.apply(hall, c.AskToStart(seat))
    if affording.quote(tx, hall):
        return [Note.QUOTE]
    if shortfall := affording.shortfall_of(tx, player, affording.tournament_plan(tx, hall.table, hall.table.people)):
        return [shortfall]
    deal_round(tx, hall)
    return []
