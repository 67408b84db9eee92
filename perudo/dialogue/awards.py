"""What someone can be praised for when a game ends."""

from dataclasses import dataclass
from enum import StrEnum, auto

from perudo.engine.moves import Bid


class Feat(StrEnum):
    """What an award is for. The comments say what its `number` is."""

    READER = auto()  # the bids that an onlooker guessed rightly
    BLUFF = auto()  # the bid's odds, in percent
    CHALLENGES = auto()  # how many were right
    CLOSE_SHAVE = auto()  # the dice that were found, which was just enough
    LAST_DIE = auto()  # the rounds survived with it
    HIGHEST_BID = auto()  # its quantity
    FIRST_CATCH = auto()  # the round of the first right challenge


@dataclass(frozen=True, slots=True)
class Award:
    """Praise for one feat, which goes to a seat or else to the onlooker called `name`."""

    feat: Feat
    seat: int | None
    number: int
    bid: Bid | None = None
    name: str | None = None
