"""The three things that a player can do on their turn."""

from dataclasses import dataclass
from typing import NamedTuple


class Bid(NamedTuple):
    """A claim that at least `quantity` dice on the table count as `face`."""

    quantity: int
    face: int


@dataclass(frozen=True, slots=True)
class Dudo:
    """A claim that the standing bid is false."""


@dataclass(frozen=True, slots=True)
class Exact:
    """A claim that the count equals the standing bid."""


Move = Bid | Dudo | Exact
