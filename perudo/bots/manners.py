"""Two rules that every level keeps: do not waste the table's time, and never doubt what your own hand proves."""

from math import ceil, sqrt

from perudo.bots.situation import match_rates, rivals
from perudo.engine.dice import matching
from perudo.engine.moves import Bid
from perudo.engine.view import View

_SLACK, _NO_SLACK_AT = 0.9, 36
"""How many standard deviations below a face's expected count a bid may be, falling to none at so many dice."""
_CROWDED = 24
"""The number of dice above which a raise of the face alone says too little to be worth a text to every player."""


def brisk_bids(view: View) -> list[Bid]:
    """List, for each face still open, the lowest bid that does not waste the table's time."""
    if len(rivals(view)) == 1:
        # Head to head a round is short anyway, and low bids have their uses.
        return view.lowest_bids()
    dice, standing = view.dice_in_play, view.standing
    slack = _SLACK * max(0, 1 - dice / _NO_SLACK_AT)
    floors = [ceil(dice * rate - slack * sqrt(dice * rate * (1 - rate))) for rate in match_rates(view.wild)]
    bids = [Bid(max(least, floors[face - 1]), face) for least, face in view.lowest_bids()]
    if standing is None or dice <= _CROWDED or standing.quantity == dice:
        return bids
    return [Bid(quantity + (quantity == standing.quantity), face) for quantity, face in bids]


def may_doubt(view: View) -> bool:
    """Whether there is a bid that the player's own dice leave in doubt."""
    bid = view.standing
    return bid is not None and matching(view.hand, bid.face, view.wild) < bid.quantity
