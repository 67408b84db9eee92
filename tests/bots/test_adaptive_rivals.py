import random

import pytest

from perudo.bots.arena import BUILT_IN, play_game
from perudo.engine.moves import Bid
from perudo.engine.rules import Rules
from tests.bots.positions import past_round, position
from training.sparring import ADAPTIVE


@pytest.mark.parametrize(
    "rules", [Rules(dice=2), Rules(dice=2, wild=False), Rules(dice=2, ladder=True), Rules(dice=2, exact=True)]
)
def test_they_play_legal_games_to_the_end(rules):
    _, reveals = play_game([*ADAPTIVE.values(), BUILT_IN["easy"]], rules, "legal")
    assert len(reveals) >= 8


@pytest.mark.parametrize("name", ["tallier", "sampler"])
def test_each_family_goes_along_with_an_honest_rival_more_than_with_a_known_bluffer(name):
    honest = [past_round("23356 22356 44441", "6x4", caller=0), past_round("23356 22346 55511", "6x5", caller=0)] * 4
    bluffs = [past_round("23356 22356 22356", "6x4", caller=0), past_round("23356 22346 23346", "6x5", caller=0)] * 4

    def raises_on_the_same_face(reveals):
        views = [position("23346", [5, 5], f"{quantity}x{face}") for quantity in (4, 5, 6) for face in range(2, 7)]
        answers = [(view.standing, ADAPTIVE[name](view, reveals, random.Random(0))) for view in views]
        return sum(isinstance(move, Bid) and move.face == standing.face for standing, move in answers)

    assert raises_on_the_same_face(honest) > raises_on_the_same_face(bluffs)
