"""What only the host may do, and how hosting passes on so that a table never waits for someone who has gone."""

from dataclasses import replace

from perudo.engine.refusal import Refused
from perudo.engine.rules import MIN_SEATS
from perudo.players import names
from perudo.players.level import Level
from perudo.tables import seating, turns
from perudo.tables.events import Configured, Exit, HostPassed
from perudo.tables.house import Setting
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Table
from perudo.tables.turns import Outcome

HOST_PATIENCE = 3 * 60
"""After this long a silence from the host of a lobby, whoever acts as host becomes it."""


def add_bots(table: Table, by: int, count: int, level: Level, now: float) -> Outcome:
    """Seats as many as there is room for."""
    _require_between_games(table)
    table, events = as_host(table, by, now)
    table, sat = seating.seat_computer(table, level)
    while len(sat) < count and not table.full:
        table, another = seating.seat_computer(table, level)
        sat += another
    return table, events + sat


def set_level(table: Table, by: int, level: Level, now: float) -> Outcome:
    _require_between_games(table)
    table, events = as_host(table, by, now)
    for seat in table.newest_computers:
        table = table.with_seat(seat.id, level=level)
    return table, events


def configure(table: Table, by: int, setting: Setting, value: int, now: float) -> Outcome:
    table, events = as_host(seating.graduate(table), by, now)
    if setting not in (Setting.TIMER, Setting.QUIET):
        _require_between_games(table)
    table = replace(table, house=table.house.with_setting(setting, value))
    if setting is Setting.TIMER:
        table = turns.restart_timer(table, now)
    return table, [*events, Configured(by, setting, value)]


def start_game(table: Table, by: int, secret: str, now: float) -> Outcome:
    _require_between_games(table)
    if table.open and table.is_guest_among_phones(by):
        raise Refused(Denied.PHONES_DECIDE)
    table, events = seating.sit_again(table, by, now)
    if not table.open:
        table, passed = as_host(table, by, now)
        events += passed
    if len(table.ready) < MIN_SEATS:
        table, sat = seating.seat_computer(table, Level.EASY if table.guided else Level.NORMAL)
        events += sat
    table, dealt = turns.start(table, secret, now)
    return table, events + dealt


def last_call(table: Table, by: int, now: float) -> Outcome:
    _require_between_games(table)
    table, events = as_host(table, by, now)
    return replace(table, last_call_at=table.last_call_at or now), events


def remove(table: Table, by: int, name: str, now: float) -> Outcome:
    table, events = as_host(table, by, now)
    seat = next((seat for seat in table.seats if names.same(seat.name, name)), None)
    if seat is None:
        raise Refused(Denied.NO_SUCH_NAME)
    if seat.id == by:
        raise Refused(Denied.KICK_SELF)
    if table.holds_dice(seat.id) and not seat.away:
        raise Refused(Denied.KICK_PRESENT)
    table, left = seating.leave(table, seat.id, Exit.KICKED, now)
    return table, events + left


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


def as_host(table: Table, by: int, now: float) -> Outcome:
    """Refuses anyone but the host, unless the host has gone quiet: then it hands them the table."""
    if by == table.host:
        return table, []
    host = next((seat for seat in table.seats if seat.id == table.host), None)
    if table.competing and not (host and host.away):
        raise Refused(Denied.TOURNAMENT_HOST_ONLY)
    # A host who was knocked out early has had no reason to speak until the game ended, or a rematch was asked for.
    silent_since = max(host.seen_at if host else 0, table.turn.began_at, table.reopened_at)
    if not table.competing and (table.phase is Phase.PLAYING or now - silent_since < HOST_PATIENCE):
        raise Refused(Denied.HOST_ONLY)
    if table.is_guest_among_phones(by):
        raise Refused(Denied.PHONES_DECIDE)
    return replace(table, host=by), [HostPassed(by)]


def _require_between_games(table: Table) -> None:
    if table.phase is Phase.PLAYING:
        raise Refused(Denied.ALREADY_DEALT)
