"""Learning a rival's habits from the reveals: their way of bidding, their honesty, and their readiness to say Dudo.

A reveal shows the hand behind every move of its round, so Bayes' rule applies directly. Nothing is kept between
moves except a cache, so it makes no difference which process or thread is asked.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from perudo.bots.hands import Floats, hands_of
from perudo.bots.situation import Situation, replay, situation_of
from perudo.bots.styles import bid_rate, dudo_rates, styles
from perudo.engine.dice import Hand
from perudo.engine.events import Bids, Revealed
from perudo.engine.moves import Bid
from perudo.engine.rules import Rules
from perudo.engine.view import View

_BLUFF_RATES = np.array([0.02, 0.25, 0.6])
"""The shares of bluffs that a rival might have. A bluff is a bid made as if from some other hand."""
_BLUFF_PRIOR = np.array([0.6, 0.3, 0.1])
_CONSISTENCY = 0.6
"""The prior chance that someone who bids in a style also says Dudo in it."""
_ROUNDS_REMEMBERED = 16
_FADING = 0.93
"""What is left of a round's evidence one round later, since people change their game."""


@dataclass(frozen=True, slots=True)
class Habits:
    """What has been learned of how one rival plays."""

    style: Floats
    """The chance that they bid in each style."""
    bluffing: Floats
    """For each style, the share of their bids that are bluffs if they bid in it."""
    doubting: Floats
    """The chance that they say Dudo in one style if they bid in another, as [bidding style, Dudo style]."""

    def dudo_rates(self, situation: Situation) -> Floats:
        """Return the chance that this rival says Dudo, as [style, hand]."""
        return self.doubting @ dudo_rates(situation)

    def with_bluffs(self, situation: Situation, rates: Floats) -> Floats:
        """Mix this rival's bluffs into bid rates, which are [style, ..., hand]."""
        bluffing = self.bluffing.reshape(-1, *[1] * (rates.ndim - 1))
        mixed: Floats = rates * (1 - bluffing)
        mixed += bluffing * (rates @ hands_of(situation.dice, situation.wild).odds)[..., None]
        return mixed


@dataclass(frozen=True, slots=True)
class _Evidence:
    """Log likelihoods of one player's moves."""

    bids: Floats
    """Of their bids, as [style, bluff rate]."""
    dudos: Floats
    """Of their choices to say Dudo or not, for each style."""

    @classmethod
    def none(cls) -> "_Evidence":
        count = len(styles().names)
        return cls(np.zeros((count, len(_BLUFF_RATES))), np.zeros(count))


def learn(view: View, seats: Sequence[int], reveals: Sequence[Revealed]) -> dict[int, Habits]:
    """Learn the habits of each of these seats from the reveals. With no reveals they are a stranger's."""
    rounds = [
        _round_evidence(view.rules, shown.palifico, tuple(shown.hands.items()), shown.bids, shown.caller, shown.exact)
        for shown in reveals[-_ROUNDS_REMEMBERED:]
    ]
    return {seat: _habits([evidence[seat] for evidence in rounds if seat in evidence]) for seat in seats}


def _habits(rounds: Sequence[_Evidence]) -> Habits:
    """Combine one player's evidence from several rounds, oldest first, with the prior."""
    if not rounds:
        return _stranger()
    weights = _FADING ** np.arange(len(rounds))[::-1]
    bids = np.einsum("r,rsb->sb", weights, np.array([evidence.bids for evidence in rounds]))
    dudos = weights @ np.array([evidence.dudos for evidence in rounds])
    prior = styles().prior
    bidding = np.exp(np.maximum(bids - bids.max(), -50)) * prior[:, None] * _BLUFF_PRIOR
    pairing = _CONSISTENCY * np.eye(len(prior)) + (1 - _CONSISTENCY) * prior
    doubting = np.exp(dudos - dudos.max()) * pairing
    style = bidding.sum(axis=1) * doubting.sum(axis=1)
    return Habits(
        style=style / style.sum(),
        bluffing=bidding @ _BLUFF_RATES / bidding.sum(axis=1),
        doubting=doubting / doubting.sum(axis=1, keepdims=True),
    )


@cache
def _stranger() -> Habits:
    return _habits([_Evidence.none()])


@lru_cache(maxsize=1024)
def _round_evidence(
    rules: Rules, palifico: bool, shown: tuple[tuple[int, Hand], ...], bids: Bids, caller: int, exact: bool
) -> dict[int, _Evidence]:
    """Score each player's moves in one revealed round under every style."""
    view = View(rules, None, (), {seat: len(hand) for seat, hand in shown}, 0, 0, palifico, caller, bids)
    hands = dict(shown)
    turns: list[tuple[int, Situation, Bid | None]] = [*replay(view)]
    if not exact:
        turns.append((caller, situation_of(view), None))
    evidence = {seat: _Evidence.none() for seat in hands}
    for seat, situation, bid in turns:
        hand = hands_of(situation.dice, situation.wild).index[tuple(sorted(hands[seat]))]
        dudo = dudo_rates(situation)[:, hand]
        evidence[seat].dudos[:] += np.log(dudo if bid is None else 1 - dudo)
        if bid is not None:
            rates = bid_rate(situation, bid)
            bluff = rates @ hands_of(situation.dice, situation.wild).odds
            evidence[seat].bids[:] += np.log(rates[:, hand, None] * (1 - _BLUFF_RATES) + bluff[:, None] * _BLUFF_RATES)
    return evidence
