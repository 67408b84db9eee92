"""The yardstick: a player who knows the odds of the dice and reads nothing into anyone's bids."""

from perudo.engine.moves import Bid, Dudo, Move
from perudo.engine.odds import chance
from perudo.engine.view import View

# Chances such as 1 - 1/3 and 2/3 are equal, and must not be told apart by rounding.
_ROUNDING = 1e-12


def binomial(view: View) -> Move:
    """Make the likeliest raise (the lowest, in a tie), or say Dudo if that is likelier still to be right."""

    def holds(bid: Bid) -> float:
        return chance(bid, view.hand, view.dice_in_play, view.wild)

    likeliest = max(sorted(view.lowest_bids()), key=holds, default=None)
    if likeliest is None:
        return Dudo()
    if view.standing is not None and 1 - holds(view.standing) > holds(likeliest) + _ROUNDING:
        return Dudo()
    return likeliest
