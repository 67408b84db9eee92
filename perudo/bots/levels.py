"""Chooses a computer player's move at any level. It is the one way into this package for a game."""

import random
from collections.abc import Sequence

from perudo.bots.easy import easy
from perudo.bots.hard import hard
from perudo.bots.normal import normal
from perudo.engine.events import Revealed
from perudo.engine.moves import Move
from perudo.engine.view import View
from perudo.players.level import Level


def choose(level: Level, view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
    """Choose a legal move for the seat on turn. `reveals` are this game's earlier rounds, oldest first."""
    match level:
        case Level.EASY:
            return easy(view, rng)
        case Level.NORMAL:
            return normal(view, rng)
        case Level.HARD:
            return hard(view, reveals, rng)
