"""A club and a tournament as anyone may see them. A name is None once its owner has been forgotten."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from perudo.clubs.club import Club, Season, SeasonResults
from perudo.clubs.tournament import FINALISTS, Heat, Quote, Rank, Stage, Tournament
from perudo.tables.table import Table

LEADERS = 8


class MemberSeason(NamedTuple):
    """One member's season."""

    place: int
    member: int
    name: str | None
    points: int
    wins: int
    games: int


@dataclass(frozen=True, slots=True)
class ClubView:
    """As much of a club as its table shows, however large it is. The results are of the latest season to have any."""

    name: str
    me: int | None
    members: int
    season: Season | None
    leaders: tuple[MemberSeason, ...]
    mine: MemberSeason | None
    among: int  # how many have a result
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
    contenders: tuple[int, ...]
    away: tuple[int, ...]
    champion: int | None
    final_next: bool
    paused: bool
    quote: Quote
    call_at: float | None
    next_at: float | None

    @property
    def running(self) -> bool:
        return self.stage.running

    @property
    def playing(self) -> list[Heat]:
        return [heat for heat in self.heats if heat.ended_at is None and not heat.dismissed]

    @property
    def scored(self) -> bool:
        return any(rank.points for rank in self.ranks)

    @property
    def final(self) -> Heat | None:
        """The final, once it has been drawn."""
        return self.heats[0] if self.round > self.rounds else None

    @property
    def leading(self) -> list[int]:
        """The champion, or else those who are in the final, or would be if it were drawn now."""
        if self.stage is Stage.OVER:
            return [self.champion] if self.champion else []
        return list(self.final.dice) if self.final else list(self.contenders[:FINALISTS])

    def place(self, seat: int | None) -> int | None:
        return next((place for place, rank in enumerate(self.ranks, start=1) if rank.seat == seat), None)

    def name(self, seat: int) -> str | None:
        return next((rank.name for rank in self.ranks if rank.seat == seat), None)

    def heat_of(self, seat: int | None) -> Heat | None:
        """This seat's heat in the latest round, even if it has finished."""
        return next((heat for heat in self.heats if seat in heat.dice), None)


def club_view(table: Table, club: Club, seat: int | None) -> ClubView:
    me, gathered = club.number_at(seat), (club.gathered_at or 0) > max(club.played_at, table.adjourned_at)
    if not club.seasons:
        return ClubView(club.name, me, len(club.members), None, (), None, 0, gathered)
    latest = club.seasons[-1]
    leaders = tuple(line_of(club, latest, member) for member in islice(latest.places, LEADERS))
    mine = line_of(club, latest, me) if me in latest.results else None
    return ClubView(club.name, me, len(club.members), latest.season, leaders, mine, len(latest.results), gathered)


def line_of(club: Club, season: SeasonResults, member: int) -> MemberSeason:
    """One member's line in a season's standings."""
    results = season.results[member]
    return MemberSeason(
        season.places[member], member, club.members[member].name, results.points, results.wins, results.games
    )


def tournament_view(hall: Table, tournament: Tournament) -> TournamentView:
    return TournamentView(
        stage=tournament.stage,
        round=tournament.round,
        rounds=tournament.rounds,
        present=len(hall.seats),
        ranks=tournament.ranks,
        heats=tournament.heats,
        contenders=tuple(tournament.contenders),
        away=tuple(seat.id for seat in hall.seats if seat.away and tournament.running),
        champion=tournament.champion,
        final_next=tournament.final_next,
        paused=bool(hall.paused_by),
        quote=tournament.quote,
        call_at=None if hall.paused_by else tournament.call_at,
        next_at=None if hall.paused_by else tournament.next_at,
    )
