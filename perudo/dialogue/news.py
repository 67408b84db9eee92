"""A run of events, boiled down to what is still worth telling."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from perudo.engine.events import BidMade, GameWon, Revealed, RoundDealt
from perudo.engine.moves import Bid
from perudo.tables.events import (
    Adjourned,
    CameBack,
    Configured,
    Covered,
    Event,
    Exit,
    Founded,
    GameDealt,
    Headline,
    HeldUp,
    HostPassed,
    Left,
    Moved,
    Paused,
    Reclaimed,
    Reminded,
    Renamed,
    Reopened,
    Restored,
    Resumed,
    Sat,
    TimeCalled,
    WentAway,
)
from perudo.tables.view import TableView


@dataclass(frozen=True, slots=True)
class NewName:
    """A seat has been renamed so many times since the listener was last told."""

    seat: int
    times: int


TableNews = (
    Sat
    | Left
    | HostPassed
    | NewName
    | Configured
    | Reopened
    | WentAway
    | CameBack
    | Paused
    | Resumed
    | HeldUp
    | Reclaimed
    | Founded
)


class Raise(NamedTuple):
    """A bid as news. `covered` is whether the computer made it for a person."""

    seat: int
    bid: Bid
    covered: bool = False


@dataclass(slots=True)
class News:
    """What one listener has yet to be told, sorted by kind."""

    headlines: list[Headline] = field(default_factory=list)
    table: list[TableNews] = field(default_factory=list)
    reveals: list[Revealed] = field(default_factory=list)
    closing: list[Raise] = field(default_factory=list)  # the bids that led to the latest reveal
    bids: list[Raise] = field(default_factory=list)  # this round's
    new_game: bool = False
    new_round: bool = False
    leavers: list[Left] = field(default_factory=list)  # those whose going had this round dealt again
    winner: int | None = None
    covered: bool = False  # the computer moved for the listener
    reminded: bool = False  # about the turn that is still running

    def puts_out(self, seat: int | None) -> bool:
        """Whether one of these reveals took that seat's last die."""
        return any(reveal.seat == seat and not reveal.dice_left for reveal in self.reveals)

    def shows_cover(self, me: int | None, bids: Iterable[Raise]) -> bool:
        """Whether these bids, or the latest challenge, include a move that the computer made for the listener."""
        challenged = any(shown.challenge_covered and shown.caller == me for shown in self.reveals[-1:])
        return challenged or any(bid.covered and bid.seat == me for bid in bids)

    def add(self, event: TableNews | Renamed) -> None:
        """Add news of the table, in place of any earlier news of the same thing."""
        earlier = next((each for each in self.table if _subject(each) == _subject(event)), None)
        if isinstance(event, Renamed):
            if Sat(event.seat) in self.table:
                return
            event = NewName(event.seat, earlier.times + 1 if isinstance(earlier, NewName) else 1)
        self.table = [*(each for each in self.table if each is not earlier), event]


def _subject(event: TableNews | Renamed) -> object:
    """What a piece of news is about. Later news of the same subject replaces earlier."""
    match event:
        case Configured():
            return event.setting
        case NewName() | Renamed():
            return Renamed, event.seat
        case WentAway() | CameBack():
            return WentAway, event.seat
        case Paused() | Resumed():
            return Paused
    return type(event), event.seat


def raises(view: TableView) -> list[Raise]:
    """This round's bids so far, for a recap."""
    bids = view.game.bids if view.game else ()
    return [Raise(seat, bid, covered=move in view.covered) for move, (seat, bid) in enumerate(bids)]


def news_from(events: Iterable[Event], me: int | None, spectate: bool = False) -> News:
    """Boil events down to the news for seat `me`.

    Unless `spectate` is set, rounds that were played without the listener are left out.
    """
    news, covering = News(), None
    for event in events:
        match event:
            case BidMade(seat, bid):
                news.bids.append(Raise(seat, bid, covered=seat == covering))
                news.reminded, covering = False, None
            case Revealed():
                if spectate or me in event.hands:
                    news.reveals.append(event)
                    news.closing = news.bids[:-1]
                news.table += news.leavers
                news.bids, news.leavers, covering = [], [], None
            case RoundDealt():
                news.bids, news.new_round, news.reminded = [], True, False
            case GameDealt():
                news = News(new_game=True, winner=news.winner)
            case GameWon(seat):
                news.bids, news.winner = [], seat
            case Covered(seat):
                covering = seat
                news.covered |= seat == me
            case Reminded(seat):
                news.reminded = seat == me
            case Restored():
                pass  # each player has a reply about it, which no fitting can cut
            case Moved() | Left(why=Exit.WENT_HOME):
                pass
            case Adjourned():
                news = News()
            case TimeCalled(seats) if me not in seats:
                pass
            case _ if isinstance(event, Headline):
                news.headlines.append(event)
            case Left(had_dice=True):
                news.leavers.append(event)
            case _:
                news.add(event)
    return news
