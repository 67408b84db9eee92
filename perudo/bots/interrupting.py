"""Decides whether a computer player calls Exact out of turn, as the classic rules allow."""

from collections.abc import Sequence
from dataclasses import replace

from perudo.bots.beliefs import infer
from perudo.bots.habits import learn
from perudo.bots.risk import ending_risks
from perudo.bots.situation import rivals
from perudo.engine.events import Revealed
from perudo.engine.moves import Exact
from perudo.engine.view import View
from perudo.players.level import Level


def interrupts(level: Level, view: View, reveals: Sequence[Revealed]) -> bool:
    """Whether Exact is less risky than an even share of the round. EASY never thinks of it."""
    if level is Level.EASY or view.seat not in view.out_of_turn_challengers or len(view.hand) == view.rules.dice:
        return False
    view = replace(view, mover=view.seat)
    habits = learn(view, rivals(view), reveals if level is Level.HARD else ())
    return ending_risks(view, infer(view, habits).truth())[Exact()] < 1 / (len(habits) + 1)
