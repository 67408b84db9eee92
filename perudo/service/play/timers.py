"""Acts on tables whose deadline has come: a computer player's move, a reminder, a turn timing out, a seat lapsing."""

import random
from functools import partial

from sqlmodel import Session

from perudo.bots.interrupting import interrupts
from perudo.engine.events import Revealed
from perudo.players.level import Level
from perudo.service.context import Service
from perudo.service.isolation import RETRY_AFTER, isolated
from perudo.service.money import limits
from perudo.service.play import tournaments
from perudo.service.transaction import Transaction, transact
from perudo.store import events, tables
from perudo.store.players import Player
from perudo.tables import hall
from perudo.tables.commands import ComputerExact, MakeComputerMove, Tick
from perudo.tables.deadlines import computer_exact_due, move_due
from perudo.tables.table import Table


def run_due(service: Service) -> int:
    """Take one step at each of the tables that have waited longest, and return how many there were."""
    due = service.database.read(lambda db: tables.due(db, service.clock()))
    for table_id in due:
        with isolated(f"Table {table_id} could not move on", then=partial(_postpone, service, table_id)):
            _step(service, table_id)
    return len(due)


def _postpone(service: Service, table_id: int) -> None:
    """Put a broken table off for a while, or it would stay at the head of the line with every other behind it."""
    service.database.write(lambda db: tables.postpone(db, table_id, service.clock() + RETRY_AFTER))


def _step(service: Service, table_id: int) -> None:
    table, reveals = service.database.read(partial(_position, table_id=table_id))
    # Computer players think outside the lock. If the table has moved on meanwhile, the turn number no longer matches.
    command = _computer_command(service, table, reveals) if table else None
    if command is None:
        transact(service, partial(_tick, table_id=table_id))
    else:
        transact(service, lambda tx: tx.apply_at(table_id, command))


def _computer_command(
    service: Service, table: Table, reveals: list[Revealed]
) -> ComputerExact | MakeComputerMove | None:
    """Decide what the computer players do now, if anything is theirs to do."""
    game, turn = table.game, table.turn.number
    if game is None or table.mover is None:
        return None
    if (due := computer_exact_due(table)) is not None:
        if service.clock() < due:
            return None
        seats = map(table.seat, game.view(None).out_of_turn_challengers)
        challengers = (seat.id for seat in seats if seat.level and interrupts(seat.level, game.view(seat.id), reveals))
        return ComputerExact(turn, next(challengers, None))
    if not table.computer_due:
        return None
    view, chance = game.view(table.mover.id), random.Random(f"{game.secret}:{turn}")
    return MakeComputerMove(turn, service.choose(table.mover.level or Level.NORMAL, view, reveals, chance))


def _position(db: Session, table_id: int) -> tuple[Table | None, list[Revealed]]:
    """Read a table, with its game's reveals so far if a computer player will need them."""
    if (stored := tables.get(db, table_id)) is None:
        return None, []
    thinking = stored.table.computer_due or computer_exact_due(stored.table)
    return stored.table, events.latest_reveals(db, table_id, stored.logged) if thinking else []


def _tick(tx: Transaction, table_id: int) -> None:
    """Act on a table's deadline, and deal a tournament's next round if that is due."""
    if (stored := tx.table(table_id)) is None:
        return
    mover = stored.table.mover
    player = tx.player(mover.player) if mover and mover.player and move_due(stored.table) else None
    # At a limit a player can be neither reminded nor heard, so their time must not run.
    if player and _cut_off(tx, player):
        tx.delivery(player).take_back_prompt()
    else:
        tx.apply(stored, Tick())
    if hall.draw_due(stored.table, tx.now):
        tournaments.deal_round(tx, stored)


def _cut_off(tx: Transaction, player: Player) -> bool:
    """Whether a limit on the whole number keeps us from reaching this player."""
    if player.browses:
        return False
    budget, daily_cap = limits.overall(tx.ledger, player.address)
    return budget.reached or (player.profile.texts and daily_cap.reached)
