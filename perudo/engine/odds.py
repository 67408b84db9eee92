"""How likely a bid is, for someone who knows only their own dice."""

from functools import cache
from math import comb

from perudo.engine.dice import Hand, matching
from perudo.engine.moves import Bid


def chance(bid: Bid, hand: Hand, dice_in_play: int, wild: bool) -> float:
    """The chance that the bid holds."""
    sides = 2 if wild and bid.face != 1 else 1
    return _at_least(bid.quantity - matching(hand, bid.face, wild), dice_in_play - len(hand), sides)


def as_percent(odds: float) -> int:
    """Round a chance to a whole percentage. Only a certainty reads as 0 or 100."""
    return round(100 * odds) if odds in (0, 1) else min(99, max(1, round(100 * odds)))


@cache
def _at_least(needed: int, unseen: int, sides: int) -> float:
    ways: int = sum(comb(unseen, k) * sides**k * (6 - sides) ** (unseen - k) for k in range(max(needed, 0), unseen + 1))
    rolls: int = 6**unseen
    return ways / rolls
