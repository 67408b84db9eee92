"""The computer players' figures: `python -m benchmarks.bots [SECTION...] [--games N] [--seed S]`."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from importlib.resources import files

import click
import numpy as np

from perudo.bots.arena import BUILT_IN, Player, interval, play_game, winners
from perudo.bots.endgames import solution
from perudo.engine.events import Revealed
from perudo.engine.moves import Move
from perudo.engine.rules import MAX_SEATS, Rules
from perudo.engine.view import View
from perudo.players.level import Level
from training.best_response import bounds
from training.round_graph import Round
from training.sparring import ADAPTIVE, FITTED, UNFITTED

PLAYERS = FITTED | UNFITTED | ADAPTIVE | BUILT_IN
DEFAULT_RULES = Rules()


def match(name: str, rival: str, seats: int, games: int, seed: int, rules: Rules = DEFAULT_RULES) -> str:
    """Play one player against copies of a rival, and give its win rate as a line of text."""
    players = [PLAYERS[name], *[PLAYERS[rival]] * (seats - 1)]
    wins = sum(winner == 0 for winner in winners(players, rules, games, seed))
    low, high = interval(wins, games)
    return f"{name} against {seats - 1} x {rival}: {wins / games:.1%} ({low:.1%} to {high:.1%})"


def strength(games: int, seed: int) -> None:
    for name, rival, seats in [
        ("hard", "binomial", 2),
        ("hard", "binomial", 4),
        ("hard", "binomial", 6),
        ("hard", "normal", 2),
        ("hard", "normal", 4),
        ("normal", "easy", 2),
        ("easy", "honest", 2),
    ]:
        click.echo(match(name, rival, seats, games, seed))


def house_rules(games: int, seed: int) -> None:
    """Play head to head, with one rule changed at a time."""
    for change in [{"wild": False}, {"palifico": False}, {"exact": True}, {"ladder": True}]:
        for name, rival in [("hard", "binomial"), ("hard", "normal"), ("normal", "easy")]:
            click.echo(f"{change} {match(name, rival, 2, games, seed, Rules(**change))}")


def pool(games: int, seed: int) -> None:
    for rival in ["solver", *UNFITTED]:
        click.echo(match("hard", rival, 2, games, seed))


def adaptive(games: int, seed: int) -> None:
    """Play HARD at four seats against each kind of rival that learns."""
    for rival in ADAPTIVE:
        click.echo(match("hard", rival, 4, games, seed))


def full_table(games: int, seed: int) -> None:
    """Measure bids in a game and CPU time for a move, with eight of one level."""
    spent: dict[Level, list[float]] = defaultdict(list)

    def timed(level: Level) -> Player:
        def play(view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
            started = time.process_time()
            move = BUILT_IN[level](view, reveals, rng)
            spent[level].append(1000 * (time.process_time() - started))
            return move

        return play

    for level in Level:
        played = (play_game([timed(level)] * MAX_SEATS, Rules(), f"{seed}:{game}") for game in range(games))
        bids = [sum(len(shown.bids) for shown in reveals) for _, reveals in played]
        median, p99 = np.percentile(spent[level], [50, 99])
        click.echo(
            f"{level}: {np.mean(bids):.0f} bids a game, at most {max(bids)}; "
            f"a move takes {median:.2f} ms at the median, {p99:.2f} ms at p99"
        )


def endgames(games: int, seed: int) -> None:
    """Compute how far the smallest solved rounds can be exploited. It plays no games."""
    for palifico, dice in [(True, (1, 1)), (False, (1, 1)), (True, (1, 2)), (False, (1, 2)), (False, (2, 1))]:
        value = bounds(solution, Round(Rules(), palifico, dice).view(0))
        click.echo(
            f"{dice[0]} opening against {dice[1]}{', palifico' if palifico else ''}: value to the opener "
            f"{value.low:.4f} to {value.high:.4f}, exploitability {value.exploitability:.5f}"
        )
    size = sum(len(file.read_bytes()) for file in (files("perudo.bots") / "data").iterdir())
    click.echo(f"shipped data: {size / 1e6:.2f} MB")


SECTIONS: dict[str, Callable[[int, int], None]] = {
    section.__name__.replace("_", "-"): section
    for section in (strength, house_rules, pool, adaptive, full_table, endgames)
}


@click.command(help=__doc__)
@click.argument("sections", type=click.Choice(list(SECTIONS)), nargs=-1)
@click.option("--games", type=click.IntRange(min=1), default=2000)
@click.option("--seed", type=int, default=2718)
def main(sections: tuple[str, ...], games: int, seed: int) -> None:
    for name in sections or SECTIONS:
        click.echo(f"# {name}")
        SECTIONS[name](games, seed)


if __name__ == "__main__":
    main()
