"""A club and a tournament as anyone may see them. A name is None once its owner has been forgotten."""

from dataclasses import dataclass
from typing import NamedTuple

from perudo.clubs.club import Club, Season
from perudo.clubs.tournament import FINALISTS, Heat, Quote, Rank, Stage, Tournament
from perudo.tables.table import Table


class Line(NamedTuple):
    """One member's season."""

    place: int
    member: int
    name: str | None
    points: int
    wins: int
    games: int


@dataclass(frozen=True, slots=True)
class ClubView:
    """`names` and `outlasted` are by member's number. `seasons` has those with a result, oldest first."""

    name: str
    me: int | None
    names: tuple[str | None, ...]
    outlasted: tuple[dict[int, int], ...]
    seasons: dict[Season, tuple[Line, ...]]
    played_at: float
    gathered: bool  # its members have been told of the coming game


@dataclass(frozen=True, slots=True)
class TournamentView:
    """`heats` are those of the latest round, and `present` counts the people who have not left."""

    stage: Stage
    round: int
    rounds: int
    present: int
    ranks: tuple[Rank, ...]
    heats: tuple[Heat, ...]
    champion: int | None
    final_next: bool
    paused: bool
    quote: Quote
    call_at: float | None
    next_at: float | None

    @property
    def running(self) -> bool:
        return self.stage in (Stage.HEATS, Stage.FINAL)

    @property
    def playing(self) -> list[Heat]:
        return [heat for heat in self.heats if heat.ended_at is None and not heat.dismissed]

    @property
    def scored(self) -> bool:
        return any(rank.points for rank in self.ranks)

    @property
    def final(self) -> Heat | None:
        """Once it has been drawn."""
        return self.heats[0] if self.round > self.rounds else None

    @property
    def leading(self) -> list[int]:
        """The champion, or else those who are in the final, or would be if it were drawn now."""
        if self.stage is Stage.OVER:
            return [self.champion] if self.champion else []
        return list(self.final.dice) if self.final else [r.seat for r in self.ranks if not r.left][:FINALISTS]

    def place(self, seat: int | None) -> int | None:
        return next((place for place, rank in enumerate(self.ranks, start=1) if rank.seat == seat), None)

    def name(self, seat: int) -> str | None:
        return next((rank.name for rank in self.ranks if rank.seat == seat), None)

    def heat_of(self, seat: int | None) -> Heat | None:
        """Their table in the latest round, even if it has finished."""
        return next((heat for heat in self.heats if seat in heat.dice), None)


def club_view(table: Table, club: Club, seat: int | None) -> ClubView:
    names = tuple(member.name for member in club.members)
    seasons = {
        each.season: tuple(
            Line(place, member, names[member], results.points, results.wins, results.games)
            for place, member in each.ranked()
            for results in [each.results[member]]
        )
        for each in club.seasons
    }
    outlasted = tuple(member.outlasted for member in club.members)
    gathered = (club.gathered_at or 0) > max(club.played_at, table.adjourned_at)
    return ClubView(club.name, club.number_at(seat), names, outlasted, seasons, club.played_at, gathered)


def tournament_view(hall: Table, tournament: Tournament) -> TournamentView:
    return TournamentView(
        stage=tournament.stage,
        round=tournament.round,
        rounds=tournament.rounds,
        present=len(hall.seats),
        ranks=tournament.ranks,
        heats=tournament.heats,
        champion=tournament.champion,
        final_next=tournament.final_next,
        paused=bool(hall.paused_by),
        quote=tournament.quote,
        call_at=None if hall.paused_by else tournament.call_at,
        next_at=None if hall.paused_by else tournament.next_at,
    )
