"""Positions and past rounds, written in a line."""

import random

from perudo.bots.levels import choose
from perudo.engine.events import Revealed
from perudo.engine.moves import Bid
from perudo.engine.rules import Rules
from perudo.engine.view import View


def dice(text):
    return tuple(sorted(int(die) for die in text))


def bids_before(seat, seats, text):
    """`text` such as "2x4 3x4", made in turn so that `seat` is next."""
    bids = [Bid(*map(int, bid.split("x"))) for bid in text.split()]
    return tuple(((seat - len(bids) + place) % seats, bid) for place, bid in enumerate(bids))


def position(hand, others, bids="", palifico=False, **rules):
    """Seat 0 is on turn, and `others` are the dice of the seats after it."""
    counts = dict(enumerate([len(hand), *others]))
    return View(Rules(**rules), 0, dice(hand), counts, 1, 1, palifico, 0, bids_before(0, len(counts), bids))


def past_round(hands, bids, caller):
    """A round that ended in Dudo. The computer players do not look at who lost it."""
    shown = {seat: dice(hand) for seat, hand in enumerate(hands.split())}
    return Revealed(1, 1, caller, False, bids_before(caller, len(shown), bids), shown, True, False, caller, -1)


def moves(level, view, reveals=(), tries=20):
    return [choose(level, view, reveals, random.Random(seed)) for seed in range(tries)]
