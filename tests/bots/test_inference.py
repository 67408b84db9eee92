import numpy as np
import pytest

from perudo.bots.beliefs import infer
from perudo.bots.habits import learn
from perudo.bots.hands import hands_of
from perudo.bots.situation import rivals, situation_of
from perudo.bots.styles import bid_rates
from perudo.engine.moves import Bid
from perudo.engine.odds import chance
from tests.bots.positions import past_round, position


def truth(view, reveals=()):
    return infer(view, learn(view, rivals(view), reveals)).truth()


@pytest.mark.parametrize("wild", [True, False])
def test_before_any_bid_beliefs_are_the_plain_odds(wild):
    view = position("1446", [3, 0, 5], wild=wild)
    believed = truth(view)
    for bid in view.legal_bids():
        assert believed[bid.face - 1, bid.quantity] == pytest.approx(chance(bid, view.hand, 12, wild))


def test_a_bid_makes_its_face_likelier():
    view = position("22335", [5], "2x6")
    assert truth(view)[5, 2] > chance(Bid(2, 6), view.hand, 10, True) + 0.1


@pytest.mark.parametrize("bids", ["", "3x4", "2x1"])
def test_every_style_shares_all_its_chances_among_the_legal_bids(bids):
    situation = situation_of(position("2345", [3, 4], bids))
    assert np.allclose(bid_rates(situation, situation.legal_bids()).sum(axis=1), 1)


def test_a_rival_seen_bluffing_is_believed_less_than_one_seen_telling_the_truth():
    view = position("22335", [5], "3x6")
    honest = [past_round("22335 44412", "3x4", caller=0), past_round("22346 55531", "3x5", caller=0)] * 2
    bluffs = [past_round("22335 22356", "3x4", caller=0), past_round("22346 23346", "3x5", caller=0)] * 2
    assert truth(view, bluffs)[5, 3] < truth(view)[5, 3] < truth(view, honest)[5, 3]


def test_a_rival_seen_doubting_early_is_expected_to_doubt_again():
    view = position("22335", [5], "3x6")

    def readiness(reveals):
        habits = learn(view, [0], reveals)[0]
        return habits.style @ habits.dudo_rates(situation_of(view)) @ hands_of(5, True).odds

    doubts = [past_round("22356 44412", "3x4", caller=0), past_round("22346 55531", "2x5", caller=0)] * 2
    raises = [past_round("22456 44412", "3x4 4x4", caller=1), past_round("22356 55531", "3x5 4x5", caller=1)] * 2
    assert readiness(doubts) > 2 * max(readiness(raises), readiness([]))


def test_a_bid_counts_against_its_face_from_a_rival_who_bids_what_they_lack():
    view = position("22335", [5, 5, 5], "7x6")
    lacking = [past_round("22335 23456 13456 22356", "7x4", caller=0)]
    lacking += [past_round("22335 23456 13456 23346", "7x5", caller=0)]
    assert truth(view, lacking * 3)[5, 7] < chance(Bid(7, 6), view.hand, 20, True) < truth(view)[5, 7]
