"""Whom a table knows, with a seat or without, and who has played with whom there. People are given as player ids."""

from itertools import chain

from perudo.clubs.club import Club
from perudo.clubs.tournament import Tournament
from perudo.players import names
from perudo.tables.table import Table


def known(table: Table) -> dict[int, str]:
    """Each person's name: those who are seated, then the club's members, and anyone who has left with results."""
    everyone: list[tuple[int | None, str | None]] = [(seat.player, seat.name) for seat in table.people]
    if club := table.club:
        everyone += [(m.player, m.name) for n, m in enumerate(club.members) if club.remembers(n)]
    if table.tournament:
        everyone += [(each.player, each.name) for each in table.tournament.entrants.values()]
    return {player: name for player, name in everyone if player and name}


def named(table: Table, name: str) -> int | None:
    """Find the person whom the table knows by this name, or failing that by a longer or shorter form of it."""
    everyone = known(table).items()
    exact = (player for player, theirs in everyone if names.same(theirs, name))
    near = (player for player, theirs in everyone if names.begins(theirs, name) or names.begins(name, theirs))
    return next(chain(exact, near), None)


def names_taken(table: Table, player: int | None) -> list[str]:
    """The names that this person may not have here. Someone who is absent keeps theirs."""
    computers = [seat.name for seat in table.seats if not seat.human]
    return [*computers, *(name for other, name in known(table).items() if other != player)]


def dealt_with(table: Table, player: int) -> set[int]:
    """Everyone who has been dealt into a game here with this person, themselves included. Empty before their first."""
    company: set[int | None] = {other for seat in table.people if seat.player == player for other in seat.dealt_with}
    company |= {seat.player for seat in table.people if player in seat.dealt_with}  # theirs may be a new seat
    if table.club:
        company |= _met_in_club(table.club, player)
    if table.tournament:
        company |= _met_in_heats(table.tournament, player)
    return {player, *filter(None, company)} if company else set()


def is_member(table: Table, player: int | None) -> bool:
    return table.club is not None and table.club.number_of(player) is not None


def has_played(table: Table, player: int | None) -> bool:
    """Whether this is a member who has a result in the club. Until anyone has one, every member counts."""
    if table.club is None or (number := table.club.number_of(player)) is None:
        return False
    return not table.club.seasons or table.club.has_results(number)


def _met_in_club(club: Club, player: int) -> set[int | None]:
    if (me := club.number_of(player)) is None:
        return set()
    beaten = club.members[me].outlasted
    return {each.player for number, each in enumerate(club.members) if number in beaten or me in each.outlasted}


def _met_in_heats(tournament: Tournament, player: int) -> set[int | None]:
    entrants = tournament.entrants
    if (me := next((seat for seat, each in entrants.items() if each.player == player), None)) is None:
        return set()
    this_round = [seat for heat in tournament.heats if me in heat.dice for seat in heat.dice]
    return {entrants[seat].player for seat in (*entrants[me].met, *this_round) if seat in entrants}
