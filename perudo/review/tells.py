"""Finds what a player's moves gave away, in what HARD learns of a rival: honesty, and readiness to doubt."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from math import sqrt
from typing import NamedTuple

from perudo.engine.moves import Bid
from perudo.engine.odds import chance
from perudo.review.risks import NoBid
from perudo.review.turns import PlayedTurn

_FEWEST_BIDS, _FEWEST_CHANCES = 8, 5
_BEYOND_CHANCE = 2
"""In standard deviations."""
_LIKELY, _UNLIKELY = 0.5, 0.25


class Habit(StrEnum):
    BIDS_WHAT_IT_HOLDS = auto()
    BIDS_WHAT_IT_LACKS = auto()
    DOUBTS_LIKELY_BIDS = auto()
    RAISES_UNLIKELY_BIDS = auto()


class Tell(NamedTuple):
    """A habit that showed so many `times`, `out_of` the turns on which it could have."""

    habit: Habit
    times: int
    out_of: int


def tells(turns: Sequence[PlayedTurn]) -> tuple[Tell, ...]:
    """List the habits for which one player's turns give enough evidence."""
    return (*_of_bidding(turns), *_of_doubting(turns))


def _of_bidding(turns: Sequence[PlayedTurn]) -> Iterator[Tell]:
    """Compare the faces that they bid with their hands. A face counts once in a round, and only if freely chosen."""
    hands = {
        (view.deal, choice.face): view.hand
        for view, choice, _, _ in turns
        if isinstance(choice, Bid) and not (view.locked and view.bids)
    }
    if len(hands) < _FEWEST_BIDS:
        return
    held = sum(face in hand for (_, face), hand in hands.items())
    by_chance = [len(set(hand)) / 6 for hand in hands.values()]
    surprise = (held - sum(by_chance)) / sqrt(sum(each * (1 - each) for each in by_chance))
    if surprise >= _BEYOND_CHANCE:
        yield Tell(Habit.BIDS_WHAT_IT_HOLDS, held, len(hands))
    elif surprise <= -_BEYOND_CHANCE:
        yield Tell(Habit.BIDS_WHAT_IT_LACKS, len(hands) - held, len(hands))


def _of_doubting(turns: Sequence[PlayedTurn]) -> Iterator[Tell]:
    """Look at the turns on which they could either raise or doubt, and their own dice made one of those odd."""
    faced = [
        (chance(view.standing, view.hand, view.dice_in_play, view.wild), choice)
        for view, choice, on_turn, _ in turns
        if view.standing and on_turn and view.lowest_bids()
    ]
    odd = {
        Habit.DOUBTS_LIKELY_BIDS: [choice is NoBid.DUDO for odds, choice in faced if _LIKELY < odds < 1],
        Habit.RAISES_UNLIKELY_BIDS: [isinstance(choice, Bid) for odds, choice in faced if odds < _UNLIKELY],
    }
    for habit, shown in odd.items():
        if len(shown) >= _FEWEST_CHANCES and 2 * sum(shown) > len(shown):
            yield Tell(habit, sum(shown), len(shown))
