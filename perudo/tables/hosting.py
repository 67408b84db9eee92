"""What only the host may do, and how hosting passes on so that a table never waits for someone who has gone."""

from dataclasses import replace

from perudo.engine.rules import MIN_SEATS
from perudo.players.level import Level
from perudo.tables import seating, turns
from perudo.tables.events import Configured, Event, Exit, HostPassed
from perudo.tables.house import Setting
from perudo.tables.table import Table
from perudo.tables.turns import Outcome


def add_bots(table: Table, count: int, level: Level) -> Outcome:
    """Seat that many computer players, or as many as there is room for."""
    events: list[Event] = []
    while len(events) < count and not table.full:
        table, sat = seating.seat_computer(table, level)
        events += sat
    return table, events


def set_level(table: Table, level: Level) -> Table:
    for seat in table.newest_computers:
        table = table.with_seat(seat.id, level=level)
    return table


def configure(table: Table, by: int, setting: Setting, value: int, now: float) -> Outcome:
    table = seating.graduate(table)
    table = replace(table, house=table.house.with_setting(setting, value))
    if setting is Setting.TIMER:
        table = turns.restart_timer(table, now)
    return table, [Configured(by, setting, value)]


def start_game(table: Table, by: int, secret: str, now: float) -> Outcome:
    table, events = seating.sit_again(table, by, now)
    if len(table.ready) < MIN_SEATS:
        table, sat = seating.seat_computer(table, Level.EASY if table.guided else Level.NORMAL)
        events += sat
    table, dealt = turns.start(table, secret, now)
    return table, events + dealt


def remove(table: Table, name: str, now: float) -> Outcome:
    seat = table.named(name)
    assert seat
    return seating.leave(table, seat.id, Exit.KICKED, now)


def name_caller(table: Table, called: str, name: str) -> Outcome:
    seat = table.named(called)
    assert seat
    return seating.rename(table, seat.id, name)


def take_over(table: Table, by: int | None) -> Outcome:
    """Make a host of whoever was allowed to act as one."""
    return (replace(table, host=by), [HostPassed(by)]) if by and by != table.host else (table, [])


def pass_on(table: Table) -> Outcome:
    """Give the table to its earliest person who is here, if the host is not."""
    # A heat has no host, and a tournament's has every reason to miss a turn or two.
    if table.fixture or (table.competing and any(seat.id == table.host for seat in table.seats)):
        return table, []
    # A guest may keep a table that they opened, but among phones inherits none.
    keeper = None if table.open else table.host
    seated = [seat for seat in table.people if seat.id == keeper or not table.is_guest_among_phones(seat.id)]
    heirs = [seat for seat in seated if not (seat.away or seat.sitting_out)] or seated
    if not heirs or any(seat.id == table.host for seat in heirs):
        return table, []
    heir = max(heirs, key=lambda seat: (seat.ready, not seat.sitting_out)).id
    return replace(table, host=heir), [HostPassed(heir)]
