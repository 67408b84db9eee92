"""Rules, tips and refusals are true of this table, now."""

import re

import pytest

from perudo.dialogue.replies import Note
from perudo.dialogue.requests import Topic
from perudo.engine.moves import Bid, Dudo
from perudo.tables import commands as c
from tests.sms.texting import Texting
from tests.tables.sitting import ANA

HELP = (Note.TIP, Topic.BASICS, Topic.WILD, Topic.BID, Topic.LADDER)


def test_in_palifico_1s_are_not_called_wild_nor_the_face_locked_to_a_player_with_one_die():
    table = Texting(2).deal(dice=2)
    loser, other = table.order
    table.do(c.MakeMove(loser, Bid(4, max(table.table.game.hands[loser]) % 6 + 1)))
    table.do(c.MakeMove(other, Dudo()))
    assert "face locked" in table.text(other)
    assert "face locked" not in table.text(loser) + table.text(loser, Note.STATUS)
    for seat in table.order:
        assert not any(re.search("count as any face|halve|a third", table.text(seat, each)) for each in HELP)
    assert ["keep the face" in table.text(seat, Topic.BID) for seat in (loser, other)] == [False, True]


@pytest.mark.parametrize("wild", [False, True])
def test_help_counts_on_wild_1s_only_if_they_are_wild(wild):
    table = Texting(1).set(wild=wild)
    assert any(re.search("wild 1s|count as any face|halve|a third", table.text(ANA, each)) for each in HELP) == wild


@pytest.mark.parametrize("topic", [Topic.LADDER, Topic.BID])
def test_the_rules_of_ladder_and_of_bidding_give_the_exception_for_1s(topic):
    assert "halve the number" in Texting(1).set(ladder=True).text(ANA, topic)


@pytest.mark.parametrize(
    ("house", "standing", "advice"),
    [
        ({"ladder": False}, Bid(3, 1), "bid more 1s, or double plus one of another face"),
        ({"ladder": True}, Bid(3, 4), "lower neither"),
        ({"wild": False}, Bid(10, 4), "That does not beat ten 4s."),
    ],
)
def test_a_low_bid_is_refused_with_the_rule_that_holds_now(house, standing, advice):
    table = Texting(2).deal(**house)
    first, second = table.order
    table.do(c.MakeMove(first, standing))
    table.text(second)
    assert advice in table.text(second, table.refusal(c.MakeMove(second, standing)))


@pytest.mark.parametrize(("timer", "wait"), [(20, "computer moves once a player has had 20 seconds"), (300, "100")])
def test_skip_promises_no_longer_a_wait_than_the_timer(timer, wait):
    table = Texting(2).deal(timer=timer)
    table.prompt()
    assert wait in table.text(table.onlooker, table.refusal(c.Skip(table.onlooker)))


def test_the_host_is_not_offered_what_must_wait_for_the_next_game():
    table = Texting(2)
    assert "SET DICE" in table.text(ANA, Note.SETTINGS)
    assert "SET DICE" not in table.deal().text(ANA, Note.SETTINGS)
