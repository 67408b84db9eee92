"""Answers meant for one person. They are queued as data, and worded against the table as it is when they go out."""

from dataclasses import dataclass
from enum import StrEnum, auto

from perudo.dialogue.requests import Ambiguity, Topic
from perudo.engine.refusal import Illegal
from perudo.review.grades import MoveGrade
from perudo.tables.refusal import Denied


class Note(StrEnum):
    """Replies that are no refusal, and carry nothing more than their name."""

    SEATED = auto()
    GIVEN_A_NAME = auto()
    NAMED = auto()
    NAMED_IN_TEXTS = auto()  # their name is one that texts cannot spell
    CALLER_NAMED = auto()
    LEARNING = auto()
    SEATS_CHANGED = auto()
    LEVEL_CHANGED = auto()
    UNSEATED = auto()
    LEFT_CLUB = auto()
    WITHDREW = auto()  # left a tournament that goes on
    KICKED = auto()
    LAPSED = auto()
    SHUT_DOWN = auto()
    FELL_IDLE = auto()
    RESTORED = auto()  # the game went back to a backup
    STILL_AWAITED = auto()  # a deal would leave people out
    LEFT_OUT = auto()
    FOUNDED = auto()
    CLUB_NAMED_IN_TEXTS = auto()  # they cannot spell the name that was chosen
    STANDINGS = auto()
    GAME_DROPPED = auto()  # a club's game lay unfinished for too long
    QUOTE = auto()  # a tournament's likely length and cost
    FILLED = auto()  # computer players will make up a tournament's smaller tables
    REMOVED = auto()
    HOSTING = auto()  # a tournament passed to someone who is playing a heat
    PAUSED = auto()
    UNPAUSED = auto()
    AWAY = auto()
    TIMED_OUT = auto()
    BACK = auto()
    SKIPPED = auto()
    STATUS = auto()
    SETTINGS = auto()
    COMMANDS = auto()
    TIP = auto()
    ODDS = auto()
    STATS = auto()
    BOARD = auto()
    REPLAY = auto()
    QUIET = auto()
    LOUD = auto()
    PIN = auto()
    RING_ON = auto()
    RING_OFF = auto()
    RINGS_VOIDED = auto()
    PIN_VOIDED = auto()
    LONG_SILENT = auto()
    WEB = auto()
    CLAIM_AGREED = auto()
    SEAT_CLAIMED = auto()  # no longer sent, but one may wait in a database from 1.1.0
    ASKS_TO_TALK = auto()
    TALKER_ADMITTED = auto()
    TALKER_DROPPED = auto()
    FORGET = auto()
    ERASED = auto()
    NOT_ERASED = auto()
    LANGUAGE = auto()
    HELP = auto()
    OPTED_OUT = auto()
    RESUMED = auto()
    UNREADABLE = auto()
    TOO_LONG = auto()
    # A move that was held back, since it may have been meant for another bid.
    DOUBLED = auto()
    EARLY = auto()
    INTERRUPTED = auto()
    COVERED = auto()
    WINDOW_CLOSING = auto()  # WhatsApp's 24 hours
    EXPENSIVE = "dear"  # the game is QUIET, since it takes much of what is left
    GONE_QUIET = auto()  # a spending limit is near


class Limit(StrEnum):
    MONTH = auto()
    DAY = auto()
    SHARE_OF_MONTH = auto()
    SHARE_OF_DAY = auto()

    @property
    def own(self) -> bool:
        """Whether this limit is one phone's share, and not the whole number's."""
        return self in (Limit.SHARE_OF_MONTH, Limit.SHARE_OF_DAY)


@dataclass(frozen=True, slots=True)
class Shortfall:
    """Says that the limits cannot cover this game. It would fit with `dice` each, unless that is 0.

    If the limit is a phone's share, `mine` says whether it is the reader's. Nobody is told whose else it is.
    """

    dice: int
    limit: Limit = Limit.MONTH
    mine: bool = False


@dataclass(frozen=True, slots=True)
class Budget:
    """How many more games the limits cover, or None where none would stop them."""

    table: int | None
    today: int | None
    phone: int | None


@dataclass(frozen=True, slots=True)
class SeatLost:
    """Tells someone that opting out gave up their seat. `code` is its table's or tournament's, unless that is over."""

    code: str | None
    tournament: bool = False


@dataclass(frozen=True, slots=True)
class Gathering:
    """Tells a member that a game is on at their club.

    After `until` it would be stale or come at night, and is dropped.
    """

    club: str
    table: str
    until: float


@dataclass(frozen=True, slots=True)
class Gathered:
    """How many members GATHER is texting, how many it can tell only on a page or a call, and how many it missed."""

    told: int
    if_they_look: int = 0
    missed: int = 0  # for the hour, or for a spending limit


@dataclass(frozen=True, slots=True)
class Reviewed:
    """The summary of one seat's review of a game, and what is needed to link to the rest."""

    token: str
    game: int
    seat: int
    accuracy: int
    costliest: MoveGrade | None


Reply = Reviewed | Gathering | Gathered | SeatLost | Note | Illegal | Denied | Ambiguity | Topic | Shortfall | Budget
"""Any reply. They are stored by value, so no two of these enums may share one."""
