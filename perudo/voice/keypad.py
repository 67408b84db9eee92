"""Moves as keys: the last digit is the face, 0 is Dudo and 9 is Exact."""

import re

from perudo.engine.moves import Bid, Dudo, Exact, Move

_BID = re.compile(r"([0-9]{1,6})\*?([0-9])")


def move_for(keys: str) -> Move | None:
    if keys in ("0", "9"):
        return Dudo() if keys == "0" else Exact()
    found = _BID.fullmatch(keys)
    return Bid(int(found[1]), int(found[2])) if found else None


def keys_for(move: Move) -> str:
    if isinstance(move, Bid):
        return f"{move.quantity}{move.face}"
    return "0" if isinstance(move, Dudo) else "9"
