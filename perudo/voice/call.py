"""A call's stored state, what it knows of its caller, and what they key in."""

from dataclasses import dataclass, field

from perudo.dialogue.offers import Offers
from perudo.dialogue.replies import Gathering, Note
from perudo.dialogue.requests import Topic
from perudo.engine.moves import Move
from perudo.language.speech.cues import Lookup
from perudo.players.profile import Profile
from perudo.tables.view import TableView
from perudo.voice.screens import Screen

ELSEWHERE = -1
"""A call's `turn` once its caller has moved to another table, where the open question means nothing."""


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
class Call:
    """What a call remembers from one step to the next."""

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
