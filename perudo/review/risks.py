"""Estimates the chance that each move open to a player costs them a die in this round."""

import json
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from perudo.bots.hands import Floats
from perudo.bots.situation import rivals
from perudo.engine.moves import Bid
from perudo.engine.view import View
from perudo.review.signs import Outlook, outlook_of


class NoBid(StrEnum):
    """What a player can do other than bid, in a form that can be stored with a reply."""

    DUDO = auto()
    EXACT = auto()
    WAIT = auto()  # in place of an Exact out of turn


Choice = Bid | NoBid


class Risk(NamedTuple):
    """The chance of losing a die by this very move, and by the end of the round."""

    at_once: float
    in_all: float


def risks_on_turn(view: View) -> dict[Choice, Risk]:
    """Estimate the risk of every legal move."""
    outlook = outlook_of(view)
    risks = _of_challenges(outlook)
    if bids := view.legal_bids():
        caught = (1 - _truth(outlook, bids)) * _chance(outlook, "doubt", outlook.of_doubt(bids))
        in_all = caught + (1 - caught) * _chance(outlook, "later", outlook.of_later_loss(bids))
        risks |= zip(bids, map(Risk, caught.tolist(), in_all.tolist()), strict=True)
    return risks


def risks_out_of_turn(view: View) -> dict[Choice, Risk]:
    """Estimate the risk of Exact for the view's mover, beside that of waiting, which is an even share of the round."""
    exact = _of_challenges(outlook_of(view))[NoBid.EXACT]
    return {NoBid.EXACT: exact, NoBid.WAIT: Risk(0, 1 / (len(rivals(view)) + 1))}


def _of_challenges(outlook: Outlook) -> dict[Choice, Risk]:
    if (bid := outlook.view.standing) is None:
        return {}
    holds, exceeded = _truth(outlook, [bid, Bid(bid.quantity + 1, bid.face)]).tolist()
    risks: dict[Choice, Risk] = {NoBid.DUDO: Risk(holds, holds)}
    if outlook.view.can_exact:
        wrong = 1 - max(0, holds - exceeded)
        risks[NoBid.EXACT] = Risk(wrong, wrong)
    return risks


def _truth(outlook: Outlook, bids: Sequence[Bid]) -> Floats:
    """Estimate the chance that each bid holds. What the player's own dice settle stays certain."""
    plain = np.array([outlook.plain[face - 1, quantity] for quantity, face in bids])
    return np.where((plain == 0) | (plain == 1), plain, _chance(outlook, "truth", outlook.of_truth(bids)))


def _chance(outlook: Outlook, of: str, signs: Floats) -> Floats:
    chance: Floats = 1 / (1 + np.exp(-signs @ _weights()[f"{outlook.table} {of}"]))
    return chance


@cache
def _weights() -> dict[str, Floats]:
    fitted = json.loads((files("perudo.review") / "data" / "weights.json").read_text(encoding="utf-8"))
    return {name: np.array(weights) for name, weights in fitted.items()}
