"""One player's review of a game: their grades, and what follows from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from statistics import fmean

from perudo.engine.events import Revealed
from perudo.engine.rules import Rules
from perudo.review.grades import AS_GOOD, MoveGrade, grade
from perudo.review.tells import Tell, tells
from perudo.review.turns import rounds_of, turns_of
from perudo.tables.events import Event, GameDealt

_COSTLIEST = 3
_STRICTNESS = 4
"""With this, a needless risk of a tenth of a die in each move is an accuracy of 67."""


@dataclass(frozen=True, slots=True)
class GameReview:
    """One player's graded moves and tells. `dice_lost` counts only the dice that those moves lost."""

    grades: tuple[MoveGrade, ...]
    dice_lost: int
    tells: tuple[Tell, ...]

    @property
    def accuracy(self) -> int:
        """Score the game from 0 to 100, by the needless risk of the average move."""
        return round(100 * exp(-_STRICTNESS * fmean(each.cost for each in self.grades)))

    @property
    def costliest(self) -> list[MoveGrade]:
        """The few moves with the most needless risk, worst first."""
        return sorted((each for each in self.grades if each.cost >= AS_GOOD), key=lambda each: -each.cost)[:_COSTLIEST]

    @property
    def best(self) -> MoveGrade | None:
        """The move that saved most risk beside the obvious ones, among those that could not be bettered."""
        sound = (each for each in self.grades if each.cost < AS_GOOD and each.risk < each.usual_risk - AS_GOOD)
        return max(sound, key=lambda each: each.usual_risk - each.risk, default=None)

    @property
    def dice_risked(self) -> float:
        """The dice that these moves lose on average. To lose fewer is luck."""
        return sum(each.risk_at_once for each in self.grades)


def review(rules: Rules, rounds: Sequence[Revealed], seat: int) -> GameReview | None:
    """Review one seat's game. None if they made no move of their own in any of these rounds."""
    turns = [turn for shown in rounds for turn in turns_of(rules, shown, seat)]
    grades = tuple(grade(turn.view, turn.choice, turn.on_turn) for turn in turns)
    return GameReview(grades, sum(turn.lost for turn in turns), tells(turns)) if turns else None


def review_game(game: Sequence[Event], seat: int) -> GameReview | None:
    """Review one seat from a game's stored events."""
    rules = next((event.rules for event in game if isinstance(event, GameDealt)), None)
    return review(rules, rounds_of(game), seat) if rules else None
