"""A table's whole state, and what follows from it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from perudo.clubs import points
from perudo.clubs.club import Club
from perudo.clubs.tournament import MOST, Stage, Tournament
from perudo.engine.events import Revealed
from perudo.engine.game import Game
from perudo.engine.rules import MAX_SEATS
from perudo.players import names
from perudo.players.level import Level
from perudo.tables.house import DEFAULT_TIMER, House, Setting
from perudo.tables.reactions import Reaction


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()
    CLOSED = auto()


class Pause(StrEnum):
    DESERTED = auto()  # everyone is away
    ASKED = auto()
    LIMIT = auto()  # the mover cannot be told of their turn until a spending limit lifts


@dataclass(frozen=True, slots=True)
class Seat:
    """One place at a table. A person has a `player`, and a computer player has a `level`."""

    id: int
    name: str
    player: int | None = None
    level: Level | None = None
    old_name: str | None = None
    older_names: tuple[str, ...] = ()  # those before `old_name`, oldest first
    ready: bool = True  # will be dealt in; people must ask again after each game
    sitting_out: bool = False  # a game was dealt without them, and we have not heard from them since
    wins: int = 0
    away: bool = False
    held_until: float | None = None  # they have opted out, and lose the seat then unless they come back
    missed: int = 0  # turns in a row that the computer had to play
    covered: bool = False  # the computer has moved for them since we last heard from them
    covered_at: float = 0
    asked_again: bool = False  # for the next game, while out of this one
    seen_at: float = 0
    utc_offset: int = 0
    guest: bool = False  # a person with a browser and no phone
    dealt_with: tuple[int, ...] = ()  # the players of every game that they were dealt into here, themselves too
    reaction: Reaction | None = None
    nameable: bool = False  # a caller who has not chosen their name, so that the host may

    @property
    def human(self) -> bool:
        return self.level is None

    @property
    def old_names(self) -> tuple[str, ...]:
        return (*self.older_names, self.old_name) if self.old_name else ()


@dataclass(frozen=True, slots=True)
class Talker:
    """Someone who has called in only to talk. The call has no seat, though the phone may have one."""

    call: str
    player: int
    name: str
    admitted: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    """One player's time to move. The number only rises, so anything meant for an earlier turn can be told apart."""

    number: int = 0
    began_at: float = 0
    prompted_at: float | None = None
    reminded_at: float | None = None
    excused_until: float | None = None
    overdue: bool = False
    held_up: bool = False  # by a spending limit
    pauses: int = 0
    exact_passed: bool = False  # the computer players have let the bid go by without an Exact out of turn


@dataclass(frozen=True, slots=True)
class Fixture:
    """Which heat a table is. `hall`, `code`, `token`, `host` and `invitation_key` are its tournament's."""

    hall: int
    code: str
    token: str
    host: int
    round: int
    rounds: int
    number: int  # among the round's tables, from 1
    entrants: int
    ranks: dict[int, tuple[int, int]]  # the place and points at the draw of each seat that had played
    invitation_key: str = ""

    @property
    def final(self) -> bool:
        return self.round > self.rounds


@dataclass(frozen=True, slots=True)
class Claim:
    """The browser of the guest `claimant` says that it is really the guest `player`."""

    claimant: int
    player: int
    lapses_at: float  # when it is dropped unanswered, so that it cannot block a later one


@dataclass(frozen=True)
class Table:
    """A table's whole state, hidden dice included. Only `decide` makes a changed one."""

    code: str
    token: str
    active_at: float
    invitation_key: str = ""  # shows that a code was not guessed, and fits no later table with that code
    kept_until: float = 0  # a spending limit holds play up until then
    open: bool = False  # the one lobby that JOIN leads to without a code
    began_open: bool = False  # so its people may be strangers
    guided: bool = False  # a first game with lessons, from LEARN
    phase: Phase = Phase.LOBBY
    house: House = field(default_factory=House)

    # Its people
    seats: tuple[Seat, ...] = ()
    last_seat: int = 0  # the highest id given out, since none is used twice
    host: int = 0  # a seat's id, or 0 for none
    former: dict[int, str] = field(default_factory=dict)  # names of those who left, for news not yet told
    former_wins: dict[int, tuple[int, int]] = field(default_factory=dict)  # their players and wins, should they return
    talkers: tuple[Talker, ...] = ()
    claims: tuple[Claim, ...] = ()  # those that wait for an answer

    # Its latest lobby
    reopened_at: float = 0  # when a rematch was first asked for
    last_call_at: float | None = None  # when the host was told whom this lobby still waits for
    adjourned_at: float = 0  # when its last evening ended

    # Its latest game
    game: Game | None = None
    turn: Turn = field(default_factory=Turn)
    paused_by: int | None = None
    dealt_on: int = 0  # the turn on which the dice now held were rolled
    covered: tuple[int, ...] = ()  # which of this round's moves, from 0, the computer made for a person
    reclaimed: tuple[int, ...] = ()  # the seat of each claim that has had this round dealt again
    last_reveal: Revealed | None = None
    revealing_until: float = 0  # when the screens will have played the latest reveal, or a hall's heats have counted
    fallen: tuple[int, ...] = ()  # the seats that have lost their last die, in that order
    yet_to_move: tuple[int, ...] = ()  # the seats that have made no move of their own in this game
    no_shows: tuple[int, ...] = ()  # those of them that have been away, let their time run out, or left

    # What it is part of
    club: Club | None = None
    tournament: Tournament | None = None  # makes this table a hall
    fixture: Fixture | None = None  # makes it a heat

    # Changes

    def with_seat(self, seat_id: int, **changes: Any) -> "Table":
        return replace(self, seats=tuple(replace(s, **changes) if s.id == seat_id else s for s in self.seats))

    def with_turn(self, **changes: Any) -> "Table":
        return replace(self, turn=replace(self.turn, **changes))

    # Who is here

    def seat(self, seat_id: int) -> Seat:
        return next(seat for seat in self.seats if seat.id == seat_id)

    def seat_of(self, player: int) -> Seat:
        return next(seat for seat in self.seats if seat.player == player)

    def find_seat(self, player: int) -> Seat | None:
        """This player's seat, or None if they have none here."""
        return next((seat for seat in self.seats if seat.player == player), None)

    @property
    def host_seat(self) -> Seat | None:
        """The host's seat, or None if there is no host or they have left."""
        return next((seat for seat in self.seats if seat.id == self.host), None)

    def named(self, name: str) -> Seat | None:
        """The seat with that name, however it was typed."""
        exactly = (seat for seat in self.seats if seat.name == name)
        return next(exactly, None) or next((seat for seat in self.seats if names.same(seat.name, name)), None)

    def talker_named(self, name: str) -> Talker | None:
        return next((talker for talker in self.talkers if names.same(talker.name, name)), None)

    @cached_property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.human]

    @property
    def here(self) -> list[Seat]:
        """The people at this table now, without those whose seats a hall keeps while they play a heat."""
        return [seat for seat in self.people if not (self.tournament and self.tournament.heat_of(seat.id))]

    @cached_property
    def ready(self) -> list[Seat]:
        """The seats that are in the game, or that will be dealt into the next."""
        return [seat for seat in self.seats if seat.ready]

    @cached_property
    def awaited(self) -> list[Seat]:
        """The people from the last game who may yet ask for the next."""
        return [seat for seat in self.seats if not (seat.ready or seat.sitting_out)]

    @property
    def full(self) -> bool:
        return len(self.ready) >= (MOST if self.tournament else MAX_SEATS)

    @cached_property
    def has_phones(self) -> bool:
        return not all(seat.guest for seat in self.people)

    def is_guest_among_phones(self, seat_id: int) -> bool:
        """Whether this is a guest at a table with phones. Those cost money, so such a guest may not deal or host."""
        return self.has_phones and any(seat.guest for seat in self.seats if seat.id == seat_id)

    @property
    def names_by_seat(self) -> dict[int, str]:
        """The name of each seat, and of each that was lately left."""
        return self.former | {seat.id: seat.name for seat in self.seats}

    @property
    def names(self) -> list[str]:
        """Everyone who has sat here and is still remembered, in the order in which they sat down."""
        return [name for _, name in sorted(self.names_by_seat.items())]

    # The house rules as they apply now

    @cached_property
    def solo(self) -> bool:
        """Whether one person at most is in this game.

        Someone who waits for the next does not change how it is played.
        """
        if self.game and self.phase is not Phase.LOBBY:
            return sum(seat.id in self.game.hands for seat in self.people) <= 1
        return sum(seat.ready or seat in self.awaited for seat in self.people) <= 1

    @property
    def timer(self) -> int:
        """Seconds for a turn, or 0 for no limit."""
        if self.house.timer is not None:
            return self.house.timer
        return 0 if self.solo else DEFAULT_TIMER

    @property
    def odds(self) -> bool:
        """Whether players may ask for the odds. Unless it is set, they may only against the computer."""
        return self.solo if self.house.odds is None else self.house.odds

    @property
    def settings(self) -> dict[Setting, int]:
        """Each house rule's value, as SET would give it."""
        rules = self.house.rules
        return {
            Setting.ROUNDS: self.tournament.rounds if self.tournament else 0,
            Setting.DICE: rules.dice,
            Setting.TIMER: self.timer,
            Setting.WILD: rules.wild,
            Setting.PALIFICO: rules.palifico,
            Setting.EXACT: rules.exact,
            Setting.LADDER: rules.ladder,
            Setting.CLASSIC: rules.classic,
            Setting.ODDS: self.odds,
            Setting.QUIET: self.house.quiet,
            Setting.TALK: self.house.talk,
        }

    # The game

    @cached_property
    def mover(self) -> Seat | None:
        """The seat on turn, or None unless a game is being played."""
        return self.seat(self.game.mover) if self.game and self.phase is Phase.PLAYING else None

    @cached_property
    def computer_due(self) -> bool:
        """Whether the next move is the computer's: for its own seat, or for someone who is away or out of time."""
        mover = self.mover
        return mover is not None and (not mover.human or mover.away or self.turn.overdue) and not self.deserted

    def holds_dice(self, seat_id: int) -> bool:
        return bool(self.game and self.phase is Phase.PLAYING and self.game.hands.get(seat_id))

    def is_out(self, seat_id: int) -> bool:
        """Whether this seat was dealt into the game that is being played, and has lost all its dice."""
        return bool(self.game and self.phase is Phase.PLAYING and self.game.hands.get(seat_id) == ())

    @cached_property
    def deserted(self) -> bool:
        """Whether every person in the game is away while one of them still has dice, so that play waits for them."""
        people = [seat for seat in self.people if seat.ready]
        return all(seat.away for seat in people) and any(self.holds_dice(seat.id) for seat in people)

    @cached_property
    def pause(self) -> Pause | None:
        """Why play is waiting, or None if it is not."""
        if self.deserted:
            return Pause.DESERTED
        if self.turn.held_up:
            return Pause.LIMIT
        return Pause.ASKED if self.paused_by and self.mover else None

    @property
    def on_pause(self) -> bool:
        """Whether someone has paused the game that is being played, or the tournament whose hall this is."""
        return bool(self.paused_by and (self.mover or self.tournament))

    @cached_property
    def scores(self) -> dict[int, int]:
        """Each person's score in the latest game, leavers included. In a club or a heat, no-shows come last."""
        computers = {seat.id for seat in self.seats if not seat.human}
        counts = self.game.counts if self.game else {}
        people = {seat: dice for seat, dice in counts.items() if seat not in computers}
        return points.scores(people, self.fallen, self.no_shows if self.fixture or self.club else ())

    @property
    def places(self) -> dict[int, int]:
        """The places that the latest game has settled, by seat and best first. Computer players have them too."""
        if self.game is None:
            return {}
        out = {seat: len(self.game.hands) - order for order, seat in enumerate(self.fallen)}
        return ({self.game.winner: 1} if self.game.winner else {}) | dict(reversed(out.items()))

    def can_review(self, seat_id: int) -> bool:
        """Whether the latest game has been won, and this seat made a move of its own in it."""
        game = self.game
        return bool(game and game.winner is not None and seat_id in game.hands and seat_id not in self.yet_to_move)

    # Tournaments

    @property
    def join_code(self) -> str:
        """The code that players know this table by. A heat goes by its tournament's."""
        return (self.fixture or self).code

    @property
    def competing(self) -> bool:
        """Whether to leave this table would be to give up a tournament."""
        return bool(self.fixture or (self.tournament and self.tournament.running))

    @property
    def tournament_over(self) -> bool:
        """Whether this is the hall of a tournament that has ended."""
        return self.tournament is not None and self.tournament.stage is Stage.OVER
