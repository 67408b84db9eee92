"""Fits news into as few segments as it may take: first by shorter wording, then by leaving the oldest out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from perudo.dialogue.news import News, Raise, raises
from perudo.engine.view import View
from perudo.language.catalogue import _
from perudo.language.grammar import sentences
from perudo.language.reveals import consequence, my_place, result
from perudo.language.table_news import departures, table_news
from perudo.language.texts import game as telling
from perudo.language.texts import table
from perudo.language.texts.game import Style
from perudo.language.texts.phrases import your_dice
from perudo.language.texts.prompts import your_turn
from perudo.players.profile import Profile
from perudo.sms.gsm import segments
from perudo.tables.table import Phase
from perudo.tables.view import TableView

MOST_BIDS = 8
MOST_TABLE_NEWS = 7
MOST_REVEALS = 4


@dataclass(frozen=True, slots=True)
class _Cut:
    """How many of the latest of each kind of news to keep. The latest reveal and the standing bid always stay."""

    closing: int  # bids of the round that has just ended
    bids: int
    table: int
    older_reveals: int
    shrink_reveals: bool = False  # the older ones say only whose dice changed
    extras: bool = True  # sentences that the player can do without, such as the score


def fit(view: TableView, news: News, styles: Sequence[Style], thrifty: bool, frame: Callable[[str], str]) -> str:
    """Word as much of the news as fits, and return the whole text that `frame` makes of it.

    The room is one segment, or two if there is a reveal and it is not `thrifty`, or else whatever the barest wording
    takes. Of `styles`, the one that takes fewest segments is used, and the earlier of equals.
    """
    cuts = list(_cuts(news))
    barest = [frame(_tell(view, news, cuts[-1], style)) for style in (Style.PLAIN, Style.TERSE)]
    room = max(segments(barest[-1]), 2 if news.reveals and not thrifty else 1)
    if frame(""):
        # What goes round the news must not squeeze the teaching out of it.
        room = max(room, segments(frame(_tell(view, news, replace(cuts[-1], extras=True), styles[0]))))
    for cut in cuts:
        text = min((frame(_tell(view, news, cut, style)) for style in styles), key=segments)
        if segments(text) <= room:
            return text
    return min(barest, key=segments)


def styles_for(profile: Profile, view: TableView, news: News) -> tuple[Style, ...]:
    """Choose the styles to try, best first. Prompts teach a new player, and get terse for a practised one."""
    if news.reminded and not profile.practised:
        return Style.TEACHING, Style.PLAIN  # they have had this prompt once, and the warning matters more
    if view.guided or not profile.record.moves or not (profile.practised or news.reveals):
        return (Style.TEACHING,)
    if not profile.practised:
        return Style.TEACHING, Style.PLAIN
    first_palifico = news.new_round and view.game and view.game.palifico and profile.record.games <= 1
    return (Style.PLAIN,) if first_palifico else (Style.PLAIN, Style.TERSE)


def _cuts(news: News) -> Iterator[_Cut]:
    """Yield ever shorter selections of the news, the fullest first."""
    cut = _Cut(
        closing=min(len(news.closing), MOST_BIDS),
        bids=min(len(news.bids), MOST_BIDS),
        table=min(len(news.table), MOST_TABLE_NEWS),
        older_reveals=min(len(news.reveals[:-1]), MOST_REVEALS),
    )
    yield cut
    while cut.closing:
        yield (cut := replace(cut, closing=cut.closing - 1))
    while cut.bids > 1:
        yield (cut := replace(cut, bids=cut.bids - 1))
    if cut.older_reveals:
        yield (cut := replace(cut, shrink_reveals=True))
    while cut.table:
        yield (cut := replace(cut, table=cut.table - 1))
    while cut.older_reveals:
        yield (cut := replace(cut, older_reveals=cut.older_reveals - 1))
    yield replace(cut, extras=False)


def _tell(view: TableView, news: News, cut: _Cut, style: Style) -> str:
    """Word the news that `cut` keeps."""
    # The question comes first: after news of another player, it would seem to be about them.
    parts = [_(telling.STILL_THERE)] if news.reminded and view.my_turn else []
    parts += dict.fromkeys(table_news(view, event) for event in news.table[len(news.table) - cut.table :])  # once each
    if news.covered and cut.extras and not news.shows_cover(view.me, _kept(news, cut)):
        parts.append(_(telling.MOVED_FOR_YOU))
    for older in news.reveals[-1 - cut.older_reveals : -1]:
        parts.append(consequence(view, older) if cut.shrink_reveals else telling.reveal(view, older, style))
    if cut.closing:
        parts.append(telling.bids(view, news.closing[-cut.closing :]))
    parts += [telling.reveal(view, latest, style) for latest in news.reveals[-1:]]
    if news.leavers and (view.playing or news.winner) and (cut.extras or not news.reveals):
        parts.append(departures(view, news.leavers))
    if news.winner is not None and (cut.extras or not view.playing):
        parts.append(result(view, news.winner))
    if news.winner is not None or (news.puts_out(view.me) and cut.extras):
        parts.append(my_place(view))
    if news.winner is not None and cut.extras and sum(seat.wins for seat in view.seats) > 1:
        parts.append(table.score(view))
    if game := view.playing:
        return sentences(*parts, _round_so_far(view, game, news, cut, style))
    if view.phase is Phase.LOBBY and cut.table and not view.awaited:
        parts.append(table.headcount(view))
    return sentences(*parts, table.next_step(view) if cut.extras or not news.reveals else "")


def _kept(news: News, cut: _Cut) -> list[Raise]:
    return news.bids[len(news.bids) - cut.bids :]


def _round_so_far(view: TableView, game: View, news: News, cut: _Cut, style: Style) -> str:
    """Word the round in play: its heading if it is new, the latest bids, and whose turn it is."""
    parts = []
    if news.new_round:
        parts.append(telling.heading(view, game, news.new_game and (cut.extras or not news.reveals), style))
    if bids := (cut.extras and _kept(news, cut)) or raises(view)[-1:]:
        parts.append(telling.bids(view, bids, counted_in=None if news.new_round else game))
    if not view.my_turn:
        return sentences(*parts, your_dice(game.hand) if news.new_round else "", telling.waiting_for(view, game))
    parts += [your_dice(game.hand), your_turn(game, style)]
    if news.reminded and view.move_due and cut.extras:
        parts.append(_(telling.MOVES_SOON))
    return sentences(*parts)
