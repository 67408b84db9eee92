"""Putting a table right after a fault that was none of its players'."""

from dataclasses import replace

from perudo.engine import game as engine
from perudo.tables.events import Restored
from perudo.tables.table import Seat, Table
from perudo.tables.turns import Outcome, advance


def restore(table: Table, deals: int, now: float) -> Outcome:
    """Deal the round again after a restore, passing over `deals` deals that may have been shown since the backup."""
    if not (table.game and table.mover):
        return table, []
    game, dealt = engine.redeal(replace(table.game, deal=table.game.deal + deals))
    table, events = advance(table, (game, dealt), now)
    return table, [Restored(game.deal), *events]


def shift(table: Table, gap: float, now: float) -> Table:
    """Move the table's times by `gap`, which is how far the clock moved while nobody could play.

    No past time ends up in the future, so doing this twice can only give a player more time.
    """

    def moved(moment: float) -> float:
        return min(moment + gap, now) if gap > 0 or moment > now else moment

    def moved_if_any(moment: float | None) -> float | None:
        return moment and moved(moment)

    def moved_seat(seat: Seat) -> Seat:
        # Elsewhere than at the open table, having just been seen means being awake, which time lost does not prove.
        seen_at = moved(seat.seen_at) if table.open or gap < 0 else seat.seen_at
        return replace(seat, seen_at=seen_at, held_until=seat.held_until and seat.held_until + gap)

    turn, club = table.turn, table.club
    return replace(
        table,
        revealing_until=table.revealing_until and moved(table.revealing_until),
        seats=tuple(map(moved_seat, table.seats)),
        tournament=table.tournament and table.tournament.with_waits_restarted(now),
        club=club and replace(club, played_at=moved(club.played_at), gathered_at=moved_if_any(club.gathered_at)),
        adjourned_at=moved_if_any(table.adjourned_at) or 0,
        active_at=moved(table.active_at),
        reopened_at=moved(table.reopened_at),
        last_call_at=moved_if_any(table.last_call_at),
    ).with_turn(
        began_at=moved(turn.began_at),
        prompted_at=moved_if_any(turn.prompted_at),
        reminded_at=moved_if_any(turn.reminded_at),
        excused_until=turn.excused_until and turn.excused_until + gap,
    )
