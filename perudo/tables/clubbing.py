"""A table that is a club: founding it, keeping its roll and results, and its rest between evenings."""

from collections.abc import Sequence
from dataclasses import replace

from perudo.clubs.club import Club, Member
from perudo.engine.events import GameWon
from perudo.engine.refusal import Refused
from perudo.tables import seating
from perudo.tables.events import Adjourned, Event, Exit, Founded, GameDealt, Left
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Seat, Table, Turn
from perudo.tables.turns import Outcome


def found(table: Table, by: int, name: str, now: float) -> Outcome:
    """Those at the table are its first members. For a club that exists, this changes its name."""
    if table.club and table.club.name == name:
        return table, []
    club = replace(table.club, name=name) if table.club else _enrol(Club(name, now), table.people)
    return replace(table, club=club, open=False), [Founded(by)]


def gather(table: Table, by: int, now: float) -> Outcome:
    """Notes that the members are being told of a game, and counts in whoever asked for it."""
    if (club := table.club) is None:
        raise Refused(Denied.NO_CLUB)
    table = replace(table, club=replace(club, gathered_at=now))
    return (table, []) if table.phase is Phase.PLAYING else seating.sit_again(table, by, now)


def adjourn(table: Table, now: float) -> Outcome:
    """The evening is long over. Nobody is waited for or texted until they are heard from, and no game is kept."""
    seats = tuple(
        replace(s, ready=False, sitting_out=True, wins=0) if s.human else replace(s, wins=0) for s in table.seats
    )
    rested = replace(table, phase=Phase.LOBBY, seats=seats, game=None, last_reveal=None, paused_by=None)
    return replace(rested, turn=Turn(table.turn.number + 1), last_call_at=None, former_wins={}, adjourned_at=now), [
        Adjourned()
    ]


def follow(table: Table, events: Sequence[Event], now: float) -> Table:
    """Bring the club up to date with what has just happened at its table."""
    if (club := table.club) is None:
        return table
    for event in events:
        match event:
            case GameDealt():
                club = _enrol(replace(_recognise(club, table), played_at=now), table.ready)
            case Left(seat, Exit.LEFT | Exit.KICKED) if (number := club.number_at(seat)) is not None:
                club = club.with_member(number, left=True)
            case GameWon(winner):
                club = club.after_game(table.scores, None if winner in table.no_shows else winner, now)
    return replace(table, club=_recognise(club, table)) if events else table


def forget(club: Club, seat: int) -> Club:
    number = club.number_at(seat)
    return club if number is None else club.with_member(number, player=None, name=None, left=True)


def _enrol(club: Club, seats: Sequence[Seat]) -> Club:
    newcomers = (seat for seat in seats if seat.human and club.number_at(seat.id) is None)
    return replace(club, members=(*club.members, *(Member(s.player, s.name, (s.id,), s.guest) for s in newcomers)))


def _recognise(club: Club, table: Table) -> Club:
    """Members who are at the table have not left, and are whoever has their seat: a guest's can change browsers."""
    for seat in table.people:
        at_it = club.number_at(seat.id)
        if (number := club.number_of(seat.player) if at_it is None else at_it) is not None:
            seats = tuple(dict.fromkeys((*club.members[number].seats, seat.id)))
            club = club.with_member(number, player=seat.player, name=seat.name, seats=seats, left=False)
    return club
