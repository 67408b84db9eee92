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
    """Hands are sorted, so five dice make 252. Face axes, here and in the rest of the package, start at 0 for 1s."""

    index: dict[Hand, int]
    odds: Floats
    matches: Integers
    """[face, hand]: the dice that count as the face."""
    holds: Floats
    """[face, count, hand]: 1 where the hand has exactly that count, so that sums over hands are matrix products."""


@cache
def hands_of(dice: int, wild: bool) -> Hands:
    rolls = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    hands = sorted(rolls)
    matches = np.array([[matching(hand, face, wild) for hand in hands] for face in FACES])
    return Hands(
        index={hand: place for place, hand in enumerate(hands)},
        odds=np.array([rolls[hand] for hand in hands]) / rolls.total(),
        matches=matches,
        holds=(matches[:, None, :] == np.arange(dice + 1)[:, None]).astype(np.float64),
    )
