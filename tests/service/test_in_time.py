"""A move that came in time is played, and a player is told of their turn in time to make one."""

import pytest

from perudo.dialogue.delivery import PAGE_WAIT
from perudo.dialogue.dues import PAGE_CLOSED_AFTER
from perudo.engine.moves import Bid
from perudo.service.channels import board
from perudo.web.long_poll import LONGEST_WAIT
from tests.support.visitor import Visitor
from tests.support.world import hasty, typed


def after_a_missed_turn(make_world):
    """The computer has just moved for one of two players, who is now up again."""
    world = make_world(repeat_seconds=15)
    slow, quick = world.deal(2, "SET TIMER 30s")
    world.wait(30, step=10)
    world.wait(4)
    quick.send(lowest_bid(world))
    assert world.mover is slow
    return world, slow


def lowest_bid(world):
    return typed(world.table.game.view(world.table.mover.id).lowest_bids()[-1])


def test_an_answer_to_a_fresh_prompt_is_played_though_the_computer_moved_for_them_before(make_world):
    world, slow = after_a_missed_turn(make_world)
    world.wait(24, step=4)
    slow.send(lowest_bid(world))
    assert world.mover is not slow


@pytest.mark.parametrize("seconds", [1, 10])
def test_a_move_that_could_answer_the_missed_prompt_is_held_and_they_have_their_whole_time_again(make_world, seconds):
    world, slow = after_a_missed_turn(make_world)
    world.wait(seconds)
    turn = world.table.turn.number
    slow.send(lowest_bid(world))
    world.wait(29, step=1)
    assert world.table.turn.number == turn
    slow.send(lowest_bid(world))
    assert world.mover is not slow


def test_a_callers_clock_starts_after_the_prompt_and_the_reminder_leaves_time_to_move(world):
    mover, _ = world.seat(2, "SET TIMER 30s")
    calls = {person.name: person.dial() for person in world.people.values()}
    mover.send("GO", settle=False)
    call, turn = calls[world.table.mover.name], world.table.turn.number
    call.wait()
    spoken_by = world.now + len(call.heard[-1].split()) / 3
    assert world.table.turn.prompted_at >= spoken_by
    world.now = world.table.turn.prompted_at
    world.wait(7)
    call.wait()
    assert "Still there?" in call.listen()
    world.wait(22, step=1)
    assert world.table.turn.number == turn


def on_turn_at_a_page(world, people):
    person, page = world.seat(people)[0], Visitor(world)
    page.follow(person.ask("WEB"))
    page.press("go")
    if world.mover is not person:
        world.mover.send("1 2")
    page.open()
    assert page.page.form("bid")
    return person, page


@pytest.mark.parametrize("people", [1, 2])
def test_a_turn_is_texted_once_when_the_page_that_fetched_it_falls_silent(world, people):
    person, page = on_turn_at_a_page(world, people)
    for _ in range(4):
        world.wait(LONGEST_WAIT)
        page.poll()
    assert person.read() == []
    world.wait(PAGE_CLOSED_AFTER)
    (text,) = person.read()
    assert "Your turn" in text
    world.wait(3 * PAGE_WAIT, step=PAGE_WAIT)
    assert person.read() == []


def test_a_move_on_the_page_leaves_nothing_to_text(world):
    person, page = on_turn_at_a_page(world, 2)
    page.play(Bid(2, 2))
    world.wait(3 * PAGE_WAIT, step=PAGE_WAIT)
    assert person.read() == []


def test_a_rematch_is_texted_to_someone_whose_page_has_closed(world):
    ana, ben = world.seat(2, "SET DICE 1", "GO")
    world.play_out(hasty)
    Visitor(world).follow(ben.ask("WEB"))
    ana.send("AGAIN")
    world.wait(PAGE_WAIT)
    (text,) = ben.read()
    assert "Ana wants a rematch" in text


def test_whoever_takes_a_leavers_name_has_it_on_the_board_too(world):
    ana, _, carla = world.seat(3, "GO")
    ana.send("LEAVE")
    carla.send("NAME Ana")
    seen = board.latest_game(world.service, board.snapshot(world.service, world.table.token))
    assert seen.view.names == {1: "AnaB", 2: "Ben", 3: "Ana"}
