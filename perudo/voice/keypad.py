"""Reads keys as a move or a name. In a bid the last digit is the face. 0 alone is Dudo, and 9 alone is Exact."""

import re

from perudo.engine.moves import Bid, Dudo, Exact, Move
from perudo.engine.view import View

FAR = 5
"""How many dice more than it needs make a bid likelier to come from a doubled key than from a plan."""

_BID = re.compile(r"(0|[1-9][0-9]{0,5})\*?([0-9])")
_LETTERS = dict(zip("23456789", ("abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"), strict=True))


def move_in(game: View | None, keys: str) -> Move | None:
    """Read keys as a move in this game. Out of turn, Exact is for the standing bid."""
    move = move_for(keys)
    return Exact(game.standing) if move == Exact() and game and game.seat != game.mover else move


def move_for(keys: str) -> Move | None:
    """Read keys as a move, legal or not, or return None if they are none."""
    if keys in ("0", "9"):
        return Dudo() if keys == "0" else Exact()
    found = _BID.fullmatch(keys)
    return Bid(int(found[1]), int(found[2])) if found else None


def keys_for(move: Move) -> str:
    if isinstance(move, Bid):
        return f"{move.quantity}{move.face}"
    return "0" if isinstance(move, Dudo) else "9"


def is_leap(move: Move, game: View) -> bool:
    """Whether a legal move is a bid far above the standing one, or an opening well above a third of the dice."""
    if not isinstance(move, Bid):
        return False
    least = next(bid.quantity for bid in game.lowest_bids() if bid.face == move.face)
    return move.quantity >= least + FAR and (bool(game.bids) or move.quantity > game.dice_in_play / 3 + 2)


def name_for(keys: str) -> str | None:
    """Spell a name from keys, as on an old phone: 2 is A and 22 is B. A star parts two letters on one key."""
    if not re.fullmatch(r"[2-9][2-9*]*", keys):
        return None
    runs = (run[0] for run in re.finditer(r"([2-9])\1*", keys))
    return "".join(_LETTERS[run[0]][(len(run) - 1) % len(_LETTERS[run[0]])] for run in runs).capitalize()
