"""Every question takes a whole entry, stays put after a mistake, and says so when it changes."""

import re

import pytest

from perudo.store import tables
from perudo.voice.screens import WAY_IN, Screen
from tests.voice.screens import WAYS_TO, call_at, heard_after, screen

BIDS = ("14#", "21#", "34#", "51#", "61#", "71#", "124#", "3*4#")
CODES_AND_PINS = ("1714#", "3486#", "1111", "0034#", "7113")


def key_in(world, call, keys):
    """At a person's pace: a key a second, to whichever question is open, and then silence."""
    for key in keys:
        world.now += 1
        if call.pending and world.now >= call.timeout_at:
            call.wait()
        call.press(key)
    if call.pending:
        call.wait()


def holdings(world):
    ana = world["Ana"].stored
    stored = world.service.database.read(lambda db: tables.get(db, ana.table_id or 0))
    table = stored and stored.table
    return (
        ana.profile.name,
        ana.profile.pin,
        table and (table.game, table.house, table.club, [(s.name, s.away) for s in table.seats]),
        [each.table.tournament for each in world.tables()],
    )


def bids(world):
    return [bid for _, bid in world.table.game.bids]


def test_there_is_a_way_to_every_question():
    assert {*WAYS_TO, *WAY_IN, Screen.TALK_ONLY, Screen.ENDED} == set(Screen)


@pytest.mark.parametrize("question", WAYS_TO)
def test_an_entry_meant_for_another_question_plays_no_move_deals_no_game_and_costs_no_seat(world, question):
    call = call_at(world, question)
    before = holdings(world)
    for entry in CODES_AND_PINS if question is Screen.TURN else CODES_AND_PINS + BIDS:
        key_in(world, call, entry)
        assert holdings(world) == before, entry
        if question not in (Screen.CONFIRM, Screen.NAME):  # these read it back
            assert screen(world, call) is question, entry


@pytest.mark.parametrize(
    ("question", "first", "rest"),
    [
        (Screen.WAIT, "5", "6#"),
        (Screen.MENU, "5", "1#"),
        (Screen.MENU, "6", "1#"),
        (Screen.MENU, "7", "1#"),
        (Screen.MORE, "3", "1#"),
        (Screen.REMATCH, "2", "1#"),
        (Screen.HALL, "2", "1#"),
        (Screen.LEAGUE, "2", "1#"),
        (Screen.ENTRANT, "3", "1#"),
    ],
)
def test_a_long_pause_inside_a_bid_costs_no_seat_turn_or_pin(world, question, first, rest):
    call = call_at(world, question)
    before = holdings(world)
    assert "press 1" in heard_after(call, first, rest)
    assert holdings(world) == before


def test_a_code_or_a_bid_at_the_pin_or_at_a_ring_goes_no_further(world):
    first, second = world.deal(2)
    call = first.dial(attested=False)
    pin = re.search(r"PIN is (\d{4})", first.read()[0])[1]
    key_in(world, call, f"{pin}34#")
    assert "not four digits" in call.listen()
    second.send("RING ON")
    first.send("1 2")
    key_in(world, second.phone.answer(), "134#")
    assert bids(world) == [(1, 2)]


def test_a_menu_that_closes_says_so_and_its_keys_then_play_nothing_unasked(world):
    first, second = world.deal(2, "SET EXACT ON")
    first.send("3 4")
    call = second.dial()
    heard_after(call, "5#")
    for _ in range(4):
        call.wait()
    assert "Back to the game" in call.listen()
    assert "That was Exact" in heard_after(call, "9#")
    assert "That was Exact" in heard_after(call, "2", "5#", "3", "9#")
    assert world.table.game.round == 1


@pytest.mark.parametrize(("start", "think", "played"), [("1", 0, False), (None, 1, False), (None, 5, True)])
def test_a_bid_whose_first_key_may_have_gone_astray_is_read_back(world, start, think, played):
    call = world.deal(3)[0].dial()
    call.enter(start) if start else call.wait()
    world.now += think
    call.press("24#")
    assert bids(world) == ([(2, 4)] if played else [])


def test_star_twice_clears_an_entry(world):
    call = world.deal(2)[0].dial()
    assert "I cleared that" in heard_after(call, "56**")
    call.press("66**34#")
    assert bids(world) == [(3, 4)]


def test_hash_repeats_the_code_the_pin_and_the_rules_even_after_a_silence_and_news(world):
    call = world.person("Ana", landline=True).dial()
    assert heard_after(call, "5") == heard_after(call, "#")
    seated = re.search("You're at table [a-z, ]+|$", first := heard_after(call, "1"))[0]
    call.wait()
    world["Ben"].send("JOIN Ben")
    call.wait()
    again = heard_after(call, "#")
    assert f"{seated}, with Ben" in again
    assert re.search("Your PIN is [a-z, ]+", first)[0] in again


def test_hash_repeats_nothing_that_has_stopped_being_so(world):
    first, _ = world.deal(2, "SET TIMER 30s")
    call = first.dial()
    heard_after(call, "5#", "1", "5#", "*")
    world.wait(20)
    call.wait()
    assert "Still there?" in call.listen()
    assert re.match("You have [^.]+. Your turn", heard_after(call, "#"))


def test_a_code_that_lacks_a_digit_is_named_as_such_in_the_first_menu(world):
    call = world["Ana"].dial()
    call.enter("731#")
    assert "A table's code has at least four digits." in call.listen()
