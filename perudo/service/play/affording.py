"""Holding a table's games to the spending limits: before the deal, and on request."""

from dataclasses import replace

from perudo.clubs.draw import USUAL_TABLE
from perudo.clubs.tournament import FEWEST, FINALISTS, Stage
from perudo.dialogue.replies import Budget, Note, Shortfall
from perudo.engine.rules import MIN_SEATS, Rules
from perudo.service.money import forecast
from perudo.service.money.forecast import Plan
from perudo.service.transaction import Transaction
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables.commands import GoQuiet, SetQuote, Stand, StartGame
from perudo.tables.decide import decide
from perudo.tables.refusal import Denied
from perudo.tables.table import Seat, Table

QUOTE_AGAIN_AT = 1.25  # a tournament's host is told again once its cost is this many times what they last heard


def start(tx: Transaction, player: Player, stored: StoredTable, command: StartGame) -> Shortfall | None:
    """Deal, making the game QUIET if it is expensive. If the limits cannot cover it even so, return why not."""
    if stored.table.open:
        _unseat_those_out_of_share(tx, player, stored, decide(stored.table, command, tx.now)[0])
    dealt = decide(stored.table, command, tx.now)[0]
    plan = plan_for(tx, dealt, dealt.ready)
    if expensive := _is_expensive(tx, plan):
        plan = plan._replace(quiet=True)
    if shortfall := shortfall_of(tx, player, plan):
        return shortfall
    tx.apply(stored, command)
    if expensive:
        tx.apply(stored, GoQuiet())
        for each in plan.people:
            if each.profile.texts and not each.browses:
                tx.reply(each, Note.EXPENSIVE)
    return None


def shortfall_of(tx: Transaction, asker: Player, plan: Plan) -> Shortfall | None:
    """Return why the limits cannot cover the plan, or None. Any other phone that is out of its share is told so."""
    shortfall = forecast.shortfall(tx.ledger, plan, asker)
    if shortfall and shortfall.limit.own:
        for each, limit in forecast.shares_passed(tx.ledger, plan):
            if each is not asker and not each.mailbox.told_of_limit:
                tx.interrupt(each, Shortfall(0, limit, mine=True))
    return shortfall


def warn_host(tx: Transaction, stored: StoredTable, arrival: int) -> None:
    """Warn the host when a new arrival makes the next game expensive."""
    table = stored.table
    if table.tournament:
        quote(tx, stored)
        return
    if table.mover or not _is_expensive(tx, plan_for(tx, table, table.ready)):
        return
    host = table.host and tx.host(table)
    if host and not _is_expensive(tx, plan_for(tx, table, [seat for seat in table.ready if seat.id != arrival])):
        tx.interrupt(host, Note.EXPENSIVE)


def quote(tx: Transaction, hall: StoredTable, always_tell: bool = False) -> bool:
    """Store a tournament's likely length and cost, and return whether it costs money that the host has yet to hear of.

    They are told as it becomes large enough to start, and again whenever it has grown much more expensive.
    """
    tournament, host = hall.table.tournament, tx.host(hall.table)
    if tournament is None or tournament.stage is not Stage.ENTRY or host is None:
        return False
    latest = forecast.quote(tx.settings, tournament_plan(tx, hall.table, hall.table.people), tournament.rounds + 1)
    news = tournament.quoted_to != hall.table.host or latest.cents > tournament.cents_told * QUOTE_AGAIN_AT
    told = (always_tell or news) and len(hall.table.people) >= FEWEST
    tx.apply(hall, SetQuote(latest, told))
    if told and not host.browses:  # a page always shows it
        tx.interrupt(host, Note.QUOTE)
    return bool(latest.cents) and Note.QUOTE in host.mailbox.replies


def shortfall_for_latecomer(tx: Transaction, player: Player, stored: StoredTable) -> Shortfall | None:
    """Return why the limits could not finish a running tournament if this player joined it, or None."""
    if not stored.table.competing or stored.table.full or player.browses:
        return None
    plan = tournament_plan(tx, stored.table, stored.table.people)
    shortfall = forecast.shortfall(tx.ledger, plan._replace(people=[player, *plan.people]), player)
    return replace(shortfall, dice=0) if shortfall and (shortfall.mine or not shortfall.limit.own) else None


def tournament_plan(tx: Transaction, hall: Table, seats: list[Seat]) -> Plan:
    """Plan the rounds that are left, and each person's chance of the final. Guests cost nothing, so are left out."""
    tournament, phones = hall.tournament, [seat for seat in seats if not seat.guest]
    assert tournament
    games = max(0, tournament.rounds - tournament.round) + FINALISTS / max(FINALISTS, len(hall.people))
    return plan_for(tx, hall, phones)._replace(seats=USUAL_TABLE, at_a_table=USUAL_TABLE, games=games)


def budget(tx: Transaction, player: Player) -> Budget:
    """Answer BUDGET, for games like those of the player's table, or against the computer if they have none."""
    if (stored := tx.table(player.table_id)) and stored.table.tournament:
        plan = Plan([player], USUAL_TABLE, stored.table.house.rules.dice, stored.table.house.quiet, USUAL_TABLE)
    elif stored:
        plan = plan_for(tx, stored.table, [seat for seat in stored.table.seats if not seat.sitting_out])
    else:
        plan = Plan([player], MIN_SEATS, Rules().dice, quiet=False, at_a_table=1)
    return forecast.budget(tx.ledger, plan, player)


def plan_for(tx: Transaction, table: Table, seats: list[Seat]) -> Plan:
    """Plan one game at this table for these seats, and for any callers who have been let in to talk."""
    people = [player for seat in seats if seat.player and (player := tx.player(seat.player))]
    talkers = {each.id: each for talker in table.talkers if talker.admitted and (each := tx.player(talker.player))}
    payers = list(({each.id: each for each in people} | talkers).values())
    house, size = table.house, max(MIN_SEATS, len(seats))
    return Plan(payers, size, house.rules.dice, house.quiet, len(people), talk=house.talk, talkers=talkers.keys())


def _unseat_those_out_of_share(tx: Transaction, asker: Player, stored: StoredTable, dealt: Table) -> None:
    """Unseat each phone at the open table that is out of its share, or it would stop every stranger's game."""
    plan = plan_for(tx, dealt, dealt.ready)._replace(quiet=True)
    short = {each.id: (each, limit) for each, limit in forecast.shares_passed(tx.ledger, plan)}
    if asker.id in short:  # the deal will be refused anyway
        return
    for each, limit in short.values():
        tx.apply(stored, Stand(stored.table.seat_of(each.id).id))
        tx.reply(each, Shortfall(0, limit, mine=True), Denied.NOT_SEATED)


def _is_expensive(tx: Transaction, plan: Plan) -> bool:
    """Whether to make the game QUIET. That saves nothing against the computer, whose moves ride with the prompt."""
    return not plan.quiet and plan.at_a_table > 1 and forecast.is_expensive(tx.ledger, plan)
