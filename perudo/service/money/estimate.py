"""What a game is likely to take. The segments benchmark checks it."""

from math import ceil
from typing import NamedTuple

from perudo.service.money.prices import Prices
from perudo.tables.length import MOVES_PER_ROUND, rounds_in_a_game

MINUTES_PER_ROUND = 2.5  # with a caller at the table
STAYS_PER_MINUTE = 1.5  # in a conference, each of which counts as a minute


class Estimate(NamedTuple):
    """One person's part in a game: the segments that they would be sent, their moves, and its length by call."""

    segments: int
    moves: int
    minutes: int

    def by_text(self, price: Prices) -> int:
        return self.segments * price.text_out + self.moves * price.text_in

    def by_call(self, price: Prices) -> int:
        return self.minutes * price.call_in

    def talking(self, price: Prices) -> int:
        return ceil(self.minutes * STAYS_PER_MINUTE) * price.talk


def estimate(people: int, seats: int, dice_in_play: int, quiet: bool) -> Estimate:
    """Estimate one person's part in a game, from the rounds that they are likely to play."""
    share_still_in = 1 if seats == 2 else 0.85
    rounds = share_still_in * rounds_in_a_game(seats, dice_in_play)
    own_moves = MOVES_PER_ROUND / (seats * share_still_in)
    long_reveals = min(1, seats / 6)
    # Computer players' moves ride with the last person's.
    loud = max(1, MOVES_PER_ROUND * people / seats) + long_reveals
    texts = min(loud, own_moves + 0.5 + long_reveals) if quiet else loud
    return Estimate(ceil(rounds * texts) + 2, ceil(rounds * own_moves), ceil(rounds * MINUTES_PER_ROUND))
