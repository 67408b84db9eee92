"""A varied pool of opponents, for fitting styles to and for measuring against.

None of them uses the fitted styles, so a fit does not depend on the one before it.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

import numpy as np

from perudo.bots.arena import BUILT_IN, Player
from perudo.bots.endgames import solution
from perudo.bots.hands import hands_of
from perudo.bots.manners import brisk_bids
from perudo.bots.situation import replay, rivals
from perudo.engine.dice import matching
from perudo.engine.events import Revealed
from perudo.engine.moves import Bid, Dudo, Move
from perudo.engine.odds import chance
from perudo.engine.view import View
from training.sampler import Sampler
from training.tallier import Tallier


def _odds(view: View, bid: Bid) -> float:
    return chance(bid, view.hand, view.dice_in_play, view.wild)


@dataclass(frozen=True)
class Counter:
    """Knows the odds and draws its move from a softmax over them, jumps included."""

    sharpness: float

    def __call__(self, view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
        right: dict[Move, float] = {bid: _odds(view, bid) for bid in view.legal_bids()}
        if view.standing:
            right[Dudo()] = 1 - _odds(view, view.standing)
        return rng.choices(list(right), [exp(self.sharpness * odds) for odds in right.values()])[0]


@dataclass(frozen=True)
class Regular:
    """Bids its best face, or bluffs, or follows the standing one, and says Dudo below fixed odds."""

    doubts_below: float
    bluffs: float = 0
    follows: float = 0
    jumps_to: float = 1.1
    """It bids as high as it can while the odds stay above this."""

    def __call__(self, view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
        bids, standing = view.lowest_bids(), view.standing
        if not bids or (standing and _odds(view, standing) < self.doubts_below):
            return Dudo()
        if standing and rng.random() < self.follows:
            bids = [bid for bid in bids if bid.face == standing.face] or bids
        hand = [rng.randint(1, 6) for _ in view.hand] if rng.random() < self.bluffs else view.hand
        quantity, face = max(bids, key=lambda bid: (matching(hand, bid.face, view.wild), -bid.quantity, rng.random()))
        while chance(Bid(quantity + 1, face), tuple(hand), view.dice_in_play, view.wild) > self.jumps_to:
            quantity += 1
        return Bid(quantity, face)


@dataclass(frozen=True)
class BidReader:
    """Infers each hand, taking every rival for a `Counter` with some noise, and makes the move likeliest right."""

    sharpness: float
    noise: float = 0.1
    nerve: float = 1
    """Below 1 it counts on false raises getting by."""
    brisk: bool = False
    """Whether it skips the low bids at a table of three or more, as the computer players do."""

    def __call__(self, view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
        spaces = {seat: hands_of(view.counts[seat], view.wild) for seat in rivals(view)}
        beliefs = {seat: space.odds for seat, space in spaces.items()}
        for seat, situation, bid in replay(view):
            if seat in beliefs:
                faces, quantities = np.array([(face - 1, quantity) for quantity, face in (bid, *situation.lowest)]).T
                odds = situation.odds()[0][faces[:, None], quantities[:, None], spaces[seat].matches[faces]]
                appeal = np.exp(self.sharpness * odds)
                likelihood = appeal[0] / (appeal[1:].sum(axis=0) + appeal[0] * (bid not in situation.lowest))
                beliefs[seat] = beliefs[seat] * ((1 - self.noise) * likelihood + self.noise / len(situation.lowest))
        held = [spaces[seat].holds @ belief / belief.sum() for seat, belief in beliefs.items()]

        def holds(bid: Bid) -> float:
            counts = np.ones(1)
            for each in held:
                counts = np.convolve(counts, each[bid.face - 1])
            return float(counts[max(bid.quantity - matching(view.hand, bid.face, view.wild), 0) :].sum())

        bids = brisk_bids(view) if self.brisk else view.lowest_bids()
        risks: dict[Move, float] = {bid: self.nerve * (1 - holds(bid)) for bid in bids}
        if view.standing:
            risks[Dudo()] = holds(view.standing)
        return min(risks, key=lambda move: risks[move] + 0.001 * rng.random())


def solver(view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
    """Solved play head to head. At a larger table, a reader who half the time bids from an invented hand."""
    if moves := solution(view):
        return rng.choices(list(moves), list(moves.values()))[0]
    move = BidReader(3, nerve=0.8)(view, reveals, rng)
    if isinstance(move, Bid) and rng.random() < 0.5:
        return Regular(0, bluffs=1, jumps_to=0.75)(view, reveals, rng)
    return move


def erratic(view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
    """Never looks at its dice."""
    bids = view.lowest_bids()
    return Dudo() if not bids or (view.bids and rng.random() < 0.25) else rng.choice(bids)


ADAPTIVE: dict[str, Player] = {
    "tallier": Tallier(),
    "contrary tallier": Tallier(
        trust=(0.31, 0.18), stubbornness=7.4, doubt_line=0.41, return_cost=0.96, candour=-0.1, caution=1.35, whim=0.03
    ),
    "eager tallier": Tallier(
        trust=(0.47, 0.33), doubt_line=0.31, doubt_learning=0.027, stray_doubts=0.16, return_cost=1.05, caution=0.83
    ),
    "sampler": Sampler(),
}
"""Rivals that learn their opponents' habits. Fit no style to the last two: they show how HARD meets strangers."""

FITTED: dict[str, Player] = {
    "binomial": BUILT_IN["binomial"],
    "careful": Counter(40),
    "loose": Counter(8),
    "easy": BUILT_IN["easy"],
    "honest": Regular(0.4),
    "bold": Regular(0.3, jumps_to=0.55),
    "suspicious": Regular(0.6, follows=0.3, jumps_to=0.8),
    "trusting": Regular(0.15, follows=0.8),
    "reader": BidReader(8),
    "brisk reader": BidReader(8, brisk=True),
    "solver": solver,
    "erratic": erratic,
    "tallier": ADAPTIVE["tallier"],
    "contrary tallier": ADAPTIVE["contrary tallier"],
}
"""Each of these gives its name to a style."""

UNFITTED: dict[str, Player] = {
    "bluffer": Regular(0.35, bluffs=0.45, follows=0.2, jumps_to=0.7),
    "hasty": Regular(0.75, bluffs=0.1),
    "steady": Counter(18),
    "daring reader": BidReader(4, noise=0.2, nerve=0.7),
}
