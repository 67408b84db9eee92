"""The house rules that change how the dice are played."""

from dataclasses import dataclass

FACES = range(1, 7)
MAX_DICE = 5
MIN_SEATS = 2
MAX_SEATS = 8


@dataclass(frozen=True, slots=True)
class Rules:
    wild: bool = True
    palifico: bool = True
    exact: bool = False
    ladder: bool = False
    dice: int = MAX_DICE
    classic: bool = False  # the boxed game's rulings on opening, palifico and Exact
