"""HARD learns its rivals, looks ahead, and head to head falls back on solved play.

Looking ahead punishes a predictable rival but can itself be punished; solved play is safe but forgiving.
So with two left it leaves the solved move only for a gain that is large beside its doubts about the rival.
"""

import random
from collections.abc import Sequence

from perudo.bots.beliefs import Beliefs, infer
from perudo.bots.endgames import solution
from perudo.bots.habits import learn
from perudo.bots.lookahead import bid_risks
from perudo.bots.manners import may_doubt
from perudo.bots.risk import ending_risks
from perudo.bots.situation import rivals
from perudo.bots.styles import styles
from perudo.engine.events import Revealed
from perudo.engine.moves import Dudo, Exact, Move
from perudo.engine.view import View

_WHIM = 0.02
"""How close two risks must be for it to choose at random, so as to be harder to read."""
_LEAST_GAIN = 0.02
_CAUTION = 0.4
"""The further gain that it wants before leaving solved play against a rival who is surely unreadable."""
_EXACT_GAIN = 0.05


def hard(view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
    """Choose HARD's move: the least risky, unless a solved move is nearly as good."""
    safe = _solved_move(view, rng)
    # The last rounds are solved outright, and there is little to learn about a stranger within one of them.
    keep_safe = view.dice_in_play == 2 or (view.dice_in_play == 3 and not reveals)
    if safe is not None and keep_safe and not view.can_exact:
        return safe

    beliefs = infer(view, learn(view, rivals(view), reveals))
    truth = beliefs.truth()
    risks = ending_risks(view, truth) | bid_risks(beliefs, truth, also=safe)
    best = min(risks, key=lambda move: risks[move] + _WHIM * rng.random())
    if safe is None:
        return best
    gain = risks[safe] - risks[best]
    # The tables know nothing of Exact, so their silence is no argument against it.
    if isinstance(best, Exact):
        return best if gain > _EXACT_GAIN else safe
    return best if not keep_safe and gain > _LEAST_GAIN + _CAUTION * _unreadable(beliefs) else safe


def _solved_move(view: View, rng: random.Random) -> Move | None:
    """Draw a move from the solved tables, or return None if they do not cover the position."""
    solved = solution(view)
    # The large tables leave out the rarest bids, and would rather doubt a proven bid than make one of those.
    if view.lowest_bids() and not may_doubt(view):
        solved.pop(Dudo(), None)
    return rng.choices(list(solved), list(solved.values()))[0] if solved else None


def _unreadable(beliefs: Beliefs) -> float:
    """Rate how little the one rival's bids say: 0 if they follow from the dice, 1 if mixed as a solver mixes them."""
    ((rival, habits),) = beliefs.habits.items()
    doubt = habits.bluffing.copy()
    doubt[styles().names.index("solver")] = 1
    return float(beliefs.hands[rival].sum(axis=1) @ doubt)
