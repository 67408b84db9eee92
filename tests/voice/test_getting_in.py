"""From dialling to a seat, and what is heard there besides words."""

import re

import pytest

from perudo.tables.deadlines import DAY, HOUR
from tests.support.visitor import seat_guests
from tests.voice.screens import heard_after


@pytest.mark.parametrize("entries", ["{code}#", "{code}", "2 {code}#", "2{code}#", "{start} {end}#", "9 {code}#"])
def test_a_code_seats_a_caller_however_it_is_keyed(world, entries):
    world.seat(1)
    rosa = world.person("Rosa", landline=True)
    heard_after(rosa.dial(), *entries.format(code=world.code, start=world.code[:2], end=world.code[2:]).split())
    assert rosa.table.code == world.code


def test_a_caller_who_pressed_1_and_sits_alone_can_still_key_their_friends_code(world):
    world.seat(2)
    rosa = world.person("Rosa", landline=True)
    assert "To go to another table, key in its code" in heard_after(call := rosa.dial(), "1")
    assert "with Ana and Ben" in heard_after(call, f"{world.code}#")
    assert rosa.table.code == world.code


def test_a_code_or_a_pin_takes_nobody_from_their_company_at_the_open_table(world):
    world.seat(1)
    world["Ben"].send("JOIN Ben")
    rosa = world.person("Rosa", landline=True)
    assert "not one of the choices" in heard_after(rosa.dial(), "1", f"{world.code}#")
    assert rosa.table.open


def test_a_wrong_code_leaves_the_caller_in_the_first_menu(world):
    call = world["Ana"].dial()
    assert re.match("No table has that code.* key it in", heard_after(call, "1234#"))


def test_the_first_menu_and_a_games_menu_are_short_and_the_rest_is_one_key_away(world):
    call = world["Ana"].dial()
    assert re.findall(r"\d", call.listen()) == ["1", "3", "9", "6"]
    assert {"4", "5", "8"} <= set(heard_after(call, "9"))
    assert re.findall(r"\d", heard_after(call, "3", "5#")) == ["1", "2", "3"]
    assert re.findall(r"\d", heard_after(call, "#")) == list("123456790")


def test_the_host_names_a_caller_by_text_until_they_choose_for_themselves(world):
    ana, ben = world.seat(2)
    rosa = world.person("Rosa", landline=True)
    heard_after(call := rosa.dial(), f"{world.code}#")
    world.settle()
    given = rosa.stored.profile.name
    assert f"CALLER {given} IS" in ana.ask("COMMANDS")
    assert "the host" in ben.ask(f"CALLER {given} Smelly")
    assert "only a caller" in ana.ask("CALLER Ben IS Benito")
    ana.send(f"rename {given} to Rosa Maria")
    call.wait()
    assert "You'll play as Rosa Maria." in call.listen()
    ana.send("CALLER Rosa IS Rosita")
    assert rosa.stored.profile.name == "Rosita"
    heard_after(call, "6", "777666#", "1")
    world.settle()
    assert "only a caller" in ana.ask("CALLER Ro IS Rosa")


def test_the_host_names_a_caller_from_a_page(make_world):
    world = make_world(texts=False)
    ana, ben = seat_guests(world, "Ana", "Ben")
    world.person("Rosa", landline=True).dial().enter(f"{world.code}#")
    assert ("on the phone?" in ana.open(), "on the phone?" in ben.open()) == (True, False)
    ana.press("name_caller", name="Ben")
    assert ana.status >= 400
    ana.open()
    ana.press("name_caller", name="Abuela")
    assert [seat.name for seat in world.table.seats] == ["Ana", "Ben", "Abuela"]


@pytest.fixture
def member(world):
    """A landline that played for Ana's club two weeks ago."""
    (ana,) = world.seat(1, "CLUB Friday", "SET DICE 1")
    rosa = world.person("Rosa", landline=True)
    call = rosa.dial()
    heard_after(call, f"{world.code}#", "5", "4")
    ana.send("GO")
    call.hang_up()
    world.wait(14 * DAY, step=DAY / 2)
    rosa.dial().hang_up()  # which makes up for the rings that she missed
    return rosa


def test_gather_rings_a_member_who_asked_for_rings_once_and_1_leads_to_the_club(world, member):
    assert "I'm telling 1 member" in world["Ana"].ask("GATHER")
    call = member.phone.answer()
    assert re.match("A game is on at Friday!.* To join your club's game, press 1", heard_after(call, "1"))
    heard_after(call, "1")
    assert member.table.code == world.code
    call.hang_up()
    world.wait(120, step=20)
    assert not member.phone.ringing


def test_gather_rings_nobody_at_night(world, member):
    world.wait(12 * HOUR)
    assert "night" in world["Ana"].ask("GATHER")
    assert not member.phone.ringing


@pytest.fixture
def waiting(world):
    """A caller and two guests, at a dealt table where one guest is to move. Gives the call, and the other guest."""
    world.restart(guests=True)
    ana, ben = seat_guests(world, "Ana", "Ben")
    call = world.person("Rosa", landline=True).dial()
    call.enter(f"{world.code}#")
    ana.open()
    ana.press("go")
    if not world.table.mover.guest:
        call.wait()
        call.enter("12#")
    call.wait()
    call.listen()
    idle = ana if world.table.mover.name == ben.name else ben
    idle.open()
    return call, idle


def heard_over(world, call, seconds):
    for _ in range(seconds // 2):
        world.now += 2
        call.wait()
    return call.listen(sounds=True)


def test_a_wait_is_a_soft_sound_and_only_a_long_one_is_put_into_words(world, waiting):
    call, _ = waiting
    assert set(heard_over(world, call, 16).split()) == {"[waiting]"}
    assert heard_over(world, call, 30).count("Waiting for") == 1


def test_a_reaction_is_spoken_once_and_nobody_can_fill_an_ear_with_them(world, waiting):
    call, guest = waiting
    guest.press("laugh")
    assert heard_over(world, call, 4) == f"{guest.name} laughs. [waiting]"
    guest.press("gasp")
    assert guest.name not in heard_over(world, call, 10)
    guest.press("eyebrow")
    assert f"{guest.name} raises an eyebrow." in heard_over(world, call, 2)


def test_twilio_may_keep_a_sound(world):
    assert "max-age=86400" in world.client.get("/static/sounds/waiting.wav").headers["Cache-Control"]
