"""Estimates the risk of ending a round. All moves share one scale: 1 for losing a die, 0 for a rival losing one."""

from perudo.bots.hands import Floats
from perudo.bots.manners import may_doubt
from perudo.bots.situation import rivals
from perudo.engine.moves import Dudo, Exact, Move
from perudo.engine.view import View

_DIE_GAINED = 0.8
"""What a die won back is worth, beside 1 for a die lost: the fewer you have, the more each matters."""


def ending_risks(view: View, truth: Floats) -> dict[Move, float]:
    """Estimate the risk of Dudo and of Exact, where they are worth a thought. `truth` is [face, quantity]."""
    if (bid := view.standing) is None:
        return {}
    holds, exceeded = truth[bid.face - 1, bid.quantity : bid.quantity + 2].tolist()
    risks: dict[Move, float] = {}
    if may_doubt(view) or not view.lowest_bids():
        risks[Dudo()] = holds
    if view.can_exact:
        # A round in which nobody loses a die is as good as an even share of the risk.
        even = 1 / (len(rivals(view)) + 1)
        reward = even - _DIE_GAINED * (1 - even) * (len(view.hand) < view.rules.dice)
        risks[Exact()] = 1 - (holds - exceeded) * (1 - reward)
    return risks
