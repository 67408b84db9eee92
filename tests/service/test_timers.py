"""Nobody can hold a table up."""

import pytest

from perudo.tables.deadlines import DAY, HOUR
from tests.support.world import yardstick


def test_one_reminder_then_the_computer_moves_and_after_two_in_a_row_the_player_is_away(world):
    first, second = world.deal(2)
    world.wait(299, step=10)
    (reminder,) = first.read()
    assert "Your turn" in reminder
    world.wait(1)
    assert "The computer bids" in first.read()[0]
    second.send("{} {}".format(*world.table.game.view(None).lowest_bids()[-1]))
    world.wait(300, step=100)
    assert "You missed two turns" in first.read()[-1]
    turn = world.table.turn.number
    second.send("{} {}".format(*world.table.game.view(None).lowest_bids()[-1]))
    assert world.table.turn.number > turn + 1
    assert first.read() == []
    assert "Welcome back" in first.ask("STATUS")


def test_the_timer_runs_from_when_the_prompt_went_out(world):
    first, _ = world.deal(2)
    first.send("3 4", settle=False)
    world.wait(1000)
    assert world.table.turn.prompted_at == world.now
    assert len(world.table.game.bids) == 1


@pytest.mark.both_databases
def test_a_sole_human_has_no_timer_and_an_idle_table_closes_after_seven_days(world):
    (ana,) = world.seat(1, "GO")
    world.wait(7 * DAY - 1, step=DAY)
    assert ana.read() == []
    assert world.table.mover.name == "Ana"
    world.wait(1)
    assert "not at a table" in ana.ask("STATUS")


def test_a_table_where_everyone_is_away_pauses_until_one_is_back(world):
    first, second = world.deal(2)
    first.send("AWAY")
    second.send("AWAY")
    game = world.table.game
    world.wait(DAY, step=6 * HOUR)
    assert world.table.game == game
    assert "Your turn" in first.ask("BACK")


def test_a_slow_game_neither_texts_nor_rings_at_night(world):
    first, second = world.deal(2, "SET TIMER 3h")
    second.ask("RING ON")
    world.now += 11 * HOUR  # 11 at night
    first.send("3 4")
    world.wait(8 * HOUR, step=HOUR)
    assert (second.read(), second.phone.ringing) == ([], None)
    world.wait(HOUR)
    assert "Your turn" in second.read()[0]
    assert second.phone.ringing
    assert len(world.table.game.bids) == 1


def test_a_computer_move_for_a_turn_that_has_passed_is_dropped(make_world):
    def slow(*position):
        first.send("2 6", settle=False)
        return yardstick(*position)

    world = make_world(choose=slow)
    first, _ = world.deal(2)
    world.wait(300, step=100)
    assert [bid for _, bid in world.table.game.bids] == [(2, 6)]


def test_a_table_whose_computer_player_fails_holds_up_no_other(make_world):
    def broken_in_threes(level, view, *rest):
        assert len(view.counts) != 3
        return yardstick(level, view, *rest)

    world = make_world(choose=broken_in_threes)
    world.faults_expected = True
    (ana,) = world.seat(1, "BOT 2", "GO")
    ana.send("1 2")
    ben = world["Ben"]
    ben.send("GO")
    assert "MaxBot" in ben.ask("5 6")


def test_coming_back_by_a_word_that_twilio_answers_still_brings_the_prompt_and_its_timer(world):
    world.twilio.advanced_opt_out = True
    first, second = world.deal(2)
    second.send("AWAY")
    first.send("AWAY")
    assert "Your turn" in first.ask("UNSTOP")
    assert world.table.turn.prompted_at
