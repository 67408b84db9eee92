"""Grades one move against the best that its player had."""

from dataclasses import dataclass
from statistics import median

from perudo.engine.moves import Bid
from perudo.engine.view import View
from perudo.review.risks import Choice, NoBid, risks_on_turn, risks_out_of_turn

MISTAKE = 0.1
"""The needless risk from which a move is called a mistake."""
AS_GOOD = 0.02
"""The needless risk below which a move is as good as the best."""
_DIE_GAINED = 0.8
"""What a die won back is worth, beside 1 for a die lost."""


@dataclass(frozen=True, slots=True)
class MoveGrade:
    """A move beside the best one. Each risk is a chance of losing a die in that round."""

    round: int
    deal: int
    facing: Bid | None
    choice: Choice
    risk: float
    best: Choice
    best_risk: float
    cost: float
    """The needless risk, less the worth of any die that Exact stood to win back."""
    usual_risk: float
    """The middle risk among Dudo and each face's lowest bid, which shows how much there was to get wrong."""
    risk_at_once: float

    @property
    def mistake(self) -> bool:
        return self.cost >= MISTAKE


def grade(view: View, choice: Choice, on_turn: bool = True) -> MoveGrade:
    """Grade the move of the view's mover."""
    risks = risks_on_turn(view) if on_turn else risks_out_of_turn(view)
    best = min(risks, key=lambda each: risks[each].in_all)
    at_once, risk = risks[choice]
    gain = _DIE_GAINED * (1 - risk) if choice is NoBid.EXACT and len(view.hand) < view.rules.dice else 0
    obvious: list[Choice] = [NoBid.DUDO, NoBid.WAIT, *view.lowest_bids()]
    usual = median(risks[each].in_all for each in obvious if each in risks)
    cost = max(0, risk - risks[best].in_all - gain)
    return MoveGrade(view.round, view.deal, view.standing, choice, risk, best, risks[best].in_all, cost, usual, at_once)
