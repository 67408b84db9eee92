"""Lessons, rules, tips and refusals are true of this table, now."""

import re

import pytest

from perudo.language.texts.teaching import LESSONS
from perudo.players.level import Level
from perudo.sms.gsm import segments
from tests.support.visitor import Visitor
from tests.support.world import hasty


def learn(world):
    ana = world["Ana"]
    ana.send("NAME Ana")
    ana.send("LEARN")
    world.code = re.search(r"Table (\d+)", ana.phone.inbox[-1].body)[1]
    return ana


def lose_a_die(world):
    """The player on turn claims every die, of a face that they do not hold in full."""
    game, loser = world.table.game, world.mover
    loser.send(f"{sum(game.counts.values())} {max(game.hands[game.mover]) % 6 + 1}")
    world.mover.send("DUDO")
    return loser


@pytest.mark.parametrize("seed", range(4))
def test_the_shortest_guided_game_teaches_each_lesson_once_and_none_that_would_be_refused(make_world, seed):
    world = make_world(seed=seed)
    ana = learn(world)
    while (table := world.table).mover:
        game = table.game.view(table.mover.id)
        if game.standing and game.standing.face == 1:
            assert "more dice of any face" not in ana.phone.inbox[-1].body
        bids = game.legal_bids()
        ana.send("{} {}".format(*bids[-1]) if bids else "DUDO")
    texts = ana.read()
    assert all(segments(text) <= 2 for text in texts[2:-1])
    told = " ".join(texts)
    assert [told.count(lesson) for lesson in LESSONS.values()] == [1] * len(LESSONS)


def test_the_game_after_a_guided_one_has_the_usual_opponent_and_any_rule_just_set(world):
    ana = learn(world)
    world.play_out(hasty)
    assert "2 dice each" in ana.ask("SET DICE 2")
    assert "Round 1, 4 dice" in ana.ask("GO")
    assert [seat.level for seat in world.table.seats] == [None, Level.NORMAL]


def test_in_palifico_1s_are_not_called_wild_nor_the_face_locked_to_a_player_with_one_die(world):
    people = world.deal(2, "SET DICE 2")
    loser = lose_a_die(world)
    (other,) = [person for person in people if person is not loser]
    assert "face locked" in other.read()[-1]
    assert "face locked" not in loser.read()[-1] + loser.ask("STATUS")
    for person in people:
        for request in ("RULES", "RULES WILD", "RULES BID", "RULES LADDER", "TIP"):
            assert not re.search("count as any face|halve|a third", person.ask(request))
    assert "keep the face" in other.ask("RULES BID")
    assert "keep the face" not in loser.ask("RULES BID")


def test_with_wild_off_no_help_counts_on_wild_1s(world):
    (ana,) = world.seat(1, "SET WILD OFF")
    for request in ("TIP", "RULES", "RULES WILD", "RULES BID", "RULES LADDER"):
        assert not re.search("wild 1s|count as any face|halve|a third", ana.ask(request))


def test_the_rules_of_ladder_and_of_bidding_give_the_exception_for_1s(world):
    (ana,) = world.seat(1, "SET LADDER ON")
    assert "halve the number" in ana.ask("RULES LADDER")
    assert "halve the number" in ana.ask("RULES BID")


@pytest.mark.parametrize(
    ("rule", "standing", "advice"),
    [
        ("SET LADDER OFF", "3 1", "bid more 1s, or double plus one of another face"),
        ("SET LADDER ON", "3 4", "lower neither"),
        ("SET WILD OFF", "10 4", "That does not beat ten 4s."),
    ],
)
def test_a_low_bid_is_refused_with_the_rule_that_holds_now(world, rule, standing, advice):
    ana, ben = world.deal(2, rule)
    ana.send(standing)
    assert advice in ben.ask(standing)


def test_the_game_in_progress_is_not_counted_as_lost(world):
    ana, _ = world.deal(2)
    assert ana.ask("STATS") == "This is your first game."


@pytest.mark.parametrize(("timer", "wait"), [("20s", "computer moves once a player has had 20 seconds"), ("5m", "100")])
def test_skip_promises_no_longer_a_wait_than_the_timer(world, timer, wait):
    _, ben = world.deal(2, f"SET TIMER {timer}")
    assert wait in ben.ask("SKIP")


def test_the_host_is_not_offered_what_must_wait_for_the_next_game(world):
    ana, _ = world.seat(2, "GO")
    assert "SET DICE" not in ana.ask("SET")


def test_a_seat_page_teaches_doubling_against_1s_and_no_wild_1s_in_palifico(world):
    ana, ben = world.deal(2, "SET DICE 2")
    page = Visitor(world)
    page.follow(ben.ask("WEB"))
    ana.send("1 1")
    assert "To leave 1s, double it and add one." in page.open()
    lose_a_die(world)
    assert not re.search("count as any face|halve|are wild ", page.open().partition("House rules")[0])
    assert "This round is Palifico: 1s are not wild." in page.page.text
