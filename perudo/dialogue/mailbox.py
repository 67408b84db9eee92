"""The stored state of one player's delivery. Anyone may read it, and only `delivery` writes it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from perudo.dialogue.advice import Lesson
from perudo.dialogue.replies import Reply
from perudo.dialogue.urgency import Urgency
from perudo.players.profile import Profile


class Channel(StrEnum):
    """Where a player is, and so how news reaches them."""

    PAGE = auto()
    CALL = auto()
    TEXT = auto()
    RING = auto()
    NOWHERE = auto()  # they play by voice, have hung up, and will call back


@dataclass(frozen=True, slots=True)
class Contents:
    """What a text or a ring carried, which is all that is needed to word it afresh. Turns are 0 when not carried."""

    after: int = 0
    through: int = 0
    turn: int = 0  # whose prompt it had
    dealt_on: int = 0  # the turn on which the dice that it gave were rolled
    replies: tuple[Reply, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    welcome: bool = False
    web: bool = False  # it spoke of playing in a browser
    ring_until: float = 0  # that of the gathering which a ring was for
    whatsapp: bool = False  # billed as one message, and outside the daily cap
    awaited: bool = True  # False for news that the next text will make up for


@dataclass(frozen=True, slots=True)
class Told:
    """How a player has been told that a turn is theirs."""

    turn: int = 0
    by: tuple[Channel, ...] = ()
    at: float | None = None  # when the prompt first reached them, as far as we can know: the timer runs from then
    shown_at: float = 0  # when their page last showed that it is open
    heard: bool = False  # they were surely still on the line for it
    wants_ring: bool = False  # they asked to be rung during this very turn
    reminded: bool = False  # their last text went after the reminder, with the timer running


@dataclass(frozen=True, slots=True)
class Stay:
    """A caller's time in their table's conference. Only an update of the call, a pull, can end it early."""

    call: str
    step: int
    language: str
    talk_only: bool = False  # no news is theirs
    wanted_at: float | None = None  # when there was first cause to pull them out
    pulled: bool = False


@dataclass(slots=True)
class Mailbox:
    """What waits for one player, and what they have been told so far."""

    replies: list[Reply] = field(default_factory=list)
    cursor: int = 0  # the last of the table's events that they have been told
    told: Told = field(default_factory=Told)
    dealt_on: int = 0  # the turn on which the last dice that they were given were rolled
    lessons: list[Lesson] = field(default_factory=list)
    spoken: int = 0  # the last event that a call has put to them, heard or not, or that we rang them about
    pin_by_ring: bool = False  # they have asked to be rung with a new PIN
    ring_until: float = 0  # their club is gathering, and until then they are to be rung about it
    stay: Stay | None = None
    free_to_talk_until: float = 0  # they are in their table's conference, or would join it if they had company
    on_page: bool = False  # a texter who has moved to a browser
    welcomed: bool = False  # they have had the notice that carriers require
    told_of_web: bool = False
    told_of_thrift: bool = False
    told_of_limit: bool = False
    interruptions: int = 0  # texts caused by news other than play, in this lobby or round
    muted: bool = False  # since a restore, which may have undone their opt-out
    retries: int = 0  # sends in a row that Twilio did not take
    unconfirmed: int = 0  # texts in a row of which nothing was ever heard
    bounces: int = 0  # texts in a row that it took and could not deliver


@dataclass(slots=True)
class Queue:
    """A player's place among those who wait for a send. It is stored in columns, so that SQL can find who is next."""

    urgency: int = Urgency.NONE
    waiting_since: float = 0
    ready_at: float = 0  # news is held until then, or until there is more
    busy_until: float = 0  # a send is in flight, or we are backing off
    on_call_until: float = 0


@dataclass(slots=True, kw_only=True)
class Recipient:
    """As much of a player as delivery needs."""

    profile: Profile = field(default_factory=Profile)
    mailbox: Mailbox = field(default_factory=Mailbox)
    queue: Queue = field(default_factory=Queue)

    @property
    def browses(self) -> bool:
        return self.profile.guest or self.mailbox.on_page
