"""How honest and how quick the review is: `python -m benchmarks.review [GAMES]`.

The players are EASY, NORMAL and those that neither the review nor the styles behind it were fitted to.
"""

import random
import sys
import time
from collections import defaultdict
from statistics import mean

from perudo.bots.arena import BUILT_IN, interval, play_game, winners
from perudo.engine.moves import Dudo, Exact
from perudo.engine.rules import MAX_SEATS, Rules
from perudo.review.grades import grade
from perudo.review.report import review
from perudo.review.risks import NoBid
from training.sparring import ADAPTIVE, UNFITTED

STRANGERS = UNFITTED | {name: ADAPTIVE[name] for name in ("eager tallier", "sampler")}
PLAYERS = STRANGERS | {name: BUILT_IN[name] for name in ("easy", "normal")}
TABLE_SIZES = (2, 2, 3, 4)
RULES = Rules()
MOVES = {NoBid.DUDO: Dudo(), NoBid.EXACT: Exact()}


def honesty(games):
    """Play mixed tables, then set each chance beside what happened, and each player's accuracy beside their wins."""
    rng, tenths, results = random.Random(0), defaultdict(list), defaultdict(list)
    for number in range(games):
        names = rng.sample(sorted(PLAYERS), rng.choice(TABLE_SIZES))
        winner, rounds = play_game([PLAYERS[name] for name in names], RULES, f"honesty:{number}")
        losers = {shown.deal: shown.seat for shown in rounds}
        for seat, name in enumerate(names):
            reviewed = review(RULES, rounds, seat)
            results[name].append((seat == winner, 1 / len(names), reviewed.accuracy))
            for each in reviewed.grades:
                tenths[min(9, int(10 * each.risk))].append((each.risk, losers[each.deal] == seat))

    print(f"Over {games} games\n{'Moves':>8}  {'Said':>6}  {'Lost a die':>10}  {'Points off':>10}")
    for _, moves in sorted(tenths.items()):
        said, lost = map(mean, zip(*moves, strict=True))
        print(f"{len(moves):>8}  {said:>6.1%}  {lost:>10.1%}  {100 * (lost - said):>+10.1f}")
    print(f"\n{'Player':<14}  {'Wins over par':>13}  {'95% interval':>12}  Accuracy")
    rows = []
    for name, played in results.items():
        wins, par, accuracy = map(sum, zip(*played, strict=True))
        low, high = (bound * len(played) / par for bound in interval(wins, len(played)))
        rows.append(
            (wins / par, f"{name:<14}  {wins / par:>13.2f}  {low:.2f} to {high:.2f}  {accuracy / len(played):>8.1f}")
        )
    print(*(row for _, row in sorted(rows, reverse=True)), sep="\n")


def advised(view, reveals, rng):
    """Play as EASY, but take the review's advice in place of each mistake."""
    move = BUILT_IN["easy"](view, reveals, rng)
    graded = grade(view, next((choice for choice, same in MOVES.items() if same == move), move))
    return MOVES.get(graded.best, graded.best) if graded.mistake else move


def advice(games):
    """Play EASY against each stranger, with and without advice, on the same dice."""
    each = games // len(STRANGERS)
    print(f"\nEASY's wins in {each * len(STRANGERS)} games, head to head")
    for label, player in (("alone", BUILT_IN["easy"]), ("advised", advised)):
        won = [not winner for rival in STRANGERS.values() for winner in winners([player, rival], RULES, each, seed=1)]
        low, high = interval(sum(won), len(won))
        print(f"{label:<8}  {mean(won):.1%}  ({low:.1%} to {high:.1%})")


def speed():
    """Time the review of every seat in games of eight. All are played first, so that play warms no cache."""
    games = [play_game(list(PLAYERS.values()), RULES, f"speed:{number}")[1] for number in range(5)]
    print()
    for rounds in games:
        began = time.process_time()
        moves = sum(len(review(RULES, rounds, seat).grades) for seat in range(MAX_SEATS))
        print(f"A game of eight, {moves} moves: {time.process_time() - began:.2f} s of CPU")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    speed()
    honesty(count)
    advice(count // 4)
