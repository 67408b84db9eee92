"""Scores, places and points for the people in one game. Computer players are left out before any of this."""

from collections.abc import Collection, Mapping, Sequence

Scores = Mapping[int, int]
"""Each seat's score. Only their order matters, and the higher is the better."""

NO_SHOW = -100
"""The score of someone who left every move of a game to the computer."""

HEAT_POINTS = 24
"""The points for winning a heat. Twice the number of rivals always divides it, so shared places stay whole."""


def scores(dice: Mapping[int, int], fallen: Sequence[int], no_shows: Collection[int] = ()) -> dict[int, int]:
    """Score a game: more dice beat fewer, the later out beats the earlier, and everyone beats a no-show."""
    out = {seat: order - len(fallen) for order, seat in enumerate(fallen)}
    return {
        seat: NO_SHOW if seat in no_shows else held or out.get(seat, -len(fallen) - 1) for seat, held in dice.items()
    }


def place(scored: Scores, seat: int) -> int:
    """This seat's place, from 1. Equal scores share the better place."""
    return 1 + sum(other > scored[seat] for other in scored.values())


def club_points(scored: Scores, seat: int) -> int:
    """This seat's points in a club's game: one for each person outlasted, so a larger game is worth more."""
    return sum(other < scored[seat] for other in scored.values())


def heat_points(scored: Scores, seat: int) -> int:
    """This seat's points in a heat. They fall in even steps from first to last, and average 12 at any table."""
    if scored[seat] == NO_SHOW:
        return 0
    level = sum(other == scored[seat] for other in scored.values()) - 1
    return HEAT_POINTS * (2 * club_points(scored, seat) + level) // (2 * (len(scored) - 1))
