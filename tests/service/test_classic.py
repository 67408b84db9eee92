"""The classic rules on every channel, and when computer players may call Exact out of turn."""

import re

import pytest

from perudo.engine.moves import Bid
from perudo.service.play import timers
from perudo.sms.gsm import segments
from perudo.tables import deadlines
from tests.support.visitor import deal_guests, seat_guests
from tests.truth.judge import Judge
from tests.truth.listening import listening


@pytest.fixture
def world(make_world):
    return make_world(guests=True)


@pytest.fixture(autouse=True)
def all_that_is_said_is_true(world):
    judge = Judge()
    with listening(world, judge.hear):
        yield
    assert judge.untrue == {}


@pytest.fixture
def eager(monkeypatch):
    """Computer players call Exact out of turn whenever they may."""
    monkeypatch.setattr(timers, "interrupts", lambda level, view, reveals: True)


def test_classic_turns_exact_on_and_the_rules_follow_it(world):
    ana, _ = world.seat(2)
    assert "It's off here" in ana.ask("RULES CLASSIC")
    answer = ana.ask("SET CLASSIC")
    assert "Exact on, Ladder off, Classic on" in answer
    assert segments(answer) == 1
    assert "on turn or not" in ana.ask("RULES EXACT")
    assert "only one Palifico" in ana.ask("RULES PALIFICO")
    assert "may not open" in ana.ask("RULES WILD")
    assert "Classic on" not in ana.ask("SET CLASSIC OFF")


def test_a_text_out_of_turn_must_name_the_standing_bid(world):
    first, second, third, fourth = world.deal(4, "SET CLASSIC ON")
    assert "may not open on wild 1s" in first.ask("2 1")
    first.send("3 4")
    assert "text EXACT 3 4." in fourth.ask("EXACT")
    assert "own bid" in first.ask("EXACT 3 4")
    second.send("4 4")
    assert "text EXACT 4 4." in fourth.ask("EXACT 3 4")
    assert world.table.last_reveal is None
    fourth.send("calza on four 4s")
    assert world.table.last_reveal.exact
    assert world.mover is fourth
    assert "not the latest bid" in third.ask("EXACT 4 4")


def test_a_bid_that_crossed_with_an_exact_is_not_played_on_the_new_dice(world):
    first, second, third = world.deal(3, "SET CLASSIC")
    first.send("3 4")
    third.send("EXACT 3 4")
    third.send("1 2")
    first.send("1 3")
    assert "An Exact ended the last round" in second.ask("4 4")
    assert world.mover is second
    world.wait(5)
    second.send("4 4")
    assert world.table.game.bids[-1][1] == Bid(4, 4)


@pytest.mark.parametrize(
    ("seats", "command", "keys"),
    [(3, "SET", ["nine"]), (3, "SET TALK ON", ["star, then nine"]), (2, "SET", []), (1, "BOT 2", [])],
)
def test_a_caller_is_told_the_keys_for_exact_at_the_deal_if_it_can_be_called(world, seats, command, keys):
    ana, *_ = world.seat(seats, "SET CLASSIC")
    call = ana.dial()
    ana.send(command)
    ana.send("GO")
    call.wait()
    assert re.findall(r"To call Exact out of turn, press (.*?)\.", call.listen()) == keys


def test_a_key_out_of_turn_is_read_back_and_dropped_if_the_bid_changes(world):
    people = world.seat(4, "SET CLASSIC")
    calls = {person: person.dial() for person in people}
    people[0].send("GO")
    place = people.index(world.mover)
    first, second, _, fourth = people[place:] + people[:place]
    call = calls[fourth]
    first.send("3 4")
    call.wait()
    call.enter("9")
    assert "That was Exact on three fours." in call.heard[-1]
    calls[second].wait()
    second.send("4 4")
    call.enter("1")
    assert world.table.last_reveal is None
    call.enter("9")
    assert "That was Exact on four fours." in call.heard[-1]
    call.enter("1")
    assert world.mover is fourth
    assert world.table.last_reveal.bid == Bid(4, 4)


def classic_guests(world, *names, computers=0):
    host, *_ = guests = seat_guests(world, *names)
    host.open()
    host.press("set", set_classic=1)
    for _ in range(computers):
        host.press("bot")
    host.press("go")
    return {guest.name: guest for guest in guests}


def test_a_button_out_of_turn_carries_its_bid(world):
    guests = list(classic_guests(world, "Ana", "Ben", "Carla", "Dev").values())
    place = [guest.name for guest in guests].index(world.table.mover.name)
    first, second, _, fourth = guests[place:] + guests[:place]
    first.play(Bid(3, 4))
    assert first.page.form("exact") is None
    fourth.open()
    old = fourth.page.form("exact")
    second.play(Bid(4, 4))
    fourth.press("exact", form=old, turn=world.table.turn.number)
    assert (fourth.status, world.table.last_reveal) == (409, None)
    fourth.press("exact")
    assert world.table.mover.name == fourth.name
    assert world.table.last_reveal.bid == Bid(4, 4)


def test_without_classic_there_is_no_button_out_of_turn(world):
    first, _, third = deal_guests(world, "Ana", "Ben", "Carla")
    first.play(Bid(3, 4))
    third.open()
    assert third.page.form("exact") is None


def test_a_computer_player_interrupts_a_texter_only_after_their_fair_chance(world, eager):
    ana, _ = world.seat(2, "SET CLASSIC", "BOT", "GO")
    while world.mover is not ana:
        world.mover.send("{} {}".format(*world.table.game.view(None).lowest_bids()[-1]))
    ana.send("{} {}".format(*world.table.game.view(None).lowest_bids()[-1]))
    turn = world.table.turn.number
    world.wait(deadlines.CHANCE_WITH_PHONES - 1)
    assert world.table.turn.number == turn
    world.wait(1)
    shown = world.table.last_reveal
    assert (shown.exact, shown.caller, shown.mover) == (True, 3, 2)


def test_a_computer_player_on_turn_leaves_a_browser_time_to_call_exact(world):
    ana = classic_guests(world, "Ana", computers=2)["Ana"]
    while world.table.mover.name != "Ana":
        world.wait(deadlines.CHANCE_BEFORE_A_COMPUTER)
    ana.play(world.table.game.view(None).lowest_bids()[-1])
    turn = world.table.turn.number
    assert world.table.mover.id == 3
    world.wait(deadlines.CHANCE_BEFORE_A_COMPUTER - 1)
    ana.open()
    assert ana.page.form("exact")
    world.wait(1)
    assert world.table.turn.number > turn
