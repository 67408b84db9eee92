"""The end of an evening at a club's or a television's table: freeing the seats of those who have gone home.

A member needs no seat to stay one.
"""

from dataclasses import replace

from perudo.engine.rules import MAX_SEATS
from perudo.tables import seating
from perudo.tables.deadlines import HOUR
from perudo.tables.events import Adjourned, Event, Exit, Left
from perudo.tables.table import Phase, Table, Turn
from perudo.tables.turns import Outcome

GONE_HOME = 8 * HOUR  # after we last heard from someone


def is_over(table: Table, now: float) -> bool:
    """Whether nothing is being played, and all that is left is from people who have gone home."""
    if table.phase in (Phase.PLAYING, Phase.CLOSED) or table.competing or not (table.seats or table.game):
        return False
    # Nobody is heard from in a hall while they play its heats.
    played = [heat.ended_at or table.tournament.drawn_at for heat in table.tournament.heats] if table.tournament else []
    return all(now - heard >= GONE_HOME for heard in (*played, *(seat.seen_at for seat in table.people)))


def adjourn(table: Table, now: float) -> Outcome:
    """Make an empty lobby of the table, with its code and its rules. Whoever comes first hosts."""
    lobby = replace(seating.empty(table), phase=Phase.LOBBY, seats=(), host=0, game=None, last_reveal=None)
    lobby = replace(lobby, turn=Turn(table.turn.number + 1), paused_by=None, last_call_at=None, adjourned_at=now)
    return lobby, [*(Left(seat.id, Exit.WENT_HOME) for seat in table.people), Adjourned()]


def free_seats(before: Table, table: Table, now: float) -> Outcome:
    """Free the seats of people who sit out at a club, once they have gone home or more than a table's worth do."""
    events: list[Event] = []
    sat_out = {seat.id for seat in before.seats if seat.sitting_out}
    idle = [seat for seat in table.people if table.club and seat.sitting_out and seat.id in sat_out]
    for later, seat in enumerate(sorted(idle, key=lambda seat: -seat.seen_at)):
        if later >= MAX_SEATS or now - seat.seen_at >= GONE_HOME:
            table, left = seating.leave(table, seat.id, Exit.WENT_HOME, now)
            events += left
    return table, events
