"""A review goes by what its player could know. `benchmarks.review` measures how true its chances are."""

import random
from dataclasses import replace

import pytest

from perudo.bots.arena import BUILT_IN, play_game
from perudo.engine.events import BidMade, Revealed, RoundDealt
from perudo.engine.moves import Bid
from perudo.engine.rules import Rules
from perudo.engine.view import View
from perudo.review.grades import grade
from perudo.review.report import review
from perudo.review.risks import NoBid, risks_on_turn
from perudo.review.tells import Habit, Tell
from perudo.review.turns import rounds_of
from perudo.tables.events import Covered
from training.sparring import erratic

EASY, NORMAL = BUILT_IN["easy"], BUILT_IN["normal"]


def facing(bid, hand, theirs=5):
    return View(Rules(), 0, hand, {0: len(hand), 1: theirs}, 1, 1, False, 0, ((1, Bid(*bid)),))


def opened(number, hand, bid):
    """Seat 0 opens, and seat 1 doubts and loses."""
    return Revealed(number, number, 1, False, ((0, Bid(*bid)),), {0: hand, 1: (2, 3, 4)}, True, False, 1, -1)


def test_doubting_a_bid_that_ones_own_dice_prove_is_a_certain_loss():
    graded = grade(facing((3, 4), (1, 2, 4, 4, 4)), NoBid.DUDO)
    assert (graded.risk, graded.mistake, graded.best.face) == (1, True, 4)


def test_a_bid_that_cannot_be_true_should_be_doubted():
    graded = grade(facing((4, 6), (2, 3, 4), theirs=3), Bid(5, 6))
    assert (graded.best, graded.best_risk, graded.mistake) == (NoBid.DUDO, 0, True)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(wild=False, ladder=True, dice=3), Rules(exact=True, classic=True, dice=2)], ids=str
)
def test_changing_hidden_dice_changes_no_grade(rules):
    rounds, chance = play_game([EASY, NORMAL, NORMAL], rules, "hidden")[1], random.Random(0)

    def rerolled(shown):
        hands = {seat: tuple(sorted(chance.choices(range(1, 7), k=len(hand)))) for seat, hand in shown.hands.items()}
        return replace(shown, hands=hands | {seat: hand for seat, hand in shown.hands.items() if seat == 0})

    first, second = review(rules, rounds, 0), review(rules, [*map(rerolled, rounds)], 0)
    assert first.grades
    assert first == second


def test_advice_is_a_legal_move_with_no_more_risk():
    rules = Rules(exact=True, classic=True, dice=3)
    opening = View(rules, 0, (1, 1, 1), {0: 3, 1: 3, 2: 3}, 1, 1, False, 0, ())
    assert set(risks_on_turn(opening)) == set(opening.legal_bids())
    for each in review(rules, play_game([erratic, EASY, NORMAL], rules, "advice")[1], 0).grades:
        assert 0 <= each.best_risk <= each.risk <= 1


def test_careful_play_is_more_accurate_than_careless():
    games = [play_game([erratic, NORMAL], Rules(), str(seed))[1] for seed in range(5)]
    careless, careful = (sum(review(Rules(), rounds, seat).accuracy for rounds in games) / 5 for seat in (0, 1))
    assert careless + 15 < careful


def test_an_exact_out_of_turn_is_set_beside_waiting():
    hands = {0: (2, 3), 1: (4, 4), 2: (5, 6)}
    shown = Revealed(1, 1, 2, True, ((0, Bid(5, 4)),), hands, True, False, 2, -1)
    (graded,) = review(Rules(exact=True, classic=True), [shown], 2).grades
    assert (graded.choice, graded.risk, graded.best) == (NoBid.EXACT, 1, NoBid.WAIT)


def test_moves_that_the_computer_made_are_not_theirs_even_in_a_reveal_that_does_not_say_so():
    shown = opened(1, (2, 2), (1, 2))
    rounds = rounds_of([RoundDealt(1, 1, {0: 2, 1: 3}, 0, False), Covered(0), BidMade(0, Bid(1, 2)), shown])
    assert review(Rules(), rounds, 0) is None
    assert review(Rules(), rounds, 1).dice_lost == 1


@pytest.mark.parametrize(
    ("faces", "found"),
    [
        ([2] * 9 + [6], (Tell(Habit.BIDS_WHAT_IT_HOLDS, 9, 10),)),
        ([6] * 10, (Tell(Habit.BIDS_WHAT_IT_LACKS, 10, 10),)),
        ([2] * 7, ()),
        ([2, 6] * 10, ()),
    ],
)
def test_a_tell_is_named_only_with_enough_evidence(faces, found):
    rounds = [opened(number, (2, 3, 5), (1, face)) for number, face in enumerate(faces)]
    assert review(Rules(), rounds, 0).tells == found
