"""Which events are worth a text to whom, and who goes first when the number is busy."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from perudo.engine.events import BidMade, GameWon, Revealed, RoundDealt
from perudo.tables.events import Absence, Covered, Event, HostPassed, Left, Reminded, Reopened, Sat, WentAway


class Urgency(IntEnum):
    PROMPT = 0  # on turn, or owed a reply
    DICE = 1  # new dice, or other news that no later text would repeat
    ONLOOKER = 2
    NONE = 3


class Listener(NamedTuple):
    seat: int
    holds_dice: bool
    hosts_lobby: bool
    away: bool
    quiet: bool = False


def urgency(events: Iterable[Event], listener: Listener) -> Urgency:
    return min((_urgency(event, listener) for event in events), default=Urgency.NONE)


def _urgency(event: Event, listener: Listener) -> Urgency:
    me = listener.seat
    if listener.away:
        return Urgency.DICE if event == WentAway(me, Absence.TIMED_OUT) else Urgency.NONE
    match event:
        case BidMade() if listener.holds_dice and not listener.quiet:
            return Urgency.ONLOOKER
        case Reminded(seat) if seat == me:
            return Urgency.PROMPT
        case RoundDealt() if listener.holds_dice:
            return Urgency.DICE
        case Revealed(seat=seat) | Covered(seat) if seat == me:
            return Urgency.DICE
        case GameWon():
            return Urgency.DICE
        case Reopened(seat) if seat != me:
            return Urgency.ONLOOKER
        case Sat(seat) | Left(seat) if listener.hosts_lobby and seat != me:
            return Urgency.ONLOOKER
        case HostPassed() if listener.hosts_lobby:
            return Urgency.ONLOOKER
    return Urgency.NONE
