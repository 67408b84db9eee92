"""FORGET, retention, and what the database never holds."""

import re

import pytest

from perudo.service.operator import housekeeping
from perudo.tables.deadlines import DAY


@pytest.mark.both_databases
def test_forget_erases_the_number_and_name_after_a_confirmation(world):
    world.seat(1)
    zed = world["Zed"]
    zed.send(f"JOIN {world.code} Zedekiah")
    zed.dial().hang_up()
    zed.send("NEW")
    assert "Text FORGET first" in zed.ask("ERASE")
    zed.ask("FORGET")
    assert "To confirm" in zed.ask("FORGET")
    assert "Zedekiah" in world.dump()
    assert "erased" in zed.ask("ERASE")
    assert not re.search(f"Zedekiah|{zed.phone.address[1:]}", world.dump())
    assert "STOP to opt out" in zed.ask("STATS")


def test_an_opt_out_outlives_erasure(world):
    (ana,) = world.seat(1)
    assert "START" in ana.ask("opt out")
    for body in ("FORGET", "ERASE", "JOIN"):
        ana.send(body)
    world.wait(400 * DAY)
    housekeeping.prune(world.service)
    ana.send("JOIN")
    assert ana.read() == []
    assert ana.phone.address[1:] not in world.dump()
    assert "JOIN" in ana.ask("START")


def test_neither_a_pin_nor_the_words_of_a_text_are_stored(world):
    (ana,) = world.seat(1)
    ana.send("my secret words")
    pin = re.search(r"PIN is (\d{4})", ana.ask("PIN"))[1]
    call = ana.dial()
    call.enter("5")
    call.enter("5")
    call.enter("1")
    spoken = re.search(r"PIN is ([a-z, ]+)", call.listen())[1]
    assert not re.search(rf"secret words|Recurring|\b{pin}\b|{spoken}", world.dump())


@pytest.mark.both_databases
def test_everything_is_pruned_in_its_time_and_a_live_game_is_not(world):
    first, second = world.deal(2, "SET TIMER OFF")
    first.dial().hang_up()
    sid = first.send("3 4").sid
    for _ in range(8):
        world.wait(5 * DAY)
        second.send("STATUS")
        housekeeping.prune(world.service)
    assert not re.search(f"{sid}|'CA", world.dump())
    assert "BidMade" in world.dump()  # its replay will need every move
    assert "Round 2" in second.ask("dudo")
    for days in (8, 360, 40):
        world.wait(days * DAY)
        housekeeping.prune(world.service)
    assert (first.stored, second.stored) == (None, None)
    assert not re.search("Ana|BidMade", world.dump())
