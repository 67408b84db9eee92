"""Matches between computer players: seeded games with rotating seats, and how sure a win rate is."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt

from perudo.bots.binomial import binomial
from perudo.bots.levels import choose
from perudo.engine.events import Revealed
from perudo.engine.game import play, start
from perudo.engine.moves import Move
from perudo.engine.rules import Rules
from perudo.engine.view import View
from perudo.players.level import Level

Player = Callable[[View, Sequence[Revealed], random.Random], Move]

BUILT_IN: dict[str, Player] = {
    **{level.value: partial(choose, level) for level in Level},
    "binomial": lambda view, reveals, rng: binomial(view),
}


def play_game(players: Sequence[Player], rules: Rules, seed: str) -> tuple[int, tuple[Revealed, ...]]:
    """Play one game, and return the winner's seat, counted from 0, and every round."""
    game, _ = start(rules, range(len(players)), secret=seed)
    rngs = [random.Random(f"{seed}:{seat}") for seat in range(len(players))]
    reveals: tuple[Revealed, ...] = ()
    while (winner := game.winner) is None:
        seat = game.mover
        game, events = play(game, seat, players[seat](game.view(seat), reveals, rngs[seat]))
        reveals += tuple(event for event in events if isinstance(event, Revealed))
    return winner, reveals


def winners(players: Sequence[Player], rules: Rules, games: int, seed: int) -> Iterator[int]:
    """Play a match, and yield each game's winner as a place in `players`. Everyone moves along a seat each game."""
    for number in range(games):
        first = number % len(players)
        seat, _ = play_game([*players[first:], *players[:first]], rules, f"{seed}:{number}")
        yield (seat + first) % len(players)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which stays sensible at 0% and 100%."""
    z = 1.96
    centre = wins + z**2 / 2
    spread = z * sqrt(wins * (games - wins) / games + z**2 / 4)
    return max(0.0, (centre - spread) / (games + z**2)), min(1.0, (centre + spread) / (games + z**2))
