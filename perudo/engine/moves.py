"""The three moves that a player can make."""

from dataclasses import dataclass
from typing import NamedTuple


class Bid(NamedTuple):
    """Says that at least `quantity` dice on the table count as `face`."""

    quantity: int
    face: int


@dataclass(frozen=True, slots=True)
class Dudo:
    """Says that the standing bid is false."""


@dataclass(frozen=True, slots=True)
class Exact:
    """Says that the count equals the standing bid. Out of turn it must name that `bid`, which may have changed."""

    bid: Bid | None = None


Move = Bid | Dudo | Exact
