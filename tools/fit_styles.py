"""Rebuilds perudo/bots/data/styles.json: `python -m tools.fit_styles`. Run it after `tools.solve_endgames`.

The sparring pool plays mixed games, and each member's moves are fitted by maximum likelihood.
"""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from perudo.bots.arena import Player, play_game
from perudo.bots.cues import bid_cues, dudo_cues
from perudo.bots.hands import Floats, hands_of
from perudo.bots.situation import situation_of
from perudo.bots.styles import bid_kind, dudo_kind
from perudo.engine.events import Revealed
from perudo.engine.moves import Bid, Move
from perudo.engine.rules import Rules
from perudo.engine.view import View
from training.sparring import FITTED

TARGET = Path(__file__).parent.parent / "perudo" / "bots" / "data" / "styles.json"
GAMES = 3500
TABLE_SIZES = [2] * 8 + [3, 4, 4, 5, 6]
SHRINKAGE = 0.05
"""Keeps the weights finite for a player whose moves the cues predict perfectly."""
COMMONNESS = {"binomial": 2.5, "reader": 2, "solver": 3, "erratic": 0.3, "contrary tallier": 0.3}
"""The prior, beside 1 for the rest. It leans to the solver, as overrating a stranger is the cheaper mistake."""

Choice = tuple[Floats, int]
"""The cues [option, cue] of a decision, and the option taken."""


def watched(player: Player, choices: dict[str, list[Choice]]) -> Player:
    def play(view: View, reveals: Sequence[Revealed], rng: random.Random) -> Move:
        move, situation, hands = player(view, reveals, rng), situation_of(view), hands_of(len(view.hand), view.wild)
        hand = hands.index[view.hand]
        if situation.standing and situation.lowest:
            cues = dudo_cues(situation, situation.standing)[:, hand]
            choices[dudo_kind(situation)].append((np.array([cues, 0 * cues]), int(isinstance(move, Bid))))
        if isinstance(move, Bid):
            legal = situation.legal_bids()
            own = hands.matches[[bid.face - 1 for bid in legal], hand]
            choices[bid_kind(situation)].append(
                (bid_cues(situation, legal)[:, range(len(legal)), own].T, legal.index(move))
            )
        return move

    return play


def fit(choices: Sequence[Choice]) -> Floats:
    """A conditional logit, by Newton's method with step halving."""
    cues = np.concatenate([options - options[taken] for options, taken in choices])
    sizes = [len(options) for options, _ in choices]
    starts = np.cumsum([0, *sizes[:-1]])

    def evaluate(weights: Floats) -> tuple[float, Floats]:
        appeal = np.exp(np.minimum(cues @ weights, 500))
        totals = np.add.reduceat(appeal, starts)
        return np.log(totals).sum() + SHRINKAGE * weights @ weights / 2, appeal / totals.repeat(sizes)

    weights = np.zeros(cues.shape[1])
    loss, shares = evaluate(weights)
    for _ in range(60):
        weighted = cues * shares[:, None]
        means = np.add.reduceat(weighted, starts)
        curvature = weighted.T @ cues - means.T @ means + SHRINKAGE * np.eye(len(weights))
        step = np.linalg.solve(curvature, means.sum(axis=0) + SHRINKAGE * weights)
        while (trial := evaluate(weights - step))[0] > loss:
            step /= 2
        weights, gain, (loss, shares) = weights - step, loss - trial[0], trial
        if gain < 1e-3:
            break
    return weights


def main() -> None:
    rng = random.Random(0)
    choices: dict[str, dict[str, list[Choice]]] = {name: defaultdict(list) for name in FITTED}
    pool = [watched(player, choices[name]) for name, player in FITTED.items()]
    for game in range(GAMES):
        play_game(rng.sample(pool, rng.choice(TABLE_SIZES)), Rules(), f"fit:{game}")
    total = sum(COMMONNESS.get(name, 1) for name in FITTED)
    fitted = {
        name: {
            "prior": round(COMMONNESS.get(name, 1) / total, 4),
            "weights": {kind: fit(made).round(3).tolist() for kind, made in sorted(kinds.items())},
        }
        for name, kinds in choices.items()
    }
    lines = (f"{json.dumps(name)}: {json.dumps(style)}" for name, style in fitted.items())
    TARGET.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
