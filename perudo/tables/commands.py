"""Everything that can be done to a table, whether by a text, a key, a timer or a computer player."""

from dataclasses import dataclass

from perudo.clubs.tournament import Heat, Quote
from perudo.engine.moves import Move
from perudo.players.level import Level
from perudo.tables.events import Absence, Exit
from perudo.tables.house import House, Setting
from perudo.tables.reactions import Gesture
from perudo.tables.table import Claim, Fixture, Seat, Talker


@dataclass(frozen=True, slots=True)
class Sit:
    player: int
    name: str
    utc_offset: int = 0
    guest: bool = False


@dataclass(frozen=True, slots=True)
class SitAgain:
    seat: int


@dataclass(frozen=True, slots=True)
class Stand:
    seat: int
    why: Exit = Exit.LEFT


@dataclass(frozen=True, slots=True)
class Forget:
    """Drop the name of a seat that has been left."""

    seat: int


@dataclass(frozen=True, slots=True)
class Remove:
    by: int
    name: str


@dataclass(frozen=True, slots=True)
class Rename:
    seat: int
    name: str
    own_choice: bool = True


@dataclass(frozen=True, slots=True)
class NameCaller:
    by: int
    called: str  # their name until now
    name: str


@dataclass(frozen=True, slots=True)
class AskToTalk:
    talker: Talker


@dataclass(frozen=True, slots=True)
class AnswerTalker:
    by: int
    name: str
    admitted: bool


@dataclass(frozen=True, slots=True)
class StopTalking:
    call: str


@dataclass(frozen=True, slots=True)
class AddBots:
    by: int
    count: int
    level: Level


@dataclass(frozen=True, slots=True)
class SetLevel:
    by: int
    level: Level


@dataclass(frozen=True, slots=True)
class Configure:
    by: int
    setting: Setting
    value: int


@dataclass(frozen=True, slots=True)
class StartGame:
    by: int
    secret: str


@dataclass(frozen=True, slots=True)
class MakeMove:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class MakeComputerMove:
    turn: int
    move: Move


@dataclass(frozen=True, slots=True)
class ComputerExact:
    """The computer player in this seat calls Exact out of turn. With no seat, they all let the bid go by."""

    turn: int
    seat: int | None


@dataclass(frozen=True, slots=True)
class Attend:
    """Note that we have heard from this seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Linger:
    """Note that this seat is waiting on the line, which is not silence."""

    seat: int


@dataclass(frozen=True, slots=True)
class LastCall:
    """Note that the host is being told whom a deal would leave out."""

    by: int


@dataclass(frozen=True, slots=True)
class PauseGame:
    by: int


@dataclass(frozen=True, slots=True)
class ResumeGame:
    by: int


@dataclass(frozen=True, slots=True)
class StepAway:
    seat: int
    why: Absence


@dataclass(frozen=True, slots=True)
class HoldSeat:
    """Keep the seat of someone who has opted out, as away, until the game ends or for a day at most."""

    seat: int


@dataclass(frozen=True, slots=True)
class Skip:
    by: int


@dataclass(frozen=True, slots=True)
class StartTimer:
    """Start this turn's timer, since its prompt has gone out. On a call, that takes `after` seconds more to say."""

    turn: int
    after: float = 0


@dataclass(frozen=True, slots=True)
class RemindEarly:
    """Give now any reminder that falls due within `seconds`, since the mover cannot be spoken to again until then."""

    seconds: float


@dataclass(frozen=True, slots=True)
class StopTimer:
    """Stop this turn's timer, since its prompt never arrived, or cannot be answered for now."""

    turn: int


@dataclass(frozen=True, slots=True)
class Excuse:
    """Give this seat more time for its turn, while someone proves that it is theirs."""

    seat: int


@dataclass(frozen=True, slots=True)
class GoQuiet:
    """Make the game just dealt QUIET, to save money."""


@dataclass(frozen=True, slots=True)
class KeepUntil:
    """Keep the table until `moment`. A spending limit holds up play, so the days until then are not idle ones."""

    moment: float
    seat: int | None = None  # whom it keeps us from


@dataclass(frozen=True, slots=True)
class MakePrivate:
    """Let another lobby be the open one."""


@dataclass(frozen=True, slots=True)
class Tick:
    """Act on whichever deadline has passed."""


@dataclass(frozen=True, slots=True)
class Adjourn:
    """Make an empty lobby of a table whose evening is over."""


@dataclass(frozen=True, slots=True)
class Shift:
    """Move the table's times by `seconds`, for which no worker ran or by which the clock leapt, forward or back."""

    seconds: float


@dataclass(frozen=True, slots=True)
class Restore:
    """Deal the round again, passing over this many deals, since the database went back to a backup."""

    deals: int


@dataclass(frozen=True, slots=True)
class Close:
    why: Exit


@dataclass(frozen=True, slots=True)
class ShowReaction:
    seat: int
    gesture: Gesture


@dataclass(frozen=True, slots=True)
class MakeClaim:
    claim: Claim


@dataclass(frozen=True, slots=True)
class DropClaim:
    """Drop the claim on this player, which has been answered or withdrawn."""

    player: int


@dataclass(frozen=True, slots=True)
class ChangeBrowser:
    """Note that this seat's guest is now in another browser."""

    seat: int


@dataclass(frozen=True, slots=True)
class RestoreHost:
    """Give hosting back to this seat, which had it before a false claim that has been undone."""

    seat: int


@dataclass(frozen=True, slots=True)
class FoundClub:
    by: int
    name: str


@dataclass(frozen=True, slots=True)
class Gather:
    by: int


@dataclass(frozen=True, slots=True)
class OpenHall:
    """Make a tournament of a table at which nothing has been dealt."""


@dataclass(frozen=True, slots=True)
class SetQuote:
    """Store a tournament's likely length and cost. `told` is whether the host is being told them."""

    quote: Quote
    told: bool


@dataclass(frozen=True, slots=True)
class AskToStart:
    """Check that this seat may start the tournament now. It changes nothing."""

    by: int


@dataclass(frozen=True, slots=True)
class BeginRound:
    heats: tuple[Heat, ...]


@dataclass(frozen=True, slots=True)
class EndRound:
    by: int


@dataclass(frozen=True, slots=True)
class EndTournament:
    by: int


@dataclass(frozen=True, slots=True)
class ReportHeat:
    """Tell a hall how one of its heats stands. `people` has each seat, its player, and whether they are away."""

    heat: Heat
    people: tuple[tuple[int, int | None, bool], ...]
    ended: bool


@dataclass(frozen=True, slots=True)
class DealHeat:
    fixture: Fixture
    seats: tuple[Seat, ...]
    last_seat: int
    house: House
    filler: Level | None
    secret: str


@dataclass(frozen=True, slots=True)
class FollowHall:
    """Give a heat its tournament's pause, timer and host."""

    host: int
    paused_by: int | None
    timer: int | None
    resumed_by: int


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Send a heat's people back to its hall."""


HallCommand = SetQuote | AskToStart | BeginRound | ReportHeat | EndRound | EndTournament

Command = (
    Sit
    | SitAgain
    | Stand
    | Forget
    | Remove
    | Rename
    | NameCaller
    | AskToTalk
    | AnswerTalker
    | StopTalking
    | AddBots
    | SetLevel
    | Configure
    | StartGame
    | MakeMove
    | MakeComputerMove
    | ComputerExact
    | Attend
    | Linger
    | LastCall
    | PauseGame
    | ResumeGame
    | StepAway
    | HoldSeat
    | Skip
    | StartTimer
    | StopTimer
    | RemindEarly
    | Excuse
    | GoQuiet
    | KeepUntil
    | MakePrivate
    | ShowReaction
    | MakeClaim
    | DropClaim
    | ChangeBrowser
    | RestoreHost
    | Tick
    | Adjourn
    | Shift
    | Restore
    | Close
    | FoundClub
    | Gather
    | OpenHall
    | HallCommand
    | DealHeat
    | FollowHall
    | Dismiss
)
