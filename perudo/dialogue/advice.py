"""Help that fits the moment: bids that would work, the odds, and which lesson is due."""

from collections.abc import Collection
from enum import StrEnum, auto

from perudo.dialogue.news import News
from perudo.engine.moves import Bid
from perudo.engine.odds import chance
from perudo.engine.view import View


class Lesson(StrEnum):
    RAISE = auto()
    DUDO = auto()
    WILD = auto()


def examples(game: View) -> list[Bid]:
    """Up to three legal bids, each of a different kind: the least raise, one more die, and 1s."""
    if game.standing is None:
        # About a quarter of the dice: safe enough, and high enough that the round does not crawl.
        return [Bid(min(game.dice_in_play // 2, round(game.dice_in_play / 4 + 0.6)), 4)]
    lowest = sorted(game.lowest_bids())
    aces = [bid for bid in lowest if game.wild and bid.face == 1]
    plain = [bid for bid in lowest if bid not in aces]
    higher = [bid for bid in plain if bid.quantity > plain[0].quantity]
    return plain[:1] + higher[:1] + aces


def percent(game: View, bid: Bid) -> int:
    """The chance that a bid holds, from the viewer's own dice. Only a certainty reads as 0 or 100."""
    odds = chance(bid, game.hand, game.dice_in_play, game.wild)
    return round(100 * odds) if odds in (0, 1) else min(99, max(1, round(100 * odds)))


def lessons_due(game: View, my_turn: bool, news: News, taught: Collection[Lesson]) -> tuple[Lesson, ...]:
    facing = game.standing if my_turn else None
    due = {
        Lesson.RAISE: facing and game.lowest_bids(),
        Lesson.DUDO: facing or news.reveals,
        Lesson.WILD: 1 in game.hand or (facing and facing.face == 1) or any(r.wild_ones for r in news.reveals),
    }
    return tuple(lesson for lesson, matters in due.items() if matters and lesson not in taught)
