"""Estimates, with three or more players, the risk that the bidding comes round again after a bid that passes.

The rivals are taken to be ordinary here, and beliefs are frozen, so that every bid can be followed at once.
"""

from functools import lru_cache

import numpy as np

from perudo.bots.beliefs import Beliefs
from perudo.bots.hands import Floats, Integers, hands_of
from perudo.bots.situation import at_least, lowest_bids, rivals
from perudo.engine.moves import Bid
from perudo.engine.rules import FACES
from perudo.engine.view import View

_LAPS = 2
_DOUBT_BELOW = 0.35
_DOUBT_SHARPNESS = 4.0
_PREFERENCE = 2.0
"""How strongly a rival prefers the likelier of two raises."""


def later_risks(beliefs: Beliefs, truth: Floats) -> Floats:
    """Estimate the risk still to come once the next player has raised a bid, as [face, quantity]."""
    view, faces = beliefs.view, np.arange(len(FACES))
    seems = _public_truth(beliefs)
    passes = (1 + np.tanh(_DOUBT_SHARPNESS * (seems - _DOUBT_BELOW))) / 2
    my_raises = lowest_raises(view, view.mover)
    turns = []
    for seat in reversed(rivals(view)):
        raises = lowest_raises(view, seat)
        appeal = seems[faces, raises] ** _PREFERENCE
        turns.append((raises, appeal / (appeal.sum(axis=2, keepdims=True) + 1e-300)))

    later = np.full_like(truth, 1 / (len(turns) + 1))
    for _ in range(_LAPS):
        bidding = (1 - passes) * (1 - truth) + passes * later
        bidding[:, -1] = 1
        facing = np.minimum(truth, bidding[faces, my_raises].min(axis=2))
        for raises, shares in turns:
            later = (facing[faces, raises] * shares).sum(axis=2)
            facing = passes * later
    return later


def lowest_raises(view: View, seat: int) -> Integers:
    """Tabulate this seat's least raise on each bid, as [face, quantity, new face].

    Where there is none, the entry is one past the dice in play.
    """
    return _lowest_raises(view.wild, view.rules.ladder, view.palifico and view.counts[seat] > 1, view.dice_in_play)


@lru_cache(maxsize=128)
def _lowest_raises(wild: bool, ladder: bool, locked: bool, dice: int) -> Integers:
    table = np.full((len(FACES), dice + 2, len(FACES)), dice + 1)
    for face in FACES:
        for quantity in range(1, dice + 1):
            for least, new_face in lowest_bids(wild, ladder, locked, dice, Bid(quantity, face)):
                table[face - 1, quantity, new_face - 1] = least
    return table


def _public_truth(beliefs: Beliefs) -> Floats:
    """Return the chance that a bid holds to someone who cannot see this player's dice, as [face, quantity]."""
    view = beliefs.view
    mine = hands_of(len(view.hand), view.wild)
    counts = [np.convolve(*pair) for pair in zip(beliefs.counts(beliefs.hands), mine.holds @ mine.odds, strict=True)]
    return at_least(np.array(counts), np.arange(view.dice_in_play + 2))
