"""What a player can ask for, by text, by key or by tap."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from perudo.engine.moves import Move
from perudo.players.level import Level
from perudo.tables.house import Setting
from perudo.tables.reactions import Gesture


class Ask(Enum):
    """Requests that carry nothing more than their name."""

    GO = auto()
    SOLO = auto()  # a private game against the computer; a key in the first menu, with no word of its own
    LEARN = auto()
    AGAIN = auto()
    LEAVE = auto()
    AWAY = auto()
    BACK = auto()
    SKIP = auto()
    PAUSE = auto()
    UNPAUSE = auto()  # a key and a button. By text it is GO
    STATUS = auto()
    SETTINGS = auto()
    COMMANDS = auto()
    TIP = auto()
    ODDS = auto()
    STATS = auto()
    BOARD = auto()
    REPLAY = auto()
    REVIEW = auto()
    BUDGET = auto()
    QUIET = auto()
    LOUD = auto()
    PIN = auto()
    RING_ON = auto()
    RING_OFF = auto()
    WEB = auto()
    ALLOW = auto()  # agrees to the one claim that waits
    STANDINGS = auto()
    GATHER = auto()
    END_ROUND = auto()
    END_TOURNAMENT = auto()
    FORGET = auto()
    ERASE = auto()  # confirms FORGET with another word, so that a doubled FORGET erases nothing


class Topic(StrEnum):
    BASICS = auto()
    BID = auto()
    DUDO = auto()
    WILD = auto()
    PALIFICO = auto()
    EXACT = auto()
    LADDER = auto()
    CLASSIC = auto()
    TIMER = auto()
    CALLS = auto()


class Ambiguity(StrEnum):
    """What we must ask about a message that has more than one meaning, or lacks a part."""

    HALF_A_BID = auto()  # "4", "fours"
    WHICH_MOVE = auto()  # "3 4 5", "3 4s or dudo?", "not dudo", "call"
    SET = auto()  # "SET DICE", "SET BANANA ON"
    BOT = auto()
    JOIN = auto()
    KICK = auto()
    NAME = auto()
    RING = auto()
    CLUB = auto()
    STOP = auto()  # "oops wrong number", "haha stop it"
    RENAME = auto()  # "This is Awesome"
    LEAVE = auto()  # "can u leave", "new phone"
    ANOTHER_TABLE = auto()  # LEARN or NEW from a seat among friends
    LANGUAGE = "which_language"  # "don't text me in Spanish"
    FINISH = auto()  # "FINISH" with no ROUND or TOURNAMENT


@dataclass(frozen=True, slots=True)
class Join:
    """Asks for a seat at the table with this code, or else at the open table.

    `name` is as typed. `bare` marks a code sent with no JOIN, which from a seated player may be a mistyped bid.
    """

    code: str | None = None
    name: str | None = None
    bare: bool = False


@dataclass(frozen=True, slots=True)
class New:
    name: str | None = None
    tournament: bool = False


@dataclass(frozen=True, slots=True)
class Found:
    """Make this table a club. `name` is as typed. With none, it is named after its founder."""

    name: str | None = None


@dataclass(frozen=True, slots=True)
class Bots:
    """Asks for computer players.

    With no count, a level is for the computer players who were just added without one, if there are any.
    """

    count: int | None = 1
    level: Level = Level.NORMAL


@dataclass(frozen=True, slots=True)
class Set:
    """Asks to change a house rule.

    A switch is 1 or 0, and a timer is in seconds, with 0 for none. The table checks the range.
    """

    setting: Setting
    value: int


@dataclass(frozen=True, slots=True)
class Play:
    """Asks to make a move. It need not be legal, nor even possible: the engine says why not."""

    move: Move


@dataclass(frozen=True, slots=True)
class Explain:
    topic: Topic = Topic.BASICS


@dataclass(frozen=True, slots=True)
class Kick:
    name: str


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class NameCaller:
    """Asks, as host, to give `name` to the caller who is now `called` something that they did not choose.

    In an offer, `name` is empty.
    """

    called: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class React:
    gesture: Gesture


@dataclass(frozen=True, slots=True)
class Vouch:
    """Agrees to this claimant's claim to be a guest whom the table knows, or refuses it."""

    agreed: bool
    claimant: int


@dataclass(frozen=True, slots=True)
class Admit:
    """Lets in, as host, someone who has called only to talk. Without `agreed` it drops them, at any time."""

    name: str
    agreed: bool = True


@dataclass(frozen=True, slots=True)
class Unclear:
    """A text that we could not act on without asking what it meant."""

    doubt: Ambiguity


@dataclass(frozen=True, slots=True)
class Speak:
    """Asks for this language."""

    language: str


Request = (
    Speak
    | Ask
    | Join
    | New
    | Found
    | Bots
    | Set
    | Play
    | Explain
    | Kick
    | Name
    | React
    | Vouch
    | Admit
    | NameCaller
    | Unclear
)


@dataclass(frozen=True, slots=True)
class Offhand:
    """A request in words that may be only chat. It is carried out if nothing can be lost by it."""

    request: Request


class Aside(Enum):
    """Texts that are no request to the game, or whose meaning depends on who sent them."""

    STOP = auto()  # an opt-out keyword on its own
    STOP_IN_WORDS = auto()  # any other opt-out, which we may have misread
    STOP_OR_FINISH = auto()  # TERMINAR, which from a tournament's host is as likely half of TERMINAR RONDA
    PLAY = auto()  # JUGAR, which finds a table, or deals for a host
    START = auto()  # opts in, or deals for a host who never opted out
    RESUME = auto()  # the other opt-in words: UNSTOP and YES
    HELP = auto()
    NOISE = auto()  # a reaction or an automatic reply, which gets silence
    UNREADABLE = auto()
    TOO_LONG = auto()


Meaning = Request | Offhand | Aside
