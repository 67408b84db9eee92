"""EASY plays like someone in their first week.

It counts by rule of thumb, misjudges the count, sometimes forgets that 1s are wild, reads nothing into
the bids, and gives its hand away by bidding what it holds.
"""

import random

from perudo.bots.manners import brisk_bids, may_doubt
from perudo.bots.situation import match_rates
from perudo.engine.dice import matching
from perudo.engine.moves import Bid, Dudo, Exact, Move
from perudo.engine.view import View

_FORGETS_WILD_ONES = 0.2
_FOLLOWS_THE_LEADER = 0.25
_TRIES_EXACT = 0.2
_MISJUDGEMENT = 0.2
"""The spread of its guess at a count, for each root of the unseen dice."""


def easy(view: View, rng: random.Random) -> Move:
    """Choose EASY's move."""
    unseen = view.dice_in_play - len(view.hand)
    sees_wild_ones = view.wild and rng.random() >= _FORGETS_WILD_ONES
    hunch = rng.gauss(0, _MISJUDGEMENT * unseen**0.5)

    def spare(bid: Bid) -> float:
        """Guess how many more dice there are than the bid needs."""
        guess = matching(view.hand, bid.face, sees_wild_ones) + unseen * match_rates(view.wild)[bid.face - 1]
        return guess + hunch - bid.quantity

    bids, standing = brisk_bids(view), view.standing
    if not bids:
        return Dudo()
    if standing is not None:
        if view.can_exact and abs(spare(standing)) < 0.3 and rng.random() < _TRIES_EXACT:
            return Exact()
        if may_doubt(view) and spare(standing) < -0.5:
            return Dudo()
        if rng.random() < _FOLLOWS_THE_LEADER:
            bids = [bid for bid in bids if bid.face == standing.face] or bids
    # Beginners shy away from bidding 1s.
    return max(bids, key=lambda bid: spare(bid) - (view.wild and bid.face == 1) + 0.3 * rng.random())
