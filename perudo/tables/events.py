"""What happens at a table, beside what happens in its games. Events name seats, never people."""

from dataclasses import dataclass
from enum import StrEnum, auto

from perudo.engine.events import GameEvent, Revealed
from perudo.engine.rules import Rules
from perudo.tables.house import Setting


class Exit(StrEnum):
    LEFT = auto()
    WENT_ELSEWHERE = auto()  # to another table: they stay in this one's club
    WENT_HOME = auto()  # at the end of an evening: nobody is told, and they stay in the club
    KICKED = auto()
    LAPSED = auto()  # waited too long at the open table
    STAYED_OUT = auto()  # the table fell idle
    SHUT_DOWN = auto()  # by the operator
    EXPIRED = auto()  # a finished tournament or a lapsed club closed, which is worth no text


class Absence(StrEnum):
    ASKED = auto()
    TIMED_OUT = auto()
    UNREACHABLE = auto()


@dataclass(frozen=True, slots=True)
class Sat:
    seat: int


@dataclass(frozen=True, slots=True)
class Left:
    seat: int
    why: Exit
    had_dice: bool = False


@dataclass(frozen=True, slots=True)
class HostPassed:
    seat: int


@dataclass(frozen=True, slots=True)
class Renamed:
    seat: int


@dataclass(frozen=True, slots=True)
class Configured:
    seat: int
    setting: Setting
    value: int


@dataclass(frozen=True, slots=True)
class Reopened:
    seat: int


@dataclass(frozen=True, slots=True)
class GameDealt:
    rules: Rules
    commitment: str


@dataclass(frozen=True, slots=True)
class Reminded:
    seat: int


@dataclass(frozen=True, slots=True)
class Covered:
    """The computer made the next move for a person."""

    seat: int


@dataclass(frozen=True, slots=True)
class WentAway:
    seat: int
    why: Absence


@dataclass(frozen=True, slots=True)
class CameBack:
    seat: int


@dataclass(frozen=True, slots=True)
class Reclaimed:
    """A guest's seat went to another browser."""

    seat: int
    had_dice: bool


@dataclass(frozen=True, slots=True)
class Restored:
    """The game went back to a backup, and goes on from this deal."""

    deal: int


@dataclass(frozen=True, slots=True)
class Paused:
    seat: int


@dataclass(frozen=True, slots=True)
class Resumed:
    seat: int


@dataclass(frozen=True, slots=True)
class HeldUp:
    """A spending limit keeps this seat from its turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class Founded:
    """The table became a club, or its club was renamed."""

    seat: int


@dataclass(frozen=True, slots=True)
class Adjourned:
    """A table's evening is over, and any game that was left unfinished."""


@dataclass(frozen=True, slots=True)
class TournamentOpened:
    """The table became a tournament's hall."""


@dataclass(frozen=True, slots=True)
class Moved:
    """A seat went from the hall to the heat with this id or, with None, back again."""

    seat: int
    table: int | None


@dataclass(frozen=True, slots=True)
class HeatBegan:
    """This heat has been dealt. The event follows those of the deal."""


@dataclass(frozen=True, slots=True)
class TimeCalled:
    """These seats' heats were ended early."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class FinalDrawn:
    """The final has been drawn. This is news for those who are left in the hall."""


@dataclass(frozen=True, slots=True)
class Crowned:
    """The tournament is over, with a champion if any heat was scored."""


Headline = TournamentOpened | HeatBegan | TimeCalled | FinalDrawn | Crowned
"""News of a tournament, which is never cut to save a segment."""

Ending = Revealed | Left | Reclaimed | Restored
"""The events that can end a deal."""

Event = (
    GameEvent
    | Sat
    | Left
    | HostPassed
    | Renamed
    | Configured
    | Reopened
    | GameDealt
    | Reminded
    | Covered
    | WentAway
    | CameBack
    | Paused
    | Resumed
    | HeldUp
    | Reclaimed
    | Restored
    | Founded
    | Adjourned
    | Moved
    | Headline
)
