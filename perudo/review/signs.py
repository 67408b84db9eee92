"""Measures the signs that a move's risk is judged by. They come from a view, and so never from another's dice.

`tools/fit_review.py` fits a weight to each sign.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from perudo.bots.beliefs import infer
from perudo.bots.habits import learn
from perudo.bots.hands import Floats, Integers
from perudo.bots.situation import at_least, match_rates, rivals
from perudo.engine.moves import Bid
from perudo.engine.view import View


@dataclass(frozen=True, slots=True)
class Outlook:
    """The chance that each bid holds, as [face, quantity], for the player on turn and for an onlooker."""

    view: View
    read: Floats
    """From the player's hand and the round's bids, with every rival taken for a stranger."""
    plain: Floats
    """From the player's hand alone."""
    public: Floats
    """From the rivals' bids alone."""
    blind: Floats
    """From nothing but the number of dice."""

    @property
    def table(self) -> str:
        """Name the kind of table, each of which has its own weights."""
        return "duel" if len(rivals(self.view)) == 1 else "crowd"

    def of_truth(self, bids: Sequence[Bid]) -> Floats:
        """Measure the signs that each bid holds, as [bid, sign]."""
        at = _places(bids)
        read, plain = self.read[at], self.plain[at]
        return _columns(_log_odds(read), _log_odds(plain), read, plain, 1)

    def of_doubt(self, bids: Sequence[Bid]) -> Floats:
        """Measure the signs that the next player doubts each bid if it is false, as [bid, sign]."""
        view, at = self.view, _places(bids)
        blind, public, read = self.blind[at], self.public[at], self.read[at]
        share = view.counts[rivals(view)[0]] / (view.dice_in_play - len(view.hand))
        mine = len(view.hand) / view.dice_in_play
        ones = (at[0] == 0) & view.wild
        return _columns(
            *(blind, blind**2, _log_odds(blind), public, read),
            *(share, share * blind, mine, mine * blind, ones, view.palifico, 1),
        )

    def of_later_loss(self, bids: Sequence[Bid]) -> Floats:
        """Measure the signs that the round costs a die later, if each bid is not found out, as [bid, sign]."""
        view, at = self.view, _places(bids)
        blind, public, read = self.blind[at], self.public[at], self.read[at]
        even, mine = 1 / (len(rivals(view)) + 1), len(view.hand) / view.dice_in_play
        higher = np.minimum(at[1] + 1, view.dice_in_play + 1)
        to_spare = self.read[at[0], higher]
        elsewhere = self.read.max(axis=0)[higher]
        return _columns(
            *(blind, blind**2, blind**4, _log_odds(blind), public, read, to_spare, elsewhere),
            *(even, even * blind, mine, view.palifico, 1),
        )


def outlook_of(view: View) -> Outlook:
    beliefs = infer(view, learn(view, rivals(view), reveals=()))
    quantities, own = np.arange(view.dice_in_play + 2), beliefs.own()
    theirs, unseen = beliefs.counts(beliefs.hands), _rolled(view.dice_in_play - len(view.hand), view.wild)
    mine = _rolled(len(view.hand), view.wild)

    def with_own_hand(counts: Floats) -> Floats:
        return np.array([at_least(row, quantities - held) for row, held in zip(counts, own, strict=True)])

    public = at_least(np.array([np.convolve(*pair) for pair in zip(theirs, mine, strict=True)]), quantities)
    blind = at_least(_rolled(view.dice_in_play, view.wild), quantities)
    return Outlook(view, with_own_hand(theirs), with_own_hand(unseen), public, blind)


@cache
def _rolled(dice: int, wild: bool) -> Floats:
    """Return the chance that so many fresh dice hold exactly a count of a face, as [face, count]."""
    rate, found = np.array(match_rates(wild))[:, None], np.arange(dice + 1)
    ways: Floats = np.array([comb(dice, count) for count in found], np.float64)
    chances: Floats = ways * rate**found * (1 - rate) ** found[::-1]
    return chances


def _places(bids: Sequence[Bid]) -> tuple[Integers, Integers]:
    return np.array([bid.face - 1 for bid in bids]), np.array([bid.quantity for bid in bids])


def _log_odds(chance: Floats) -> Floats:
    return np.log((chance + 0.005) / (1.005 - chance))


def _columns(first: Floats, *others: ArrayLike) -> Floats:
    """Put the signs side by side. One that is the same for every bid may be a single number."""
    columns = np.empty((len(first), 1 + len(others)))
    for place, sign in enumerate((first, *others)):
        columns[:, place] = sign
    return columns
