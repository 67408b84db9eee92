"""A seat that is kept for a while for someone who has opted out, in case we misread them."""

from perudo.engine.events import GameWon
from perudo.tables import turns
from perudo.tables.deadlines import DAY
from perudo.tables.events import Absence, Event
from perudo.tables.table import Table
from perudo.tables.turns import Outcome


def hold(table: Table, seat_id: int, now: float) -> Outcome:
    """Mark them away for a day at most. The others are not told why."""
    table, events = turns.step_away(table, seat_id, Absence.ASKED)
    return table.with_seat(seat_id, held_until=table.seat(seat_id).held_until or now + DAY), events


def follow(table: Table, events: list[Event], now: float) -> Table:
    """Update the held seats after a command: a hold ends once its player is back, and runs out when the game ends."""
    for seat in (seat for seat in table.seats if seat.held_until):
        if not seat.away:
            table = table.with_seat(seat.id, held_until=None)
        elif any(isinstance(event, GameWon) for event in events):
            table = table.with_seat(seat.id, held_until=now)
    return table
