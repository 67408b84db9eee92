"""A turn as everyone at the table sees it, cut down to what a model of that player needs."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import comb, sqrt
from typing import NamedTuple

import numpy as np

from perudo.bots.hands import Floats, Integers
from perudo.engine.events import Bids
from perudo.engine.moves import Bid
from perudo.engine.rules import FACES, Rules
from perudo.engine.view import View

_TRUST = 0.5
"""The extra matches that a trusting player credits to a bidder with one die. It grows as the root of their dice."""


class Situation(NamedTuple):
    """One player's turn, without their hand. It is hashable, so that work on it can be cached."""

    dice: int
    unseen: int
    wild: bool
    standing: Bid | None
    lowest: tuple[Bid, ...]
    backing: tuple[float, ...]
    """For each face, the extra matches that the other players' bids suggest."""

    def legal_bids(self) -> list[Bid]:
        """List every legal bid, grouped by face."""
        return [Bid(q, face) for least, face in self.lowest for q in range(least, self.dice + self.unseen + 1)]

    def odds(self) -> Floats:
        """Return the chance that a bid holds, as [reading, face, quantity, own matches].

        Reading 0 goes by the dice alone, and reading 1 trusts the other players' bids.
        """
        return _odds(self.dice, self.unseen, self.wild, self.backing)


def match_rates(wild: bool) -> list[float]:
    """Return, for each face, the chance that one die counts as it."""
    return [1 / 3 if wild and face != 1 else 1 / 6 for face in FACES]


def at_least(exactly: Floats, needed: Integers) -> Floats:
    """Turn chances of each count, along the last axis, into chances of reaching each of the `needed` counts."""
    tail = np.zeros((*exactly.shape[:-1], exactly.shape[-1] + 1))
    tail[..., :-1] = exactly[..., ::-1].cumsum(axis=-1)[..., ::-1]
    tail[..., 0] = 1
    return tail.take(needed, axis=-1, mode="clip")


def situation_of(view: View) -> Situation:
    """Return the situation of the player on turn."""
    return situation_after(view, view.bids, view.mover)


def situation_after(view: View, bids: Bids, seat: int) -> Situation:
    """Return the situation that this seat would be in after these bids."""
    backing = [0.0] * len(FACES)
    for bidder, face in {(bidder, bid.face): None for bidder, bid in bids if bidder != seat}:
        backing[face - 1] += _TRUST * sqrt(view.counts[bidder])
    dice, total, standing = view.counts[seat], view.dice_in_play, bids[-1][1] if bids else None
    lowest = lowest_bids(view.wild, view.rules.ladder, view.palifico and dice > 1, total, standing)
    return Situation(dice, total - dice, view.wild, standing, lowest, tuple(backing))


def replay(view: View) -> Iterator[tuple[int, Situation, Bid]]:
    """Yield the round's bids so far, each with its bidder and the situation they were in."""
    for made, (seat, bid) in enumerate(view.bids):
        yield seat, situation_after(view, view.bids[:made], seat), bid


@lru_cache(maxsize=4096)
def lowest_bids(wild: bool, ladder: bool, locked: bool, dice: int, standing: Bid | None) -> tuple[Bid, ...]:
    """Return the lowest legal bid on each face. It is cached, since a search asks the same many times."""
    bids = () if standing is None else ((0, standing),)
    return tuple(View(Rules(wild=wild, ladder=ladder), None, (), {0: dice}, 0, 0, locked, 0, bids).lowest_bids())


def rivals(view: View) -> list[int]:
    """List the other seats still in, starting with the next to play."""
    seats = [seat for seat, dice in view.counts.items() if dice]
    place = seats.index(view.mover)
    return seats[place + 1 :] + seats[:place]


@lru_cache(maxsize=128)
def _odds(dice: int, unseen: int, wild: bool, backing: tuple[float, ...]) -> Floats:
    plain = np.array(match_rates(wild))
    rates = np.array([plain, np.minimum(plain + np.array(backing) / unseen, 0.85)])[:, :, None]
    found = np.arange(unseen + 1)
    exactly = _ways(unseen) * rates**found * (1 - rates) ** found[::-1]
    return at_least(exactly, np.arange(dice + unseen + 1)[:, None] - np.arange(dice + 1))


@cache
def _ways(dice: int) -> Floats:
    return np.array([comb(dice, found) for found in range(dice + 1)], np.float64)
