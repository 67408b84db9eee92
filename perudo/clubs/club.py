"""A club's members and results. Results are kept as totals, so its state grows with its members and not its games.

A club may have thousands of members and every move asks about it, so anything that loops over them is cached.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple

from perudo.clubs.points import Scores, club_points


@dataclass(frozen=True, slots=True)
class Member:
    """One of a club's people. Once forgotten, they have neither `player` nor `name`, and keep their results."""

    player: int | None
    name: str | None
    seats: tuple[int, ...]  # each time that they sit down, they get a new one
    guest: bool = False
    left: bool = False
    outlasted: dict[int, int] = field(default_factory=dict)  # how often, by the other member's number


@dataclass(frozen=True, slots=True)
class Results:
    points: int = 0
    wins: int = 0
    games: int = 0


class Season(NamedTuple):
    """A calendar quarter, in UTC."""

    year: int
    quarter: int  # from 1

    @classmethod
    def at(cls, moment: float) -> "Season":
        day = datetime.fromtimestamp(moment, UTC)
        return cls(day.year, (day.month + 2) // 3)


@dataclass(frozen=True)
class SeasonResults:
    """One season's results, by member's number."""

    season: Season
    results: dict[int, Results]

    @cached_property
    def places(self) -> dict[int, int]:
        """Each member's place, best first: by points, then wins, then fewer games. A full tie shares its place."""
        order = sorted((-each.points, -each.wins, each.games, member) for member, each in self.results.items())
        first_with: dict[tuple[int, ...], int] = {}
        return {row[-1]: first_with.setdefault(row[:-1], place) for place, row in enumerate(order, start=1)}


@dataclass(frozen=True)
class Club:
    """A club's name, members and seasons. A member's number is their index in `members`."""

    name: str
    played_at: float  # its last deal, or its founding
    members: tuple[Member, ...] = ()
    seasons: tuple[SeasonResults, ...] = ()  # oldest first
    gathered_at: float | None = None
    named_after: tuple[int, ...] = ()  # the members whose names are in the club's

    @property
    def gatherable(self) -> list[int]:
        """The players whom GATHER may tell of a game: the members who have not left."""
        return [each.player for each in self.members if each.player and not each.left]

    @cached_property
    def has_phones(self) -> bool:
        return any(each.player and not (each.guest or each.left) for each in self.members)

    @cached_property
    def wanted(self) -> bool:
        """Whether anyone could come back to this club: a member who has not left, or who has results in it."""
        return any(each.player and self.remembers(number) for number, each in enumerate(self.members))

    @cached_property
    def regulars(self) -> list[int]:
        """The numbers of the members who have not been forgotten, from the one with most games down."""
        games: Counter[int] = Counter()
        for season in self.seasons:
            games.update({number: each.games for number, each in season.results.items()})
        return sorted(self._by_player.values(), key=lambda number: (-games[number], -number))

    @cached_property
    def _by_player(self) -> dict[int | None, int]:
        return {each.player: number for number, each in enumerate(self.members) if each.player}

    @cached_property
    def _by_seat(self) -> dict[int | None, int]:
        return {seat: number for number, each in enumerate(self.members) for seat in each.seats}

    def number_of(self, player: int | None) -> int | None:
        """This player's number as a member, or None if they are not one."""
        return self._by_player.get(player)

    def number_at(self, seat: int | None) -> int | None:
        """The number of the member who has had this seat, or None."""
        return self._by_seat.get(seat)

    def has_results(self, number: int) -> bool:
        return any(number in season.results for season in self.seasons)

    def remembers(self, number: int) -> bool:
        """Whether this member is still in the club, or has left results to come back to."""
        return not self.members[number].left or self.has_results(number)

    def gathered_within(self, seconds: float, now: float) -> bool:
        return self.gathered_at is not None and now < self.gathered_at + seconds

    def with_member(self, number: int, **changes: Any) -> "Club":
        """Change a member. If nothing changes, return this same object, so that what it has cached is kept."""
        if (member := replace(self.members[number], **changes)) == self.members[number]:
            return self
        return replace(self, members=(*self.members[:number], member, *self.members[number + 1 :]))

    def after_game(self, by_seat: Scores, winner: int | None, now: float) -> "Club":
        """Add a game's results. Only members count, so a game against computers alone earns nothing.

        `winner` is the seat of the person who won, or None if the computer did.
        """
        # Someone who left in mid-game and sat down again has two seats, and was dealt in at one.
        scored = {number: score for seat, score in by_seat.items() if (number := self.number_at(seat)) is not None}
        if len(scored) < 2:
            return self
        season, club = Season.at(now), self
        results = dict(next((each.results for each in self.seasons if each.season == season), {}))
        for number, score in scored.items():
            before, outlasted = results.get(number, Results()), self.members[number].outlasted
            results[number] = Results(
                before.points + club_points(scored, number),
                before.wins + (number == self.number_at(winner)),
                before.games + 1,
            )
            beaten = {other: outlasted.get(other, 0) + 1 for other in scored if scored[other] < score}
            club = club.with_member(number, outlasted=outlasted | beaten)
        seasons = [*(each for each in self.seasons if each.season != season), SeasonResults(season, results)]
        return replace(club, seasons=tuple(sorted(seasons, key=lambda each: each.season)))
