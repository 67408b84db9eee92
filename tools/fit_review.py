"""Fits the review's weights to games among the sparring partners: `python -m tools.fit_review`.

It takes a minute or two. No player of `benchmarks.review` takes part.
"""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from perudo.bots.arena import play_game
from perudo.bots.hands import Floats
from perudo.engine.dice import matching
from perudo.engine.events import Revealed
from perudo.engine.moves import Bid
from perudo.engine.rules import Rules
from perudo.review.signs import outlook_of
from perudo.review.turns import PlayedTurn, turns_of
from training.sparring import FITTED

TARGET = Path(__file__).parent.parent / "perudo" / "review" / "data" / "weights.json"
GAMES = 1800
TABLE_SIZES = [2] * 7 + [3, 3, 3, 4, 4, 6]
SHRINKAGE = 0.3
# The benchmark plays EASY. The other two crawl up from the lowest bid, through turns that no person meets.
POOL = [player for name, player in FITTED.items() if name not in ("easy", "binomial", "erratic")]


def examples(turn: PlayedTurn, shown: Revealed) -> Iterator[tuple[str, Floats, bool]]:
    """Yield what one move teaches: the weights that it bears on, its signs, and what happened."""
    view, outlook = turn.view, outlook_of(turn.view)
    dice = [die for hand in shown.hands.values() for die in hand]

    def holds(bid: Bid) -> bool:
        return matching(dice, bid.face, view.wild) >= bid.quantity

    for bid in (view.standing, turn.choice):
        if isinstance(bid, Bid) and 0 < outlook.plain[bid.face - 1, bid.quantity] < 1:
            yield f"{outlook.table} truth", outlook.of_truth([bid])[0], holds(bid)
    if isinstance(bid := turn.choice, Bid):
        if not holds(bid):
            yield f"{outlook.table} doubt", outlook.of_doubt([bid])[0], turn.lost
        if not turn.lost:
            yield f"{outlook.table} later", outlook.of_later_loss([bid])[0], shown.seat == view.seat


def fit(signs: Floats, happened: Floats) -> Floats:
    """Fit a logistic regression by Newton's method."""
    weights = np.zeros(signs.shape[1])
    for _ in range(15):
        chance = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * chance * (1 - chance)) @ signs + SHRINKAGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (happened - chance) - SHRINKAGE * weights)
    return weights


def main() -> None:
    rng, seen = random.Random(0), defaultdict(list)
    for number in range(GAMES):
        players, rules = rng.choices(POOL, k=rng.choice(TABLE_SIZES)), Rules(wild=rng.random() < 0.9)
        for shown in play_game(players, rules, f"review:{number}")[1]:
            for turn in (turn for seat in shown.hands for turn in turns_of(rules, shown, seat)):
                for name, signs, happened in examples(turn, shown):
                    seen[name].append([*signs, happened])
    rows = {name: np.array(seen[name]) for name in sorted(seen)}
    lines = [f'"{name}": {json.dumps(fit(each[:, :-1], each[:, -1]).round(3).tolist())}' for name, each in rows.items()]
    TARGET.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    print({name: len(each) for name, each in rows.items()})


if __name__ == "__main__":
    main()
