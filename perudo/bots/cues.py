"""Measures what a player might go by when choosing a move. A style is a set of weights on these cues."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from perudo.bots.hands import Floats, hands_of
from perudo.bots.situation import Situation
from perudo.engine.moves import Bid

_FEW_DICE = 8


def stage(situation: Situation) -> str:
    """Name the stage of the game, early or late. A style has weights for each, as few dice change how people bid."""
    return "late" if situation.dice + situation.unseen <= _FEW_DICE else "early"


def bid_cues(situation: Situation, bids: Sequence[Bid]) -> Floats:
    """Measure the cues of these bids, as [cue, bid, own matches].

    No cue needs more of a hand than its matches, which keeps 252 hands cheap.
    """
    quantity, face = np.array(bids).T
    plain, trusting = situation.odds()[:, face - 1, quantity]
    own = np.arange(situation.dice + 1)
    least = np.zeros(7)
    for bid in situation.lowest:
        least[bid.face] = bid.quantity
    jump = (quantity - least[face])[:, None]
    aces = ((face == 1) & situation.wild)[:, None]
    cues = (
        plain,
        plain**2,
        _log_odds(plain),
        trusting,
        trusting**2,
        own,
        own == 0,
        own * aces,
        aces,
        jump,
        jump > 0,
        (quantity[:, None] * (1 + aces) + face[:, None] / 6),
        face[:, None] == (situation.standing.face if situation.standing else 0),
    )
    return _stacked(cues, plain.shape)


def dudo_cues(situation: Situation, standing: Bid) -> Floats:
    """Measure the cues for saying Dudo, as [cue, hand], for a player who could raise instead."""
    matches = hands_of(situation.dice, situation.wild).matches
    quantity, face = np.array([standing, *situation.lowest]).T
    odds = situation.odds()[:, face[:, None] - 1, quantity[:, None], matches[face - 1]]
    plain, trusting = odds[:, 0]
    plain_raise, trusting_raise = odds[:, 1:].max(axis=1)
    cues = (
        np.ones(1),
        plain,
        _log_odds(plain),
        plain < 0.499,
        plain + plain_raise < 0.999,
        plain_raise,
        trusting,
        trusting_raise,
        matches[standing.face - 1] >= standing.quantity,
    )
    return _stacked(cues, plain.shape)


def _log_odds(chance: Floats) -> Floats:
    """Turn chances into log odds, which tell 99% from 99.9% as a player who maximises the odds does."""
    return np.log((chance + 1e-4) / (1 + 1e-4 - chance))


def _stacked(cues: Sequence[ArrayLike], shape: tuple[int, ...]) -> Floats:
    """Broadcast each cue to the shape, and stack them."""
    stack = np.empty((len(cues), *shape))
    for row, cue in enumerate(cues):
        stack[row] = cue
    return stack
