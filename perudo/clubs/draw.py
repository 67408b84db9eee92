"""Who sits with whom in a round of heats."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product
from math import ceil
from random import Random

USUAL_TABLE = 4
SMALLEST_TABLE = 3
ATTEMPTS = 12

Met = Mapping[int, Sequence[int]]
"""Whom each entrant has sat with, once for each time."""


def tables_for(people: int) -> int:
    """How many tables seat these people in fours and threes. Five cannot be split, so they share one."""
    return max(1, min(ceil(people / USUAL_TABLE), people // SMALLEST_TABLE))


def draw(entrants: Collection[int], met: Met, chance: Random) -> list[list[int]]:
    """Split the entrants into tables that differ by one seat at most, with as few repeat meetings as a search finds."""
    attempts = []
    for _ in range(ATTEMPTS):
        attempts.append(tables := _shuffled(entrants, chance))
        while _swap_for_the_better(tables, met):
            pass
        if not repeats(tables, met):
            break
    return min(attempts, key=lambda tables: repeats(tables, met))


def repeats(tables: Sequence[Sequence[int]], met: Met) -> int:
    """Count the earlier meetings between people who share one of these tables."""
    return sum(met[one].count(other) for table in tables for one, other in combinations(table, 2))


def _shuffled(entrants: Collection[int], chance: Random) -> list[list[int]]:
    order, count = chance.sample(sorted(entrants), len(entrants)), tables_for(len(entrants))
    return [order[first::count] for first in range(count)]


def _swap_for_the_better(tables: list[list[int]], met: Met) -> bool:
    """Swap pairs of entrants wherever that saves a repeat, and return whether any were swapped."""
    swapped = False
    for here, there in combinations(tables, 2):
        for i, j in product(range(len(here)), range(len(there))):
            if not (before := repeats((here, there), met)):
                break
            here[i], there[j] = there[j], here[i]
            if repeats((here, there), met) < before:
                swapped = True
            else:
                here[i], there[j] = there[j], here[i]
    return swapped
