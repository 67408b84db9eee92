"""What every level observes: keep the game moving, and never doubt a bid that your own hand proves."""

from math import ceil, sqrt

from perudo.bots.spot import match_rates
from perudo.engine.dice import matching
from perudo.engine.moves import Bid
from perudo.engine.view import View

_SLACK = 0.45
"""How many standard deviations below a face's expected count a bid may be. Each bid costs every player a text."""
_SMALL_TABLE = 10
"""With this many dice or fewer a round is short anyway, and low bids have their uses."""


def brisk_bids(view: View) -> list[Bid]:
    """For each face still open, the lowest bid that does not waste the table's time."""
    dice, rates = view.dice_in_play, match_rates(view.wild)
    if dice <= _SMALL_TABLE:
        return view.lowest_bids()
    floors = [ceil(dice * rate - _SLACK * sqrt(dice * rate * (1 - rate))) for rate in rates]
    return [Bid(max(least, floors[face - 1]), face) for least, face in view.lowest_bids()]


def may_doubt(view: View) -> bool:
    """Whether there is a bid that the player's own dice leave in doubt."""
    bid = view.standing
    return bid is not None and matching(view.hand, bid.face, view.wild) < bid.quantity
