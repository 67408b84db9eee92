"""Help that fits the moment: bids that would work, the odds, which lesson is due, and which refusal still holds."""

from collections.abc import Collection
from enum import StrEnum, auto

from perudo.dialogue.news import News
from perudo.engine.moves import Bid
from perudo.engine.odds import as_percent, chance
from perudo.engine.refusal import Illegal
from perudo.engine.rules import FACES
from perudo.engine.view import View
from perudo.players.profile import Record
from perudo.tables.refusal import Denied
from perudo.tables.view import TableView


class Lesson(StrEnum):
    RAISE = auto()
    DUDO = auto()
    WILD = auto()
    ONES = auto()  # halving and doubling


def examples(game: View) -> list[Bid]:
    """Suggest up to three legal bids, each of a different kind: the least raise, one more die, and 1s."""
    if game.standing is None:
        # About a quarter of the dice: safe enough, and high enough that the round does not crawl.
        return [Bid(min(game.dice_in_play // 2, round(game.dice_in_play / 4 + 0.6)), 4)]
    lowest = sorted(game.lowest_bids())
    aces = [bid for bid in lowest if game.wild and bid.face == 1]
    plain = [bid for bid in lowest if bid not in aces]
    higher = [bid for bid in plain if bid.quantity > plain[0].quantity]
    return plain[:1] + higher[:1] + aces


def percent(game: View, bid: Bid) -> int:
    """The chance that a bid holds, in percent, from the viewer's own dice."""
    return as_percent(chance(bid, game.hand, game.dice_in_play, game.wild))


def lessons_due(view: TableView, news: News, taught: Collection[Lesson]) -> tuple[Lesson, ...]:
    """List the guided game's lessons to teach, with those that matter now first.

    A game can be over in three rounds, so from the second the rest are due too.
    """
    untaught = [lesson for lesson in Lesson if view.guided and lesson not in taught]
    if (game := view.playing) is None:
        return tuple(untaught) if news.reveals and news.winner is not None else ()
    facing = game.standing if view.my_turn else None
    on_ones = game.standing is not None and game.standing.face == 1
    if on_ones or not game.lowest_bids():
        untaught = [lesson for lesson in untaught if lesson is not Lesson.RAISE]  # its advice would be refused
    matters = {
        Lesson.RAISE: facing,
        Lesson.DUDO: facing or news.reveals,
        Lesson.WILD: 1 in game.hand or on_ones or any(shown.wild_ones for shown in news.reveals),
        Lesson.ONES: on_ones or (facing and Lesson.WILD in taught),
    }
    later = [lesson for lesson in untaught if not matters[lesson] and game.round > 1]
    return (*(lesson for lesson in untaught if matters[lesson]), *later)


def games_finished(record: Record, view: TableView | None) -> int:
    """Count the games that they have won or lost. The record also counts one in which they still hold dice."""
    return max(0, record.games - 1) if view and view.playing else record.games


def outdated(reason: Illegal | Denied, view: TableView | None) -> bool:
    """Whether the table has moved on since this refusal, so that explaining it now would say something false."""
    game = view.game if view else None
    match reason:
        case Illegal.NO_SUCH_FACE | Illegal.TOO_FEW:
            return False
        case Illegal.GAME_OVER | Denied.NOT_DEALT:
            return game is not None
        case Illegal.OUT_OF_GAME:
            return game is None or bool(game.hand)
        case Illegal.OWN_BID | Illegal.BID_NOT_NAMED | Illegal.BID_NOT_STANDING | Illegal.EXACT_BARRED:
            return game is None
        case Illegal.EXACT_OFF:
            return game is None or game.rules.exact
        case Illegal.NO_BID_YET:
            return game is None or bool(game.bids)
        case Illegal.OUT_OF_TURN | Denied.ALREADY_DEALT | Denied.SKIP_TOO_SOON | Denied.REVIEW_IN_PLAY:
            return game is None
        case Illegal():
            return not (view and view.my_turn and game and reason in _objections(game))
        case Denied.LEAVE_FIRST:
            return not (view and view.playing)
        case Denied.SKIP_SELF:
            return not (view and view.my_turn)
        case Denied.HOST_ONLY:
            return view is None or view.me == view.host
        case Denied.NO_SUCH_NAME | Denied.ODDS_OFF:
            return view is None
        case Denied.NOT_SEATED:
            return view is not None
    return False


def _objections(game: View) -> set[Illegal | None]:
    """Every reason for which a bid could be refused now."""
    bids = [Bid(game.dice_in_play + 1, 6), *(Bid(1, face) for face in FACES)]
    return {game.objection(bid) for bid in bids}
