"""Between games, and when play stops: nobody loses a seat, a win or the table unawares."""

import pytest

from perudo.tables.deadlines import DAY, HOUR
from perudo.tables.permissions import HOST_PATIENCE
from tests.support.world import DEFAULT_GUARDS, hasty


@pytest.fixture
def world(make_world):
    return make_world(**DEFAULT_GUARDS | {"segments_per_second": 0})


def after_a_game(world):
    people = world.seat(3, "SET DICE 1", "GO")
    world.play_out(hasty, between=lambda: world.wait(20))
    return people


def test_go_asks_before_it_leaves_friends_out_and_a_doubled_go_is_no_answer(world):
    ana, _, _ = after_a_game(world)
    ana.send("AGAIN")
    for _ in range(2):
        assert ana.ask("GO").startswith("Ben and Carla have not said AGAIN yet.")
    assert world.table.mover is None


def test_someone_left_out_is_told_once_and_keeps_their_seat_and_wins(world):
    ana, ben, carla = after_a_game(world)
    wins = {seat.name: seat.wins for seat in world.table.seats}
    for person, body in ((ben, "AGAIN"), (ana, "GO")):
        person.send(body)
    world.wait(5)
    carla.read()
    assert "Round 1" in ana.ask("GO")
    world.play_out(hasty, between=lambda: world.wait(20))
    assert [text.split(".")[0] for text in carla.read()] == ["A game was dealt without you"]
    assert not any("left" in text for text in ben.read())
    assert "Table" in carla.ask("AGAIN")
    assert world.table.seat(3).wins == wins["Carla"]


def test_the_first_again_leaves_the_host_hosting(world):
    ana, ben, _ = after_a_game(world)
    world.wait(HOUR)
    assert "Waiting for Ana, the host" in ben.ask("AGAIN")
    assert "Only Ana" in ben.ask("GO")
    assert "To change" in ana.ask("SET")


def test_a_host_who_waits_on_the_line_is_not_silent_until_they_hang_up(world):
    call, ben = world.person("Ana", landline=True).dial(), world["Ben"]
    call.enter("4")
    world.code = world["Ana"].table.code
    ben.send(f"JOIN {world.code} Ben")
    for _ in range(HOST_PATIENCE // 10 + 1):
        world.wait(10)
        call.wait()
    assert "the host, can do that" in ben.ask("GO")
    call.hang_up()
    world.wait(HOST_PATIENCE)
    assert "Round 1" in ben.ask("GO")


@pytest.mark.parametrize("word", ["STOP", "cancel"])
def test_start_says_that_opting_out_cost_the_seat_and_how_to_return(world, word):
    first, *_ = world.deal(3)
    first.send(word)
    first.send("START")
    assert f"gave up your seat at Table {world.code}. JOIN {world.code}" in first.read()[-1]


def test_a_table_that_falls_idle_says_so(world):
    ana, ben = world.deal(2)
    for person in (ana, ben):
        person.send("AWAY")
    world.wait(8 * DAY, step=DAY)
    assert all("so it has closed" in person.read()[-1] for person in (ana, ben))


def test_pause_stops_the_timer_and_tells_the_others_until_anyone_says_go(world):
    first, second, third = world.deal(3)
    assert second.ask("PAUSE").startswith("Paused")
    assert all(f"{second.name} paused the timer" in person.read()[0] for person in (first, third))
    world.wait(2 * HOUR, step=600)
    assert (first.read(), world.table.game.bids) == ([], ())
    third.send("GO")
    assert f"{third.name} ended the pause" in first.read()[0]
    world.wait(290, step=10)
    assert world.table.game.bids == ()
    world.wait(20, step=10)
    assert len(world.table.game.bids) == 1


@pytest.mark.parametrize("ending", ["a move", "SKIP"])
def test_the_next_move_ends_a_pause(world, ending):
    first, second = world.deal(2)
    second.send("PAUSE")
    world.wait(HOUR)
    second.send("SKIP") if ending == "SKIP" else first.send("1 2")
    assert (len(world.table.game.bids), world.table.pause) == (1, None)


def test_in_a_slow_game_a_prompt_waits_for_morning_and_cannot_be_skipped_meanwhile(world):
    first, second = world.deal(2, "SET TIMER 24h")
    world.wait(15 * HOUR)
    first.send("1 2")
    world.wait(4 * HOUR, step=HOUR)
    assert second.read() == []
    assert "my prompt has not reached them yet" in first.ask("SKIP")
    world.wait(HOUR)
    assert "Your turn" in second.read()[0]
    assert world.table.turn.prompted_at == world.now
