"""Finds a game's moves in its events, each with the view that its player had."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from perudo.engine.events import BidMade, Revealed, RoundDealt
from perudo.engine.rules import Rules
from perudo.engine.view import View
from perudo.review.risks import Choice, NoBid
from perudo.tables.events import Covered, Event


class PlayedTurn(NamedTuple):
    """One move. `view` has its player for the mover, even if it was out of turn."""

    view: View
    choice: Choice
    on_turn: bool
    lost: bool
    """Whether this very move cost its player a die. It is hindsight, and no part of a grade."""


def rounds_of(game: Sequence[Event]) -> list[Revealed]:
    """List the reveals of the rounds that were played out.

    The computer's moves are worked out from the events, since reveals stored by an early release do not list them.
    """
    rounds: list[Revealed] = []
    bids, covered = 0, list[int]()
    for event in game:
        match event:
            case RoundDealt():
                bids, covered = 0, []
            case BidMade():
                bids += 1
            case Covered():
                covered.append(bids)
            case Revealed():
                rounds.append(replace(event, covered=tuple(covered)))
    return rounds


def turns_of(rules: Rules, shown: Revealed, seat: int) -> Iterator[PlayedTurn]:
    """Yield a seat's own moves in one round. Those that the computer made for them are left out."""
    counts = {holder: len(hand) for holder, hand in shown.hands.items()}
    moves: list[tuple[int, Choice]] = [*shown.bids, (shown.caller, NoBid.EXACT if shown.exact else NoBid.DUDO)]
    for place, (mover, choice) in enumerate(moves):
        if mover == seat and place not in shown.covered:
            hand, bids = shown.hands[seat], shown.bids[:place]
            view = View(rules, seat, hand, counts, shown.round, shown.deal, shown.palifico, seat, bids)
            on_turn = place < len(shown.bids) or seat == shown.mover
            yield PlayedTurn(
                view, choice, on_turn, lost=place >= len(moves) - 2 and shown.seat == seat and shown.change < 0
            )
