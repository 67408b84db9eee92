"""Solved rounds for two players: the layout of the shipped tables, and looking a position up in them.

`tools/solve_endgames.py` writes the tables. Each has a row for every move that may follow a run of recent bids,
and a column for every hand.
"""

from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from perudo.bots.hands import hands_of
from perudo.engine.moves import Bid, Dudo, Move
from perudo.engine.view import View

DUDO_CODE = 0


class Table(NamedTuple):
    """The solved moves for one kind of round and one number of dice a side."""

    histories: NDArray[np.uint64]
    """Each row's recent bids, as `history_code` gives them, in sorted order."""
    moves: NDArray[np.uint8]
    """Each row's move: a `bid_code`, or `DUDO_CODE`."""
    weights: NDArray[np.uint16]
    """How often to make the move, as [row, hand]. All 0 where the table's own play never brings that hand."""


def bid_code(bid: Bid) -> int:
    """Number a bid from 1, by quantity and then face."""
    return 6 * (bid.quantity - 1) + bid.face


def history_code(bids: Iterable[Bid]) -> int:
    """Pack a run of bids into an integer, one bit each. Bids only rise, so the set gives the order.

    Ten dice allow just 60 bids, which fit 64 bits.
    """
    return sum(1 << bid_code(bid) for bid in bids)


def table_name(view: View) -> str:
    """Name the table that serves the player on turn, when two are left."""
    mine = view.counts[view.mover]
    theirs = view.dice_in_play - mine
    # With one die each nobody is locked, so palifico is a plain round.
    kind = "wild" if view.wild else "palifico" if view.palifico and view.dice_in_play > 2 else "plain"
    return f"{kind}{'-ladder' if view.rules.ladder else ''}-{mine}v{theirs}"


def solution(view: View) -> dict[Move, float]:
    """Look up the solved moves with their probabilities. The result is empty if no table covers the position."""
    if sum(dice > 0 for dice in view.counts.values()) != 2 or (table := _load(table_name(view))) is None:
        return {}
    hand = hands_of(len(view.hand), view.wild).index[tuple(sorted(view.hand))]
    bids = [bid for _, bid in view.bids]
    # Large tables remember few bids and leave out long jumps, so forget the oldest bid until the rest are known.
    for forgotten in range(max(len(bids), 1)):
        code = np.uint64(history_code(bids[forgotten:]))
        rows = slice(table.histories.searchsorted(code), table.histories.searchsorted(code, side="right"))
        listed = zip(map(_move, table.moves[rows].tolist()), table.weights[rows, hand].tolist(), strict=True)
        # The tables open on 1s, which the classic rules forbid.
        if weights := {move: weight for move, weight in listed if weight and not view.objection(move)}:
            return {move: weight / sum(weights.values()) for move, weight in weights.items()}
    return {}


def _move(code: int) -> Move:
    quantity, face = divmod(code - 1, 6)
    return Dudo() if code == DUDO_CODE else Bid(quantity + 1, face + 1)


@lru_cache(maxsize=40)
def _load(name: str) -> Table | None:
    with (files("perudo.bots") / "data" / "endgames.npz").open("rb") as file, np.load(file) as archive:
        if f"{name}.moves" not in archive:
            return None
        return Table(*(archive[f"{name}.{field}"] for field in Table._fields))
