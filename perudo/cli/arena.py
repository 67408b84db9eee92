"""`perudo arena`: loading the players, showing progress and printing the result of a match."""

import json
import sys
import traceback
from contextlib import redirect_stdout
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from statistics import fmean

import click

from perudo.bots.arena import BUILT_IN, Player, interval, play_match
from perudo.bots.user_bot import Foul, UserBot
from perudo.engine.rules import MAX_DICE, MAX_SEATS, MIN_SEATS, Rules
from perudo.review.report import review

_DEFAULT = Rules()


@click.command(context_settings={"show_default": True})
@click.argument("names", metavar="PLAYER PLAYER...", nargs=-1)
@click.option("--games", type=click.IntRange(min=1), default=1000, help="Games to play. Seats rotate between them.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same match.")
@click.option("--dice", type=click.IntRange(1, MAX_DICE), default=_DEFAULT.dice, help="Dice each at the start.")
@click.option("--wild/--no-wild", default=_DEFAULT.wild, help="1s count as any face.")
@click.option("--palifico/--no-palifico", default=_DEFAULT.palifico, help="A locked round after a fall to one die.")
@click.option("--exact/--no-exact", default=_DEFAULT.exact, help="Allow Exact.")
@click.option("--ladder/--no-ladder", default=_DEFAULT.ladder, help="Neither quantity nor face may fall.")
@click.option("--classic", is_flag=True, help="The boxed game's rulings. It turns Exact on.")
@click.option("--review", "reviewed", is_flag=True, help="Add each player's accuracy, from 0 to 100. It is slower.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(
    names: tuple[str, ...],
    games: int,
    seed: int,
    dice: int,
    wild: bool,
    palifico: bool,
    exact: bool,
    ladder: bool,
    classic: bool,
    reviewed: bool,
    as_json: bool,
) -> None:
    """Play computer players against each other.

    A PLAYER is easy, normal, hard, binomial or FILE.py:FUNCTION. The function gets a dict with seat, dice,
    dice_counts, bids, ones_wild, palifico, legal_bids, can_exact and reveals, and returns [quantity, face],
    "dudo" or "exact".
    """
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise click.UsageError(f"Name {MIN_SEATS} to {MAX_SEATS} players, such as: perudo arena hard binomial")
    rules = Rules(wild=wild, palifico=palifico, exact=exact or classic, ladder=ladder, dice=dice, classic=classic)
    # Whatever a user's bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        players = [_load_player(name, place) for place, name in enumerate(names)]
        wins, accuracy = _play(players, rules, games, seed, reviewed)
    intervals = [interval(won, games) for won in wins]
    if as_json:
        rates = [won / games for won in wins]
        result = {"players": names, "games": games, "seed": seed, "wins": wins, "rates": rates, "intervals": intervals}
        click.echo(json.dumps({**result, "accuracy": accuracy} if reviewed else result))
        return
    width = max(len(name) for name in (*names, "Player"))
    click.echo(f"{'Player':<{width}}  {'Wins':>6}  {'Rate':>6}  {'95% interval':>15}{'  Accuracy' * reviewed}")
    for name, won, accurate, (low, high) in zip(names, wins, accuracy, intervals, strict=True):
        column = f"  {'-' if accurate is None else accurate:>8}" * reviewed
        click.echo(f"{name:<{width}}  {won:>6}  {won / games:>6.1%}  {f'{low:.1%} to {high:.1%}':>15}{column}")


def _play(
    players: list[Player], rules: Rules, games: int, seed: int, reviewed: bool
) -> tuple[list[int], list[float | None]]:
    """Play the match, and return each player's wins, and their mean accuracy if any game of theirs was reviewed."""
    wins = [0] * len(players)
    accuracies: list[list[int]] = [[] for _ in players]
    match = play_match(players, rules, games, seed)
    try:
        with click.progressbar(match, games, "Playing", hidden=not sys.stderr.isatty(), file=sys.stderr) as progress:
            for played in progress:
                wins[played.winner] += 1
                for place, seat in enumerate(played.seats):
                    if reviewed and (report := review(rules, played.rounds, seat)):
                        accuracies[place].append(report.accuracy)
    except Foul as foul:
        raise click.ClickException(f"Game {sum(wins) + 1}: {foul}{_file_and_line(foul.__cause__)}") from foul
    return wins, [round(fmean(each), 1) if each else None for each in accuracies]


def _load_player(name: str, place: int) -> Player:
    """Find a built-in player by name, or load FILE.py:FUNCTION."""
    if name.lower() in BUILT_IN:
        return BUILT_IN[name.lower()]
    file, _, function_name = name.rpartition(":")
    path = Path(file).expanduser()
    # Each seat gets a module of its own, so that two entries from one file share no state.
    spec = spec_from_file_location(f"perudo_entrant_{place}", path)
    if spec is None or spec.loader is None or not function_name:
        raise click.UsageError(f"{name!r} is not a player. Use {', '.join(BUILT_IN)} or FILE.py:FUNCTION.")
    if not path.is_file():
        raise click.UsageError(f"There is no file {file}.")
    # As when the file is run as a script, it can import its neighbours.
    sys.path.append(str(path.resolve().parent))
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise click.ClickException(f"{file} failed to load: {type(error).__name__}: {error}") from error
    function = getattr(module, function_name, None)
    if not callable(function):
        raise click.UsageError(f"{file} has no function {function_name}.")
    return UserBot(name, function)


def _file_and_line(error: BaseException | None) -> str:
    """Say where the user's code raised this error."""
    if error is None:
        return ""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f" ({Path(frame.filename).name}, line {frame.lineno})"
