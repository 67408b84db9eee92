"""Estimates the risk of a bid: that the next player says Dudo and is right, or that the bidding comes back worse."""

import numpy as np

from perudo.bots.beliefs import Beliefs
from perudo.bots.hands import Floats, hands_of
from perudo.bots.manners import brisk_bids
from perudo.bots.multiplayer import later_risks, lowest_raises
from perudo.bots.situation import Situation, at_least, rivals, situation_after
from perudo.bots.styles import bid_rates
from perudo.engine.moves import Bid, Move
from perudo.engine.rules import FACES

_JUMP = 2
"""How far above a face's lowest bid to look."""
_HOPELESS = 0.25
"""The chance below which a jump to a bid is not worth weighing."""
_IMPATIENCE, _PATIENCE_ENDS = 0.01, 6
"""What it will pay, for each of a round's bids up to a limit, to see the round end. It keeps a large table moving."""
_RISK_IF_TRUE, _RISK_IF_FALSE = 0.15, 0.85
"""The risk of one more raise where the search stops: a true one may be topped, and a false one may pass."""


def bid_risks(beliefs: Beliefs, truth: Floats, also: Move | None = None) -> dict[Move, float]:
    """Estimate the chance of losing a die with each bid that could be the best, and with `also` if it is a bid."""
    view = beliefs.view
    following, *others = rivals(view)
    holds = _holds(beliefs, following, others)
    later = later_risks(beliefs, truth) if others else None
    risks: dict[Move, float] = {}
    bids = dict.fromkeys(_candidates(beliefs, truth) + ([also] if isinstance(also, Bid) else []))
    for bid in sorted(bids, key=lambda bid: -truth[bid.face - 1, bid.quantity]):
        situation = situation_after(view, (*view.bids, (view.mover, bid)), following)
        doubts = beliefs.hands[following] * beliefs.habits[following].dudo_rates(situation)
        passes = beliefs.hands[following] - doubts
        caught = doubts.sum(axis=0) @ (1 - holds[bid.face - 1, bid.quantity])
        if bid != also and caught > min(risks.values(), default=1):
            continue
        if not situation.lowest:
            afterwards = 0.0
        elif later is None:
            afterwards = _risk_of_reply(beliefs, situation, passes, holds)
        else:
            afterwards = later[bid.face - 1, bid.quantity] + _IMPATIENCE * min(len(view.bids) + 1, _PATIENCE_ENDS)
        risks[bid] = float(caught + passes.sum() * afterwards)
    return risks


def _candidates(beliefs: Beliefs, truth: Floats) -> list[Bid]:
    """List the bids worth weighing: each face's lowest, and short jumps above it."""
    view = beliefs.view
    # At a larger table good manners have already made part of the jump.
    jump = _JUMP if len(beliefs.hands) == 1 else 1
    if not view.bids:
        jump *= 2
    return [
        Bid(quantity, face)
        for least, face in brisk_bids(view)
        for quantity in range(least, min(least + jump, view.dice_in_play) + 1)
        if quantity == least or truth[face - 1, quantity] >= _HOPELESS
    ]


def _holds(beliefs: Beliefs, following: int, others: list[int]) -> Floats:
    """Return the chance that a bid holds given the next player's hand, as [face, quantity, hand]."""
    view = beliefs.view
    known = hands_of(view.counts[following], view.wild).matches + np.array(beliefs.own())[:, None]
    quantities = np.arange(view.dice_in_play + 2)[:, None]
    rest = beliefs.counts(others)
    return np.array([at_least(rest[face - 1], quantities - known[face - 1]) for face in FACES])


def _risk_of_reply(beliefs: Beliefs, situation: Situation, passes: Floats, holds: Floats) -> float:
    """Estimate the risk left, head to head, once the rival has raised and so told more about their hand."""
    view = beliefs.view
    (rival,) = beliefs.habits
    most = view.dice_in_play
    replies = [Bid(q, face) for least, face in situation.lowest for q in range(least, min(least + _JUMP, most) + 1)]
    rates = beliefs.habits[rival].with_bluffs(situation, bid_rates(situation, replies))
    joint = np.einsum("sh,srh->rh", passes, rates)
    weights = joint.sum(axis=1)
    truths = holds @ (joint.T / weights)
    quantity, face = np.array(replies).T
    each = np.arange(len(replies))
    answers = lowest_raises(view, view.mover)[face - 1, quantity]
    best_raise = truths[np.arange(len(FACES)), answers, each[:, None]].max(axis=1)
    raising = np.where(answers.min(axis=1) <= most, _RISK_IF_FALSE + best_raise * (_RISK_IF_TRUE - _RISK_IF_FALSE), 1)
    return float(np.minimum(truths[face - 1, quantity, each], raising) @ weights / weights.sum())
