"""What players and the operator are told of the limits: before a deal, at a refusal, at a pause, and on request."""

import re

import pytest

from perudo.cli.checks.money import check_limits
from perudo.engine.moves import Bid
from perudo.service.money import limits
from perudo.tables.deadlines import DAY, HOUR
from perudo.tables.table import Pause
from tests.support.admin_browser import PASSWORD, AdminBrowser, words
from tests.support.month import bill, charge
from tests.support.visitor import Visitor, deal_guests
from tests.support.world import NAMES

EXPENSIVE = "takes a large part of what this number can still send"


@pytest.fixture
def world(make_world):
    return make_world(monthly_budget=50, admin_password=PASSWORD, guests=True)


def leave(world, dollars):
    """Others have spent all but that much."""
    charge(world, world["Others"], 50 - dollars - bill(world).total)


def landline_host(world, key, guests):
    call = world.person("Ana", landline=True).dial()
    call.enter(key)
    for name in NAMES[1 : guests + 1]:
        world[name].send(f"JOIN {world['Ana'].table.code} {name}")
    return call


@pytest.mark.parametrize(
    ("settings", "which_and_until"),
    [
        ({"monthly_budget": 3}, "this number's monthly budget, which renews on the 1st"),
        ({"daily_segments": 150}, "this number's daily limit on texts, which lifts within a day"),
        ({"phone_share": 0.015}, "your share of the monthly budget, which renews on the 1st"),
        ({"daily_segments": 3000, "phone_share": 0.015, "monthly_budget": 0}, "your share of the day's texts"),
    ],
)
def test_a_refusal_says_which_limit_until_when_and_what_would_work(world, settings, which_and_until):
    world.restart(**settings)
    ana, *friends = world.seat(4)
    refusal = ana.ask("GO")
    assert which_and_until in refusal
    assert "WEB" in refusal
    assert not any(friend.name in refusal for friend in friends)
    ana.send(re.search(r"SET DICE \d", refusal)[0])
    assert "Round 1" in ana.ask("GO")


def test_friends_are_not_told_that_it_is_their_share_when_the_number_is_short(world):
    ana, *friends = group = world.seat(6)
    for person in group:
        charge(world, person, 6.9)
    assert "this number's monthly budget" in ana.ask("GO")
    assert [friend.read() for friend in friends] == [[]] * 5


def test_a_phone_that_is_out_of_its_share_does_not_hold_up_the_open_table(world):
    world.restart(phone_share=0.15)
    world["Ana"].send("JOIN")
    charge(world, world["Ana"], 7)
    assert "Round 1" in world["Ben"].ask("GO")
    assert "your share" in world["Ana"].read()[-1]
    assert world["Ana"].table is None


def test_a_share_that_is_set_lends_nothing(world):
    charge(world, world["Ana"], 7.5)
    assert "Round 1" in world["Ana"].ask("GO")
    world.restart(phone_share=0.15)
    assert "used its share of texts until the 1st" in world["Ana"].ask("STATUS")


def test_a_landline_host_hears_the_refusal(world):
    world.restart(monthly_budget=3)
    call = landline_host(world, "4", guests=4)
    call.enter("1")
    assert re.search(r"monthly budget, which renews on the 1st. It would fit with \d", call.listen())


def test_a_landline_host_hears_why_a_full_open_table_was_not_dealt(world):
    world.restart(monthly_budget=5)
    call = landline_host(world, "1", guests=7)
    call.wait()
    assert "It would fit with" in call.listen()


def test_the_host_is_warned_before_an_expensive_game_and_it_is_dealt_quiet(world):
    ana, *_ = world.seat(4)
    assert not any(EXPENSIVE in text.body for text in ana.phone.inbox)
    world["Elena"].send(f"JOIN {world.code} Elena")
    (warning,) = ana.read()
    assert (EXPENSIVE in warning, "WEB" in warning, world.table.game) == (True, True, None)
    ana.send("GO")
    assert world.table.house.quiet
    assert all(EXPENSIVE in person.read()[-1] for person in world.people.values())


def test_the_host_is_warned_before_a_rematch_that_has_become_expensive(world):
    ana, ben, carla = world.seat(3, "SET DICE 1", "GO")
    world.play_out()
    ana.send("AGAIN")
    ana.send("SET DICE 5")
    ben.send("AGAIN")
    leave(world, 15)
    carla.send("AGAIN")
    assert EXPENSIVE in ana.read()[-1]


def test_at_a_pause_everyone_is_told_and_the_board_and_admin_show_it(world):
    people = world.deal(4)
    leave(world, 2.4)
    world.wait(HOUR, step=300)
    for person in people:
        assert ["until the 1st. Your game is saved" in text for text in person.read()] == [True]
    assert "Paused A spending limit is holding up" in words(world.client.get(f"/t/{world.table.token}").text)
    assert f"Table {world.code} Paused by a limit" in AdminBrowser(world).text


def test_a_table_that_is_closed_at_a_pause_is_told_so_and_not_that_it_is_saved(world):
    people = world.deal(2)
    leave(world, 2.4)
    AdminBrowser(world).press(f"Close table {world.code}")
    assert [person.read() for person in people] == [["Sorry, the operator closed your table. JOIN finds another."]] * 2


@pytest.mark.parametrize(("left", "whose"), [(2.4, "Perudo has reached its"), (45, "this phone has reached its own")])
def test_a_caller_on_turn_hears_which_limit_ended_the_call(world, left, whose):
    world.restart(phone_share=0.1)
    ana = world.person("Ana", landline=True)
    call = ana.dial()
    call.enter("3")
    world.settle()
    charge(world, ana, 50 - left)
    call.listen()
    call.wait()
    assert ana.table.mover.player
    assert call.listen() == f"Sorry, {whose} spending limit until the first of the month. Your seat is kept. Goodbye."


def test_a_seated_caller_is_answered_once_at_a_pause_to_hear_why(world):
    landline_host(world, "4", guests=0).hang_up()
    leave(world, 2.4)
    assert "spending limit" in world["Ana"].dial().listen()
    assert world["Ana"].dial().rejected


def test_browser_seats_play_on_at_a_pause(world):
    first, second = world.deal(2)
    leave(world, 2.4)
    world.wait(HOUR, step=HOUR / 2)
    assert world.table.pause is Pause.LIMIT
    for quantity, person in enumerate((first, second), start=1):
        page = Visitor(world)
        page.follow(person.ask("WEB"))
        page.play(Bid(quantity, 2))
    assert len(world.table.game.bids) == 2
    opener, _ = deal_guests(world, "Zoe", "Yan")
    opener.play(Bid(1, 2))
    assert (len(world.table.game.bids), world.table.pause) == (1, None)


def test_a_stranger_at_a_pause_is_told_once_while_the_reserve_lasts(world):
    leave(world, 1)
    assert re.search(r"spending limit until the 1st. WEB .* STOP", world["Ana"].ask("JOIN"))
    assert "/w/" in world["Ben"].ask("WEB")
    world["Ana"].send("JOIN")
    charge(world, world["Others"], 0.9)
    world["Carla"].send("JOIN")
    assert world["Ana"].read() == world["Carla"].read() == []


@pytest.mark.parametrize("cycle", [("STOP", "START", "WEB"), ("FORGET", "ERASE", "JOIN"), ("WEB",)])
def test_a_phone_that_is_out_of_its_share_cannot_draw_free_texts_without_end(world, cycle):
    world.restart(phone_share=0.15)
    world.now += 2 * DAY
    (ana,) = world.seat(1)
    charge(world, ana, 7.5)
    for _ in range(4):
        for body in cycle * 4:
            ana.send(body)
        world.now += DAY
    assert len([text for text in ana.phone.inbox[1:] if not text.automatic]) <= limits.NOTICES_A_MONTH


def test_budget_by_text_and_by_key_gives_the_count_that_doctor_does(world):
    (finding,) = check_limits(world.settings)
    four, six, solo = re.findall(r"(?:about|player) (\d+)", finding.fact)
    assert f"Your phone has about {solo} games left against the computer" in world["Ana"].ask("BUDGET")
    ana, *_ = world.seat(4)
    assert re.match(f"This table has about {four} games left.* renews on the 1st", ana.ask("BUDGET"))
    for name in NAMES[4:6]:
        world[name].send(f"JOIN {world.code}")
    call = ana.dial()
    call.enter("5")
    call.enter("0")
    assert "To hear how many games are left, 5." in call.listen()
    call.enter("5")
    assert f"This table has about {six} games left." in call.listen()


def test_a_phone_that_is_stopped_gets_no_more_notices_that_day_by_erasing_itself(world):
    ana = world["Ana"]
    ana.send("NEW Ana")
    charge(world, ana, 45)
    assert "used its share" in ana.ask("GO")
    for body in ("FORGET", "ERASE", "GO", "ERASE", "GO"):
        ana.send(body)
    assert ana.read() == []
    world.wait(DAY)
    assert "used its share" in ana.ask("GO")
