"""Which events are worth a text to whom, and who goes first when the number is busy."""

from collections.abc import Iterable
from enum import IntEnum

from perudo.engine.events import BidMade, GameWon, Revealed, RoundDealt
from perudo.tables.events import (
    Absence,
    Adjourned,
    Configured,
    Covered,
    Crowned,
    Event,
    Exit,
    FinalDrawn,
    GameDealt,
    HeldUp,
    HostPassed,
    Left,
    Paused,
    Reminded,
    Reopened,
    Resumed,
    Sat,
    TimeCalled,
    TournamentOpened,
    WentAway,
)
from perudo.tables.table import Phase
from perudo.tables.view import TableView

_INTERRUPTS_TALK = RoundDealt | GameWon | Configured | HostPassed | Left | Adjourned | TournamentOpened
Boundary = GameDealt | Revealed | GameWon | Adjourned
"""The events that end a lobby or a round."""

Progress = Boundary | BidMade | Covered | WentAway | FinalDrawn | Crowned
"""The events that are moves, or follow from them. All other news is an interruption, which causes only a few texts."""

_NOT_TO_MISS = Reminded | GameWon | Crowned | Reopened | GameDealt


class Urgency(IntEnum):
    PROMPT = 0  # on turn, or owed a reply
    DICE = 1  # new dice, or other news that no later text would repeat
    ONLOOKER = 2
    NONE = 3


def urgency(events: Iterable[Event], view: TableView, quiet: bool, on_page: bool) -> Urgency:
    """How soon these events should be texted. Someone on a page is texted only what they must not miss."""
    worth_it = (event for event in events if not on_page or isinstance(event, _NOT_TO_MISS))
    return min((_urgency(event, view, quiet) for event in worth_it), default=Urgency.NONE)


def _urgency(event: Event, view: TableView, quiet: bool) -> Urgency:
    """How soon one event should be texted to the viewer. NONE if it can wait for their next text."""
    me, hosts_lobby = view.me, view.phase is Phase.LOBBY and view.me == view.host
    if view.mine and view.mine.sitting_out:
        return Urgency.NONE
    if view.away:
        timed_out = me and event == WentAway(me, Absence.TIMED_OUT)
        return Urgency.DICE if timed_out or isinstance(event, GameWon | Crowned) else Urgency.NONE
    match event:
        case BidMade() if view.playing and not quiet:
            return Urgency.ONLOOKER
        case Reminded(seat) if seat == me:
            return Urgency.PROMPT
        case GameDealt() | Revealed() | RoundDealt() if view.playing:
            return Urgency.DICE
        case Revealed(seat=seat) | Covered(seat) if seat == me:
            return Urgency.DICE
        case Paused(seat) | Resumed(seat) | HeldUp(seat) if view.playing and seat != me:
            return Urgency.DICE
        case TimeCalled(seats) if me in seats:
            return Urgency.DICE
        case TournamentOpened() | FinalDrawn():
            return Urgency.ONLOOKER
        case GameWon() | Crowned():
            return Urgency.DICE
        case Reopened(seat) if seat != me:
            return Urgency.ONLOOKER
        case Left(why=Exit.WENT_HOME):
            return Urgency.NONE
        case Sat(seat) | Left(seat) if hosts_lobby and seat != me and not view.tournament:  # whose host gets its quote
            return Urgency.ONLOOKER
        case HostPassed() if hosts_lobby:
            return Urgency.ONLOOKER
    return Urgency.NONE


def interrupts_talk(events: Iterable[Event], view: TableView) -> bool:
    """Whether a caller must leave the conversation to hear of these. Bids wait, or there would be no conversation."""
    return view.my_turn or any(isinstance(event, _INTERRUPTS_TALK) for event in events)
