"""Every hand of a given size, as arrays: how often each is rolled and what it counts for."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from perudo.engine.dice import Hand, matching
from perudo.engine.rules import FACES

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Hands:
    """Every sorted hand of one size: five dice make 252. Face axes, in this whole package, start at 0 for 1s."""

    index: dict[Hand, int]
    odds: Floats
    matches: Integers
    """How many dice count as a face, as [face, hand]."""
    holds: Floats
    """1 where a hand has exactly a count, as [face, count, hand]. It makes sums over hands matrix products."""


@cache
def hands_of(dice: int, wild: bool) -> Hands:
    """List every hand of so many dice."""
    rolls = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    hands = sorted(rolls)
    matches = np.array([[matching(hand, face, wild) for hand in hands] for face in FACES])
    return Hands(
        index={hand: place for place, hand in enumerate(hands)},
        odds=np.array([rolls[hand] for hand in hands]) / rolls.total(),
        matches=matches,
        holds=(matches[:, None, :] == np.arange(dice + 1)[:, None]).astype(np.float64),
    )
