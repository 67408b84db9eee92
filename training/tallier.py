"""A family of adaptive rivals that keep tallies of each opponent. HARD is tuned against these.

They share no code with the computer players. The defaults were tuned to beat the HARD of release 1.1.0 at four seats.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb, exp, sqrt

from perudo.engine.dice import Hand, matching
from perudo.engine.events import Bids, Revealed
from perudo.engine.moves import Bid, Dudo, Move
from perudo.engine.odds import chance
from perudo.engine.view import View

_FAR_FETCHED = 0.2
"""It weighs a face's bids up to the first that looks less likely than this."""


@dataclass(frozen=True)
class Tallier:
    """Learns how much each opponent's bids mean and how soon each doubts, and makes the least risky move."""

    trust: tuple[float, float] = (0.55, 0.45)
    """The extra matches, for each root of their dice, that it credits to a stranger who leads or follows on a face."""
    stubbornness: float = 1.3
    """How many revealed bids that first impression is worth."""
    doubt_line: float = 0.285
    """It expects a stranger to doubt bids that look less likely than this."""
    doubt_blur: float = 0.032
    doubt_learning: float = 0.015
    stray_doubts: float = 0.06
    """How often it expects a doubt of even a likely bid."""
    return_cost: float = 0.91
    """Its fear of bidding so low that the turn comes round again."""
    return_power: float = 1.8
    candour: float = 0.08
    """Its liking for faces that it holds. Below 0 it likes those that it holds least of."""
    caution: float = 1.25
    """How much worse it thinks a wrong Dudo than a bid found out."""
    whim: float = 0.07

    def __call__(self, view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
        if not (lowest := view.lowest_bids()):
            return Dudo()
        seats = [seat for seat, dice in view.counts.items() if dice]
        doubt_line = self._doubt_line(_after(view.mover, seats), reveals)
        rates, unseen = self._match_rates(view, reveals), view.dice_in_play - len(view.hand)

        def holds(bid: Bid) -> float:
            needed, rate = bid.quantity - matching(view.hand, bid.face, view.wild), rates[bid.face]
            return 1 - sum(comb(unseen, k) * rate**k * (1 - rate) ** (unseen - k) for k in range(needed))

        risks: dict[Move, float] = {Dudo(): self.caution * holds(view.standing)} if view.standing else {}
        for least, face in lowest:
            liking = self.candour * _surplus(view.hand, face, view.wild)
            for quantity in range(least, view.dice_in_play + 1):
                bid = Bid(quantity, face)
                looks = chance(bid, (), view.dice_in_play, view.wild)
                doubted = self.stray_doubts + (1 - self.stray_doubts) * self._doubts(looks, doubt_line)
                returns = self.return_cost * looks**self.return_power / (len(seats) - 1)
                risks[bid] = (1 - holds(bid)) * doubted + returns - liking + self.whim * rng.random()
                if looks < _FAR_FETCHED:
                    break
        return min(risks, key=risks.__getitem__)

    def _match_rates(self, view: View, reveals: Sequence[Revealed]) -> dict[int, float]:
        """For each face, the chance that an unseen die counts, given who has bid it and what their bids have meant."""
        tallies: dict[tuple[int, bool], list[float]] = defaultdict(list)
        for shown in reveals:
            for seat, face, follows in _first_mentions(shown.bids):
                hand = shown.hands[seat]
                tallies[seat, follows].append(_surplus(hand, face, shown.wild) / sqrt(len(hand)))
        rates = {face: _fair_rate(face, view.wild) for face in range(1, 7)}
        for seat, face, follows in _first_mentions(view.bids):
            if seat != view.mover:
                seen = tallies[seat, follows]
                trust = (sum(seen) + self.stubbornness * self.trust[follows]) / (len(seen) + self.stubbornness)
                rates[face] += trust * sqrt(view.counts[seat]) / (view.dice_in_play - len(view.hand))
        return {face: min(0.9, max(0.02, rate)) for face, rate in rates.items()}

    def _doubt_line(self, seat: int, reveals: Sequence[Revealed]) -> float:
        """How unlikely a bid must look for this seat to doubt it. Each surprise moves the line a little."""
        line = self.doubt_line
        for shown in reveals:
            dice = sum(map(len, shown.hands.values()))
            for bidder, bid in shown.bids:
                if _after(bidder, list(shown.hands)) == seat:
                    expected = self._doubts(chance(bid, (), dice, shown.wild), line)
                    line += self.doubt_learning * ((bid == shown.bid) - expected)
        return line

    def _doubts(self, looks: float, line: float) -> float:
        return 1 / (1 + exp((looks - line) / self.doubt_blur))


def _first_mentions(bids: Bids) -> Iterator[tuple[int, int, bool]]:
    """Each seat's first bid on each face, as the seat, the face, and whether another had bid that face before."""
    bidders: dict[int, set[int]] = defaultdict(set)
    for seat, (_, face) in bids:
        if seat not in bidders[face]:
            yield seat, face, bool(bidders[face])
            bidders[face].add(seat)


def _after(seat: int, seats: list[int]) -> int:
    return seats[(seats.index(seat) + 1) % len(seats)]


def _fair_rate(face: int, wild: bool) -> float:
    return 1 / 3 if wild and face != 1 else 1 / 6


def _surplus(hand: Hand, face: int, wild: bool) -> float:
    """How many more matches the hand has than an average one."""
    return matching(hand, face, wild) - len(hand) * _fair_rate(face, wild)
