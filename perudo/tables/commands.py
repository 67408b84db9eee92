"""Everything that can be done to a table, whether by a text, a key, a timer or a computer player.

These are only data, and are never stored. `permissions` says who may give each, and `decide` carries it out. `seat` is
the seat that a command is about, and `by` the seat that gives it.
"""

from dataclasses import dataclass

from perudo.clubs.tournament import Heat, Quote
from perudo.engine.moves import Move
from perudo.players.level import Level
from perudo.tables.events import Absence, Exit
from perudo.tables.house import House, Setting
from perudo.tables.reactions import Gesture
from perudo.tables.table import Claim, Fixture, Seat, Talker

# Seats and names


@dataclass(frozen=True, slots=True)
class Sit:
    """Give this player a new seat."""

    player: int
    name: str
    utc_offset: int = 0
    guest: bool = False


@dataclass(frozen=True, slots=True)
class SitAgain:
    """Count this seat in for the next game."""

    seat: int


@dataclass(frozen=True, slots=True)
class Stand:
    """Give up this seat."""

    seat: int
    why: Exit = Exit.LEFT


@dataclass(frozen=True, slots=True)
class HoldSeat:
    """Keep the seat of someone who has opted out, as away, until the game ends or for a day at most."""

    seat: int


@dataclass(frozen=True, slots=True)
class Forget:
    """Erase the name of a seat that has been left."""

    seat: int


@dataclass(frozen=True, slots=True)
class Rename:
    """Change this seat's name. Unless that is their `own_choice`, the host may change it again."""

    seat: int
    name: str
    own_choice: bool = True


@dataclass(frozen=True, slots=True)
class NameCaller:
    """Give a name to a caller who has not chosen one."""

    by: int
    called: str  # their name until now
    name: str


@dataclass(frozen=True, slots=True)
class ShowReaction:
    seat: int
    gesture: Gesture


SeatCommand = Sit | SitAgain | Stand | HoldSeat | Forget | Rename | NameCaller | ShowReaction


# Setting up a game


@dataclass(frozen=True, slots=True)
class AddBots:
    by: int
    count: int
    level: Level


@dataclass(frozen=True, slots=True)
class SetLevel:
    """Change the level of the computer players who were just added without one."""

    by: int
    level: Level


@dataclass(frozen=True, slots=True)
class Remove:
    """Take away the seat of whoever has this name."""

    by: int
    name: str


@dataclass(frozen=True, slots=True)
class Configure:
    by: int
    setting: Setting
    value: int


@dataclass(frozen=True, slots=True)
class GoQuiet:
    """Make the game just dealt QUIET, to save money."""


@dataclass(frozen=True, slots=True)
class LastCall:
    """Note that the host is being told whom a deal would leave out."""

    by: int


@dataclass(frozen=True, slots=True)
class StartGame:
    by: int
    secret: str


@dataclass(frozen=True, slots=True)
class MakePrivate:
    """Make the open table an ordinary one, so that another lobby can be the open one."""


SetupCommand = AddBots | SetLevel | Remove | Configure | GoQuiet | LastCall | StartGame | MakePrivate


# Moves


@dataclass(frozen=True, slots=True)
class MakeMove:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class MakeComputerMove:
    """Play this move for the seat on turn, unless that turn has passed."""

    turn: int
    move: Move


@dataclass(frozen=True, slots=True)
class ComputerExact:
    """Call Exact out of turn for the computer player in this seat. With no seat, note that none of them calls it."""

    turn: int
    seat: int | None


@dataclass(frozen=True, slots=True)
class Skip:
    """Have the computer move now for a player who is slow."""

    by: int


MoveCommand = MakeMove | MakeComputerMove | ComputerExact | Skip


# Who is here, and the turn's timer


@dataclass(frozen=True, slots=True)
class Attend:
    """Note that we have heard from this seat, which brings them back if they were away."""

    seat: int


@dataclass(frozen=True, slots=True)
class Linger:
    """Note that this seat is still waiting on a call. Unlike `Attend`, it does not bring them back from being away."""

    seat: int


@dataclass(frozen=True, slots=True)
class StepAway:
    """Mark this seat as away, so that the computer moves for them."""

    seat: int
    why: Absence


@dataclass(frozen=True, slots=True)
class PauseGame:
    by: int


@dataclass(frozen=True, slots=True)
class ResumeGame:
    by: int


@dataclass(frozen=True, slots=True)
class StartTimer:
    """Start this turn's timer, since its prompt has gone out. On a call, that takes `after` seconds more to say."""

    turn: int
    after: float = 0


@dataclass(frozen=True, slots=True)
class StopTimer:
    """Stop this turn's timer, since its prompt never arrived, or cannot be answered for now."""

    turn: int


@dataclass(frozen=True, slots=True)
class RemindEarly:
    """Remind the mover now if that is due within `seconds`, since their call cannot speak again until then."""

    seconds: float


@dataclass(frozen=True, slots=True)
class Excuse:
    """Give this seat more time for its turn, while someone proves that it is theirs."""

    seat: int


TimerCommand = Attend | Linger | StepAway | PauseGame | ResumeGame | StartTimer | StopTimer | RemindEarly | Excuse


# Callers who only talk


@dataclass(frozen=True, slots=True)
class AskToTalk:
    """Add someone who has called in only to talk, to wait for the host's answer."""

    talker: Talker


@dataclass(frozen=True, slots=True)
class AnswerTalker:
    """Let in someone who has called only to talk, or drop them."""

    by: int
    name: str
    admitted: bool


@dataclass(frozen=True, slots=True)
class StopTalking:
    """Take off the table the talker whose call this is."""

    call: str


TalkCommand = AskToTalk | AnswerTalker | StopTalking


# Claims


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


ClaimCommand = MakeClaim | DropClaim | ChangeBrowser | RestoreHost


# Clubs


@dataclass(frozen=True, slots=True)
class FoundClub:
    """Make the table a club, or rename its club."""

    by: int
    name: str


@dataclass(frozen=True, slots=True)
class Gather:
    """Note that the club's members are being told of a game."""

    by: int


@dataclass(frozen=True, slots=True)
class LeaveClub:
    """Stop gathering a member who has no seat to leave."""

    member: int


ClubCommand = FoundClub | Gather | LeaveClub


# Tournaments: what only a hall understands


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
    """Send a hall's people to these heats, which have just been dealt."""

    heats: tuple[Heat, ...]


@dataclass(frozen=True, slots=True)
class ReportHeat:
    """Tell a hall how one of its heats stands. `people` has each seat, its player, and whether they are away."""

    heat: Heat
    people: tuple[tuple[int, int | None, bool], ...]
    ended: bool
    verdict_in: float = 0  # seconds until the heat's own screens have counted the dice that led to this


@dataclass(frozen=True, slots=True)
class EndRound:
    """Stop the heats that are still being played, and score them as they stand."""

    by: int


@dataclass(frozen=True, slots=True)
class EndTournament:
    by: int


HallCommand = SetQuote | AskToStart | BeginRound | ReportHeat | EndRound | EndTournament


# Tournaments: opening a hall, and running its heats


@dataclass(frozen=True, slots=True)
class OpenHall:
    """Make a tournament of a table at which nothing has been dealt."""


@dataclass(frozen=True, slots=True)
class DealHeat:
    """Make a heat of a new table: seat these people from the hall, and deal."""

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


TournamentCommand = OpenHall | DealHeat | FollowHall | Dismiss


# Time passing, and the operator


@dataclass(frozen=True, slots=True)
class Tick:
    """Act on whichever deadline has passed."""


@dataclass(frozen=True, slots=True)
class KeepUntil:
    """Do not count the table as idle until `moment`, since a spending limit or an outage holds up play."""

    moment: float
    seat: int | None = None  # the player whom we cannot tell of their turn


@dataclass(frozen=True, slots=True)
class Adjourn:
    """Make an empty lobby of a table whose evening is over."""


@dataclass(frozen=True, slots=True)
class Shift:
    """Move the table's times by `seconds`, which is how long no worker ran or how far the clock leapt."""

    seconds: float


@dataclass(frozen=True, slots=True)
class Restore:
    """Deal the round again after a restore from a backup, passing over this many deals."""

    deals: int


@dataclass(frozen=True, slots=True)
class Close:
    why: Exit


UpkeepCommand = Tick | KeepUntil | Adjourn | Shift | Restore | Close


Command = (
    SeatCommand
    | SetupCommand
    | MoveCommand
    | TimerCommand
    | TalkCommand
    | ClaimCommand
    | ClubCommand
    | HallCommand
    | TournamentCommand
    | UpkeepCommand
)
