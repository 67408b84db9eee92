"""Infers the hidden hands from this round's bids, and from them the chance that each bid holds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from perudo.bots.habits import Habits
from perudo.bots.hands import Floats, hands_of
from perudo.bots.situation import at_least, replay
from perudo.bots.styles import bid_rate
from perudo.engine.dice import matching
from perudo.engine.rules import FACES
from perudo.engine.view import View


@dataclass(frozen=True, slots=True)
class Beliefs:
    """What one player believes about the rivals' hands at one turn."""

    view: View
    habits: Mapping[int, Habits]
    hands: Mapping[int, Floats]
    """For each rival, the chance that they play in a style and hold a hand, as [style, hand]."""

    def counts(self, seats: Iterable[int]) -> Floats:
        """Return the chance that these rivals hold exactly so many of a face between them, as [face, count]."""
        total = np.ones((len(FACES), 1))
        for seat in seats:
            held = hands_of(self.view.counts[seat], self.view.wild).holds @ self.hands[seat].sum(axis=0)
            total = np.array([np.convolve(so_far, more) for so_far, more in zip(total, held, strict=True)])
        return total

    def truth(self) -> Floats:
        """Return the chance that each bid holds, as [face, quantity], up to one past the dice in play."""
        counts, quantities = self.counts(self.hands), np.arange(self.view.dice_in_play + 2)
        return np.array([at_least(row, quantities - own) for row, own in zip(counts, self.own(), strict=True)])

    def own(self) -> list[int]:
        """Count the player's own matches for each face."""
        return [matching(self.view.hand, face, self.view.wild) for face in FACES]


def infer(view: View, habits: Mapping[int, Habits]) -> Beliefs:
    """Update each rival's possible hands by the round's bids.

    Each bid is evidence twice over: that the bidder chose it, and that they did not say Dudo.
    """
    hands = {seat: np.outer(habit.style, hands_of(view.counts[seat], view.wild).odds) for seat, habit in habits.items()}
    for seat, situation, bid in replay(view):
        if habit := habits.get(seat):
            joint = (
                hands[seat] * (1 - habit.dudo_rates(situation)) * habit.with_bluffs(situation, bid_rate(situation, bid))
            )
            hands[seat] = joint / joint.sum()
    return Beliefs(view, habits, hands)
