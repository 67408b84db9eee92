"""Read-only questions about clubs, for their pages and their members'."""

from dataclasses import dataclass

from sqlmodel import Session

from perudo.clubs.club import Club
from perudo.service.context import Service
from perudo.store import games, tables
from perudo.store.players import Player
from perudo.tables.table import Phase


@dataclass(frozen=True, slots=True)
class Played:
    """A finished game. `names` are by seat, and lack anyone who has been forgotten."""

    number: int
    ended_at: float
    winner: int
    names: dict[int, str]


@dataclass(frozen=True, slots=True)
class Membership:
    name: str
    code: str
    token: str


def read_club(service: Service, table_id: int) -> Club | None:
    """Read a table's club, with every member and season. None of it is secret."""
    stored = service.database.read(lambda db: tables.get(db, table_id))
    return stored.table.club if stored else None


def history(service: Service, table_id: int, most: int, before: int | None) -> list[Played]:
    """List the last few games, or the last before game `before`. The latest is first."""

    def read(db: Session) -> list[Played]:
        rows = games.finished(db, table_id, most, before)
        winners = games.winners(db, table_id, [row.number for row in rows])
        return [
            Played(row.number, row.ended_at, winners[row.number], {int(s): name for s, name in row.names.items()})
            for row in rows
            if row.ended_at and row.number in winners
        ]

    return service.database.read(read)


def elsewhere(service: Service, player: Player) -> list[Membership]:
    """List a player's clubs, but for the one that they sit at. The latest comes first."""
    if not (ids := [each for each in reversed(player.profile.clubs) if each != player.table_id]):
        return []
    found = service.database.read(lambda db: [stored.table for each in ids if (stored := tables.get(db, each))])
    return [
        Membership(table.club.name, table.code, table.token)
        for table in found
        if table.club and table.phase is not Phase.CLOSED
    ]
