"""Which of the news a caller hears, in what order, and with what sounds."""

from collections.abc import Iterable

from perudo.dialogue.news import News, TableNews
from perudo.engine.events import Revealed
from perudo.language.catalogue import _
from perudo.language.grammar import sentences
from perudo.language.reveals import consequence, my_place, result
from perudo.language.speech import news as words
from perudo.language.table_news import departures, table_news
from perudo.language.tournament import headline
from perudo.tables.events import Configured, HostPassed, Paused, Resumed
from perudo.tables.reactions import Gesture
from perudo.tables.table import Seat
from perudo.tables.view import SeatView, TableView
from perudo.voice.call import Call
from perudo.voice.prompt import Line, Sound
from perudo.voice.screens import POLLED

MOST_BIDS = 8
MOST_TABLE_NEWS = 4
MOST_REVEALS = 3
MOST_HANDS = 3
"""The most hands that a reveal reads in full. With more, it gives what each added to the count. The menu has all."""
MOST_REACTIONS = 2
REACTION_KEEPS = 15  # seconds, after which it would be taken for a reaction to something else


def tell(view: TableView, news: News, chime: bool) -> list[Line]:
    """Word the news, with its sounds. The `chime` for their turn comes before the bids, so that they attend to them."""
    lines: list[Line] = [headline(view, event) for event in news.headlines]
    lines += [table_news(view, event) for event in _worth_telling(view, news)[-MOST_TABLE_NEWS:]]
    if news.covered and not news.shows_cover(view.me, [*news.closing, *news.bids]):
        lines.append(_(words.COVERED))
    lines += [consequence(view, older) for older in news.reveals[-MOST_REVEALS:-1]]
    lines += [words.bid_line(view, *each) for each in news.closing[-MOST_BIDS:]]
    if news.reveals:
        lines += _reveal(view, news.reveals[-1])
    if news.leavers:
        lines.append(departures(view, news.leavers))
    if news.winner is not None:
        lines += [Sound.WIN, result(view, news.winner)]
    if news.winner is not None or news.puts_out(view.me):
        lines.append(my_place(view))
    if news.new_round and view.game:
        lines += [Sound.DEAL, words.heading(view, view.game, news.new_game)]
    if chime:
        lines.append(Sound.TURN)
    lines += [words.bid_line(view, *each) for each in news.bids[-MOST_BIDS:]]
    return [sentences(line) if isinstance(line, str) else line for line in lines if line]


def _reveal(view: TableView, shown: Revealed) -> list[Line]:
    """Tell a reveal: the challenge, the dice, a moment in which to count them, and only then the verdict."""
    challenge, dice, count, outcome = words.reveal(view, shown, every_hand=len(shown.hands) <= MOST_HANDS)
    return [Sound.SLAM, challenge, dice, Sound.PAUSE, count, Sound.LOST_DIE if shown.change < 0 else "", outcome]


def reactions(call: Call, seats: Iterable[Seat | SeatView], me: int | None, now: float) -> list[tuple[int, Gesture]]:
    """The other seats' reactions that a waiting caller has yet to hear."""
    since = max(call.reactions_from, now - REACTION_KEEPS)
    fresh = [(s.id, s.reaction.gesture) for s in seats if s.reaction and s.reaction.at >= since and s.id != me]
    return fresh[:MOST_REACTIONS] if call.screen in POLLED else []


def changes_hall(view: TableView | None, news: News) -> bool:
    """Whether this news changes how a tournament stands, so that the hall's question must be put again."""
    paused = any(isinstance(event, Paused | Resumed) for event in news.table)
    return bool(view and view.tournament and (news.headlines or paused))


def _worth_telling(view: TableView, news: News) -> list[TableNews]:
    """Choose the table's news to tell. Who comes and goes in a hall is told only to its host, before the start."""
    if view.tournament is None or (view.me == view.host and not view.tournament.round):
        return news.table
    return [event for event in news.table if isinstance(event, Configured | HostPassed)]


def warning(view: TableView, news: News) -> str:
    """Warn a caller who has fallen silent. It stops being true with their next key, so # does not repeat it."""
    if news.covered and view.playing and view.away:
        return _(words.MARKED_AWAY)
    return _(words.REMINDER) if news.reminded and view.my_turn and view.move_due else ""
