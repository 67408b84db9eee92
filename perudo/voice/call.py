"""A call's stored state, what a caller can give us, and what we give back."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from perudo.clubs.tournament import Stage
from perudo.dialogue.offers import Offers
from perudo.dialogue.replies import Gathering, Note
from perudo.dialogue.requests import Topic
from perudo.engine.moves import Move
from perudo.language import catalogue
from perudo.language.speech.cues import Lookup
from perudo.players.profile import Profile
from perudo.tables.table import Phase
from perudo.tables.view import TableView


class Screen(StrEnum):
    """The question that the caller was last asked, which is what their next entry answers."""

    PICKUP = auto()  # we rang, and voicemail may have answered
    PIN = auto()
    PLAY_OR_TALK = auto()
    CODE = auto()
    TALK_CODE = auto()  # of the table at which they would only talk
    TALK_ONLY = auto()
    IDLE = auto()
    ENDED = auto()
    # Homes
    FIRST = auto()
    LOBBY = auto()
    TURN = auto()
    WAIT = auto()
    REMATCH = auto()
    HALL = auto()  # between a tournament's heats, and after it
    # Menus
    LEVEL = auto()
    HOUSE = auto()
    DICE = auto()
    TIMER = auto()
    MENU = auto()
    MORE = auto()
    NAME = auto()
    TALK = auto()
    LEAGUE = auto()  # clubs and tournaments
    ROUNDS = auto()
    ENTRANT = auto()  # whom to remove
    # "Are you sure?"
    CONFIRM = auto()  # of a move
    DEALING = auto()
    RENAMING = auto()
    REPLACING_PIN = auto()
    STEPPING_AWAY = auto()
    LEAVING = auto()
    FORGETTING = auto()
    OPENING = auto()  # a tournament
    FOUNDING = auto()
    GATHERING = auto()
    REMOVING = auto()
    ENDING_ROUND = auto()
    ENDING_TOURNAMENT = auto()


HOMES = (Screen.FIRST, Screen.LOBBY, Screen.TURN, Screen.WAIT, Screen.REMATCH, Screen.HALL)
IN_PLAY = (Screen.TURN, Screen.WAIT, Screen.CONFIRM)
UNPROVEN = (Screen.PICKUP, Screen.PIN)
WAY_IN = (*UNPROVEN, Screen.PLAY_OR_TALK)
CODES = (Screen.CODE, Screen.TALK_CODE)
POLLED = (Screen.LOBBY, Screen.WAIT, Screen.REMATCH, Screen.HALL)
"""Screens on which the caller waits for others, and Twilio asks us for news every couple of seconds."""

ELSEWHERE = -1
"""Stands for the turn of a question that was asked at another table than the caller's."""


@dataclass(frozen=True, slots=True)
class Caller:
    """What a call's logic may know of its caller. Until they have proved who they are, they have no view."""

    profile: Profile
    view: TableView | None
    speech: bool = False
    textable: bool = False  # a text from us would reach them
    may_ring: bool = False
    league: TableView | None = None  # their tournament's hall, or their club
    offers: Offers = field(default_factory=Offers)
    texts: bool = True  # the server takes them
    gathered: bool = False  # their club has called them to a game


@dataclass(frozen=True, slots=True)
class Keys:
    """One whole entry. `finished` means that # ended it, and `spoken` is the move found in speech, if any."""

    digits: str = ""
    finished: bool = False
    spoke: bool = False
    spoken: Move | None = None

    @property
    def silent(self) -> bool:
        return not (self.digits or self.finished or self.spoke)


@dataclass(frozen=True, slots=True)
class Listen:
    """How to listen for the caller's entry. It ends at #, or after `timeout` seconds with no key."""

    timeout: int
    speech: bool = False
    waiting: bool = False  # the silence may be long, so a prompt with no lines is a soft sound


class Sound(Enum):
    """What a prompt can play between its words. The values are numbers, so that none is stored like a line of words."""

    PAUSE = 0
    DEAL = 1
    SLAM = 2
    TURN = 3
    WAITING = 4
    LOST_DIE = 5
    WIN = 6


Line = str | Sound


class ForeignLine(NamedTuple):
    """A line in another language than the call's."""

    line: str
    language: str


@dataclass(frozen=True, slots=True)
class Prompt:
    """What to say to a caller, and how to listen afterwards.

    With nothing to listen for, the call ends after its lines. With no lines either, it is never answered.
    """

    lines: tuple[Line, ...] = ()
    listen: Listen | None = None
    hints: tuple[str, ...] = ()
    language: str = field(default_factory=catalogue.current_language)
    offers: tuple[ForeignLine, ...] = ()  # of other languages
    conference: str = ""  # the name of one to wait in, where no key reaches us

    @property
    def words(self) -> str:
        return " ".join(line for line in self.lines if isinstance(line, str))


@dataclass(frozen=True, slots=True)
class Call:
    screen: Screen
    hash_word: str
    keyed_at: float
    stirred_at: float  # the last key or news
    spoke_at: float = 0
    asked_at: float = 0  # when the open question began to listen
    turn: int = 0  # the table's turn at that time
    silences: int = 0
    reactions_from: float = 0  # those before this have been told, or are not to be
    ring_offered: bool = False
    # What the next entry must be read against.
    pending: str = ""  # the move's keys, or the name, that waits to be confirmed
    fragment: str = ""  # keys that a pause cut off, and that the next entry may continue
    stray: str = ""  # single keys that may be meant for a menu that has closed
    # What # repeats.
    answer: tuple[Note | Topic | Lookup | Gathering, ...] = ()  # to the last request, to be worded afresh
    lead: tuple[str, ...] = ()  # the last news
    lead_has_bid: bool = False  # the standing bid is part of it


def home(view: TableView | None) -> Screen:
    """The screen for a caller who is in no menu."""
    if view is None or view.mine is None:
        return Screen.FIRST
    if (view.tournament and view.tournament.stage is not Stage.ENTRY) or (view.fixture and not view.game):
        return Screen.HALL
    if view.phase is Phase.OVER or not view.mine.ready:
        return Screen.REMATCH
    if view.phase is Phase.LOBBY:
        return Screen.LOBBY
    return Screen.TURN if view.my_turn else Screen.WAIT
