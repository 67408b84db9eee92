"""Runs anyone's own function as an arena player: gives it plain data, and checks what it returns."""

import random
import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from perudo.engine.events import Bids, Revealed
from perudo.engine.moves import Bid, Dudo, Exact, Move
from perudo.engine.view import View


class Foul(Exception):
    """A user's bot crashed or made an illegal move, which stops the match."""


@dataclass(frozen=True, slots=True)
class UserBot:
    """An arena player that asks a user's function for each move."""

    name: str
    function: Callable[[dict[str, Any]], object]

    def __call__(self, view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
        try:
            answer = self.function(situation(view, reveals))
        except (Exception, SystemExit) as error:
            raise Foul(f"{self.name} raised {type(error).__name__}: {error}") from error
        move = _read(answer)
        if move is None:
            raise Foul(
                f'{self.name} returned {reprlib.repr(answer)}, which is not a move: return [quantity, face], "dudo" '
                'or "exact".'
            )
        if objection := view.objection(move):
            standing = f"{list(view.standing)} standing" if view.standing else "no bid standing"
            raise Foul(
                f"{self.name} returned {reprlib.repr(answer)}, which is illegal ({objection.replace('_', ' ')}) "
                f"with {standing} and {view.dice_in_play} dice in play."
            )
        return move


def situation(view: View, reveals: Sequence[Revealed]) -> dict[str, Any]:
    """Describe the turn as plain data, with seats from 0. The lists are fresh, so the function may change them."""
    return {
        "seat": view.seat,
        "dice": list(view.hand),
        "dice_counts": list(view.counts.values()),
        "bids": _bids(view.bids),
        "ones_wild": view.wild,
        "palifico": view.palifico,
        "legal_bids": [list(bid) for bid in view.legal_bids()],
        "can_exact": view.can_exact,
        "reveals": [
            {
                "hands": [list(shown.hands.get(seat, ())) for seat in view.counts],
                "bids": _bids(shown.bids),
                "ones_wild": shown.wild,
                "palifico": shown.palifico,
                "caller": shown.caller,
                "call": "exact" if shown.exact else "dudo",
                "count": shown.count,
                "loser": shown.seat if shown.change < 0 else None,
            }
            for shown in reveals
        ],
    }


def _bids(bids: Bids) -> list[list[int]]:
    return [[seat, *bid] for seat, bid in bids]


def _read(answer: object) -> Move | None:
    """Turn the user's answer into a move, or None if it is not one."""
    match answer:
        case str("dudo"):
            return Dudo()
        case str("exact"):
            return Exact()
        case [bool(), _] | [_, bool()]:
            return None
        case [Integral() as quantity, Integral() as face]:
            return Bid(int(quantity), int(face))
    return None
