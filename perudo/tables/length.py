"""About how long a game will take. The times for a move are assumed, and not measured from people."""

from perudo.engine.rules import MAX_SEATS, MIN_SEATS
from perudo.tables.view import TableView

MOVES_PER_ROUND = 6  # five bids and a Dudo
SECONDS_TO_TAP, SECONDS_BY_PHONE = 8, 25
SECONDS_PER_REVEAL, SECONDS_PER_CUP = 8, 1


def rounds_in_a_game(seats: int, dice_in_play: int) -> float:
    """Estimate a game's rounds. Each costs one die, and the winner keeps about half of theirs."""
    return dice_in_play - (dice_in_play / seats + 1) / 2


def minutes(view: TableView, dice: int) -> int:
    """Estimate the length of the next game, with so many dice each."""
    seats = min(MAX_SEATS, max(MIN_SEATS, len(view.ready) + len(view.awaited)))
    people = min(seats, max(1, len(view.awaited) + sum(not seat.level for seat in view.ready)))
    thinking = MOVES_PER_ROUND * people / seats * (SECONDS_BY_PHONE if view.has_phones else SECONDS_TO_TAP)
    rounds = rounds_in_a_game(seats, seats * dice)
    estimate = rounds * (thinking + SECONDS_PER_REVEAL + SECONDS_PER_CUP * seats) / 60
    return max(1, round(estimate)) if estimate < 10 else 5 * round(estimate / 5)


def fewer_dice(view: TableView) -> int | None:
    """The dice each for a game about half as long, or None if there is no shorter one."""
    dice = view.house.rules.dice
    fewer = (dice + 1) // 2
    return fewer if minutes(view, fewer) < minutes(view, dice) else None
