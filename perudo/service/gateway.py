"""What the service needs from Twilio, and the answers that it can get."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

SEND_TIMEOUT = 5
"""Seconds for Twilio to connect, and again to answer."""

LEASE = 2 * SEND_TIMEOUT + 2
"""Seconds for which a send may be in flight. If they run out with no word, the process that held it has died."""


class Verdict(Enum):
    ACCEPTED = auto()
    DELIVERED = auto()
    UNKNOWN = auto()  # it may or may not have gone out
    BUSY = auto()  # try again soon
    LOOP_GUARD = auto()  # try again once Twilio's guard has lifted
    ACCOUNT = auto()  # nothing will go out until the operator acts, or a day has passed
    BOUNCED = auto()  # this phone missed it, and may get the next
    UNREACHABLE = auto()
    OPTED_OUT = auto()


@dataclass(frozen=True, slots=True)
class Receipt:
    verdict: Verdict
    error: int | None = None
    sid: str | None = None
    to: str | None = None  # known from a callback
    billed: bool = False  # it failed after leaving Twilio, which charges for it all the same


@dataclass(frozen=True, slots=True)
class OutgoingText:
    id: int
    to: str
    sender: str
    body: str


@dataclass(frozen=True, slots=True)
class OutgoingRing:
    id: int
    to: str
    new_pin: bool


@dataclass(frozen=True, slots=True)
class OutgoingPull:
    """An update that takes a call out of a conference, and on to the step that leaving would have led to anyway."""

    call: str
    step: int
    language: str


class Failure(NamedTuple):
    """What we do about an error code, and what the operator is told."""

    verdict: Verdict
    meaning: str
    remedy: str


class Gateway(Protocol):
    """Sends texts, places rings and updates calls. No method raises: whatever goes wrong is in the receipt."""

    def failure(self, code: int | None) -> Failure: ...

    def text(self, text: OutgoingText) -> Receipt: ...

    def ring(self, ring: OutgoingRing) -> Receipt: ...

    def pull(self, pull: OutgoingPull) -> Receipt: ...
