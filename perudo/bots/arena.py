"""Matches between computer players: seeded games with rotating seats, and how sure a win rate is."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from perudo.bots.binomial import binomial
from perudo.bots.interrupting import interrupts
from perudo.bots.levels import choose
from perudo.engine.events import Revealed
from perudo.engine.game import Game, play, start
from perudo.engine.moves import Exact, Move
from perudo.engine.rules import Rules
from perudo.engine.view import View
from perudo.players.level import Level

Player = Callable[[View, Sequence[Revealed], random.Random], Move]


@dataclass(frozen=True, slots=True)
class Computer:
    """An arena player at one of the game's own levels. Only these are asked whether to call Exact out of turn."""

    level: Level

    def __call__(self, view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
        return choose(self.level, view, reveals, rng)


BUILT_IN: dict[str, Player] = {
    **{level.value: Computer(level) for level in Level},
    "binomial": lambda view, reveals, rng: binomial(view),
}


def play_game(players: Sequence[Player], rules: Rules, seed: str) -> tuple[int, tuple[Revealed, ...]]:
    """Play one game, and return the winner's seat, counted from 0, and every round."""
    game, _ = start(rules, range(len(players)), secret=seed)
    rngs = [random.Random(f"{seed}:{seat}") for seat in range(len(players))]
    reveals: tuple[Revealed, ...] = ()
    while (winner := game.winner) is None:
        move: Move
        if (seat := _interrupter(players, game, reveals)) is None:
            seat = game.mover
            move = players[seat](game.view(seat), reveals, rngs[seat])
        else:
            move = Exact(game.bids[-1][1])
        game, events = play(game, seat, move)
        reveals += tuple(event for event in events if isinstance(event, Revealed))
    return winner, reveals


def _interrupter(players: Sequence[Player], game: Game, reveals: Sequence[Revealed]) -> int | None:
    """Find the first seat that wants to call Exact out of turn, if any does."""
    for seat in game.view(None).out_of_turn_challengers:
        if isinstance(player := players[seat], Computer) and interrupts(player.level, game.view(seat), reveals):
            return seat
    return None


class MatchGame(NamedTuple):
    """One game of a match. `seats` has each player's seat, and `winner` is a place among the players."""

    winner: int
    seats: list[int]
    rounds: tuple[Revealed, ...]


def play_match(players: Sequence[Player], rules: Rules, games: int, seed: int) -> Iterator[MatchGame]:
    """Play a match, in which everyone moves along a seat each game."""
    for number in range(games):
        first = number % len(players)
        seat, rounds = play_game([*players[first:], *players[:first]], rules, f"{seed}:{number}")
        seats = [(place - first) % len(players) for place in range(len(players))]
        yield MatchGame(seats.index(seat), seats, rounds)


def winners(players: Sequence[Player], rules: Rules, games: int, seed: int) -> Iterator[int]:
    """Play a match, and yield each game's winner as a place in `players`."""
    return (played.winner for played in play_match(players, rules, games, seed))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which stays sensible at 0% and 100%."""
    z = 1.96
    centre = wins + z**2 / 2
    spread = z * sqrt(wins * (games - wins) / games + z**2 / 4)
    return max(0.0, (centre - spread) / (games + z**2)), min(1.0, (centre + spread) / (games + z**2))
