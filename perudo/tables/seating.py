"""Who is at a table: sitting down, names, leaving, and the rematch."""

from dataclasses import replace

from perudo.engine import game as engine
from perudo.engine.refusal import Refused
from perudo.players import names
from perudo.players.level import Level
from perudo.tables import people, reactions
from perudo.tables.events import Event, Exit, Left, Renamed, Reopened, Sat
from perudo.tables.house import House
from perudo.tables.reactions import Gesture, Reaction
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Seat, Table
from perudo.tables.turns import Outcome, advance, note_absence

NAMES_REMEMBERED = 24


def sit(table: Table, player: int, name: str, utc_offset: int, guest: bool, now: float) -> Outcome:
    """Seat a person, under a name that nobody else here has. Someone who comes back gets their wins again."""
    name = names.distinct(name, people.names_taken(table, player))
    wins = max((wins for leaver, wins in table.former_wins.values() if leaver == player), default=0)
    seat = Seat(table.last_seat + 1, name, player=player, wins=wins, seen_at=now, utc_offset=utc_offset, guest=guest)
    return _add(table, seat)


def seat_computer(table: Table, level: Level) -> Outcome:
    return _add(table, Seat(table.last_seat + 1, names.computer([seat.name for seat in table.seats]), level=level))


def sit_again(table: Table, seat_id: int, now: float) -> Outcome:
    """Count a seat in for the next game, and open its lobby if the last is over."""
    events: list[Event] = []
    if table.is_out(seat_id):
        table = table.with_seat(seat_id, asked_again=True)
    if not table.seat(seat_id).ready:
        table, events = table.with_seat(seat_id, ready=True), [Sat(seat_id)]
    if table.phase is not Phase.OVER:
        return table, events
    return replace(end_lessons(table), phase=Phase.LOBBY, reopened_at=now, last_call_at=None), [Reopened(seat_id)]


def end_lessons(table: Table) -> Table:
    """Once a guided game is over, restore the usual rules, and the usual level of its easy opponent."""
    if not (table.guided and table.phase is Phase.OVER and table.game):
        return table
    seats = tuple(replace(s, level=Level.NORMAL) if s.level and s.id in table.game.hands else s for s in table.seats)
    return replace(table, guided=False, house=House(), seats=seats)


def rename(table: Table, seat_id: int, name: str) -> Outcome:
    seat = table.seat(seat_id)
    if name == seat.name:
        return table, []
    if any(names.same(name, taken) for taken in people.names_taken(table, seat.player)):
        raise Refused(Denied.NAME_TAKEN)
    older = seat.old_names[-NAMES_REMEMBERED:]
    return table.with_seat(seat_id, name=name, old_name=seat.name, older_names=older), [Renamed(seat_id)]


def react(table: Table, seat_id: int, gesture: Gesture, now: float) -> Table:
    if (last := table.seat(seat_id).reaction) and abs(now - last.at) < reactions.EVERY:
        raise Refused(Denied.REACTED_JUST_NOW)
    return table.with_seat(seat_id, reaction=Reaction(gesture, now))


def leave(table: Table, seat_id: int, why: Exit, now: float) -> Outcome:
    """Free a seat, and deal the round again if it held dice. The last person closes any table but a club."""
    had_dice, game = table.holds_dice(seat_id), table.game
    events: list[Event] = [Left(seat_id, why, had_dice)]
    table = _without(note_absence(table, seat_id), seat_id)
    if not (table.people or table.club):
        return replace(table, phase=Phase.CLOSED, open=False), events
    if had_dice and game:
        table, redealt = advance(table, engine.forfeit(game, seat_id), now)
        events += redealt
    return table, events


def close(table: Table, why: Exit) -> Outcome:
    return replace(empty(table), phase=Phase.CLOSED, open=False), [Left(seat.id, why) for seat in table.people]


def empty(table: Table) -> Table:
    """Free every person's seat, with no events."""
    for seat in table.people:
        table = _without(table, seat.id)
    return table


def forget(table: Table, seat_id: int) -> Table:
    former = {seat: name for seat, name in table.former.items() if seat != seat_id}
    return replace(table, former=former, former_wins=_wins_of(former, table.former_wins))


def _add(table: Table, seat: Seat) -> Outcome:
    return replace(table, seats=(*table.seats, seat), last_seat=seat.id, host=table.host or seat.id), [Sat(seat.id)]


def _without(table: Table, seat_id: int) -> Table:
    """Free a seat, remembering its name and wins for a while."""
    leaver, seats = table.seat(seat_id), tuple(seat for seat in table.seats if seat.id != seat_id)
    former = dict([*table.former.items(), (seat_id, leaver.name)][-NAMES_REMEMBERED:])
    wins = table.former_wins | ({seat_id: (leaver.player, leaver.wins)} if leaver.player and leaver.wins else {})
    return replace(table, seats=seats, former=former, former_wins=_wins_of(former, wins))


def _wins_of(former: dict[int, str], wins: dict[int, tuple[int, int]]) -> dict[int, tuple[int, int]]:
    """Keep a leaver's wins only for as long as their name."""
    return {seat: each for seat, each in wins.items() if seat in former}
