"""A tournament's state: rounds of heats with a break after each, then a final. Entrants are known by their seats."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from perudo.clubs import draw, points
from perudo.players.level import Level

FEWEST, MOST = 6, 64
USUAL_ROUNDS, MOST_ROUNDS = 3, 6
FINALISTS = 4
LAST_LOOK = 8  # seconds for which a finished heat keeps its players, so that they see how it ended
BREAK = 10  # seconds from when the last heat's players are back in the hall to the next draw
GRACE = 5 * 60  # the least time that slow tables get once half have finished


class Stage(StrEnum):
    ENTRY = auto()
    HEATS = auto()
    FINAL = auto()
    OVER = auto()

    @property
    def running(self) -> bool:
        return self in (Stage.HEATS, Stage.FINAL)


@dataclass(frozen=True, slots=True)
class Entrant:
    """A tournament's player. Once forgotten, they have neither `player` nor `name`, and keep their results."""

    player: int | None
    name: str | None
    left: bool = False
    points: int = 0
    wins: int = 0
    met: tuple[int, ...] = ()
    no_show: bool = False  # they have been drawn, and have left every move to the computer


@dataclass(frozen=True, slots=True)
class Heat:
    """One table of the current round, as last heard of. `dice` has all the people who were drawn at it."""

    table: int
    token: str
    dice: dict[int, int]
    seated: tuple[int, ...]  # those who have not left
    fallen: tuple[int, ...] = ()
    no_shows: tuple[int, ...] = ()
    stalled: bool = False  # everyone is away, or a spending limit holds it up
    ended_at: float | None = None
    called: bool = False  # it was ended early
    dismissed: bool = False  # its players are back in the hall

    @property
    def scores(self) -> dict[int, int]:
        return points.scores(self.dice, self.fallen, self.no_shows)


@dataclass(frozen=True, slots=True)
class Quote:
    """What the whole tournament is likely to take."""

    minutes: int = 0
    segments: int = 0
    cents: int = 0


class Rank(NamedTuple):
    seat: int
    name: str | None
    points: int
    wins: int
    left: bool


@dataclass(frozen=True)
class Tournament:
    """A tournament's entrants, their points, and the heats of its current round. Its hall's table holds it."""

    rounds: int = USUAL_ROUNDS  # before the final
    filler: Level | None = None  # the computer player that makes up a table of three
    quote: Quote = field(default_factory=Quote)
    quoted_to: int = 0  # the host who was last told what it would cost
    cents_told: int = 0
    entrants: dict[int, Entrant] = field(default_factory=dict)
    stage: Stage = Stage.ENTRY
    round: int = 0
    heats: tuple[Heat, ...] = ()
    drawn_at: float = 0
    call_at: float | None = None  # when the tables that are still playing will be stopped
    next_at: float | None = None  # when the break ends
    hurried_at: float | None = None  # when the host last ended a round
    champion: int | None = None

    @property
    def running(self) -> bool:
        return self.stage.running

    @property
    def playing(self) -> list[Heat]:
        return [heat for heat in self.heats if heat.ended_at is None]

    @cached_property
    def final(self) -> dict[int, int]:
        """The finalists' scores, once the final has been played."""
        played = self.round > self.rounds and self.heats and self.heats[0].ended_at is not None
        return self.heats[0].scores if played else {}

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        """The standings, best first.

        They go by place in the final, points, heats won, the points of those they met, and who entered first.
        """
        entrants = self.entrants

        def merit(seat: int) -> tuple[int, ...]:
            each = entrants[seat]
            rivals = sum(entrants[other].points for other in each.met)
            crowned = seat == self.champion  # with no final, someone who left may have more points
            return (
                crowned,
                seat in self.final,
                self.final.get(seat, 0),
                each.points,
                each.wins,
                not each.no_show,
                rivals,
                -seat,
            )

        order = ((seat, entrants[seat]) for seat in sorted(entrants, key=merit, reverse=True))
        return tuple(Rank(seat, each.name, each.points, each.wins, each.left) for seat, each in order)

    @property
    def remaining(self) -> list[int]:
        """The seats of the entrants who have not left, best first."""
        return [rank.seat for rank in self.ranks if not rank.left]

    @property
    def contenders(self) -> list[int]:
        """The seats that may still play the final or be champion, best first."""
        return [seat for seat in self.remaining if not self.entrants[seat].no_show]

    @property
    def final_next(self) -> bool:
        """Whether the next draw is the final's: the rounds are over, or only a table's worth of people are left."""
        return self.round >= self.rounds or len(self.remaining) <= FINALISTS

    @property
    def next_round(self) -> int:
        """The next round's number. The final is numbered after the last round, even if it comes early."""
        return (self.rounds if self.final_next else self.round) + 1

    def heat_of(self, seat: int) -> Heat | None:
        """The heat at which this entrant sits, or None if they are in the hall."""
        return next((heat for heat in self.heats if seat in heat.seated and not heat.dismissed), None)

    def with_entrant(self, seat: int, **changes: Any) -> "Tournament":
        return replace(self, entrants=self.entrants | {seat: replace(self.entrants[seat], **changes)})

    def with_heat(self, table: int, **changes: Any) -> "Tournament":
        return replace(self, heats=tuple(replace(h, **changes) if h.table == table else h for h in self.heats))

    def next_tables(self, chance: Random) -> list[list[int]]:
        """Draw the seats of each table of the next round."""
        if self.final_next:
            return [self.contenders[:FINALISTS]]
        return draw.draw(self.remaining, {seat: each.met for seat, each in self.entrants.items()}, chance)

    def with_round_begun(self, heats: Sequence[Heat], now: float) -> "Tournament":
        stage = Stage.FINAL if self.final_next else Stage.HEATS
        return replace(
            self, stage=stage, round=self.next_round, heats=tuple(heats), drawn_at=now, call_at=None, next_at=None
        )

    def with_heat_ended(self, table: int, now: float, called: bool = False) -> "Tournament":
        """End a heat as it stands, and give out its points. The final has none, and decides the champion."""
        scored = next(heat for heat in self.heats if heat.table == table).scores
        after = self.with_heat(table, ended_at=now, called=called)
        if self.stage is Stage.FINAL:
            finalists = sorted((rank for rank in after.ranks if rank.seat in scored), key=lambda rank: rank.left)
            return replace(after, champion=finalists[0].seat)
        for seat in scored:
            before, earned = self.entrants[seat], points.heat_points(scored, seat)
            after = after.with_entrant(
                seat,
                points=before.points + earned,
                wins=before.wins + (earned == points.HEAT_POINTS),
                met=(*before.met, *(other for other in scored if other != seat)),
                no_show=scored[seat] == points.NO_SHOW and (before.no_show or not before.met),
            )
        return after

    def with_time_limit(self, turn_timer: int, now: float) -> "Tournament":
        """Set the time at which the round's last heats are cut short.

        Once half of the tables have finished or stalled, the rest get as long again as the round has taken.
        """
        playing = self.playing
        if not playing:
            return replace(self, call_at=None)
        moving = sum(not heat.stalled for heat in playing)
        if self.call_at or len(playing) == len(self.heats) or 2 * moving > len(self.heats):
            return self
        return replace(self, call_at=now + max(GRACE, 2 * turn_timer, now - self.drawn_at))

    def with_waits_restarted(self, now: float) -> "Tournament":
        """Start every wait again, as after a pause or an outage."""
        heats = tuple(replace(heat, ended_at=heat.ended_at and min(heat.ended_at, now)) for heat in self.heats)
        call_at, next_at = self.call_at and now + GRACE, self.next_at and now + BREAK
        return replace(self, heats=heats, call_at=call_at, next_at=next_at, drawn_at=min(self.drawn_at, now))

    def deadline(self, paused: bool) -> float | None:
        """When the hall must next act: to bring back a finished heat, stop the slow ones, or draw the next round."""
        looks = [heat.ended_at + LAST_LOOK for heat in self.heats if heat.ended_at is not None and not heat.dismissed]
        waits = [] if paused else [moment for moment in (self.call_at, self.next_at) if moment]
        return min(looks + waits, default=None)
