"""Gives each seat a cup of its own colour and pattern, which every screen works out alike."""

from collections.abc import Iterable

from perudo.engine.rules import MAX_SEATS
from perudo.tables.table import Phase
from perudo.tables.view import TableView


def cups_at(view: TableView) -> dict[int, int]:
    """Number each seat's cup, from 1. The game's players choose first, or in a lobby those who are in the next."""
    first = [seat.id for seat in view.ready] if view.phase is Phase.LOBBY else view.dealt_in
    return cups_for([*first, *(seat.id for seat in view.seats)])


def cups_for(seats: Iterable[int]) -> dict[int, int]:
    """Give each seat the cup of its own number or the next that is free, so that it keeps it from game to game."""
    cups: dict[int, int] = {}
    for seat in dict.fromkeys(seats):
        choices = [(seat - 1 + step) % MAX_SEATS + 1 for step in range(MAX_SEATS)]
        cups[seat] = next((cup for cup in choices if cup not in cups.values()), choices[0])
    return cups
