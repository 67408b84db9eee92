"""What only the host may do, and how hosting passes on so that a table never waits for someone who has gone."""

from dataclasses import replace
from itertools import takewhile

from perudo.engine.rules import MIN_SEATS
from perudo.players.level import Level
from perudo.tables import seating, turns
from perudo.tables.events import Configured, Event, Exit, HostPassed
from perudo.tables.house import Setting
from perudo.tables.table import Seat, Table
from perudo.tables.turns import Outcome


def add_bots(table: Table, count: int, level: Level) -> Outcome:
    """Seat that many computer players, or as many as there is room for."""
    events: list[Event] = []
    while len(events) < count and not table.full:
        table, sat = seating.seat_computer(table, level)
        events += sat
    return table, events


def newest_computers(table: Table) -> list[Seat]:
    """The computer players whose level can still be chosen: the last to sit down, while they have the usual level."""
    computers = [seat for seat in reversed(table.seats) if not seat.human]
    return list(takewhile(lambda seat: seat.level is Level.NORMAL, computers))


def set_level(table: Table, level: Level) -> Table:
    for seat in newest_computers(table):
        table = table.with_seat(seat.id, level=level)
    return table


def configure(table: Table, by: int, setting: Setting, value: int, now: float) -> Outcome:
    table = seating.end_lessons(table)
    table = replace(table, house=table.house.with_setting(setting, value))
    if setting is Setting.TIMER:
        table = turns.restart_timer(table, now)
    return table, [Configured(by, setting, value)]


def start_game(table: Table, by: int, secret: str, now: float) -> Outcome:
    """Deal, with a computer player for an opponent if there is nobody else."""
    table, events = seating.sit_again(table, by, now)
    if len(table.ready) < MIN_SEATS:
        table, sat = seating.seat_computer(table, Level.EASY if table.guided else Level.NORMAL)
        events += sat
    table, dealt = turns.start(table, secret, now)
    return table, events + dealt


def remove(table: Table, name: str, now: float) -> Outcome:
    """Free a seat against its player's will, and drop any call on which they only talk."""
    seat = table.named(name)
    assert seat
    talkers = tuple(each for each in table.talkers if each.player != seat.player)
    return seating.leave(replace(table, talkers=talkers), seat.id, Exit.KICKED, now)


def name_caller(table: Table, called: str, name: str) -> Outcome:
    seat = table.named(called)
    assert seat
    return seating.rename(table, seat.id, name)


def take_over(table: Table, by: int | None) -> Outcome:
    """Make this seat the host, unless it is None or the host already."""
    return (replace(table, host=by), [HostPassed(by)]) if by and by != table.host else (table, [])


def pass_on(table: Table) -> Outcome:
    """Pass hosting to the earliest person who is here, if the host has left, is away or is sitting out."""
    # A heat has no host. A tournament's host stays so while away, since running it can make them miss their turns.
    if table.fixture or (table.competing and table.host_seat):
        return table, []
    # Among phones, a guest may go on hosting a private table, but is never handed one.
    may_stay = None if table.open else table.host
    eligible = [seat for seat in table.people if seat.id == may_stay or not table.is_guest_among_phones(seat.id)]
    candidates = [seat for seat in eligible if not (seat.away or seat.sitting_out)] or eligible
    if not candidates or table.host_seat in candidates:
        return table, []
    return take_over(table, max(candidates, key=lambda seat: (seat.ready, not seat.sitting_out)).id)
