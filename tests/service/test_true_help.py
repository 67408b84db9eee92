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


def test_a_seat_page_teaches_doubling_against_1s_and_no_wild_1s_in_palifico(world):
    ana, ben = world.deal(2, "SET DICE 2")
    page = Visitor(world)
    page.follow(ben.ask("WEB"))
    ana.send("1 1")
    assert "To leave 1s, double it and add one." in page.open()
    lose_a_die(world)
    assert not re.search("count as any face|halve|are wild ", page.open().partition("House rules")[0])
    assert "This round is Palifico: 1s are not wild." in page.page.text
