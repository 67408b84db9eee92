from perudo.bots.binomial import binomial
from perudo.engine.moves import Bid, Dudo
from tests.bots.positions import position


def test_it_makes_its_likeliest_raise():
    assert binomial(position("55562", [5], "2x6")) == Bid(3, 5)


def test_of_equally_likely_raises_it_makes_the_lowest():
    assert binomial(position("33662", [5])) == Bid(1, 2)


def test_it_says_dudo_when_that_is_likelier_right_than_any_raise():
    assert binomial(position("22335", [5], "5x6")) == Dudo()


def test_it_raises_a_doubtful_bid_when_a_raise_is_safer():
    assert binomial(position("66666", [5], "4x5")) == Bid(4, 6)


def test_it_says_dudo_when_no_raise_is_left():
    assert binomial(position("11", [1], "3x1")) == Dudo()
