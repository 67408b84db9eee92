"""Time that was lost: a server that was down, and a clock that was wrong."""

import re

import pytest

from perudo.engine.moves import Bid, Dudo
from perudo.service.delivery.worker import Chores
from perudo.service.operator import recovery
from perudo.service.operator.housekeeping import DEAD_AFTER
from perudo.service.transaction import transact
from perudo.tables.deadlines import DAY, HOUR, closing_time, move_due
from tests.support import tournaments
from tests.support.outages import dollars_counted, downtime, run_worker
from tests.support.visitor import Visitor, deal_guests
from tests.support.world import DEFAULT_GUARDS, hasty
from tests.web.reading import board_path

PASSWORD = "correct horse battery"


@pytest.mark.both_databases
@pytest.mark.parametrize("seconds", [600, 9 * DAY])
def test_after_the_server_was_down_the_player_on_turn_is_asked_again_at_once(world, seconds):
    healing = downtime(world, seconds)
    assert (healing.seconds, healing.turn_kept) == (0, True)
    assert move_due(world.table) == world.now + world.table.timer


def test_a_short_stop_costs_neither_time_nor_a_text(world):
    first, _ = world.deal(2)
    first.read()
    run_worker(world, Chores(world.service), 100)
    left = move_due(world.table) - world.now
    world.now += 40
    run_worker(world, Chores(world.service))
    assert (move_due(world.table) - world.now, first.read()) == (left, [])


def test_time_that_the_worker_was_there_for_does_count(world):
    first, _ = world.deal(2, "SET TIMER 1")
    run_worker(world, Chores(world.service), 65)
    assert world.table.game.bids[0][0] == world.table.seat_of(first.stored.id).id


def test_those_waiting_at_the_open_table_keep_their_seats(world):
    world["Ana"].send("JOIN")
    run_worker(world, chores := Chores(world.service))
    world.now += HOUR
    run_worker(world, chores)
    assert world["Ana"].table


@pytest.mark.parametrize("restart", [False, True])
def test_a_clock_set_back_an_hour_stops_neither_texts_nor_timers(make_world, restart):
    world = make_world(**DEFAULT_GUARDS)
    ana = world["Ana"]
    for body in ("NEW", "SET TIMER 1", "GO"):
        ana.send(body)
        world.drain()
    run_worker(world, chores := Chores(world.service))
    world["Ben"].send("RULES")
    world["Ben"].send("COMMANDS")  # which waits for the number to be free
    left = move_due(ana.table) - world.now
    world.now -= HOUR
    if restart:
        world.restart()
        chores = Chores(world.service)
    run_worker(world, chores)
    assert (move_due(ana.table) - world.now, len(world["Ben"].read())) == (left, 2)
    assert world.client.get("/healthz").text == "ok\n"


def test_a_heartbeat_from_the_future_is_no_sign_of_life(world):
    run_worker(world, Chores(world.service))
    world.now -= HOUR
    world.restart()
    world.now += DEAD_AFTER + 1
    assert world.client.get("/healthz").status_code == 503


@pytest.mark.both_databases
@pytest.mark.parametrize("error", [400 * DAY, -400 * DAY])
def test_a_clock_wrong_by_400_days_for_two_seconds_loses_nothing(make_world, error):
    world = make_world()
    first, second = world.deal(2)
    world.restart(**DEFAULT_GUARDS)
    first.send("1 2")
    game = world.table.game
    run_worker(world, chores := Chores(world.service))
    for leap in (error, -error):
        world.now += leap
        run_worker(world, chores, 2)
    run_worker(world, chores, 10)
    assert (world.table.game, [player.profile.name for player in world.players()]) == (game, ["Ana", "Ben"])
    assert 0 < move_due(world.table) - world.now <= world.table.timer
    first.read()
    second.send("1 3")
    world.wait(5, step=1)
    assert "Your turn" in first.read()[0]


def test_a_club_outlives_a_clock_that_is_400_days_ahead_and_keeps_its_year(world):
    world.seat(2, "CLUB Fridays")
    closes = closing_time(world.table)
    run_worker(world, chores := Chores(world.service))
    for leap in (400 * DAY, -400 * DAY):
        world.now += leap
        run_worker(world, chores)
    assert closing_time(world.table) == closes > world.now + 300 * DAY


def test_a_leap_that_lasts_a_day_is_believed(world):
    world["Ana"].send("RULES")
    run_worker(world, chores := Chores(world.service))
    known = []
    for seconds in (400 * DAY, DAY / 2, DAY / 2):
        world.now += seconds
        run_worker(world, chores)
        known.append(any(player.address for player in world.players()))
    assert known == [True, True, False]


def test_a_call_and_a_text_while_the_clock_is_400_days_ahead_leave_the_budget_alone(make_world):
    world = make_world(**DEFAULT_GUARDS, admin_password=PASSWORD)
    call = world["Ana"].dial(attested=True)
    call.press("3#")
    run_worker(world, chores := Chores(world.service))
    world.now += 400 * DAY
    call.press("#")
    world["Ben"].send("RULES")
    run_worker(world, chores)
    world.now -= 400 * DAY
    run_worker(world, chores)
    assert dollars_counted(world) < 0.25
    assert world.client.get("/admin", auth=("operator", PASSWORD)).status_code == 200
    assert "Round 1" in world["Ben"].ask("GO")


def test_a_move_made_before_the_clock_went_back_may_be_made_again(make_world):
    world = make_world(repeat_seconds=DEFAULT_GUARDS["repeat_seconds"])
    first, second = world.deal(2)
    for person, move in ((first, "10 6"), (second, "DUDO"), (first, "9 6")):
        person.send(move)
    run_worker(world, chores := Chores(world.service))
    world.now -= HOUR
    run_worker(world, chores, 5)
    second.send("DUDO")
    assert world.table.game.round == 3


def test_a_tournament_loses_no_heat_to_a_restore_or_to_time_when_the_server_was_down(world):
    tournaments.enter(world, 6, "SET DICE 1", "SET ROUNDS 1", "GO")
    tournaments.finish_heat(world, tournaments.heats(world)[0].code, hasty)  # which starts the clock on the other
    run_worker(world, Chores(world.service))
    world.now += 2 * HOUR
    world.restart()
    assert transact(world.service, recovery.after_restore) == 1
    run_worker(world, Chores(world.service), 30)
    (heat,) = tournaments.heats(world)
    assert re.search("dealt again.*Your turn", world[heat.mover.name].ask("STATUS"))
    tournaments.play_to_the_end(world, hasty)
    assert world.table.tournament.champion


@pytest.mark.both_databases
def test_a_restored_game_plays_on_and_hides_its_deal_number_from_anyone_who_has_seen_its_secret(make_world):
    world = make_world(guests=True)
    first, second = deal_guests(world, "Ana", "Ben")
    onlooker = Visitor(world, "Carla")
    onlooker.enter(code=world.code)
    transact(world.service, recovery.after_restore)
    leading_digits = str(world.table.game.deal)[:-2]

    for mover, move in ((first, Bid(10, 6)), (second, Dudo()), (first, Bid(1, 2))):
        for page in ("", "/live", "/replay", "/dice.json"):
            onlooker.request("GET", board_path(world) + page)
        onlooker.open()
        if onlooker.page.form("disbelieve"):
            onlooker.press("disbelieve")
        mover.play(move)
    assert "Right guesses: 1 of 1." in onlooker.open()
    assert [each.name for each in (first, second, onlooker) if leading_digits in str(each.received)] == []
