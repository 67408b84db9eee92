"""Ways of playing that a rival might have, and how likely each makes a move with every possible hand.

A style bids by a softmax over weighted cues, and says Dudo by a logistic one. `tools/fit_styles.py` fits the weights.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from perudo.bots.cues import bid_cues, dudo_cues, stage
from perudo.bots.hands import Floats, hands_of
from perudo.bots.situation import Situation
from perudo.engine.moves import Bid

_LAPSE = 0.02
"""How often anyone does something that their style cannot explain, so that no move rules a hand out."""


@dataclass(frozen=True, slots=True)
class Styles:
    """The fitted styles, each with its prior chance and its weights."""

    names: tuple[str, ...]
    prior: Floats
    weights: dict[str, Floats]
    """The weights, as [style, cue], for each kind of decision, such as "late opening", "early raise" or "late dudo"."""


@cache
def styles() -> Styles:
    """Load the fitted styles."""
    fitted = json.loads((files("perudo.bots") / "data" / "styles.json").read_text(encoding="utf-8"))
    each = list(fitted.values())
    return Styles(
        names=tuple(fitted),
        prior=np.array([style["prior"] for style in each]),
        weights={kind: np.array([style["weights"][kind] for style in each]) for kind in each[0]["weights"]},
    )


def bid_kind(situation: Situation) -> str:
    return f"{stage(situation)} {'raise' if situation.standing else 'opening'}"


def dudo_kind(situation: Situation) -> str:
    return f"{stage(situation)} dudo"


# Every computer player at a table asks about the same situations, turn after turn. An entry is at most 25 kB.
@lru_cache(maxsize=128)
def dudo_rates(situation: Situation) -> Floats:
    """Return the chance of Dudo, as [style, hand]."""
    if situation.standing is None or not situation.lowest:
        shape = (len(styles().names), len(hands_of(situation.dice, situation.wild).odds))
        return np.full(shape, float(not situation.lowest))
    score = styles().weights[dudo_kind(situation)] @ dudo_cues(situation, situation.standing)
    rates: Floats = _LAPSE / 2 + (1 - _LAPSE) * (1 + np.tanh(score / 2)) / 2
    return rates


@lru_cache(maxsize=128)
def bid_rate(situation: Situation, bid: Bid) -> Floats:
    """Return the chance of this bid from a player who does bid, as [style, hand]."""
    return bid_rates(situation, [bid])[:, 0]


def bid_rates(situation: Situation, bids: Sequence[Bid]) -> Floats:
    """Return `bid_rate` for several bids at once, as [style, bid, hand]."""
    hands, legal = hands_of(situation.dice, situation.wild), situation.legal_bids()
    cues = bid_cues(situation, legal)
    score = (styles().weights[bid_kind(situation)] @ cues.reshape(len(cues), -1)).reshape(-1, *cues.shape[1:])
    # The floor keeps a hand whose every bid scores far below the best hand's from dividing 0 by 0.
    appeal = np.exp(np.maximum(score - score.max(axis=(1, 2), keepdims=True), -500))
    by_face = np.add.reduceat(appeal, [legal.index(bid) for bid in situation.lowest], axis=1)
    holds = hands.holds[[bid.face - 1 for bid in situation.lowest]]
    total = by_face.reshape(len(appeal), -1) @ holds.reshape(-1, len(hands.odds))
    rows = np.array([legal.index(bid) for bid in bids])
    cells = rows[:, None] * (situation.dice + 1) + hands.matches[[bid.face - 1 for bid in bids]]
    rates: Floats = appeal.reshape(len(appeal), -1).take(cells, axis=1)
    rates *= ((1 - _LAPSE) / total)[:, None]
    rates += _LAPSE / len(legal)
    return rates
