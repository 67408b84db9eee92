"""An opt-out ends every text. One in free words may have been misread, so it keeps the seat for a while."""

import pytest

from perudo.service.delivery.worker import Chores
from perudo.tables.deadlines import DAY
from tests.support import tournaments
from tests.support.outages import run_worker
from tests.support.world import hasty

IN_WORDS = "no more texts please"


@pytest.mark.parametrize("text", ["STOP", "ALTO", "Stop.", "opt out"])
def test_a_keyword_frees_the_seat_and_is_confirmed_once_by_twilio_or_by_us(world, text):
    first, _, _ = world.deal(3)
    first.send(text)
    assert ["START" in each for each in first.read()] == ([] if text == "STOP" else [True])
    first.send("baja")
    assert (first.table, first.read(), len(world.table.people)) == (None, [], 2)


def test_free_words_keep_the_seat_as_away_and_start_takes_it_back(world):
    _, second, _ = world.deal(3)
    assert "keep your seat" in second.ask(IN_WORDS)
    second.send("I said stop texting me")
    world.mover.send("1 2")
    assert (second.read(), world.table.seat_of(second.stored.id).away) == ([], True)
    second.send("START")
    assert "Your dice" in second.read()[-1]
    second.send("AWAY")
    world.wait(DAY)
    assert second.table


def test_a_held_seat_goes_when_the_game_ends_with_no_text_of_the_result(world):
    first, _ = world.deal(2, "SET DICE 1")
    first.ask(IN_WORDS)
    world.play_out(hasty)
    assert (first.table, first.read()) == (None, [])
    first.send("START")
    assert f"JOIN {world.code}" in first.read()[-1]


@pytest.mark.parametrize("commands", [(), ("GO",)], ids=["lobby", "paused game"])
def test_a_seat_is_held_for_a_day_at_most(world, commands):
    (ana,) = world.seat(1, *commands)
    ana.ask(IN_WORDS)
    world.wait(DAY - 1)
    ana.send(IN_WORDS)
    assert ana.table
    world.wait(1)
    assert (ana.table, ana.read()) == (None, [])


def test_the_time_for_which_the_server_was_down_is_no_part_of_a_held_seats_day(world):
    (ana,) = world.seat(1, "GO")
    ana.ask(IN_WORDS)
    run_worker(world, Chores(world.service))
    world.now += 2 * DAY
    run_worker(world, Chores(world.service))
    world.wait(DAY - 1)
    assert ana.table
    world.wait(1)
    assert ana.table is None


def test_a_keyword_afterwards_frees_a_held_seat(world):
    first, _, _ = world.deal(3)
    first.send(IN_WORDS)
    first.send("ALTO")
    assert first.table is None


def test_in_a_tournament_a_held_seat_lasts_as_long_as_its_heat(world):
    host, gone, back, *_ = tournaments.enter(world, 6, "SET DICE 1")
    host.send("GO")
    for person in (gone, back):
        person.send(IN_WORDS)
    back.send("START")
    gone.read()
    tournaments.play_to_the_end(world)
    assert (gone.table, gone.read()) == (None, [])
    assert "the tournament!" in back.read()[-1]


def test_a_stranger_is_answered_in_their_language_and_their_number_is_not_kept(world):
    ana = world["Ana"]
    assert "mensajes" in ana.ask("no me escriban más")
    assert (ana.stored.usage.opted_out, ana.stored.address) == (True, None)


def test_start_before_the_confirmation_has_left_takes_it_back(world):
    first, _ = world.deal(2)
    first.send(IN_WORDS, settle=False)
    first.send("START")
    assert "no more texts" not in " ".join(first.read())


def test_someone_who_opted_out_and_then_called_and_hung_up_does_not_stall_the_table(world):
    first, second = world.deal(2)
    second.ask(IN_WORDS)
    second.dial().hang_up()
    first.send("1 2")
    assert world.mover is second
    world.wait(310, step=10)
    assert (world.mover, second.read(), second.phone.ringing) == (first, [], None)
