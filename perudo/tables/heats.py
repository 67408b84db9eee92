"""A heat is an ordinary table with no host. This module draws and deals heats, and keeps each in step with its hall."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from perudo.clubs.draw import USUAL_TABLE
from perudo.clubs.tournament import Heat
from perudo.engine.events import Revealed
from perudo.tables import commands as c
from perudo.tables import pacing, seating, turns
from perudo.tables.events import Event, HeatBegan, Left, Paused, Renamed, Resumed
from perudo.tables.table import Fixture, Pause, Phase, Seat, Table
from perudo.tables.turns import Outcome


def draw(hall_id: int, hall: Table, chance: Random, secret: Callable[[], str]) -> Iterator[c.DealHeat]:
    """Draw the next round, and yield the command that deals each of its tables."""
    tournament = hall.tournament
    assert tournament
    places = {rank.seat: (place, rank.points) for place, rank in enumerate(tournament.ranks, start=1)}
    for number, group in enumerate(tournament.next_tables(chance), start=1):
        ranks = {seat: places[seat] for seat in group if tournament.entrants[seat].met}
        fixture = Fixture(
            hall_id,
            hall.code,
            hall.token,
            hall.host,
            tournament.next_round,
            tournament.rounds,
            number,
            len(places),
            ranks,
            hall.invitation_key,
        )
        filler = None if fixture.final else tournament.filler
        yield c.DealHeat(fixture, tuple(map(hall.seat, group)), hall.last_seat, hall.house, filler, secret())


def deal(table: Table, command: c.DealHeat, now: float) -> Outcome:
    seats = tuple(
        Seat(s.id, s.name, s.player, away=s.away, seen_at=now, utc_offset=s.utc_offset, guest=s.guest)
        for s in command.seats
    )
    table = replace(table, fixture=command.fixture, house=command.house, seats=seats, last_seat=command.last_seat)
    if command.filler and len(seats) < USUAL_TABLE:
        table = replace(seating.seat_computer(table, command.filler)[0], host=0)
    table, dealt = turns.start(table, command.secret, now)
    return table, [*dealt, HeatBegan()]


def follow_hall(table: Table, hall: c.FollowHall, now: float) -> Outcome:
    """Give a heat its hall's pause, timer and host. The mover's time starts again if the pause or the timer changed."""
    events: list[Event] = []
    if bool(hall.paused_by) != bool(table.paused_by):
        events.append(Paused(hall.paused_by) if hall.paused_by else Resumed(hall.resumed_by))
    followed = replace(table, paused_by=hall.paused_by, house=replace(table.house, timer=hall.timer))
    if followed != table:
        followed = turns.restart_timer(followed, now)
    return replace(followed, fixture=table.fixture and replace(table.fixture, host=hall.host)), events


def dismiss(table: Table) -> Table:
    """Empty and close a heat. Its people go back to the hall, so there is no event of their leaving."""
    return replace(seating.empty(table), phase=Phase.CLOSED)


def commands_for_others(
    table_id: int, before: Table, after: Table, events: Sequence[Event]
) -> Iterator[tuple[int, c.Command]]:
    """Yield the commands by which a change to a heat reaches its hall, or a change to a hall its heats.

    Each comes with the id of the table that it is for.
    """
    if after.fixture and before.fixture and (report := _report(table_id, after)) != _report(table_id, before):
        verdicts = (pacing.beats(event)[-1].at for event in events if isinstance(event, Revealed))
        yield after.fixture.hall, replace(report, verdict_in=max(verdicts, default=0))
    if not (before.tournament and after.tournament):
        return
    out = {heat.table for heat in before.tournament.heats if not heat.dismissed}
    if after.phase is Phase.CLOSED and (left := [event for event in events if isinstance(event, Left)]):
        # All at once, or the last to be taken from each heat would win it.
        yield from ((heat, c.Close(left[0].why)) for heat in sorted(out))
        return
    for event in events:
        if isinstance(event, Left) and (heat := after.tournament.heat_of(event.seat)):
            yield heat.table, c.Stand(event.seat, event.why)
        elif isinstance(event, Renamed) and (heat := after.tournament.heat_of(event.seat)):
            yield heat.table, c.Rename(event.seat, after.seat(event.seat).name)
    resumed_by = next((event.seat for event in events if isinstance(event, Resumed)), 0)
    changed = (before.host, before.paused_by, before.timer) != (after.host, after.paused_by, after.timer)
    for heat in after.tournament.heats:
        if heat.dismissed and heat.table in out:
            yield heat.table, c.Dismiss()
        elif heat in after.tournament.playing and changed:
            yield heat.table, c.FollowHall(after.host, after.paused_by, after.house.timer, resumed_by)


def summary(table_id: int, table: Table) -> Heat:
    """Describe a heat as its hall records it."""
    counts = table.game.counts if table.game else {}
    return Heat(
        table_id,
        table.token,
        dice={seat: counts[seat] for seat in table.scores},
        seated=tuple(seat.id for seat in table.people),
        fallen=table.fallen,
        no_shows=table.no_shows,
        stalled=table.pause in (Pause.DESERTED, Pause.LIMIT),
    )


def _report(table_id: int, table: Table) -> c.ReportHeat:
    people = tuple((seat.id, seat.player, seat.away) for seat in table.people)
    return c.ReportHeat(summary(table_id, table), people, ended=table.phase is not Phase.PLAYING)
