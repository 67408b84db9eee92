"""The month's benchmark, made quick: with smaller games and limits, or by starting from late in the month."""

from functools import partial

import pytest

from perudo.tables.deadlines import HOUR
from tests.support import month
from tests.support.world import DEFAULT_GUARDS


@pytest.fixture
def world(make_world):
    return make_world(**DEFAULT_GUARDS | {"segments_per_second": 0})


@pytest.mark.parametrize("people", [6, 1])
def test_those_who_have_spent_just_under_three_quarters_of_the_budget_are_dealt_another_game(world, people):
    group = world.seat(people)
    for person in group:
        month.charge(world, person, (month.USABLE * 50 - 0.01 - month.bill(world).total) / people)
    group[0].send("GO")
    assert world.table.game


def test_a_player_alone_is_lent_all_but_what_is_kept_for_others(world):
    month.charge(world, world["Ana"], 44.1)
    season = month.season(world, people=1, evenings=1, games=5)
    assert (season.games > 0, season.refused) == (True, True)
    assert 44.1 + season.dollars < 0.9 * 50


def test_friends_who_take_web_pay_for_sitting_down_and_nothing_for_their_games(world):
    season = month.season(world, people=3, evenings=1, games=2, dice=1, web=True)
    assert season.games == 2
    assert all("/w/" in person.phone.inbox[-1].body for person in world.people.values())
    assert season.dollars < month.WEB_MONTH / 4 / 6 * 3


@pytest.mark.parametrize("abuse", [month.table_of_eight, month.callers_who_hang_up])
def test_games_that_were_walked_away_from_leave_a_newcomer_a_game(world, abuse):
    abuse(world)
    assert any(stored.table.mover and len(stored.table.seats) == 8 for stored in world.tables())
    assert month.newcomer_plays(world, dice=2)


def test_long_texts_take_next_to_nothing_of_the_budget(world):
    month.long_texts(world, minutes=0.1)
    assert month.bill(world).total < 0.25 < 1.5 < month.bill(world).turned_away


@pytest.mark.parametrize("abuse", [partial(month.short_texts, minutes=0.3), partial(month.many_calls, at_once=4)])
def test_seven_phones_that_take_all_they_can_leave_a_newcomer_a_game(world, abuse):
    for number in range(7):
        month.charge(world, world[f"Pest{number}"], 6.35)
    abuse(world)
    assert month.newcomer_plays(world)
    assert 45 < 7 * 6.35 + month.bill(world).total < 47.5


def test_a_hostile_month_stays_within_the_budget(world):
    world.restart(monthly_budget=1.5)
    games = month.hostile_month(world, strangers=25, step=72 * HOUR, newcomers=2, dice=1)
    assert games[0] == "text"
    assert month.bill(world).total <= 1.5


def test_strangers_who_text_web_get_links_until_the_budget_is_gone_and_cannot_pass_it(world):
    world.restart(monthly_budget=0.2)
    strangers = [world[f"Stranger{number}"] for number in range(16)]
    for stranger in strangers:
        stranger.send("WEB")
        world.drain()
    assert "/w/" in strangers[0].read()[0]
    assert 0.15 < month.bill(world).total <= 0.2
