"""A table that is a club: founding it, and keeping its members and results."""

from collections.abc import Sequence
from dataclasses import replace

from perudo.clubs.club import Club, Member
from perudo.engine.events import GameWon
from perudo.players import names
from perudo.tables import seating
from perudo.tables.events import Event, Exit, Founded, GameDealt, Left
from perudo.tables.table import Phase, Seat, Table
from perudo.tables.turns import Outcome


def found(table: Table, by: int, name: str, now: float) -> Outcome:
    """Make the table a club of those who sit at it, or rename its club."""
    if table.club and table.club.name == name:
        return table, []
    club = replace(table.club, name=name) if table.club else _add_members(Club(name, now), table.people)
    namesakes = (number for number, each in enumerate(club.members) if each.name and _mentions(name, each.name))
    return replace(table, club=replace(club, named_after=tuple(namesakes)), open=False), [Founded(by)]


def gather(table: Table, by: int, now: float) -> Outcome:
    """Note that the members are being told of a game, and count in whoever asked for it."""
    assert table.club
    table = replace(table, club=replace(table.club, gathered_at=now))
    return (table, []) if table.phase is Phase.PLAYING else seating.sit_again(table, by, now)


def leave(table: Table, member: int, now: float) -> Table:
    """Note that a member has left, until they next sit down."""
    assert table.club
    return replace(table, club=table.club.with_member(member, left=True), active_at=now)


def follow(table: Table, events: Sequence[Event], now: float) -> Table:
    """Bring the club up to date with what has just happened at its table."""
    if (club := table.club) is None:
        return table
    for event in events:
        match event:
            case GameDealt():
                club = _add_members(replace(_update_members(club, table), played_at=now), table.ready)
            case Left(seat, Exit.LEFT | Exit.KICKED) if (number := club.number_at(seat)) is not None:
                club, table = club.with_member(number, left=True), replace(table, active_at=now)
            case GameWon(winner):
                club = club.after_game(table.scores, None if winner in table.no_shows else winner, now)
    return replace(table, club=_update_members(club, table)) if events else table


def forget(club: Club, seat: int, code: str) -> Club:
    """Take a member's name off their results, and off the club if it is named after them."""
    if (number := club.number_at(seat)) is None:
        return club
    if number in club.named_after:
        club = replace(club, name=f"Club {code}", named_after=())
    return club.with_member(number, player=None, name=None, left=True)


def _mentions(title: str, name: str) -> bool:
    """Whether a club's name has this person's first name in it, as "Ana's Lot" has Ana."""
    first = names.plain_words(name)[0]
    return any(word in (first, f"{first}s") for word in names.plain_words(title))


def _add_members(club: Club, seats: Sequence[Seat]) -> Club:
    newcomers = (seat for seat in seats if seat.human and club.number_at(seat.id) is None)
    return replace(club, members=(*club.members, *(Member(s.player, s.name, (s.id,), s.guest) for s in newcomers)))


def _update_members(club: Club, table: Table) -> Club:
    """Update each seated member from their seat: they have not left, and they have its name and player."""
    for seat in table.people:
        at_it = club.number_at(seat.id)
        if (number := club.number_of(seat.player) if at_it is None else at_it) is not None:
            seats = tuple(dict.fromkeys((*club.members[number].seats, seat.id)))
            club = club.with_member(number, player=seat.player, name=seat.name, seats=seats, left=False)
    return club
