"""A family of adaptive rivals that imagine the hidden dice. It is kept out of HARD's fitting and tuning, as a test.

It shares no code with the computer players. The defaults were tuned to beat the HARD of release 1.1.0 at four seats.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from perudo.engine.dice import Hand, matching
from perudo.engine.events import Revealed
from perudo.engine.moves import Bid, Dudo, Move
from perudo.engine.odds import chance
from perudo.engine.view import View

_DEALS = 400
_FAR_FETCHED = 0.2
"""It weighs a face's bids up to the first that looks less likely than this."""
_SHOWS = {False: np.eye(6), True: np.maximum(np.eye(6), np.eye(6)[:, :1])}
"""[die, face], without and with wild 1s: 1 where the die counts as the face."""


@dataclass(frozen=True)
class Sampler:
    """Deals many possible tables, weighs each by how well it explains the bids, and tries its moves on all of them."""

    honesty: float = 1.8
    """How strongly it takes a stranger to prefer the faces that they hold."""
    honesty_learning: float = 0.13
    doubt_line: float = 0.3
    """It expects a stranger to doubt bids that their own dice make less likely than this."""
    doubt_blur: float = 0.06
    doubt_learning: float = 0.02
    return_cost: float = 0.335
    """Its fear of bidding so low that the turn comes round again."""
    return_power: float = 2.45
    caution: float = 1.3
    """How much worse it thinks a wrong Dudo than a bid found out."""
    reluctance: float = 0.09
    """What it adds to the risk of any Dudo."""

    def __call__(self, view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
        if not (lowest := view.lowest_bids()):
            return Dudo()
        others = sorted(
            (seat for seat, dice in view.counts.items() if dice and seat != view.mover),
            key=lambda seat: (list(view.counts).index(seat) - list(view.counts).index(view.mover)) % len(view.counts),
        )
        generator = np.random.default_rng(rng.getrandbits(64))
        rolls = {seat: generator.multinomial(view.counts[seat], [1 / 6] * 6, _DEALS) for seat in others}
        matches = {seat: roll @ _SHOWS[view.wild] for seat, roll in rolls.items()}
        totals = sum(matches.values(), _matches(view.hand, view.wild))

        weights = np.ones(_DEALS)
        for seat, bid in view.bids:
            if seat != view.mover:
                surplus = matches[seat] - view.counts[seat] * _SHOWS[view.wild].mean(axis=0)
                weights *= _choices(surplus, self._honesty(seat, reveals))[:, bid.face - 1]
        weights /= weights.sum()

        following = others[0]
        line, held = self._doubt_line(following, reveals), matches[following].astype(int)
        risks: dict[Move, float] = {}
        if standing := view.standing:
            holds = weights @ (totals[:, standing.face - 1] >= standing.quantity)
            risks[Dudo()] = self.caution * holds + self.reluctance
        for least, face in lowest:
            for quantity in range(least, view.dice_in_play + 1):
                bid = Bid(quantity, face)
                odds = _odds_by_matches(bid, view.counts[following], view.dice_in_play, view.wild)
                doubts = weights * self._doubts(odds, line)[held[:, face - 1]]
                returns = max(0, 1 - doubts.sum()) ** (1 + self.return_power * (len(others) - 1))
                risks[bid] = doubts @ (totals[:, face - 1] < quantity) + self.return_cost * returns
                if chance(bid, (), view.dice_in_play, view.wild) < _FAR_FETCHED:
                    break
        return min(risks, key=risks.__getitem__)

    def _honesty(self, seat: int, reveals: Sequence[Revealed]) -> float:
        """How strongly this seat prefers the faces that it holds, by a gradient step for each revealed bid."""
        honesty = self.honesty
        for shown in reveals:
            for bidder, bid in shown.bids:
                if bidder == seat and not shown.palifico:
                    hand = shown.hands[seat]
                    surplus = _matches(hand, shown.wild) - len(hand) * _SHOWS[shown.wild].mean(axis=0)
                    honesty += self.honesty_learning * (surplus[bid.face - 1] - _choices(surplus, honesty) @ surplus)
        return honesty

    def _doubt_line(self, seat: int, reveals: Sequence[Revealed]) -> float:
        """How unlikely its own dice must make a bid for this seat to doubt it."""
        line = self.doubt_line
        for shown in reveals:
            dice = sum(map(len, shown.hands.values()))
            answerers = [*(bidder for bidder, _ in shown.bids[1:]), shown.caller]
            for (_, bid), answerer in zip(shown.bids, answerers, strict=True):
                if answerer == seat:
                    odds = np.array(chance(bid, shown.hands[seat], dice, shown.wild))
                    line += self.doubt_learning * ((bid == shown.bid) - float(self._doubts(odds, line)))
        return line

    def _doubts(self, odds: NDArray[np.float64], line: float) -> NDArray[np.float64]:
        return 1 / (1 + np.exp((odds - line) / self.doubt_blur))


def _choices(surplus: NDArray[np.float64], honesty: float) -> NDArray[np.float64]:
    """[..., face]: how often a player picks each face, given how many more of it they hold than an average hand."""
    appeal = np.exp(honesty * surplus)
    shares: NDArray[np.float64] = appeal / appeal.sum(axis=-1, keepdims=True)
    return shares


def _matches(hand: Hand, wild: bool) -> NDArray[np.float64]:
    return np.array([matching(hand, face, wild) for face in range(1, 7)], np.float64)


@cache
def _odds_by_matches(bid: Bid, dice: int, dice_in_play: int, wild: bool) -> NDArray[np.float64]:
    """[matches]: the chance that the bid holds, to a player with that many matches among their dice."""
    miss = 2 if bid.face != 2 else 3
    hands = [(bid.face,) * held + (miss,) * (dice - held) for held in range(dice + 1)]
    return np.array([chance(bid, hand, dice_in_play, wild) for hand in hands])
