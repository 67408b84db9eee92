"""NORMAL reads the other hands from this round's bids and makes the move most likely to be right.

It treats everyone as a stranger, never bluffs on purpose and does not look ahead.
"""

import random

from perudo.bots.beliefs import infer
from perudo.bots.habits import learn
from perudo.bots.manners import brisk_bids
from perudo.bots.risk import ending_risks
from perudo.bots.situation import rivals
from perudo.engine.moves import Move
from perudo.engine.view import View

_WHIM = 0.08
"""How close two risks must be for it to choose at random, which keeps its bids from spelling out its hand."""


def normal(view: View, rng: random.Random) -> Move:
    """Choose NORMAL's move."""
    truth = infer(view, learn(view, rivals(view), reveals=())).truth()
    risks = ending_risks(view, truth)
    for bid in brisk_bids(view):
        risks[bid] = 1 - float(truth[bid.face - 1, bid.quantity])
    return min(risks, key=lambda move: risks[move] + _WHIM * rng.random())
